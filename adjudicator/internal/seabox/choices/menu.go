// Package choices proposes a sea-box game's orders for the board, and leaves it to a
// dry run to say which are legal. A place to tap is a port, or one box of a sea area.
package choices

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// menu implements rules.Menu.
type menu struct {
	family.Draft
	game     core.Game
	scenario *state.Scenario
	side     *state.Side
	context  rules.SeatContext
	// start is the impulse before any order, and end a dry run of the draft.
	start, end *core.Impulse
	// commands has the draft's indexes.
	commands []core.Command
	trial    func([]rules.Order) *core.Impulse
}

// New returns the menu for a seat's draft.
func New(g core.Game, c rules.SeatContext) rules.Menu {
	side := g.Pos.Scenario.Seated(c.Seat)
	m := &menu{Draft: c.Orders, game: g, scenario: g.Pos.Scenario, side: side, context: c, start: g.Begin(side, c.Options), trial: g.Trial(side, c.Options)}
	m.end = m.trial(c.Orders)
	m.commands = m.end.Commands()
	return m
}

// Try implements rules.Menu.
func (m *menu) Try(orders []rules.Order, place string) (verdicts []rules.Verdict, odds string) {
	t := m.trial(orders)
	switch f, _, found := lo.FindLastIndexOf(t.Forecasts, func(f core.Forecast) bool { return f.At.Name == place }); {
	case f.Blind:
	case found && m.context.WantsOdds:
		c := m.context
		c.Orders = orders
		odds = t.Explain(f, m.game.Sample(c))
	case found:
		odds = view.OddsToCome
	}
	return t.Verdicts(), odds
}

func (m *menu) withoutSpoilt(e rules.Edit) rules.Edit {
	return m.WithoutSpoilt(e, func(orders []rules.Order) []rules.Verdict { return m.trial(orders).Verdicts() })
}

func (m *menu) moves() bool { return m.side == m.game.Pos.Mover() }

// station is a port, or one box of a sea area.
type station struct {
	*state.Place
	box int
}

func stationOf(p *state.Position, u *state.Unit) station {
	pc := p.Piece(u)
	return station{pc.At, lo.Ternary(pc.AtSea(), pc.Box, 0)}
}

// convoyStation is where a place's convoy points are drawn.
func convoyStation(at *state.Place) station {
	return station{at, lo.Ternary(at.Port, 0, state.ConvoyBox)}
}

func (s station) location() view.Location {
	name := s.BoxTitle(s.box)
	return view.Location{Name: name, Label: name, At: s.PointOf(s.box)}
}

// stations lists the boxes of each area from the highest down, and then the ports.
func (m *menu) stations() (all []station) {
	for _, at := range m.scenario.Places {
		for _, box := range lo.Ternary(at.Port, []int{0}, state.BoxesAsDrawn()) {
			all = append(all, station{at, box})
		}
	}
	return all
}

// unitsAt lists the side's units that are at a station now, or after the draft.
func (m *menu) unitsAt(at station) []*state.Unit {
	return state.Select(m.side.Units, func(u *state.Unit) bool { return stationOf(m.start.Pos, u) == at || stationOf(m.end.Pos, u) == at })
}

// ordersOf lists the indexes of the draft's orders that name a unit.
func (m *menu) ordersOf(u *state.Unit) []int {
	return lo.Filter(lo.Range(len(m.Draft)), func(i, _ int) bool {
		return m.Draft[i].Clashes(rules.Order{Claims: core.MoveClaim(u)}) || slices.Contains(named(m.commands[i]), u)
	})
}

// named lists the units of an order that can have several.
func named(c core.Command) []*state.Unit {
	switch c := c.(type) {
	case core.Search:
		return c.Units
	case core.Raid:
		return c.Units
	}
	return nil
}

// ready reports whether a unit is fit to act, and has no order.
func (m *menu) ready(u *state.Unit) bool {
	pc := m.end.Pos.Piece(u)
	return !pc.FaceDown && !pc.Damaged && !pc.Escorting() && len(m.ordersOf(u)) == 0
}

// Spots implements rules.Menu.
func (m *menu) Spots() (spots []view.Spot) {
	if !m.moves() {
		return nil
	}
	for _, at := range m.stations() {
		units := state.Select(m.unitsAt(at), func(u *state.Unit) bool { return m.end.Pos.Piece(u).Carrier == nil })
		own, arriving := lo.FilterReject(units, func(u *state.Unit, _ int) bool { return stationOf(m.start.Pos, u) == at })
		spot := view.Spot{
			Location: at.location(), Ready: lo.CountBy(units, m.ready), Arriving: len(arriving),
			Ordered: lo.CountBy(own, func(u *state.Unit) bool { return len(m.ordersOf(u)) > 0 }),
		}
		for _, c := range m.convoyMovesAt(at) {
			if convoyStation(c.From) == at {
				spot.Ordered += c.Points
			} else {
				spot.Arriving += c.Points
			}
		}
		if at.Port { // those at sea are where they are wanted, as a rule
			spot.Ready += m.sailable(at)
		}
		if len(units)+spot.Ordered+spot.Arriving+m.sailable(at) > 0 {
			spots = append(spots, spot)
		}
	}
	return spots
}

// Panels implements rules.Menu.
func (m *menu) Panels() []rules.Panel {
	if !m.moves() {
		return nil
	}
	return slices.DeleteFunc([]rules.Panel{m.convoysPanel(), m.searchPanel(), m.yardPanel()}, func(p rules.Panel) bool { return p.ID == "" })
}
