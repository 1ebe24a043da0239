package battle

import "slices"

// Support is one row of a table of supports: each unit that gives it raises the
// value of some units of its side, allies' included, for as long as it is in the
// battle.
//
// The receivers are taken in their order of loss. A unit receives a row once at
// most, the bonuses of different rows add up, and no value rises above Faces.
type Support struct {
	Gives, Receives func(*Type) bool
	// Bonus is what a receiver adds to its value, and is at least 1.
	Bonus int
	// OnAttack and OnDefence say in which role the side must be.
	OnAttack, OnDefence bool
	// PerGiver is how many receivers each giver supports.
	PerGiver int
}

// StandardSupports is the table of both editions. Its one row is artillery (WC-2).
func StandardSupports() []Support {
	return []Support{{
		Gives:    func(t *Type) bool { return t.Artillery },
		Receives: func(t *Type) bool { return t.Supportable },
		Bonus:    1, OnAttack: true, PerGiver: 1,
	}}
}

// sideSupport is a Support that is in play for one side. Its givers and
// receivers are indexes of that side's stacks.
type sideSupport struct {
	bonus, perGiver   int
	givers, receivers []int
}

// supportsFor leaves out the rows that cannot apply to these stacks.
func (b *Battle) supportsFor(side Side, stacks []stack) (inPlay []sideSupport) {
	table := b.Supports
	if table == nil {
		table = StandardSupports()
	}
	for _, row := range table {
		if side == Attacker && !row.OnAttack || side == Defender && !row.OnDefence {
			continue
		}
		if givers := stacksWhere(stacks, row.Gives); len(givers) > 0 {
			inPlay = append(inPlay, sideSupport{row.Bonus, row.PerGiver, givers, stacksWhere(stacks, row.Receives)})
		}
	}
	return inPlay
}

func stacksWhere(stacks []stack, test func(*Type) bool) (indexes []int) {
	for i := range stacks {
		if test(stacks[i].Type) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// capacity is how many units of an army the row can support now.
func (s *sideSupport) capacity(a army) (units int) {
	for _, i := range s.givers {
		units += a.counts[i].live * s.perGiver
	}
	return units
}

// canBeSupported reports whether any row has a giver left for stack i.
func (a army) canBeSupported(i int) bool {
	for row := range a.supports {
		if s := &a.supports[row]; slices.Contains(s.receivers, i) && s.capacity(a) > 0 {
			return true
		}
	}
	return false
}

// supportCapacities appends the capacity of each row, for takeSupport to use up.
func (a army) supportCapacities(capacities []int) []int {
	for row := range a.supports {
		capacities = append(capacities, a.supports[row].capacity(a))
	}
	return capacities
}

// takeSupport hands what is left of the capacities to some units of stack i. It
// returns how many of them, from the first on, get the same bonus, and that bonus.
func (a army) takeSupport(capacities []int, i, units int) (alike, bonus int) {
	receives := func(row int) bool { return capacities[row] > 0 && slices.Contains(a.supports[row].receivers, i) }
	alike = units
	for row := range capacities {
		if receives(row) {
			alike, bonus = min(alike, capacities[row]), bonus+a.supports[row].bonus
		}
	}
	for row := range capacities {
		if receives(row) {
			capacities[row] -= alike
		}
	}
	return alike, bonus
}
