package adjudicator

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	// wrapWidth is the shortest line that a mail client may have broken.
	wrapWidth = 55
	// longestLine bounds the work that one line can cause.
	longestLine = 2000
)

// sorter tells orders, slips and chat apart. Calling a slip chat could roll
// dice on half a turn, and calling chat a slip costs the player a mail, so it
// wants evidence: capitals, a unit's name, or words that fit once mended.
type sorter struct {
	g      *Game
	sender string
	// The form shrinks as orders are filed, and the player may have any of them.
	form, firstForm func() map[string]bool
}

var (
	blanks    = regexp.MustCompile(`_{2,}`)
	auxiliary = shape(`(will|is|was|to|follows|comes|coming)\b.*`)
)

// sort gives each command its verb, its refusal or neither, which is chat.
func (s sorter) sort(scanned []command) []command {
	var sorted []command
	for i := 0; i < len(scanned); i++ {
		c := s.sortOne(scanned[i])
		for last := c; i+1 < len(scanned); i++ {
			joined, ok := s.rejoin(c, last.text, scanned[i+1])
			if !ok {
				break
			}
			c, last = joined, scanned[i+1]
		}
		sorted = append(sorted, c)
	}
	return sorted
}

func (s sorter) sortOne(c command) command {
	if len(c.text) > longestLine {
		if c.verb != nil {
			c.refusal = rules.Refuse("", "A command can have %d characters at most.", longestLine)
		}
		return c
	}
	if c.hasBlank() && !c.isPress() {
		if s.leftBlank(c) {
			c.verb = nil
			return c
		}
		// On a phone it is easier to type beside a blank than over it.
		filled := readCommand(Line{Text: blanks.ReplaceAllString(c.text, " ")})
		filled.follows = c.follows
		c = filled
	}
	if c.verb != nil && !s.isChat(c) {
		if !c.verb.fits(c.args) && c.verb.args == nil {
			c.refusal = rules.Refuse("", "%s stands on a line of its own.", c.verb.word)
		}
		return c
	}
	c.verb = nil
	err := s.parse(c.text)
	if err == nil {
		c.verb = orderVerb
		return c
	}
	meant := !errors.Is(err, rules.ErrNoOrder)
	if slip, ok := s.mend(c, meant); ok {
		return slip
	}
	if meant {
		c.verb = orderVerb // its refusal is found again, for the seat that it is for
		return c
	}
	return s.uncover(c)
}

var linkingWord = regexp.MustCompile(`(?i)^((also|and|then|now|next|finally|lastly),? )+$`)

// uncover looks in chat for an order behind a few other words, or for a
// standing order or an option that lacks its verb.
func (s sorter) uncover(c command) command {
	if !s.g.takesPart(s.sender) {
		return c
	}
	const mostBefore = 3
	words := strings.SplitAfterN(c.text, " ", mostBefore+2)
	for n := 1; n <= mostBefore && n < len(words); n++ {
		if order := strings.Join(words[n:], ""); s.parse(order) == nil {
			if c.verb = orderVerb; linkingWord.MatchString(strings.Join(words[:n], "")) {
				c.text = order
			} else {
				c.refusal = rules.Refuse("", "This may be an order. If it is, write just: %s. Start a remark with #.", order)
			}
			return c
		}
	}
	if standing := verbsByWord["STANDING"]; len(words) > 1 && s.proves(standing, c.text) {
		c.verb, c.refusal = standing, rules.Refuse("", "Did you mean STANDING %s? Start a remark with #.", c.text)
	}
	for _, v := range s.g.sheet().Verbs {
		if len(words) == 1 && strings.Contains(c.text, "-") && s.parse(v.Word+" "+c.text) == nil {
			c.verb, c.refusal = orderVerb, didYouMean(c.text, v.Word+" "+c.text)
		}
	}
	return c
}

// leftBlank reports whether a line with a blank is as the judge wrote it. Only
// someone who is to act has a form to compare it with.
func (s sorter) leftBlank(c command) bool {
	line := formLine(c.text)
	return strings.Trim(c.text, "_ ") == "" || s.form()[line] || s.firstForm()[line] || len(s.form())+len(s.firstForm()) == 0
}

// formLine is a line as forms are compared. A mail's lines have lost their last
// full stop, even that of a name.
func formLine(text string) string { return strings.ToLower(strings.TrimRight(text, ".")) }

func newSorter(g *Game, sender string) sorter {
	form := func(first bool) func() map[string]bool {
		return sync.OnceValue(func() map[string]bool {
			form := map[string]bool{}
			for _, id := range g.seatsOf(sender) {
				if g.open().filing(id) == nil {
					continue
				}
				brief := g.brief(id)
				if first {
					brief.Orders, brief.Standing = nil, nil
				}
				_, lines := rules.Form(g.position, brief)
				for _, line := range lines {
					form[formLine(readCommand(Line{Text: line}).text)] = true
				}
			}
			return form
		})
	}
	return sorter{g, sender, form(false), form(true)}
}

// isChat catches everyday sentences that happen to fit a command's shape.
func (s sorter) isChat(c command) bool {
	switch {
	case c.shouted:
		return false
	case c.is("AS") || c.is("FOR"): // "As ever", "For now"
		return !s.g.exists() || !s.isSeat(c.args)
	case c.verb.namesGame: // "Game on", "Watch out"
		return s.g.exists() && c.gameName() != s.g.name
	case c.is("STANDING"):
		return strings.HasPrefix(strings.ToLower(c.args)+" ", "by ")
	case c.is("RULING") && auxiliary.MatchString(c.args): // "Ruling will follow"
		return true
	case c.is("PROPOSE"):
		return readCommand(Line{Text: c.args}).verb == nil
	}
	// "Deadline is tight" from a player is not an attempt to move it.
	return c.verb.who == official && c.verb.args == someWords && s.g.exists() && !s.g.isOfficial(s.sender) && !c.is("REASON")
}

func (s sorter) isSeat(typed string) bool {
	_, err := s.g.scenario.findSeat(typed)
	return err == nil
}

// parse tries a line as an order for each of the sender's seats, or for all. An
// outsider's lines are not worth the time.
func (s sorter) parse(line string) error {
	err := rules.ErrNoOrder
	seats := s.g.seatsOf(s.sender)
	if slices.Contains(s.g.observers, s.sender) || s.g.isOfficial(s.sender) {
		seats = s.g.seatsWhere(func(*seat) bool { return true })
	}
	for _, id := range seats {
		if _, err = s.g.position.Parse(id, line); err == nil {
			break
		}
	}
	return err
}

// mend looks for a verb that the line's first word is a slip for.
func (s sorter) mend(c command, meant bool) (command, bool) {
	first, args, _ := strings.Cut(c.text, " ")
	word := strings.ToUpper(strings.TrimRight(first, ":,!?."))
	shouted := strings.HasPrefix(first, word)
	if s.g.exists() {
		for _, v := range s.g.sheet().Verbs {
			if slices.Contains(v.Synonyms, word) || v.Word == word {
				return c, false
			}
		}
		for _, v := range s.g.sheet().Verbs {
			mended := strings.TrimSpace(v.Word + " " + args)
			if slipFor(word, v.Word) && (meant || shouted && args != "" || s.parse(mended) == nil) {
				c.verb, c.refusal = orderVerb, didYouMean(first, mended)
				return c, true
			}
		}
	}
	v := nearestVerb(word)
	// A lone word in small letters is as likely a signature: Don, Dane.
	fits := v != nil && v.fits(args) && (shouted && len(word) > 3 || args != "" && len(v.word) > 3 && s.proves(v, args))
	// To miss a CHECK rolls dice. A wrong letter is more likely a name: Chuck.
	fits = fits || v != nil && v.tries && args == "" && (len(word) != len(v.word) || sameLetters(word, v.word))
	if fits {
		c.verb, c.refusal = v, didYouMean(first, strings.TrimSpace(v.word+" "+args))
	}
	return c, fits
}

// proves reports whether args could hardly follow any other word than v's.
func (s sorter) proves(v *verb, args string) bool {
	if v.word == "STANDING" && s.g.exists() {
		return slices.ContainsFunc(s.g.seats, func(st seat) bool {
			_, err := s.g.position.ParseStanding(st.id, args)
			return err == nil
		})
	}
	return v.args != anyWords && v.args != someWords && v.args != fewWords && strings.ContainsAny(args, "@0123456789")
}

func nearestVerb(word string) *verb {
	for _, v := range verbs {
		if slipFor(word, v.word) {
			return v
		}
	}
	return nil
}

func slipFor(typed, word string) bool {
	if typed == word || len(typed) < 3 || len(typed) > len(word)+2 {
		return false
	}
	return syntax.Distance(typed, word) <= max(1, len(word)/4)
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

func didYouMean(typed, mended string) error {
	return rules.Refuse("", "%s is no command. Did you mean %s?", prose.Quote(typed), mended)
}

// rejoin undoes a client's line break, where next reads only as the end of c.
func (s sorter) rejoin(c command, lastLine string, next command) (command, bool) {
	wrapped := len(lastLine) >= wrapWidth
	if c.verb == nil || c.refusal != nil || !next.follows || next.shouted || len(c.text)+len(next.text) >= longestLine {
		return c, false
	}
	switch {
	case c.verb.prose && wrapped && (next.verb == nil || next.args != "") && s.parse(next.text) != nil:
		c.args += " " + next.text
	case c.verb == orderVerb && next.verb == nil && (wrapped || s.parse(c.text) != nil) &&
		s.parse(next.text) != nil && s.parse(c.text+" "+next.text) == nil:
	default:
		return c, false
	}
	c.text += " " + next.text
	return c, true
}

// looksLikeOrder reports whether a line of press or of a quoted form was
// probably meant for the judge.
func (s sorter) looksLikeOrder(line Line) bool {
	c := readCommand(line)
	if c.text == "" || c.hasBlank() || len(c.text) > longestLine {
		return false
	}
	if c.verb != nil && (c.shouted || c.verb.files && c.args == "") {
		return true
	}
	if !s.g.exists() {
		return false
	}
	// Naming a unit is not enough, since press often does. A verb is.
	first, _, _ := strings.Cut(c.text, " ")
	sorted := s.sortOne(c)
	return s.parse(c.text) == nil || sorted.is("STANDING") || sorted.verb == orderVerb && sorted.refusal != nil ||
		slices.ContainsFunc(s.g.sheet().Verbs, func(v rules.Verb) bool {
			return v.Word == first || sorted.verb == orderVerb && v.Word == strings.ToUpper(first)
		})
}
