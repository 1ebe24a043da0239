package rail

import (
	"iter"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
)

// gaps is how far each of the side's units is from its network, in hexes by land.
func gaps(t *core.Turn, network terrain.Reach) map[*state.Unit]int {
	overland := t.Map.HexesFrom(network.Hexes)
	return lo.SliceToMap(t.Fielded(), func(u *state.Unit) (*state.Unit, int) { return u, min(overland.Cost(t.Pos.At(u)), state.MaxFactor) })
}

// conversions yields those that carry the network on within a unit's reach, each with
// the number of its hexes.
func (m *Module) conversions(t *core.Turn, u *state.Unit, f terrain.Front) iter.Seq2[conversion, int] {
	g, network, near := state.Of[gauges](t.Pos), m.Network(t.Pos, u.Side, f, nil), t.Destinations(u, f)
	perHex := 1 + m.labour
	if u.Engineer {
		perHex = 1
	}
	return func(yield func(conversion, int) bool) {
		for _, start := range near.Hexes {
			if !network.Has(start) || f.Zone(start) {
				continue
			}
			runs := t.Map.Flood([]terrain.Place{start}, (t.Allowance(u)-near.Cost(start))/perHex, func(_ terrain.Place, e terrain.Exit) bool {
				return railed(e) && g[e.To] != u.Side.ID && !f.Held(e.To) && !f.Zone(e.To)
			})
			for _, end := range runs.Hexes[1:] {
				if !yield(conversion{unit: u, from: start, to: end}, runs.Cost(end)) {
					return
				}
			}
		}
	}
}

// bestConversion finds the one in a unit's reach that brings the network nearest
// to the units that are farthest from it. Refusals and the form suggest it too.
func (m *Module) bestConversion(t *core.Turn, u *state.Unit, f terrain.Front) (best conversion, found bool) {
	gap, units, highest := gaps(t, m.Network(t.Pos, u.Side, f, nil)), t.Fielded(), 0
	for c, gain := range m.conversions(t, u, f) {
		for _, other := range units {
			d := t.Pos.At(other).Distance(c.to)
			gain += max(0, gap[other]*gap[other]-d*d)
		}
		if gain > highest && t.Pos.Fits(u, c.to) {
			best, highest = c, gain
		}
	}
	return best, highest > 0
}

// planEngineers puts each engineer to work, or sends it to the railhead that is most needed.
func (m *Module) planEngineers(pl *standin.Plan) {
	f := pl.Turn.Front()
	var taken []terrain.Place
	for _, u := range pl.Turn.Fielded() {
		if !u.Engineer {
			continue
		}
		if c, ok := m.bestConversion(pl.Turn, u, f); ok && pl.Try(c, m.convert) {
			pl.Keep(u)
			taken = append(taken, c.to)
			continue
		}
		goal := pl.Side.Home
		if heads := lo.Without(m.railheads(pl.Pos, pl.Side), taken...); len(heads) > 0 {
			gap := gaps(pl.Turn, m.Network(pl.Pos, pl.Side, f, nil))
			goal, _ = lists.MaxBy(heads, func(at terrain.Place) int { return need(pl.Pos, gap, at) - pl.Pos.At(u).Distance(at) })
		}
		pl.SendToward(u, goal)
		taken = append(taken, goal)
	}
}

// need rates a railhead by the gaps of the units that are about as near to it as to any track.
func need(p *state.Position, gaps map[*state.Unit]int, railhead terrain.Place) (sum int) {
	for u, gap := range gaps {
		if p.At(u).Distance(railhead) <= gap+2 {
			sum += gap * gap
		}
	}
	return sum
}

// planTrain sends a unit by rail, if that gains much on walking.
func (m *Module) planTrain(pl *standin.Plan, u *state.Unit, way terrain.Reach) bool {
	t, from := pl.Turn, pl.Pos.At(u)
	if way.Cost(from) <= 2*t.Allowance(u) || t.Limited(u) || m.trainsLeft(t) == 0 {
		return false
	}
	stations := lo.Filter(openLines(t, from, t.Front(), m.maxHexes(pl.Pos, u)).Hexes, func(at terrain.Place, _ int) bool {
		// Trains arrive before the others have left or come, so the hex must be free all along.
		return at == from || !pl.Pos.Occupies(pl.Side, at) && !slices.Contains(pl.Starts, at)
	})
	to := slices.MinFunc(stations, way.Cheaper)
	if way.Cost(from)-way.Cost(to) <= t.Allowance(u)+1 || !pl.Try(trainMove{u, to}, m.runTrains) {
		return false
	}
	pl.Starts[u.ID] = to
	pl.Keep(u)
	return true
}
