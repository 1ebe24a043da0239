package everyday

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/when"
)

// slot is a part of a phrase that goes into its command.
type slot struct {
	maxWords int
	// read returns the words as the command takes them, or "" if they do not fit.
	read func(words clause, ctx Context) string
}

func slots() map[string]slot {
	return map[string]slot{
		"{date}":     {7, dateReader()},
		"{span}":     {16, readSpan},
		"{length}":   {5, readLength},
		"{zone}":     {3, readZone},
		"{seat}":     {3, readSeat},
		"{player}":   {1, readPlayer},
		"{observer}": {1, readObserver},
		"{option}":   {3, readOption},
		"{number}":   {1, readNumber},
		"{last}":     {2, readLastOrder},
		"{person}":   {2, readPerson},
		"{address}":  shaped(`[^@]+@[^@]+`),
		"{ruling}":   shaped(`\d+\.\d+`),
		"{rule}":     shaped(`[A-Za-z]{2}-?\d+`),
		"{name}":     shaped(`[\w-]+`),
		"{text}":     {math.MaxInt, func(words clause, _ Context) string { return words.String() }},
		"{topic}":    {12, readTopic},
	}
}

// shaped is a slot for one word of some shape.
func shaped(shape string) slot {
	fits := regexp.MustCompile(`^` + shape + `$`)
	return slot{1, func(words clause, _ Context) string {
		if isFiller(words[0]) {
			return ""
		}
		return fits.FindString(words[0].bare())
	}}
}

// plain joins words as they were typed, less their marks and any "the".
func plain(words clause) string {
	return strings.Join(lo.FilterMap(words, func(w word, _ int) (string, bool) { return w.bare(), w.text != "the" }), " ")
}

// dateReader takes whatever is made of the words of dates. The command says what
// is wrong with one that it cannot read.
func dateReader() func(clause, Context) string {
	names, links := choicesOf("<month>|<weekday>|today|tonight|tomorrow|noon|midnight"), choicesOf("the|of|on|at|this|next|am|pm")
	// A hex's number is neither.
	figures, year := regexp.MustCompile(`^(\d\d?(\D|$)|\d{4}\D\d\d?\D)`), regexp.MustCompile(`^20\d\d$`)
	return func(words clause, _ Context) string {
		named := false
		for _, w := range words {
			if first, _, _ := strings.Cut(w.text, "-"); figures.MatchString(w.text) || names[first] != nil {
				named = true
			} else if links[w.text] == nil && !year.MatchString(w.text) {
				return ""
			}
		}
		if !named {
			return ""
		}
		return plain(words)
	}
}

// spans are the ways to give the days of an absence.
var spans = []phrase{
	say("{date} to {date}", Sure, "[from] {date} <until> {date}", "between {date} and {date}", "[from] {date} [and] back [on] {date}"),
	say("until {date}", Sure, "[from_now] until|till|til|through {date}"),
	say("{date} for {length}", Sure, "[from] {date} for {length}", "for {length} from|starting {date}"),
	say("{date}", Sure, "{date}"),
}

func readSpan(words clause, ctx Context) string {
	for _, s := range grammar().spans {
		if span, ok := s.pattern.fill(s.command, words, ctx, func(left clause) bool { return len(left) == 0 }); ok {
			return span
		}
	}
	return ""
}

// readLength reads "48h", "1 day and 12 hours", "a week" or "another two days".
func readLength(words clause, _ Context) string {
	if first := words[0].text; !syntax.Numeric(first) && numberWords[first] == 0 {
		return ""
	}
	if d, err := when.Duration(plain(words)); err == nil && d > 0 && len(words) > 2 && syntax.Numeric(words[0].text) {
		return plain(words)
	}
	unit, count := words[len(words)-1].text, 0
	for _, w := range words[:len(words)-1] {
		n, _ := strconv.Atoi(w.text)
		switch n = cmp.Or(n, numberWords[w.text]); {
		case n > 0 && count <= 1:
			count = n
		case !slices.Contains([]string{"more", "extra", "further", "additional", "of"}, w.text):
			return ""
		}
	}
	length := unit
	switch name := strings.TrimSuffix(unit, "s"); {
	case name == "fortnight":
		length = prose.Count(2*count, "week")
	case len(words) > 1 && len(name) > 1:
		length = prose.Count(count, name)
	case len(words) > 1: // "2 d"
		length = strconv.Itoa(count) + unit
	}
	if !syntax.Numeric(length) {
		return ""
	}
	if d, err := when.Duration(length); err != nil || d == 0 {
		return ""
	}
	return length
}

func readNumber(words clause, _ Context) string {
	n, _ := strconv.Atoi(words[0].text)
	if n = cmp.Or(n, numberWords[words[0].text]); n <= 0 || isFiller(words[0]) {
		return ""
	}
	return strconv.Itoa(n)
}

func readZone(words clause, _ Context) string {
	if _, err := when.Zone(plain(words)); err != nil {
		return ""
	}
	return plain(words)
}

func readSeat(words clause, ctx Context) string {
	if name := plain(words); name != "us" { // "tell us" is not for the United States
		return ctx.Seat(strings.TrimSuffix(name, "'s"))
	}
	return ""
}

func readPlayer(words clause, ctx Context) string { return ctx.Players[syntax.Fold(plain(words))] }

func readObserver(words clause, ctx Context) string { return ctx.Observers[syntax.Fold(plain(words))] }

// readOption takes any one word if the mail creates the game, since there is no scenario to ask yet.
func readOption(words clause, ctx Context) string {
	if !ctx.State.has(Created) && len(words) == 1 && !isFiller(words[0]) && words[0].text != "it" {
		return words[0].text
	}
	if after, ok := grammar().fog.cut(words); ok && len(after) == 0 {
		return "fog"
	}
	name, _ := lo.Find(ctx.Options, func(name string) bool { return syntax.Fold(name) == syntax.Fold(plain(words)) })
	return name
}

func readLastOrder(words clause, ctx Context) string {
	if !syntax.Is(words[len(words)-1].text, "last", "latest", "previous") || len(words) > 1 && !isFiller(words[0]) {
		return ""
	}
	return ctx.LastOrder
}

// readPerson takes any name, since no command depends on who is meant.
func readPerson(words clause, _ Context) string {
	name := plain(words)
	if strings.Contains(name, " ") || syntax.Numeric(name) || syntax.Is(name, "nobody", "no", "not", "up") {
		return ""
	}
	return name
}

// readTopic reads what a question is about, up to the end of its sentence.
func readTopic(words clause, _ Context) string {
	// Only the units after "with" make a list. Any other break may be followed by an order.
	subject := words
	if i := slices.IndexFunc(words, func(w word) bool { return w.text == "with" }); i >= 0 {
		subject = words[:i]
	}
	if isClosing(words[len(words)-1:]) || len(splitClauses(subject.String())) > 1 || strings.ContainsAny(words[:len(words)-1].String(), ".;!?") {
		return ""
	}
	return strings.TrimPrefix(strings.TrimRight(words.String(), marks), "the ")
}
