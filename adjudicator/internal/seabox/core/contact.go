package core

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// contacts is the part of an impulse in which surface ships meet patrols that fog hides
// (FW-12). Without fog, nothing in it has any effect.
type contacts struct {
	// expected is the enemy's presence as it was last seen. patrols is the true one, which
	// only a resolution has.
	expected, patrols state.Presence
	// passing has the ships that could be stopped in each area, short of their goals.
	passing map[*state.Place][]*state.Unit

	// met has the areas in which something was stopped, and stopped the ships that were.
	met     []*state.Place
	stopped []*state.Unit
}

// roundPatrols returns the route, among those as short as the one given, with the fewest expected patrols.
func (v voyage) roundPatrols(t *Impulse, route state.Route) state.Route {
	if _, meets := t.expected.FirstMet(route); meets && v.unitType.IsSurfaceShip() {
		if other := t.Pos.Scenario.RoutesFor(v.unitType, v.from, t.expected).To(v.to); other.Entered() == route.Entered() {
			route.Path = other.Path
		}
	}
	return route
}

// warnOfPatrols is a sentence to append to the note on a voyage, if it needs one.
func (c *contacts) warnOfPatrols(route state.Route) string {
	stop, meets := c.expected.FirstMet(route)
	if !meets {
		return ""
	}
	return fmt.Sprintf(" If the enemy still patrols %s, the move stops there, at a cost of 1 more movement (FW-12).", stop.End().The())
}

func (t *Impulse) notePassing(u *state.Unit, route state.Route, to *state.Place) {
	if !t.Options.Fog() || !t.Options.On(state.PresenceOption) {
		return
	}
	t.passing = lo.CoalesceMapOrEmpty(t.passing)
	for _, area := range lo.Without(route.Path[1:], to) {
		t.passing[area] = append(t.passing[area], u)
	}
}

// meetPatrols cuts a voyage short where it meets the enemy, if it does.
func (c *contacts) meetPatrols(route state.Route) (stop state.Route, met bool) {
	if stop, met = c.patrols.FirstMet(route); met {
		c.met = lists.AppendUnique(c.met, stop.End())
	}
	return stop, met
}

// postingAt is as much of the move's box or duty as the ship can pay for where it is stopped.
func (m Move) postingAt(t *Impulse, stop state.Route) Posting {
	box := max(0, stop.HighestBox(m.Unit.UnitType))
	if down, able := t.Registry.EscortDuty().Facing(m.Unit, box); able && m.Box == state.ConvoyBox && stop.End() == m.To {
		return Posting{Rule: "FW-12", Box: state.ConvoyBox, FaceDown: down, Remark: ", on escort, " + state.Facing(down)}
	}
	if m.Box != HighestBox {
		box = min(box, m.Box)
	}
	return Posting{Rule: "FW-12", Box: box, Remark: ", in " + state.BoxName(box)}
}

func tellStop(stop state.Route, goal *state.Place, remark string) string {
	bound := ""
	if stop.End() != goal {
		bound = " for " + goal.The()
	}
	return fmt.Sprintf("sailed from %s%s, met the enemy %s, and stopped there%s.", stop.Path[0].The(), bound, stop.End().Where(), remark)
}

// arrived leaves out of a search or a raid the ships that were stopped on their way to
// some areas, unless that is all of them.
func (t *Impulse) arrived(units []*state.Unit, areas ...*state.Place) []*state.Unit {
	return lo.CoalesceSliceOrEmpty(state.Select(units, func(u *state.Unit) bool {
		return !slices.Contains(t.stopped, u) || slices.Contains(areas, t.Pos.Piece(u).At)
	}), units)
}

// awaitsContact accepts a search with a condition, by ships that are only to pass through
// its area. It is judged in earnest when its turn comes.
func (c Search) awaitsContact(t *Impulse, o *ParsedOrder, starters []*state.Unit) bool {
	passing := state.Select(t.passing[c.Area], func(u *state.Unit) bool { return !u.CarriesTroops() })
	if len(c.Units) > 0 {
		passing = lo.Intersect(passing, c.Units)
	}
	unfit := func(u *state.Unit) bool { return !slices.Contains(passing, u) && c.CheckStarter(t, o, u) != nil }
	if !o.IsConditional() || len(passing) == 0 || slices.ContainsFunc(c.Units, unfit) ||
		len(c.Units) == 0 && len(starters) > 0 && !unfit(starters[0]) {
		return false
	}
	o.verdict = rules.Verdict{Rule: "FW-12", Note: fmt.Sprintf("It needs the enemy to have stopped %s there.", prose.Or(state.UnitNames(passing)))}
	return true
}

// recordContacts shows both sides the areas in which moves were stopped.
func (ph *Phase) recordContacts(t *Impulse) {
	for _, area := range lists.SortedBy(t.met, func(area *state.Place) int { return area.ID }) {
		look := state.Look{Pos: ph.Pos, At: area, SurfaceOnly: true}
		met := state.Ruling("FW-12", t.Side, "Contact %s. %s had %s. %s had %s.", area.Where(),
			prose.Capitalise(t.Side.Name), look.Account(t.Side), prose.Capitalise(t.Side.Enemy.Name), look.Account(t.Side.Enemy))
		met.Tags = []string{rules.TagSighting}
		ph.Resolution.Rule(met, look.Fact())
	}
}
