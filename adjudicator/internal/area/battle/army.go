package battle

import (
	"math"
	"slices"
)

// stackState is the state of one stack.
type stackState struct {
	// live units are in the battle, with spare hit points between them beyond
	// their last.
	live, spare int
	// dying units are lost, but have yet to fire.
	dying int
	// withdrawn units have retreated or dived.
	withdrawn int
}

// army is the state of one side.
type army struct {
	*roster
	counts []stackState
}

func (r *roster) army() army {
	a := army{r, make([]stackState, len(r.stacks))}
	for i := range r.stacks {
		s := &r.stacks[i]
		a.counts[i] = stackState{live: s.Count, spare: max(0, s.Count*s.spareEach()-s.Damage)}
	}
	return a
}

func (s *stack) spareEach() int { return max(s.Type.HitPoints, 1) - 1 }

func (a army) clone() army { return army{a.roster, slices.Clone(a.counts)} }

// composition is all that an enemy's fire depends on: which classes of target an
// army has, whether it has a destroyer, and how many units each of its hindrances reaches.
type composition struct {
	targets   targetClass
	destroyer bool
	hinders   [MaxHindrances]uint16
}

func (a army) composition() (has composition) {
	for i, c := range a.counts {
		if c.live > 0 {
			has.targets |= a.stacks[i].class
			has.destroyer = has.destroyer || a.stacks[i].Type.Destroyer
		}
	}
	for i := range a.hindrances {
		row := &a.hindrances[i]
		has.hinders[row.slot] = uint16(min(row.capacity(a), math.MaxUint16))
	}
	return has
}

// live counts the units in the battle that pass a test.
func (a army) live(test func(*stack) bool) (n int) {
	for i, c := range a.counts {
		if c.live > 0 && test(&a.stacks[i]) {
			n += c.live
		}
	}
	return n
}

func anyUnit(*stack) bool    { return true }
func landUnit(s *stack) bool { return s.Type.Domain == Land }

// hits counts a side's hits by what they can be taken on.
type hits struct{ free, notAircraft, notSubmarines int }

func (h *hits) add(reach targetClass, n int) {
	switch reach {
	case anything:
		h.free += n
	case anything &^ aircraft:
		h.notAircraft += n
	default:
		h.notSubmarines += n
	}
}

// take removes the losses for some hits. Those of the classes in fireBack stay
// as dying.
//
// It does not deal hits out one by one, which could spend on a cruiser the only
// hit that can reach an aircraft. It goes down the order of losses and takes
// each unit for which the hits could still be dealt out. That uses as many hits
// as any choice could, and among such choices is the one that the owner prefers.
func (a army) take(h hits, fireBack targetClass) {
	all := h.free + h.notAircraft + h.notSubmarines
	onAircraft, onSubmarines := all-h.notAircraft, all-h.notSubmarines
	claim := func(i, n int) int {
		n = min(n, all)
		switch a.stacks[i].class {
		case aircraft:
			n = min(n, onAircraft)
			onAircraft -= n
		case submarines:
			n = min(n, onSubmarines)
			onSubmarines -= n
		}
		all -= n
		return n
	}
	lose := func(i, limit int) {
		n := claim(i, limit)
		a.counts[i].live -= n
		if a.stacks[i].class&fireBack != 0 {
			a.counts[i].dying += n
		}
	}
	damage := func(test func(*stack) bool) {
		for i := range a.counts {
			if a.counts[i].spare > 0 && test(&a.stacks[i]) {
				a.counts[i].spare -= claim(i, a.counts[i].spare)
			}
		}
	}
	damage(func(s *stack) bool { return !s.Type.HitClosesDeck })
	damage(func(s *stack) bool { return !s.keepsDeck })
	kept := -1
	for i := range a.counts {
		if a.keepsLand && a.counts[i].live > 0 && landUnit(&a.stacks[i]) {
			kept = i
		}
	}
	for i, c := range a.counts {
		if i == kept {
			c.live--
		}
		a.counts[i].spare -= claim(i, c.spare)
		lose(i, c.live)
	}
	if kept >= 0 {
		lose(kept, 1)
	}
}

// shootDown takes flak's hits on the stack aimed at, or else on the aircraft
// that their owner would lose first.
func (a army) shootDown(aim, n int) {
	for i := range a.counts {
		if c := &a.counts[i]; underFlak(&a.stacks[i]) && (aim == unaimed || aim == i) {
			survived := min(n, c.spare)
			lost := min(n-survived, c.live)
			c.spare, c.live, n = c.spare-survived, c.live-lost, n-survived-lost
		}
	}
}

// shootEverySixth takes the hits of a shot aimed at everySixth. The aircraft at
// place first in the line falls, and every sixth after it.
func (a army) shootEverySixth(s shot, first int) {
	ahead, shots := 0, Faces*s.sure+s.value
	fallen := func(among int) int { return (min(among*s.from.FlakValue(), shots) + Faces - first) / Faces }
	for i, c := range a.counts {
		if underFlak(&a.stacks[i]) {
			a.shootDown(i, fallen(ahead+c.live)-fallen(ahead))
			ahead += c.live
		}
	}
}

func underFlak(s *stack) bool { return (s.class == aircraft || s.Dropped) && !s.Type.AboveFlak }

// removeDying removes the dying, once they have fired.
func (a army) removeDying() {
	for i := range a.counts {
		a.counts[i].dying = 0
	}
}

// group is n units of a stack, as the caller knows them.
func (a army) group(i, n int) Group {
	g := a.stacks[i].Group
	g.Count, g.Damage = n, max(0, n*a.stacks[i].spareEach()-a.counts[i].spare)
	return g
}
