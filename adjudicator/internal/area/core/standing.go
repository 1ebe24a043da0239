package core

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Topic is a question that a power answers with a standing order (WC-11). The
// text of an order is "topic answer", or for one place "topic in Place: answer".
type Topic struct {
	Name     string
	Synonyms []string
	// Default is the answer of a power that has given none.
	Default, Help string
	// Answers has the usual others, for a player to choose among on the board.
	Answers []string
	// Local lets a power answer for one place.
	Local bool
	// Concerns says whose question it is. Without it, it is everyone's.
	Concerns func(*state.Power) bool
	// Read returns the answer in full.
	Read func(syntax.Words) (string, error)
}

// TopicsOf lists the standing orders that a power can give.
func (r *Registry) TopicsOf(pw *state.Power) []Topic {
	return lo.Filter(r.Topics, func(t Topic, _ int) bool { return t.Concerns == nil || t.Concerns(pw) })
}

// StandingOn returns a power's answer for the first of some places that has one. A dry run knows only the
// asker's own, and takes the default for the rest.
func (t *Turn) StandingOn(pw *state.Power, key string, places ...state.Zone) string {
	var orders rules.StandingOrders
	if pw = pw.Leader(); pw == t.Power.Leader() {
		orders = t.Standing
	}
	if !t.IsDryRun() {
		orders = t.Resolution.Standing[pw.Seat]
	}
	now := func() (condition.Vocabulary, condition.View) {
		return Vocabulary(t.Pos.Scenario, condition.OfStanding), View{t.Pos, pw}
	}
	for _, z := range lo.Without(places, state.Nowhere) {
		local := key + " in " + t.Pos.Scenario.Board.Name(z)
		if text, ok := condition.Consult(t.Resolution, pw.Seat, orders, local, now); ok {
			return strings.TrimPrefix(text, local+": ")
		}
	}
	if text, ok := condition.Consult(t.Resolution, pw.Seat, orders, key, now); ok {
		return strings.TrimPrefix(text, key+" ")
	}
	return t.Registry.Topics[slices.IndexFunc(t.Registry.Topics, func(t Topic) bool { return t.Name == key })].Default
}
