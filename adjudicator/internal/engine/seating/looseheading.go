package seating

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// A loose heading looks like a heading, and has more in it than a seat's name, or
// the name misspelt. To pass over it would give its orders to the wrong seat.

var headingShape = regexp.MustCompile(`^\S+$|:$|^[=*_-]{2}|^\[.*\]$`)

func isLooseHeading(w Writer, c command.Command) bool {
	return len(w.seats()) > 1 && c.Passage == nil && len(c.Text) <= maxHeadingLength && headingShape.MatchString(c.Text) &&
		!strings.HasSuffix(c.Text, ",") && !strings.HasSuffix(c.Text, "?") &&
		(c.Verb == command.Chat || c.Verb == command.Order && !parsesForAnySeat(w, c.Text))
}

// readLooseHeading selects the seat whose name begins the line, if it has no other.
// If it names seats in any other way, the whole mail is refused, as for a mistyped AS.
func readLooseHeading(w Writer, c command.Command) []command.Command {
	g, words := w.Game, wordsOf(c.Text)
	named := lo.Filter(w.seats(), func(id rules.Seat, _ int) bool {
		return slices.ContainsFunc(words, func(word string) bool { return resemblesSeat(word, g.Info.Seat(id)) })
	})
	if len(named) == 0 {
		return []command.Command{c}
	}
	if id, err := g.Scenario.FindSeat(words[0]); err == nil && slices.Equal(named, []rules.Seat{id}) {
		rest := strings.Join(words[1:], " ")
		if line := play.ParseOrder(g, id, rest); isParsed(line) && line[0].Order.Heading { // "Italy non-combat:"
			c = command.Command{Verb: command.Order, Text: rest}
		}
		return []command.Command{asCommand(id), c}
	}
	titles := lo.Map(named, func(id rules.Seat, _ int) string { return g.Info.SeatTitle(id) })
	return []command.Command{{Verb: command.As, Text: c.Text, Refusal: rules.Refuse("",
		"Is this a heading for %s? Give each seat a line of its own, such as \"%s:\". Start a remark with #.", prose.Or(titles), titles[0])}}
}

// resemblesSeat allows a long name one wrong letter, or its letters in another sequence.
func resemblesSeat(word string, seat *rules.SeatInfo) bool {
	const longName = 5 // letters
	sorted := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
	return slices.ContainsFunc(append([]string{string(seat.Seat), seat.Title}, seat.Aliases...), func(name string) bool {
		name = syntax.Fold(name)
		return word == name || len(name) >= longName && (syntax.Distance(word, name) <= 1 || slices.Equal(sorted(word), sorted(name)))
	})
}

func parsesForAnySeat(w Writer, line string) bool {
	return slices.ContainsFunc(w.seats(), func(id rules.Seat) bool { return parsedTexts(w, id, line) != nil })
}
