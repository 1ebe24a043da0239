package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// Finder looks up the names in one side's orders.
type Finder struct {
	Scenario *state.Scenario
	Side     *state.Side
}

// Place reads a clause that can be left out, and is nil if it was.
func (f Finder) Place(c *Clauses, which Clause) (*state.Place, error) {
	if c.Text(which) == "" {
		return nil, nil
	}
	return f.Scenario.PlaceNames.Find(c.Text(which))
}

// Target is the place that a search or a raid is aimed at, with or without a
// keyword before it.
func (f Finder) Target(c *Clauses) (*state.Place, error) {
	c.DropConvoys(Subject, To)
	return f.Scenario.PlaceNames.Find(strings.TrimSpace(c.Text(Subject) + " " + c.Text(To)))
}

// SupplyTo rewrites "Faroes Gap with Belfast" as "to Faroes Gap with Belfast".
func (f Finder) SupplyTo(c *Clauses) {
	if !c.Has(With) || c.Has(To) {
		return
	}
	trial := Clauses{Subject: slices.Clone(c[Subject])}
	if _, err := f.Target(&trial); err == nil {
		c[Subject], c[To] = nil, trial[Subject]
	}
}

// ConvoyPoints reads an item such as "13 convoy points". Its count is 0 if none
// is given.
func ConvoyPoints(item string) (points int, ok bool) {
	words := syntax.Words(strings.Fields(item)).Without("point", "points", "x")
	if len(words) == 0 || len(words) > 2 || !IsConvoyWord(words[len(words)-1]) {
		return 0, false
	}
	points, _ = words[:1].Number(1, state.MaxStock)
	return points, true
}

// Force reads a list of the side's own units and convoy points.
func (f Finder) Force(items []string) (units []*state.Unit, points int, err error) {
	for _, item := range items {
		if n, ok := ConvoyPoints(item); ok {
			if points += n; n == 0 || points > state.MaxStock {
				return nil, 0, rules.Refuse("", "Say how many convoy points, as in \"5 convoy\".")
			}
			continue
		}
		found, err := f.unitsIn(item)
		if err != nil {
			return nil, 0, err
		}
		units = append(units, found...)
	}
	if u, ok := lo.Find(units, func(u *state.Unit) bool { return u.Side != f.Side }); ok {
		return nil, 0, rules.Refuse("", "%s belongs to %s.", u.Name, u.Side.Name)
	}
	if points > 0 && !f.Side.RunsConvoys() {
		return nil, 0, rules.Refuse("SB-12", "Only %s has convoys.", f.Side.Enemy.Name)
	}
	if len(items) == 0 {
		return nil, 0, rules.Refuse("", "The units are missing.")
	}
	return state.InOrder(units), points, nil
}

// unitsIn finds the units of one item, which can be several whole names that
// lack their commas. It finds the enemy's too, so that Force can say whose they are.
func (f Finder) unitsIn(item string) ([]*state.Unit, error) {
	if enemy, ok := f.Side.Enemy.UnitNames.Exact(item); ok {
		return []*state.Unit{enemy}, nil
	}
	u, err := f.Side.UnitNames.Find(item)
	if err == nil {
		return []*state.Unit{u}, nil
	}
	var found []*state.Unit
	for words := strings.Fields(item); len(words) > 0; {
		u, length := f.leadingUnit(words)
		if u == nil {
			return nil, err
		}
		found, words = append(found, u), words[length:]
	}
	return found, nil
}

// leadingUnit finds the longest whole name that the words begin with.
func (f Finder) leadingUnit(words []string) (u *state.Unit, length int) {
	const maxNameWords = 5
	for n := min(len(words), maxNameWords); n > 0; n-- {
		if u, ok := f.Scenario.UnitNames.Exact(strings.Join(words[:n], " ")); ok {
			return u, n
		}
	}
	return nil, 0
}

// FirstNumber is the first word of a text that is a number, or 0.
func FirstNumber(text string) int {
	for word := range strings.FieldsSeq(text) {
		if n, err := strconv.Atoi(word); err == nil {
			return n
		}
	}
	return 0
}
