package fog

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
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

func flightSwitch(menu *choices.Menu, over terrain.Place) rules.Control {
	return menu.Switch("Reconnoitre "+menu.Map.Label(over), "", flight{over}.Order(menu.Map))
}

func (*Module) offerFlight(s *choices.Selection) {
	if s.Pos.OutOfSight(s.At) {
		s.AddControl(flightSwitch(s.Menu, s.At))
	}
}

// panel has the flights of the draft. There are too many other hexes to list.
func (m *Module) panel(menu *choices.Menu) rules.Panel {
	if menu.Pos.Fog == nil || m.weather.Grounded(menu.Pos) {
		return rules.Panel{}
	}
	note := prose.Count(m.flightsLeft(menu.End), "flight") + " left. Select a hex that is out of sight to fly over it."
	return rules.Panel{ID: "reconnaissance", Title: "Reconnaissance", Note: note, Controls: func() []rules.Control {
		return lo.Map(core.Local[sorties](menu.End).flown, func(over terrain.Place, _ int) rules.Control { return flightSwitch(menu, over) })
	}}
}

// offerContact is for units that have their moves.
func offerContact(s *choices.Selection) {
	if s.Pos.Fog == nil || !s.AllAt(s.End) || s.AllAt(s.Start) {
		return
	}
	freed := s.Release(s.Names, core.AfterMovement, core.AfterMovement)
	evasions := s.Each(func(u *state.Unit) order.Command { return evasion{u} })
	engaged := false
	for _, c := range core.Planned[engagement](s.End) {
		engaged = engaged || lo.Some(c.units, s.Units)
	}
	evades := slices.ContainsFunc(evasions, s.Has)
	s.AddControl(rules.Control{Label: "On meeting a hidden enemy", Options: []rules.Offer{
		{Label: "Stop", Edit: freed, Chosen: !engaged && !evades},
		{Label: "Attack", Edit: freed.Add(engagement{s.Units, true}.Order(s.Map)), Chosen: engaged},
		{Label: "Fall back", Edit: freed.Add(evasions...), Chosen: evades},
	}})
}
