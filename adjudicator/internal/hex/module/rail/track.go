package rail

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// gauges is the module's part of a position. It is indexed by hex, and holds
// the ID of the side whose trains fit the track.
type gauges []uint8

func (g gauges) Clone() state.ModuleState { return slices.Clone(g) }

func (gauges) SeenBy(p *state.Position, viewer *state.Side) state.ModuleState {
	if viewer == nil {
		return state.Of[gauges](p.Scenario.Opening).Clone()
	}
	return state.Of[*gaugesSeen](p).by[viewer.ID].Clone()
}

// gaugesSeen has the gauges as each side last saw them (FW-9). Clones share them, so they are replaced and never changed.
type gaugesSeen struct{ by [2]gauges }

func (g *gaugesSeen) Clone() state.ModuleState { return new(*g) }

func (*gaugesSeen) SeenBy(*state.Position, *state.Side) state.ModuleState { return &gaugesSeen{} }

// Look implements state.Watched.
func (g *gaugesSeen) Look(p *state.Position, s *state.Side, seen []bool) {
	truth := state.Of[gauges](p)
	g.by[s.ID] = lo.Map(g.by[s.ID], func(gauge uint8, at int) uint8 { return lo.Ternary(seen[at], truth[at], gauge) })
}

// serves reports whether a hex's track is a side's to use, the enemy's units apart.
func (g gauges) serves(p *state.Position, s *state.Side, at terrain.Place) bool {
	return g[at] == s.ID && p.Holder(at) != s.Enemy
}

// regauged fits track to a side's trains.
type regauged struct {
	Seat  rules.Seat `json:"seat"`
	Hexes []string   `json:"hexes"`
}

func (regauged) Kind() (string, int) { return "hex.regauged", 1 }

func (f regauged) Apply(a *state.Applier) {
	for _, code := range f.Hexes {
		state.Of[gauges](a.Pos)[a.Hex(code)] = a.Side(f.Seat).ID
	}
}

func (m *Module) ledger(p *state.Position) (entries []rules.Entry) {
	g := state.Of[gauges](p)
	for _, at := range m.track {
		if g[at] != m.laid[at] {
			name := p.Map.Name(at)
			entries = append(entries, rules.Entry{Subject: "track at " + name, Place: name, State: string(p.Scenario.Sides[g[at]].Seat) + " gauge"})
		}
	}
	return entries
}

func setGauge(p *state.Position, words syntax.Words) (adjust.Change, error) {
	where, owner := adjust.CutLast(words)
	s, err := p.Scenario.FindSide(owner.String())
	if err != nil {
		return adjust.Change{}, err
	}
	hexes, err := syntax.FindAll(where.Trim(order.ToWords...), trackFinder(p.Map))
	if err != nil {
		return adjust.Change{}, err
	}
	return adjust.Changed(regauged{s.Seat, p.Map.Codes(hexes)}, "The track at %s has the gauge of %s.", prose.And(p.Map.Names(hexes)), s.Name), nil
}

func railed(e terrain.Exit) bool { return e.Has(board.Railway) }

func hasTrack(m *terrain.Map, at terrain.Place) bool { return slices.ContainsFunc(m.Exits(at), railed) }

// trackFinder is FindHex for hexes with a railway.
func trackFinder(m *terrain.Map) func(typed string) (terrain.Place, error) {
	return func(typed string) (terrain.Place, error) {
		at, err := m.FindHex(typed)
		if err == nil && !hasTrack(m, at) {
			return terrain.Nowhere, rules.Refuse("", "There is no railway in %s.", m.Label(at))
		}
		return at, err
	}
}

// Network searches the track that joins up with a side's sources of supply,
// without the steps that banned, if it is not nil, picks out. It needs the module switched on.
func (*Module) Network(p *state.Position, s *state.Side, f terrain.Front, banned func(from, to terrain.Place) bool) terrain.Reach {
	g := state.Of[gauges](p)
	sources := lo.Filter(s.SupplySources, func(at terrain.Place, _ int) bool { return p.Holder(at) == s && !f.Held(at) })
	return p.Map.Flood(sources, terrain.Unlimited, func(from terrain.Place, e terrain.Exit) bool {
		return railed(e) && f.Open(e.To) && g.serves(p, s, e.To) && (banned == nil || !banned(from, e.To))
	})
}

// railheads lists, from north to south, where a side's network meets track of the other gauge.
func (m *Module) railheads(p *state.Position, s *state.Side) []terrain.Place {
	g := state.Of[gauges](p)
	heads := lo.Filter(m.Network(p, s, p.Front(s), nil).Hexes, func(at terrain.Place, _ int) bool {
		return slices.ContainsFunc(p.Map.Exits(at), func(e terrain.Exit) bool { return railed(e) && g[e.To] != s.ID })
	})
	slices.SortFunc(heads, func(a, b terrain.Place) int { return a.Centre()[1] - b.Centre()[1] })
	return heads
}
