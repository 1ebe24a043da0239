package battle

import (
	"cmp"
	"slices"

	"umpire/adjudicator/internal/rules"
)

const (
	unaimed = -1
	// everySixth is aimed flak under Low Luck. The aircraft stand in a line, and
	// one die says which is the first to fall, and with it every sixth (LG-2).
	everySixth = -2
)

// shot is some dice that are alike.
type shot struct {
	owner              rules.Seat
	from               *Type
	units, dice, value int
	reach              targetClass
	// bestDie lets each unit hit once at most, however many dice it rolls.
	bestDie bool
	// aim is the enemy's stack that flak is rolled against, unaimed or everySixth.
	aim int
	// pool marks a shot of Low Luck, and sure counts its hits that need no die.
	pool bool
	sure int
}

// tries is how many hits the dice could score, and each how many dice go to one.
func (s shot) tries() (tries, each int) {
	if s.bestDie {
		return s.units, s.dice / s.units
	}
	return s.dice, 1
}

// misses counts the rolls of a try that miss, among all that it can have.
func (s shot) misses() (misses, rolls int) {
	_, each := s.tries()
	misses, rolls = 1, 1
	for range each {
		misses, rolls = misses*(Faces-s.value), rolls*Faces
	}
	return misses, rolls
}

// reach is what a stack's hits can be taken on (WC-8).
func (b *setup) reach(s *stack, own composition) targetClass {
	switch {
	case s.class == submarines:
		return anything &^ aircraft
	case s.class == aircraft && b.AtSea && b.Profile.AircraftNeedDestroyer && !own.destroyer:
		return anything &^ submarines
	}
	return anything
}

// threat is all that an army could hit.
func (b *setup) threat(a army, own, enemy composition) (reach targetClass) {
	if !a.plain {
		var buffer [16]firing // spares most armies an allocation
		for _, f := range a.firings(buffer[:0], enemy) {
			reach |= b.reach(f.stack, own)
		}
		return reach
	}
	for i, c := range a.counts {
		if s := &a.stacks[i]; c.live+c.dying > 0 && s.value > 0 {
			reach |= b.reach(s, own)
		}
	}
	return reach
}

// volley appends an army's shots in the FirstStrike or the Fire of a round.
// Units with nothing to hit roll no dice.
func (b *setup) volley(shots []shot, action Action, a army, enemy composition) []shot {
	var buffer [16]firing // spares most armies an allocation
	own, surprises := a.composition(), !enemy.destroyer && (a.side == Attacker || !b.Profile.DefendingSubmarinesWait)
	for _, f := range a.firings(buffer[:0], enemy) {
		reach, strikes := b.reach(f.stack, own), f.class == submarines && surprises
		if strikes == (action == FirstStrike) && reach&enemy.targets != 0 {
			shots = addShot(shots, f, reach)
		}
	}
	return pooled(shots, b.Profile.LowLuck)
}

func addShot(shots []shot, f firing, reach targetClass) []shot {
	if f.units == 0 || f.value <= 0 {
		return shots
	}
	for i := range shots {
		if like := &shots[i]; like.from == f.Type && like.owner == f.Owner && like.value == f.value && like.dice == like.units*f.dice {
			like.units += f.units
			like.dice += f.units * f.dice
			return shots
		}
	}
	return append(shots, shot{
		owner: f.Owner, from: f.Type, units: f.units, dice: f.units * f.dice, value: f.value, reach: reach,
		bestDie: f.Type.BestDie && f.dice > 1, aim: unaimed,
	})
}

// fireBack is the classes of an army's losses in an action that still fire in
// that round.
func (b *setup) fireBack(action Action, enemy composition) targetClass {
	switch {
	case action == Bombardment && b.Profile.BombardedFireBack:
		return anything
	case action == FirstStrike && b.Profile.SubmarinesAlwaysFire && enemy.destroyer:
		return submarines
	}
	return 0
}

// flak is the guns' shots before the battle (WC-9). Each is taken on its own.
func (b *setup) flak(attacker army) []shot {
	gun := shot{reach: aircraft, aim: unaimed}
	for _, g := range b.Defend {
		if !g.Type.AntiAircraft || g.Count <= 0 || b.AtSea {
			continue
		}
		if gun.from == nil || cmp.Or(gun.value-g.Type.FlakValue(), cmp.Compare(g.Owner, gun.owner), cmp.Compare(g.Type.Name, gun.from.Name)) < 0 {
			gun.owner, gun.from, gun.value = g.Owner, g.Type, g.Type.FlakValue()
		}
		gun.units += g.Count
	}
	dice := b.Profile.Shots(gun.units, attacker.live(underFlak))
	if dice == 0 || b.underWay {
		return nil
	}
	if lowLuck := b.Profile.FlakHasLowLuck(); lowLuck || !b.Profile.AimedFlak {
		gun.dice = dice
		shots := pooled([]shot{gun}, lowLuck)
		if b.Profile.AimedFlak {
			shots[0].aim, shots[0].dice = everySixth, 1
		}
		return shots
	}
	var shots []shot
	for i, c := range attacker.counts {
		if underFlak(&attacker.stacks[i]) && c.live > 0 && dice > 0 {
			gun.aim, gun.dice = i, min(c.live, dice)
			shots, dice = append(shots, gun), dice-gun.dice
		}
	}
	return shots
}

// bombardment is the ships' shots before a landing (WC-7), the heaviest first.
func (b *setup) bombardment(defender army) []shot {
	if b.landed == 0 || b.AtSea || defender.composition().targets == 0 {
		return nil
	}
	ships := slices.SortedFunc(slices.Values(b.Bombard), func(x, y Group) int {
		return cmp.Or(cmp.Compare(y.Type.bombardValue(), x.Type.bombardValue()), cmp.Compare(x.Type.Name, y.Type.Name))
	})
	var shots []shot
	allowed := b.landed
	for _, g := range ships {
		if !g.Type.Bombard || g.Count <= 0 {
			continue
		}
		if b.Profile.BombardPerUnit {
			g.Count = min(g.Count, allowed)
			allowed -= g.Count
		}
		shots = addShot(shots, firing{&stack{Group: g}, g.Count, min(g.Type.bombardValue()+g.Bonus, Faces), 1}, anything)
	}
	return pooled(shots, b.Profile.LowLuck)
}

// pooled turns shots into those of Low Luck, if that is played: one for each
// reach. Where only the best die counts, each further die adds 1 (LG-2).
func pooled(shots []shot, lowLuck bool) []shot {
	if !lowLuck {
		return shots
	}
	pools := shots[:0]
	for _, s := range shots {
		tries, each := s.tries()
		s.value, s.bestDie, s.pool = tries*min(s.value+each-1, Faces), false, true
		if i := slices.IndexFunc(pools, func(p shot) bool { return p.reach == s.reach }); i >= 0 {
			pools[i].units += s.units
			pools[i].value += s.value
		} else {
			pools = append(pools, s)
		}
	}
	for i := range pools {
		p := &pools[i]
		p.sure, p.value = p.value/Faces, p.value%Faces
		p.dice = min(p.value, 1)
	}
	return pools
}
