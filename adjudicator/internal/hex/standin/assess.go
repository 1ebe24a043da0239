package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
)

// StrengthNear adds up the attack that a side has within a move or so of a hex.
func StrengthNear(p *state.Position, s *state.Side, at terrain.Place) int {
	const near = 5 // hexes
	total := 0
	for _, u := range p.UnitsOf(s) {
		if p.OnMap(u) && p.At(u).Distance(at) <= near {
			total += p.Strength(u).Attack
		}
	}
	return total
}

// StackStrength is the printed attack and defence of a stack together.
func StackStrength(p *state.Position, s *state.Side, at terrain.Place) (sum int) {
	for _, u := range p.UnitsOf(s) {
		if p.At(u) == at {
			sum += p.Printed(u).Attack + p.Printed(u).Defence
		}
	}
	return sum
}

// OnOffensive reports whether the side is strong enough to attack all along a front.
func (pl *Plan) OnOffensive() bool {
	attack := func(s *state.Side) int {
		return lo.SumBy(pl.Pos.MayBeFielded(s), func(u *state.Unit) int { return pl.Pos.Printed(u).Attack })
	}
	needed := 12 // tenths of the enemy's attack
	if pl.Side.First() {
		needed = 9 // it has to conquer, and so attacks on worse terms
	}
	return 10*attack(pl.Side) >= needed*attack(pl.Side.Enemy)
}

// enemyStacks lists the enemy's hexes, nearest to the goal first.
func (pl *Plan) enemyStacks() []terrain.Place {
	hexes := pl.Pos.Occupied(pl.Side.Enemy)
	slices.SortStableFunc(hexes, pl.ToGoal.Cheaper)
	return hexes
}

// EnemyToGoal is how far the enemy's leading unit is from the goal, in movement points.
func (pl *Plan) EnemyToGoal() int {
	if hexes := pl.enemyStacks(); len(hexes) > 0 {
		return pl.ToGoal.Cost(hexes[0])
	}
	return terrain.Unlimited / 2
}
