package standin

import (
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
)

// raceForGoal is the plan for a campaign along a few roads: the first side drives
// for the goal, and the second blocks its way.
func raceForGoal(pl *Plan) {
	pl.findReaches()
	var attacks []order.Attack
	if pl.Side.First() {
		attacks = planAttacks(pl)
		pressOn(pl)
	} else {
		garrisonGoal(pl)
		attacks = planAttacks(pl)
		blockRoads(pl)
	}
	pl.giveGroundOrders(attacks)
}

// planAttacks plans a battle against each enemy stack that can be beaten.
func planAttacks(pl *Plan) (attacks []order.Attack) {
	for _, target := range pl.enemyStacks() {
		units := gatherAttackers(pl, target)
		b := core.NewBattle(pl.Turn, target, units)
		if len(units) == 0 || !worthFighting(pl, b) {
			pl.putBack(units)
			continue
		}
		room := pl.Pos.Scenario.Stacking - state.StackingPoints(b.Attackers[:len(b.Landings)])
		// The defending side only counter-attacks, and keeps the ground that it chose.
		attacks = append(attacks, pl.commit(target, units, pl.Side.First(), room))
	}
	return attacks
}

// gatherAttackers brings units up to a hex, each to where it makes the battle
// best, until that is as good as won.
func gatherAttackers(pl *Plan, target terrain.Place) (units []*state.Unit) {
	for _, u := range pl.free(target) {
		hexes := pl.attackHexes(u, target)
		if len(hexes) == 0 {
			continue
		}
		units = append(units, u)
		pl.moveToBest(u, hexes, func(terrain.Place) int { return core.NewBattle(pl.Turn, target, units).NetModifier() })
		if b := core.NewBattle(pl.Turn, target, units); b.Prospect(pl.Pos).Wins == state.Faces && b.Column == len(pl.Pos.Scenario.Combat.Columns)-1 {
			break
		}
	}
	return units
}

// worthFighting asks less of the side that the clock is against, and next to
// nothing for the goal itself when time is running out.
func worthFighting(pl *Plan, b core.Battle) bool {
	const lastTurns = 3 // a strong garrison takes that long to wear down
	if b.Hopeless {
		return false
	}
	switch p := b.Prospect(pl.Pos); {
	case len(b.Landings) > 0:
		return true
	case !pl.Side.First():
		return p.Wins >= 4 && p.Defender > p.Attacker
	case b.Target == pl.victory.Goal && pl.Pos.Turn+lastTurns >= pl.Pos.Scenario.LastTurn(pl.Turn.Options):
		return p.Wins > 0
	default:
		return p.Wins >= 2 && p.Defender >= p.Attacker
	}
}

// pressOn sends detachments for the prizes near at hand, and the rest toward the
// goal. Those that find the road blocked go round the flanks.
func pressOn(pl *Plan) {
	const detour = 12 // movement points
	goal := pl.victory.Goal
	for _, prize := range pl.victory.Prizes {
		if pl.Pos.Holder(prize.At) == pl.Side || prize.At == goal {
			continue
		}
		wanted, way := 1+len(pl.Pos.Stack(pl.Side.Enemy, prize.At)), pl.Map.CostsFrom(terrain.Infantry, prize.At)
		for _, u := range pl.free(prize.At) {
			at := pl.Pos.At(u)
			extra := way.Cost(at) + pl.ToGoal.Cost(prize.At) - pl.ToGoal.Cost(at)
			if wanted > 0 && !u.IsArmour() && extra <= detour+2*prize.Points && way.Cost(at) <= detour {
				pl.settleCheapest(u, way.Cost)
				wanted--
			}
		}
	}
	for _, u := range pl.free(goal) {
		pl.settleCheapest(u, pl.Map.CostsFrom(u.Kind, goal).Cost)
	}
}
