package standin

import (
	"slices"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
)

// HoldFront is the plan for a continuous front: garrison the prizes in danger,
// attack where the odds are good, and share the other units out along the line,
// or toward the enemy's prizes where the side is the stronger.
func HoldFront(pl *Plan) {
	if pl.Pos.Paused {
		pl.call(pl.hooks.Resume)
		return
	}
	pl.findReaches()
	f := &frontPlan{
		plan: pl, pos: pl.Pos, side: pl.Side, victory: pl.victory,
		fromEnemy: pl.Pos.EnemyDistance(pl.Side), supplied: pl.Pos.Supplied(pl.Side), offensive: pl.OnOffensive(), ways: map[terrain.Place]terrain.Reach{},
	}
	f.garrisonPrizes()
	attacks := f.planAttacks()
	f.deploy()
	pl.giveGroundOrders(attacks)
	pl.call(pl.hooks.AfterMoves)
	for _, support := range pl.hooks.SupportAttacks {
		support(pl, attacks)
	}
}

// frontPlan is what the stand-in has worked out about the front.
type frontPlan struct {
	plan    *Plan
	pos     *state.Position
	side    *state.Side
	victory *state.Victory

	// fromEnemy is in hexes.
	fromEnemy terrain.Reach
	supplied  []bool
	offensive bool
	ways      map[terrain.Place]terrain.Reach
}

// wayTo measures the map from a hex, once for each.
func (f *frontPlan) wayTo(to terrain.Place) terrain.Reach {
	if _, ok := f.ways[to]; !ok {
		f.ways[to] = f.pos.Map.CostsFrom(terrain.Infantry, to)
	}
	return f.ways[to]
}

// troops lists the fighting units that are still free, nearest to a hex first.
func (f *frontPlan) troops(near terrain.Place) []*state.Unit {
	return slices.DeleteFunc(f.plan.free(near), func(u *state.Unit) bool { return u.Engineer })
}

// vital reports whether the fall of a hex ends the game.
func (f *frontPlan) vital(at terrain.Place) bool {
	return at == f.victory.Goal || at == f.victory.Capital
}

func (f *frontPlan) garrisonPrizes() {
	for _, u := range f.plan.Turn.Fielded() {
		if u.Values[0].Movement == 1 { // a garrison that can hardly move stays where it was raised
			f.plan.Keep(u)
		}
	}
	for _, prize := range f.victory.Prizes {
		wanted, vital := f.garrisonSize(prize), f.vital(prize.At)
		if wanted == 0 {
			continue
		}
		troops := f.troops(prize.At)
		if vital {
			troops = lists.SortedByDesc(troops, func(u *state.Unit) int { return f.pos.Strength(u).Defence })
		}
		for _, u := range troops {
			if wanted > 0 && (!u.IsArmour() || vital) && f.plan.reaches[u.ID].Has(prize.At) && f.pos.Fits(u, prize.At) {
				f.plan.settle(u, prize.At)
				wanted--
			}
		}
	}
}

// garrisonSize is one unit for a prize that the enemy is near, and two for the greatest.
func (f *frontPlan) garrisonSize(prize state.Prize) int {
	if f.pos.Holder(prize.At) != f.side {
		return 0
	}
	distance := f.fromEnemy.Cost(prize.At)
	alarm, size := 3+prize.Points/2, 1
	switch {
	case f.vital(prize.At):
		alarm, size = 9, 2
	case f.offensive:
		alarm = 1
	case prize.Points >= 4 && distance <= 2:
		size = 2
	}
	if distance > alarm {
		return 0
	}
	return size
}

// planAttacks takes prizes and the enemy's leading stacks first.
func (f *frontPlan) planAttacks() (attacks []order.Attack) {
	home := f.wayTo(f.side.Home)
	urgency := func(at terrain.Place) int { return 4*f.victory.Worth(at) - min(home.Cost(at), state.MaxFactor) }
	for _, target := range lists.SortedByDesc(f.pos.Occupied(f.side.Enemy), urgency) {
		units := f.gatherAttackers(target)
		b := core.NewBattle(f.plan.Turn, target, units)
		if len(units) == 0 || b.Hopeless || !f.worthFighting(b) {
			f.plan.putBack(units)
			continue
		}
		attacks = append(attacks, f.plan.commit(target, units, f.offensive || f.victory.Worth(target) > 0, f.pos.Scenario.Stacking))
	}
	return attacks
}

// worthFighting asks less on the offensive, and for the second side any chance at all of the enemy's capital.
func (f *frontPlan) worthFighting(b core.Battle) bool {
	p, needed := b.Prospect(f.pos), 3
	switch {
	case !f.offensive:
		needed = 4
	case b.Target == f.victory.Capital && !f.side.First():
		return p.Wins > 0 || p.Defender > 0
	case f.victory.Worth(b.Target) > 0:
		needed = 2
	}
	return p.Wins >= needed && p.Defender >= p.Attacker
}

// gatherAttackers brings units up to a hex until the battle is nearly sure.
func (f *frontPlan) gatherAttackers(target terrain.Place) (units []*state.Unit) {
	t := f.plan.Turn
	for _, u := range f.troops(target) {
		hexes := slices.DeleteFunc(f.plan.attackHexes(u, target), func(at terrain.Place) bool { return !f.supplied[at] && !f.offensive && at != f.pos.At(u) })
		if len(hexes) == 0 || t.Engaged[u.ID] || f.pos.Strength(u).Attack == 0 {
			continue
		}
		units = append(units, u)
		f.plan.moveToBest(u, hexes, func(at terrain.Place) int {
			score := 2 * core.NewBattle(t, target, units).NetModifier()
			if f.supplied[at] {
				score += 3
			}
			return score
		})
		if core.NewBattle(t, target, units).Prospect(f.pos).Wins >= state.Faces-1 {
			break
		}
	}
	return units
}
