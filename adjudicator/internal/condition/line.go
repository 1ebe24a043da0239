package condition

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// These bound the ways in which one line is tried.
const (
	maxOpeners      = 4
	maxLeadingWords = 30
)

const elseWords = `(?:(?:and|but|or)\s+)?(?:otherwise|else|if\s+not|if\s+it\s+does(?:\s+not|n['’]?t)|failing\s+that)\b`

var (
	otherwise    = regexp.MustCompile(`(?i)\b` + elseWords)
	continuation = regexp.MustCompile(`^(?:(?:and|or)\s+)?` + openers + `|^(?i:` + elseWords + `)`)
	opening      = regexp.MustCompile(`(?i)^\W*(?:(?:(?:and|or)\s+)?` + openers + `|(?:assuming|supposing|in\s+case)\b|` + elseWords + `\W*$)`)
	unfinished   = regexp.MustCompile(`(?i)\b(?:and|or|even|as|what)$`)
	gap          = regexp.MustCompile(`\s+`)
	lastTo       = regexp.MustCompile(`(?i)^(.*\s)to\s`)
)

// Continues reports whether a line begins as the rest of a conditional order would.
func Continues(line string) bool { return continuation.MatchString(line) }

// Opens reports whether a line begins as a condition does, in letters of either size. It is
// true of a bare "otherwise" too.
func Opens(line string) bool { return opening.MatchString(line) }

// cut is one way to part a line into what is ordered and its condition.
type cut struct{ body, condition string }

func trim(text string) string { return strings.Trim(text, " \t,;:.-–—()") }

// cuts lists the ways to part a line, the likeliest first.
func cuts(line string) (found []cut) {
	if lead := leadingOpener.FindString(line); lead != "" {
		var unmarked []cut
		for _, at := range gap.FindAllStringIndex(line[len(lead):], maxLeadingWords) {
			condition, body := line[:len(lead)+at[0]], line[len(lead)+at[1]:]
			if rest, then := strings.CutPrefix(body, "then "); then || strings.ContainsAny(condition[len(condition)-1:], ",:;") {
				found = append(found, cut{trim(rest), trim(condition)})
			} else {
				unmarked = append(unmarked, cut{trim(body), condition})
			}
		}
		// With no mark between them, the longest condition is tried first, or the end of a name could pass for an order's beginning.
		slices.Reverse(unmarked)
		return append(found, unmarked...)
	}
	for _, at := range opener.FindAllStringIndex(line, maxOpeners) {
		if body := trim(line[:at[0]]); !unfinished.MatchString(body) {
			found = append(found, cut{body, trim(line[at[0]:])})
		}
	}
	return found
}

// conditional is a line as it was read. Without tests, then is all that it says.
type conditional[T any] struct {
	Condition
	then, otherwise T
	hasOtherwise    bool
}

// readLine reads a line that may have a condition. Words that only look like one are left
// to read, as are the "if" of a retreat's terms and of a remark.
func readLine[T any](vocabulary func() Vocabulary, line string, read func(string) (T, error)) (c conditional[T], err error) {
	if !opener.MatchString(line) {
		c.then, err = read(line)
		return c, err
	}
	main, other := line, ""
	if at := otherwise.FindStringIndex(line); at != nil {
		main, other = line[:at[0]], trim(line[at[1]:])
		c.hasOtherwise = true
	}
	v, leads := vocabulary(), leadingOpener.MatchString(main)
	var fault error
	for _, cut := range cuts(main) {
		var conditionErr, bodyErr error
		if c.Condition, conditionErr = v.Parse(cut.condition); conditionErr != nil && fault != nil {
			continue
		}
		switch c.then, bodyErr = read(cut.body); {
		case conditionErr == nil && bodyErr == nil && c.hasOtherwise:
			c.otherwise, err = readOtherwise(v, cut.body, other, read)
			return c, err
		case conditionErr == nil && bodyErr == nil:
			return c, nil
		case bodyErr == nil, conditionErr == nil && !errors.Is(bodyErr, rules.ErrNoOrder):
			fault = cmp.Or(fault, conditionErr, bodyErr)
		}
	}
	whole, err := read(line)
	if err != nil && fault != nil && !errors.Is(err, rules.ErrNoOrder) && (leads || !IsRefusal(err) || IsRefusal(fault)) {
		err = fault
	}
	return conditional[T]{then: whole}, err
}

// readOtherwise also takes a bare destination: "otherwise to Hungary".
func readOtherwise[T any](v Vocabulary, first, other string, read func(string) (T, error)) (T, error) {
	if start := lastTo.FindStringSubmatch(first); start != nil && strings.HasPrefix(strings.ToLower(other), "to ") {
		other = start[1] + other
	}
	value, err := read(other)
	if errors.Is(err, rules.ErrNoOrder) {
		err = v.refuse(`%s is no order. After "otherwise" write one in full, or leave that part out.`, prose.Quote(other))
	}
	return value, err
}

// Read returns the orders of a line, with its condition if it has one. It is given the
// family's way to read a line with none.
func Read(vocabulary func() Vocabulary, line string, read func(string) ([]rules.Order, error)) ([]rules.Order, error) {
	c, err := readLine(vocabulary, line, read)
	if err != nil || c.Tests == nil {
		return c.then, err
	}
	for _, o := range slices.Concat(c.then, c.otherwise) {
		switch {
		case o.Heading:
			return nil, rules.Refuse(RuleOrders, "%s takes no condition. Put one on each order that it is for.", o.Text)
		case o.Condition != "":
			return nil, rules.Refuse(RuleOrders, `A line takes one condition. Join its parts with "and" or "or", or write a line for each order.`)
		}
	}
	var always []rules.Order
	if sequel := vocabulary().Sequel; sequel != nil && !leadingOpener.MatchString(line) && slices.ContainsFunc(c.then, sequel) {
		c.then, always = lo.FilterReject(c.then, func(o rules.Order, _ int) bool { return sequel(o) })
	}
	return slices.Concat(always, c.attach(c.then), c.negated().attach(c.otherwise)), nil
}

func (c Condition) attach(orders []rules.Order) []rules.Order {
	return lo.Map(orders, func(o rules.Order, _ int) rules.Order {
		o.Condition, o.Opposite = c.String(), c.negated().String()
		o.Text += " " + o.Condition
		return o
	})
}

// Of returns the condition of an order on file, which is zero if it has none.
func Of(vocabulary func() Vocabulary, o rules.Order) (Condition, error) {
	if o.Condition == "" {
		return Condition{}, nil
	}
	return vocabulary().Parse(o.Condition)
}

// ReadStanding is Read for the words after STANDING.
func ReadStanding(vocabulary func() Vocabulary, line string, read func(string) (rules.Standing, error)) (rules.Standing, error) {
	c, err := readLine(vocabulary, line, read)
	s := c.then
	switch {
	case err != nil:
		return s, err
	case c.Tests == nil:
		return s, refuseDropped(vocabulary, line, s, read)
	case c.hasOtherwise && c.otherwise.Topic != s.Topic:
		return s, rules.Refuse(RuleStanding, `What follows "otherwise" must be another answer on %s.`, s.Topic)
	}
	s.Condition, s.Otherwise = c.String(), c.otherwise.Text
	s.Text = prose.Join(", otherwise ", s.Text+" "+s.Condition, s.Otherwise)
	return s, nil
}

// refuseDropped catches a topic that passes over the words at the end of its answer.
func refuseDropped(vocabulary func() Vocabulary, line string, s rules.Standing, read func(string) (rules.Standing, error)) error {
	for _, cut := range cuts(line) {
		if bare, err := read(cut.body); err == nil && bare == s {
			_, err = vocabulary().Parse(cut.condition)
			return err
		}
	}
	return nil
}

// Consult returns the text of the answer that a seat's standing orders give on a topic at this
// moment, if they give one. It tells the seat whether a condition held, unless the resolution is nil.
func Consult(r *rules.Resolution, seat rules.Seat, orders rules.StandingOrders, topic string, now func() (Vocabulary, View)) (string, bool) {
	s, given := lo.Find(orders, func(s rules.Standing) bool { return s.Topic == topic })
	if s.Condition == "" {
		return s.Text, given
	}
	vocabulary, view := now()
	c, err := vocabulary.Parse(s.Condition)
	if err != nil { // it was read when it was given
		return s.Otherwise, s.Otherwise != ""
	}
	if Confide(r, seat, s.Text, c.Findings(view)); c.Holds(view) {
		answer, _, _ := strings.Cut(s.Text, " "+s.Condition)
		return answer, true
	}
	return s.Otherwise, s.Otherwise != ""
}
