package seating

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// treasury is something other than a seat for which a seat gives orders, as in "BUY 3 infantry for
// UK Pacific". As a heading it selects that seat, and is added to each such order below it.
type treasury struct {
	seat rules.Seat
	name string
	// verbs are those that take it.
	verbs []string
	// doubted is set below a later heading that is not understood, which may mean another treasury.
	doubted bool
}

// findTreasury knows a treasury by this: some of the seat's sample orders are still orders with "for" and its name after them.
func findTreasury(w Writer, c command.Command, below []command.Command) (t treasury, ok bool) {
	if c.Verb != command.Chat && c.Verb != command.Order || c.Passage != nil || len(c.Text) > maxHeadingLength || strings.ContainsAny(c.Text, "?,") {
		return t, false
	}
	if t.name = nameIn(wordsOf(c.Text)); t.name == "" || strings.Count(t.name, " ") >= maxTreasuryWords || firstCommand(below).Verb != command.Order ||
		parsesForAnySeat(w, c.Text) || isPlace(w, t.name) || !mayProbe(w) {
		return t, false
	}
	for _, t.seat = range w.seats() {
		examples := lo.FlatMap(w.Game.Info.Verbs, func(v rules.Verb, _ int) []string { return v.Examples })
		for _, order := range append(examples, w.Game.Info.Seat(t.seat).Sample...) {
			if t.takes(w, order) {
				t.verbs = append(t.verbs, strings.ToLower(syntax.Split(order)[0]))
			}
		}
		if t.verbs != nil {
			return t, true
		}
	}
	return t, false
}

func (t treasury) named(order string) string { return order + " for " + t.name }

// takes reports whether an order can be for the treasury, and then says so.
func (t treasury) takes(w Writer, order string) bool {
	texts := parsedTexts(w, t.seat, t.named(order))
	return len(texts) == 1 && strings.Contains(texts[0], " for ") && !strings.Contains(order, " for ")
}

// below returns what a line under the heading stands for.
func (t treasury) below(w Writer, c command.Command) command.Command {
	if c.Verb != command.Order || c.Refusal != nil || c.Passage != nil || t.verbs == nil || syntax.Split(c.Text).Has("for") {
		return c
	}
	texts := parsedTexts(w, t.seat, c.Text)
	concerned := func(text string) bool { return syntax.Split(text).Starts(t.verbs...) }
	switch {
	case !slices.ContainsFunc(texts, concerned):
	case !t.doubted && len(texts) == 1 && t.takes(w, texts[0]):
		c.Text = t.named(texts[0])
	case t.doubted:
		c.Refusal = rules.Refuse("", "Say whose money this spends: put %q above it, or %q in it.", w.Game.Info.SeatTitle(t.seat)+":", "for "+t.name)
	default:
		c.Refusal = rules.Refuse("", "Say whose money this spends: write it on a line of its own, with %q in it.", "for "+t.name)
	}
	return c
}

// A treasury's name has so many words at most, and one mail has so many lines tried as one.
const (
	maxTreasuryWords = 3
	maxProbes        = 12
)

func mayProbe(w Writer) bool {
	w.Work.probed++
	return w.Work.probed <= maxProbes
}
