package standin

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
)

// garrisonGoal keeps a unit in the goal, and fills it when the enemy draws near.
func garrisonGoal(pl *Plan) {
	const alarm = 12 // movement points
	goal, danger, manned := pl.victory.Goal, pl.EnemyToGoal() <= alarm, false
	for _, u := range pl.free(goal) {
		if pl.reaches[u.ID].Has(goal) && (!manned || danger || u.Stacking == 0) && pl.Pos.Fits(u, goal) {
			pl.settle(u, goal)
			manned = manned || u.Stacking > 0
		}
	}
}

// blockRoads blocks each enemy stack's way to the goal, leading stacks first. The
// rest fall in behind the foremost block.
func blockRoads(pl *Plan) {
	const lookAhead = 8 // hexes
	var blocks []terrain.Place
	enemies := pl.enemyStacks()
	for _, enemy := range enemies {
		way := pl.ToGoal.Path(enemy)
		slices.Reverse(way)
		if way = way[:min(len(way), lookAhead)]; len(way) > 1 && !lo.Some(way, blocks) {
			if at := block(pl, way); at != terrain.Nowhere {
				blocks = append(blocks, at)
			}
		}
	}
	rally := cmp.Or(lo.FirstOrEmpty(blocks), lo.FirstOrEmpty(enemies), pl.victory.Goal)
	way, f := pl.Map.CostsFrom(terrain.Infantry, rally), pl.Turn.Front()
	for _, u := range pl.free(rally) {
		pl.settleCheapest(u, func(at terrain.Place) int {
			exposure := max(0, pl.ToGoal.Cost(at)-pl.ToGoal.Cost(rally))
			if f.Zone(at) {
				exposure++
			}
			return way.Cost(at) + 2*exposure
		})
	}
}

// block puts units on the best ground along the enemy's way, and returns the
// hex, or nowhere if none can get in front of it.
func block(pl *Plan, way []terrain.Place) terrain.Place {
	best, highest := terrain.Nowhere, 0
	var holders []*state.Unit
	for i := 1; i < len(way); i++ {
		at := way[i]
		units := blockers(pl, at)
		if len(units) == 0 {
			continue
		}
		score := pl.RNG.IntN(3) + 2*pl.victory.Worth(at) - 2*i - 5*(pl.Map.RowAt(at).Die+core.Crossing(pl.Map, way[i-1], at).Die)
		for _, u := range units {
			score += pl.Pos.Strength(u).Defence
		}
		if best == terrain.Nowhere || score > highest {
			best, highest, holders = at, score, units
		}
	}
	for _, u := range holders {
		pl.settle(u, best)
	}
	return best
}

// blockers lists the free units that could stand in a hex together.
func blockers(pl *Plan, at terrain.Place) (units []*state.Unit) {
	room := pl.Pos.Scenario.Stacking
	for _, u := range pl.Pos.Stack(pl.Side, at) {
		if pl.settled[u.ID] {
			room -= u.Stacking
		}
	}
	for _, u := range pl.free(at) {
		if pl.reaches[u.ID].Has(at) && u.Stacking <= room {
			units, room = append(units, u), room-u.Stacking
		}
	}
	return units
}
