package combat

import (
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
)

// Prospects are the mover's chances in a zone's battle and then, for a sea zone, in each landing
// from it. A defender weighs a reaction by them, so they go by no order of the mover's but its moves.
func Prospects(t *core.Turn, z state.Zone) []float64 {
	t = t.Fork()
	t.Standing = nil
	if !t.Pos.Scenario.Board.IsSea(z) {
		return []float64{chanceOnLand(t, z)}
	}
	chances, beaches := []float64{1}, Beaches(t, z)
	if len(Attackers(t, z)) == 0 && len(beaches) == 0 {
		chances[0] = 0
	} else if HasBattle(t, z) {
		e := Engage(t, z, Attackers(t, z), Defenders(t, z))
		e.Retreat = battle.Retreat{}
		chances[0] = e.Odds().Attacker
		Fight(t, e)
	}
	for _, beach := range beaches {
		beaten := t.Fork()
		beaten.Do(state.Destroyed{Units: state.IDs(landingParty(t, z, beach)), Zone: t.Pos.Scenario.Board.Name(z)})
		// Aircraft that clear the beach alone have not won what a landing is for.
		var without float64
		if slices.ContainsFunc(Attackers(beaten, beach), isLandUnit) || Invades(beaten, beach) {
			without = chanceOnLand(beaten, beach)
		}
		chances = append(chances, float64(chances[0]*chanceOnLand(t.Fork(), beach))+float64((1-chances[0])*without))
	}
	return chances
}

// chanceOnLand changes its turn, which must be a dry run.
func chanceOnLand(t *core.Turn, z state.Zone) float64 {
	guns := comeAshore(t, z)
	if !HasBattle(t, z) {
		return lo.Ternary(slices.ContainsFunc(Attackers(t, z), isLandUnit), 1.0, 0)
	}
	e := engageOnLand(t, z, guns)
	e.Retreat = battle.Retreat{}
	odds := e.Odds()
	return lo.Ternary(e.canTake(), odds.Takes, odds.Attacker)
}

// Drop is the most by which any of the mover's prospects has fallen, in whole points. A landing
// that is missing from the later ones has no chance.
func Drop(before, after []float64) int {
	return lo.Max(lo.Map(before, func(chance float64, i int) int { return int(math.Round(100 * (chance - lo.NthOrEmpty(after, i)))) }))
}
