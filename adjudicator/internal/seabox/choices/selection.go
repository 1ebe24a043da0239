package choices

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// convoyGroup is the ID of the group of convoy points, which no unit can have for its name.
const convoyGroup = "convoy"

// selection is what is picked at one station, and the offers for it so far.
type selection struct {
	*menu
	at     station
	units  []*state.Unit
	points int
	result rules.Selection
}

// Select implements rules.Menu.
func (m *menu) Select(place string, picked map[string]int) *rules.Selection {
	at, known := lo.Find(m.stations(), func(s station) bool { return s.BoxTitle(s.box) == place })
	if !known || !m.moves() {
		return nil
	}
	s := &selection{menu: m, at: at, result: rules.Selection{Location: at.location()}}
	s.pick(picked)
	if len(s.units)+s.points > 0 && lo.EveryBy(s.units, func(u *state.Unit) bool { return stationOf(m.start.Pos, u) == at }) {
		s.offerMoves()
	}
	if len(s.units) > 0 && s.points == 0 {
		s.offerRaids()
		s.offerRecon()
		s.offerCarriers()
		s.offerModules()
	}
	if !at.Port {
		s.addControl(m.searchControl("Search the area", at.Place, s.units))
	}
	for _, c := range m.convoyMovesAt(at) {
		s.addControl(m.convoyControl(c.From, c.To))
	}
	s.offerTakingBack()
	return &s.result
}

func (s *selection) addControl(c rules.Control) { s.result.Controls = append(s.result.Controls, c) }

func (s *selection) pick(asked map[string]int) {
	here := s.unitsAt(s.at)
	groups := lo.Map(here, func(u *state.Unit, _ int) view.Group { return s.Unit(u.Name, s.describe(u), s.ordersOf(u)) })
	if n := s.sailable(s.at); n > 0 {
		groups = append(groups, view.Group{ID: convoyGroup, Label: "convoy", Count: n})
	}
	readyAnd := func(test func(*state.Unit) bool) func(int) bool {
		return func(i int) bool { return i < len(here) && s.ready(here[i]) && test(here[i]) }
	}
	family.Pick(groups, asked,
		readyAnd(func(u *state.Unit) bool { return u.IsSubmarine() }),
		readyAnd(func(u *state.Unit) bool { return u.IsShip() }),
		func(i int) bool { return i == len(here) && s.at.Port },
		readyAnd(func(u *state.Unit) bool { return s.end.Pos.Piece(u).Carrier == nil }),
		func(i int) bool { return groups[i].Ordered })
	s.units = lo.Filter(here, func(_ *state.Unit, i int) bool { return groups[i].Picked > 0 })
	if s.result.Groups = groups; len(groups) > len(here) {
		s.points = groups[len(here)].Picked
	}
}

func (m *menu) describe(u *state.Unit) string {
	switch pc := m.start.Pos.Piece(u); {
	case pc.Damaged:
		return u.Code + ", damaged"
	case pc.FaceDown:
		return u.Code + ", face down"
	case pc.Carrier != nil:
		return u.Code + ", " + m.start.Pos.Whereabouts(u)
	}
	return u.Code
}

// each spells an order for each of the picked units.
func (s *selection) each(command func(*state.Unit) core.Command) []rules.Order {
	return lo.Map(s.units, func(u *state.Unit, _ int) rules.Order { return command(u).Order() })
}

func (s *selection) offer(to station, label, kind string, e rules.Edit) {
	s.result.Offers = append(s.result.Offers, rules.Offer{
		Label: label, Kind: kind, Edit: e, To: to.location(), Path: []view.Point{s.result.At, to.location().At},
	})
}

func (s *selection) offerMoves() {
	reaches := lo.Map(s.units, func(u *state.Unit, _ int) []int { return s.start.Reach(u) })
	for _, to := range lo.Without(s.stations(), s.at) {
		if to.Port {
			if s.start.Pos.Owner(to.Place) == s.side {
				s.offerMove(to, core.HighestBox, "")
			}
			continue
		}
		tops := lo.Map(reaches, func(reach []int, _ int) int { return reach[to.ID] })
		switch least := lo.Min(tops); {
		case len(s.units) == 0 && to.box != state.ConvoyBox, len(s.units) > 0 && !s.at.Port && to.Place != s.at.Place:
		case !s.at.Port || to.box != least:
			s.offerMove(to, to.box, "")
		case least == lo.Max(tops):
			s.offerMove(to, core.HighestBox, "")
		default:
			s.offerMove(to, to.box, "")
			s.offerMove(to, core.HighestBox, ", each to its highest box")
		}
	}
}

// offerMove sends the units to a box, and any convoy points to that box's area.
func (s *selection) offerMove(to station, box int, remark string) {
	e := s.Put(s.each(func(u *state.Unit) core.Command { return core.Move{Unit: u, To: to.Place, Box: box}.OrRebase() })...)
	if s.points > 0 {
		e = s.withConvoys(e, s.at.Place, to.Place, s.convoysSent(s.at.Place, to.Place)+s.points)
	}
	flies := len(s.units) > 0 && lo.EveryBy(s.units, (*state.Unit).IsAircraft)
	label := lo.Ternary(flies, lo.Ternary(to.Port, "Rebase", "Fly"), "Sail")
	if box == state.ConvoyBox && len(s.units) > 0 {
		label = "Escort"
	}
	s.offer(to, label+remark, lo.Ternary(flies, "move", "sail"), e)
}

// offerRaids adds the units to the draft's raid of each kind on each of the enemy's ports (SB-13).
func (s *selection) offerRaids() {
	for _, port := range s.start.Pos.PortsOf(s.side.Enemy) {
		for _, kind := range []battle.RaidKind{battle.PortAttack, battle.GroundStrike, battle.Bombardment} {
			raid := core.Raid{Kind: kind, Port: port}
			for _, c := range s.commands {
				if old, ok := c.(core.Raid); ok && old.Kind == kind && old.Port == port {
					raid = old
				}
			}
			if units := lo.Union(raid.Units, s.units); len(units) > len(raid.Units) {
				raid.Units = state.InOrder(units)
				s.offer(station{port, 0}, prose.Capitalise(kind.String()), "attack", s.Put(raid.Order()))
			}
		}
	}
}

// offerRecon sends the units to look at a place (FW-14). Its boxes are for moves, so it is a list of names.
func (s *selection) offerRecon() {
	s.addControl(rules.Control{Label: "Reconnoitre", Options: lo.Map(s.start.ReconReach(s.units[0]), func(at *state.Place, _ int) rules.Offer {
		return s.option(at.Name, func(u *state.Unit) core.Command { return core.Recon{At: at, Unit: u} })
	})})
}

func (s *selection) option(label string, command func(*state.Unit) core.Command) rules.Offer {
	orders := s.each(command)
	return rules.Offer{Label: label, Edit: s.Put(orders...), Chosen: lo.EveryBy(orders, s.Has)}
}

func (s *selection) offerCarriers() {
	carriers := state.Select(s.side.Units, func(ship *state.Unit) bool { return s.start.Pos.WhyNotAboard(s.units[0], ship) == "" })
	s.addControl(rules.Control{Label: "Rebase to a carrier", Options: lo.Map(carriers, func(ship *state.Unit, _ int) rules.Offer {
		return s.option(ship.Name, func(u *state.Unit) core.Command { return core.Rebase{Unit: u, Carrier: ship} })
	})})
}

func (s *selection) offerModules() {
	s.addControl(rules.Control{Options: lo.Map(s.game.Registry.Hooks.Choices, func(c core.Choice, _ int) rules.Offer {
		return s.option(c.Label, c.Command)
	})})
}

func (s *selection) offerTakingBack() {
	var e rules.Edit
	for _, i := range lo.Uniq(lo.FlatMap(s.units, func(u *state.Unit, _ int) []int { return s.ordersOf(u) })) {
		e = e.Drop(i)
		if rest := lo.Without(named(s.commands[i]), s.units...); len(rest) > 0 {
			e = e.Rewrite(i, withUnits(s.commands[i], rest).Order())
		}
	}
	if len(e.Rewritten) > 0 {
		s.addControl(family.TakeBack(s.withoutSpoilt(e)))
	}
}

// withUnits returns a search or a raid with other units.
func withUnits(c core.Command, units []*state.Unit) core.Command {
	if raid, ok := c.(core.Raid); ok {
		raid.Units = units
		return raid
	}
	return core.Search{Area: c.(core.Search).Area, Units: units}
}

// searchControl lets the judge pick the units to turn, or turns some that the player has picked (SB-4).
func (m *menu) searchControl(label string, area *state.Place, picked []*state.Unit) rules.Control {
	searches, labels := []core.Search{{Area: area}}, []string{"Search"}
	add := func(units []*state.Unit) {
		if !slices.ContainsFunc(searches, func(other core.Search) bool { return slices.Equal(other.Units, units) }) {
			searches, labels = append(searches, core.Search{Area: area, Units: units}), append(labels, "With "+state.Roster(units))
		}
	}
	for _, c := range m.commands {
		if old, ok := c.(core.Search); ok && old.Area == area {
			add(old.Units)
		}
	}
	add(picked)
	options := m.OneOf("No search", labels, lo.Map(searches, func(c core.Search, _ int) rules.Order { return c.Order() }))
	for i := range searches {
		options[i+1].To.Name = area.Name
	}
	return rules.Control{Label: label, Note: "There is no combat unless you search.", Options: options}
}

func (m *menu) searchPanel() rules.Panel {
	areas := lo.Filter(m.scenario.Areas, func(area *state.Place, _ int) bool {
		own, enemy := m.end.Opposed(area)
		searched := slices.Contains(m.end.Searched(), area)
		return searched || (enemy.Present() || m.context.Options.Fog()) && len(own.Turnable()) > 0
	})
	if len(areas) == 0 {
		return rules.Panel{}
	}
	note := fmt.Sprintf("%d of %s", len(m.end.Searched()), prose.Count(len(areas), "area"))
	return rules.Panel{ID: "search", Title: "Search", Note: note, Controls: func() []rules.Control {
		return lo.Map(areas, func(area *state.Place, _ int) rules.Control { return m.searchControl(area.Name, area, nil) })
	}}
}
