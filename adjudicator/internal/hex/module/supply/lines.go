package supply

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// maxOverland is the hexes that a line can run from the railway in this weather.
func (m *Module) maxOverland(p *state.Position) int {
	return max(1, m.overland+m.weather.SupplyChange(p))
}

// lines is a side's network of railways, and the search overland from it.
type lines struct{ rail, overland terrain.Reach }

// search finds the lines to a hex, and to every other on the way. A zone on a
// source bars only the straight step to that hex, if it is in a zone too, whoever
// stands in the source (EF-10).
func (m *Module) search(p *state.Position, s *state.Side, f terrain.Front, to terrain.Place, limit int) lines {
	banned := func(from, next terrain.Place) bool {
		return next == to && f.Zone(to) && f.Zone(from) && slices.Contains(s.SupplySources, from)
	}
	rail := m.railways.Network(p, s, f, banned)
	return lines{rail, p.Map.Flood(rail.Hexes, limit, func(from terrain.Place, e terrain.Exit) bool { return f.Open(e.To) && !banned(from, e.To) })}
}

func (m *Module) suppliedHexes(p *state.Position, s *state.Side) []bool {
	f, limit, supplied := p.Front(s), m.maxOverland(p), make([]bool, p.Map.Size())
	for _, at := range m.search(p, s, f, terrain.Nowhere, limit).overland.Hexes {
		supplied[at] = true
	}
	for _, source := range s.SupplySources {
		for _, e := range p.Map.Exits(source) {
			if f.Zone(source) && supplied[e.To] && f.Zone(e.To) {
				supplied[e.To] = m.search(p, s, f, e.To, limit).overland.Has(e.To)
			}
		}
	}
	return supplied
}

// attrition tells the hexes where a unit that is out of supply loses steps: those
// with no line of any length, and no city (ET-2).
func (m *Module) attrition(p *state.Position, s *state.Side) func(terrain.Place) bool {
	open := m.search(p, s, p.Front(s), terrain.Nowhere, terrain.Unlimited).overland
	return func(at terrain.Place) bool { return !open.Has(at) && !p.Map.IsCity(at) }
}

func (m *Module) traceSupply(t *core.Turn) {
	held, supplied, wastes := state.Of[*stores](t.Pos), t.Pos.Supplied(t.Side), m.attrition(t.Pos, t.Side)
	for _, u := range t.Side.Units {
		at, cutOff, isolated := t.Pos.At(u), t.Pos.Piece(u).CutOff, held.isolated[u.ID]
		say := func(rule, text, tag string, facts ...rules.Fact) {
			t.Rule(nil, rules.Ruling{Rule: rule, Text: u.Name + " " + text + ".", Tags: strings.Fields(tag)}, facts...)
		}
		switch fed := !terrain.OnMap(at) || supplied[at] || slices.Contains(held.stocked[t.Side.ID], at); {
		case fed && terrain.OnMap(at) && (cutOff || isolated):
			say("HX-8", "was back in supply", "", state.SupplyTraced{Unit: u.Name}, isolationSet{Unit: u.Name})
		case fed && isolated:
			t.Record(isolationSet{Unit: u.Name})
		case fed:
		case !cutOff && !isolated && t.Map.IsCity(at):
			say("EF-9", "was cut off in "+t.Map.Name(at)+", and lived on the city's stores for a turn", "city-isolated", isolationSet{u.Name, true})
		case !cutOff:
			say("HX-8", "could trace no supply, and has its values halved", "out-of-supply", state.SupplyTraced{Unit: u.Name, CutOff: true})
		case wastes(at):
			fact, what := state.LoseStep(t.Pos, u)
			say("ET-2", "was still encircled, and "+what, "attrition", fact)
		}
	}
	for _, at := range held.stocked[t.Side.ID] {
		t.Record(stockSet{Hex: t.Map.Code(at), Seat: t.Side.Seat})
	}
}
