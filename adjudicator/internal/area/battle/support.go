package battle

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Support is one row of a table of supports (SU-1): each unit that gives it changes the
// fire of some others, for as long as it is in the battle.
//
// The strongest receivers are taken first, and an earlier row before a later. Bonuses
// of different names add up, and a value stays within 0 and Faces.
type Support struct {
	// A unit takes PerName bonuses of one Name, or one if that is 0. A row with no name is of a kind of its own.
	Name            string
	PerName         int
	Gives, Receives func(*Type) bool
	// Owners, unless it is nil, lists those whose units give it.
	Owners []rules.Seat
	// Bonus is added to a receiver's value or, with Dice, to its number of dice.
	Bonus int
	Dice  bool
	// Enemy makes it a hindrance, whose receivers are on the other side.
	Enemy bool
	// OnAttack and OnDefence say in which role the giver must be.
	OnAttack, OnDefence bool
	// PerGiver is how many receivers each giver supports.
	PerGiver int
}

// MaxHindrances bounds the rows of a table that are aimed at the enemy.
const MaxHindrances = 8

var standardSupports = []Support{{
	Gives:    func(t *Type) bool { return t.Artillery },
	Receives: func(t *Type) bool { return t.Supportable },
	Bonus:    1, OnAttack: true, PerGiver: 1,
}}

// StandardSupports is the table of both editions. Its one row is artillery (WC-2).
func StandardSupports() []Support { return slices.Clone(standardSupports) }

func (b *Battle) supports() []Support {
	return lo.Ternary(b.Supports == nil, standardSupports, b.Supports)
}

// isGivenBy counts a group with no owner as anyone's.
func (s Support) isGivenBy(side Side, g Group) bool {
	return lo.Ternary(side == Attacker, s.OnAttack, s.OnDefence) && s.Gives(g.Type) && (s.Owners == nil || g.Owner == "" || slices.Contains(s.Owners, g.Owner))
}

// sideSupports are the rows that are in play for one side.
type sideSupports struct {
	// received change its fire, and hindrances the enemy's.
	received, hindrances []sideSupport
	// sequence has the indexes of its stacks, as they receive.
	sequence []int
	// plain is set if no support decides whether a unit can hit at all.
	plain bool
}

// sideSupport is one row. Its givers and receivers are indexes of the side's stacks.
type sideSupport struct {
	*Support
	givers, receivers []int
	// fixed is what facilities give, which are never lost.
	fixed int
	// slot is a hindrance's place in a composition.
	slot int
	// reach has how many receivers one unit supports, for each of the givers.
	reach []int
}

// supportsFor leaves out the rows that cannot apply to these stacks.
func (b *Battle) supportsFor(side Side, stacks []stack) (all sideSupports) {
	table, slot := b.supports(), -1
	for i := range table {
		row := sideSupport{Support: &table[i], receivers: stacksWhere(stacks, func(g Group) bool { return table[i].Receives(g.Type) })}
		reach := func(g Group) int { return row.PerGiver * max(g.Type.Supports, 1) }
		row.givers = stacksWhere(stacks, func(g Group) bool { return row.isGivenBy(side, g) })
		row.reach = lo.Map(row.givers, func(i, _ int) int { return reach(stacks[i].Group) })
		for _, g := range b.groups(side) {
			if g.Type.Domain == Land && !b.AtSea && !b.fights(g.Type) && row.isGivenBy(side, g) {
				row.fixed += g.Count * reach(g)
			}
		}
		if row.Enemy {
			slot++
			row.slot = slot
		}
		given := len(row.givers)+row.fixed > 0
		if given && row.Enemy {
			all.hindrances = append(all.hindrances, row)
		}
		if len(row.receivers) > 0 && (given || row.Enemy) {
			all.received = append(all.received, row)
		}
	}
	all.plain = lo.EveryBy(all.received, func(row sideSupport) bool {
		return row.Bonus > 0 && lo.EveryBy(row.receivers, func(i int) bool { return stacks[i].value > 0 })
	})
	all.sequence = lo.Range(len(stacks))
	if len(all.received) > 0 {
		slices.SortStableFunc(all.sequence, func(i, k int) int {
			x, y := &stacks[i], &stacks[k]
			return cmp.Or(cmp.Compare(y.value, x.value), cmp.Compare(x.Type.Name, y.Type.Name), cmp.Compare(x.Owner, y.Owner))
		})
	}
	return all
}

func stacksWhere(stacks []stack, test func(Group) bool) (indexes []int) {
	for i := range stacks {
		if test(stacks[i].Group) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// capacity is how many units the row's givers in an army can reach now.
func (s *sideSupport) capacity(a army) int {
	units := s.fixed
	for n, i := range s.givers {
		units += a.counts[i].live * s.reach[n]
	}
	return units
}

// firing is some units of one stack that fire alike, with all their supports.
type firing struct {
	*stack
	units, value, dice int
}

// firings appends all of an army's units that can hit.
func (a army) firings(list []firing, enemy composition) []firing {
	var buffer [8]int // spares a small table an allocation
	capacities := buffer[:0]
	for i := range a.received {
		if row := &a.received[i]; row.Enemy {
			capacities = append(capacities, int(enemy.hinders[row.slot]))
		} else {
			capacities = append(capacities, row.capacity(a))
		}
	}
	for _, i := range a.sequence {
		for units := a.counts[i].live + a.counts[i].dying; units > 0; {
			f := a.takeSupport(capacities, i, units)
			if units -= f.units; f.value > 0 && f.dice > 0 {
				list = append(list, f)
			}
		}
	}
	return list
}

// takeSupport hands what is left of the capacities to some units of stack i. It
// returns as many of them, from the first on, as get the same.
func (a army) takeSupport(capacities []int, i, units int) firing {
	var buffer [8]int
	s, taken := &a.stacks[i], buffer[:0]
	f := firing{s, units, s.value, s.dice}
	for n := range a.received {
		row, times := &a.received[n], 0
		if capacities[n] > 0 && slices.Contains(row.receivers, i) {
			times = max(row.PerName, 1)
			for earlier, got := range taken {
				if other := &a.received[earlier]; row.Name != "" && other.Name == row.Name && other.Enemy == row.Enemy {
					times -= got
				}
			}
			times = min(max(times, 0), capacities[n])
		}
		if taken = append(taken, times); times == 0 {
			continue
		}
		if f.units = min(f.units, capacities[n]/times); row.Dice {
			f.dice += times * row.Bonus
		} else {
			f.value += times * row.Bonus
		}
	}
	for n, times := range taken {
		capacities[n] -= times * f.units
	}
	f.value, f.dice = min(f.value, Faces), min(f.dice, MaxDice)
	return f
}
