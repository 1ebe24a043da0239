package scramble

import (
	"cmp"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// field is some aircraft in a zone, of which its bases can still send so many.
type field struct {
	at state.Zone
	// planes has the best defenders first.
	planes []state.Unit
	room   int
	// base is the owner of the territory or, at sea, of the first base.
	base *state.Power
}

// contested lists the zones to which aircraft could be called.
func (cfg *config) contested(t *core.Turn) []state.Zone {
	return t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		if !t.Pos.Has(z, func(u state.Unit) bool { return u.Owner == t.Power }) {
			return false
		}
		if !t.Pos.Scenario.Board.IsSea(z) {
			return cfg.ToLand && t.Pos.Enemies(t.Power, t.Pos.Owner(z)) && len(combat.Attackers(t, z)) > 0
		}
		return combat.HasBattle(t, z) || len(combat.Beaches(t, z)) > 0
	})
}

// fields lists those from which aircraft could fly to a contested zone.
func (cfg *config) fields(t *core.Turn, z state.Zone) (found []field) {
	board := t.Pos.Scenario.Board
	steps := board.Distances(func(over state.Zone) bool { return cfg.farthest > 1 && !t.Pos.IsClosed(over) }, z)
	near := board.ZonesWhere(func(at state.Zone) bool {
		return at != z && steps[at] <= cfg.farthest && (board.IsSea(at) || t.Pos.Enemies(t.Power, t.Pos.Owner(at)))
	})
	if cfg.OwnCoastOnly && board.IsSea(z) && !combat.HasBattle(t, z) {
		near = lo.Intersect(near, combat.Beaches(t, z))
	}
	for _, at := range near {
		f := field{at: at}
		for _, u := range t.Pos.Foes(t.Power, at) {
			if cfg.bases[u.Type] > 0 && t.Pos.IsWorking(at, u) && u.Aboard == 0 {
				f.room, f.base = f.room+cfg.bases[u.Type], cmp.Or(f.base, t.Pos.Owner(at), u.Owner)
			}
			if cfg.aircraft[u.Type] >= steps[at] && u.Aboard == 0 && !isScrambled(u) {
				f.planes = append(f.planes, u)
			}
		}
		if f.room == 0 || f.planes == nil || cfg.IslandsOnly && !board.Atlas.Island(at) {
			continue
		}
		for other := range board.Zones {
			f.room -= t.Pos.Count(other, func(u state.Unit) bool { return isScrambled(u) && u.From == at })
		}
		if f.planes = lists.SortedByDesc(f.planes, func(u state.Unit) int { return u.Type.Defence }); f.room > 0 {
			found = append(found, f)
		}
	}
	return found
}

// decider is the base's owner or, if that takes no turns, the first with aircraft there that does.
func (f field) decider(p *state.Position) *state.Power {
	owners := append([]*state.Power{f.base.Leader()}, lo.Map(f.planes, func(u state.Unit, _ int) *state.Power { return u.Owner })...)
	return lo.FindOrElse(owners, owners[0], p.Scenario.Seated)
}

func byDecider(p *state.Position, fields []field) [][]field {
	return lo.PartitionBy(fields, func(f field) *state.Power { return f.decider(p) })
}

func (f field) flight(p *state.Position, to state.Zone) rules.Fact {
	return state.Moved{Units: state.IDs(f.planes), Path: p.Scenario.Board.Names([]state.Zone{f.at, to}), Mission: state.Scrambling, Power: f.planes[0].Owner.Seat}
}

// filled returns the fields with only the aircraft that go, if so many go at most.
func filled(fields []field, most int) (going []field) {
	for _, f := range fields {
		if n := min(most, f.room, len(f.planes)); n > 0 {
			f.planes, most = f.planes[:n], most-n
			going = append(going, f)
		}
	}
	return going
}

func planesOf(fields []field) []state.Unit {
	return lo.FlatMap(fields, func(f field, _ int) []state.Unit { return f.planes })
}
