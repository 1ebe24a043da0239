package fog

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Task implements choices.Assignment.
func (c engagement) Task() choices.Task {
	return choices.Task{Counters: state.UnitNames(c.units), When: core.AfterMovement, Without: func(names []string) order.Command {
		if rest := choices.UnitsWithout(c.units, names); len(rest) > 0 {
			return engagement{rest, c.advance}
		}
		return nil
	}}
}

// Task implements choices.Assignment.
func (c evasion) Task() choices.Task {
	return choices.Task{Counters: []string{c.unit.Name}, When: core.AfterMovement}
}

// Arrow implements choices.Drawn. A flight has no base, so it comes from the nearest unit elsewhere.
func (c flight) Arrow(menu *choices.Menu) view.Arrow {
	from, found := lists.MaxBy(lo.Without(menu.Pos.Occupied(menu.Side), c.over), func(at terrain.Place) int { return -at.Distance(c.over) })
	return view.Arrow{Kind: "fly", Side: int(menu.Side.ID), Path: []view.Point{menu.Map.Point(lo.Ternary(found, from, c.over)), menu.Map.Point(c.over)}}
}

func flightSwitch(menu *choices.Menu, over terrain.Place, note string) rules.Control {
	return menu.Switch("Reconnoitre "+menu.Map.Label(over), note, flight{over}.Order(menu.Map))
}

func (m *Module) describeFlightsLeft(menu *choices.Menu) string {
	return prose.Count(m.flightsLeft(menu.End), "flight") + " left"
}

// offerFlight also says what is known of the hex.
func (m *Module) offerFlight(s *choices.Selection) {
	if !s.Pos.OutOfSight(s.At) {
		return
	}
	s.AddControl(flightSwitch(s.Menu, s.At, m.describeFlightsLeft(s.Menu)))
	if len(s.Names) == 0 {
		s.SetNote(s.Pos.DescribeOutOfSight(s.At))
	}
}

// panel has the flights of the draft. There are too many other hexes to list.
func (m *Module) panel(menu *choices.Menu) rules.Panel {
	if menu.Pos.Fog == nil || m.weather.Grounded(menu.Pos) {
		return rules.Panel{}
	}
	note := m.describeFlightsLeft(menu) + "."
	if m.flightsLeft(menu.End) > 0 {
		note += fmt.Sprintf(" To send one, tap a darker hex within %d of your units or towns.", m.reach)
	}
	return rules.Panel{ID: "reconnaissance", Title: "Reconnaissance", Note: note, Controls: func() []rules.Control {
		return lo.Map(core.Local[sorties](menu.End).flown, func(over terrain.Place, _ int) rules.Control { return flightSwitch(menu, over, "") })
	}}
}

// offerContact goes with each move, and lets units that have their moves change their minds, at either end.
func offerContact(s *choices.Selection) {
	if s.Pos.Fog == nil || len(s.Units) == 0 {
		return
	}
	engage, evasions := engagement{s.Units, true}.Order(s.Map), s.Each(func(u *state.Unit) order.Command { return evasion{u} })
	s.OfferMovesWith("attack on contact", engage)
	s.OfferMovesWith("fall back on contact", evasions...)
	if lo.SomeBy(s.Units, func(u *state.Unit) bool { return s.Start.Pos.At(u) == s.End.Pos.At(u) }) {
		return
	}
	freed := s.Release(s.Names, core.AfterMovement, core.AfterMovement)
	engaged := false
	for _, c := range core.Planned[engagement](s.End) {
		engaged = engaged || lo.Some(c.units, s.Units)
	}
	evades := slices.ContainsFunc(evasions, s.Has)
	options := []rules.Offer{{Label: "Stop", Edit: freed, Chosen: !engaged && !evades}}
	if len(s.Release(s.Names, core.Combat, core.Combat).Rewritten) == 0 { // no unit attacks twice
		options = append(options, rules.Offer{Label: "Attack", Edit: freed.Add(engage), Chosen: engaged})
	}
	options = append(options, rules.Offer{Label: "Fall back", Edit: freed.Add(evasions...), Chosen: evades})
	s.AddControl(rules.Control{Label: "On meeting a hidden enemy", Options: options})
}
