package battle

// betweenRounds is the time after some rounds, or before the first, in which units
// leave the battle without dice and it may end.
type betweenRounds struct {
	*setup
	armies [2]army
	rounds int
	// onLeave, if set, is called for each stack just before it leaves.
	onLeave func(action Action, by Side, from army, stack int)
	// exits is set in a fight with a Chooser.
	exits *exits
}

// play removes units until no more can leave, so a second call changes nothing.
func (l betweenRounds) play() Outcome {
	for {
		sides := [2]composition{l.armies[Attacker].composition(), l.armies[Defender].composition()}
		threats := [2]targetClass{l.threat(l.armies[Attacker], sides[Attacker], sides[Defender]), l.threat(l.armies[Defender], sides[Defender], sides[Attacker])}
		attacks, defends := threats[Attacker]&sides[Defender].targets, threats[Defender]&sides[Attacker].targets
		switch {
		case defends != 0 && sides[Defender].targets == 0:
			return Undecided // the victims of a bombardment have yet to fire
		case sides[Attacker].targets == 0 || sides[Defender].targets == 0:
			return l.finalOutcome(sides)
		case l.isLast():
			if l.RoundLimit == 0 || !l.retreat(false) { // the profile's limit leaves no time to retreat
				return BrokenOff
			}
		case l.onlyTransports():
			if !l.retreat(false) {
				return Stalemate
			}
		case defends == 0 && l.sweep(Defender, attacks):
		case l.retreat(attacks == 0 && defends != 0):
		case l.dive(Attacker, sides[Defender], defends), l.dive(Defender, sides[Attacker], attacks):
		case attacks == 0 && l.rounds > 0 && l.sweep(Attacker, defends):
		case attacks == 0 && defends == 0:
			return Stalemate
		default:
			return Undecided
		}
	}
}

func (l betweenRounds) isLast() bool { return l.LastRound() > 0 && l.rounds >= l.LastRound() }

func (l betweenRounds) finalOutcome(sides [2]composition) Outcome {
	switch {
	case sides[Attacker].targets != 0:
		return Won
	case sides[Defender].targets == 0:
		return BothLost
	}
	for _, c := range l.armies[Attacker].counts {
		if c.withdrawn > 0 {
			return Retreated
		}
	}
	return Lost
}

// onlyTransports reports whether both sides have nothing else, which is a stalemate
// even where transports defend at 1.
func (l betweenRounds) onlyTransports() bool {
	fighting := func(s *stack) bool { return !s.Type.IsTransport() }
	return l.AtSea && l.armies[Attacker].live(fighting) == 0 && l.armies[Defender].live(fighting) == 0
}

// sweep destroys the units of a side that cannot hit back, if all that the
// enemy can hit are defenceless. A freighter first faces one round (MM-9).
func (l betweenRounds) sweep(side Side, exposed targetClass) bool {
	defenceless := func(s *stack) bool {
		return s.lostLast && (l.rounds > 0 || !s.Type.Freighter) || s.Type.AntiAircraft && s.value <= 0
	}
	if exposed == 0 || l.armies[side].live(func(s *stack) bool { return s.class&exposed != 0 && !defenceless(s) }) > 0 {
		return false
	}
	return l.remove(Sweep, side, defenceless)
}

// retreat takes out the attackers that may leave (WC-7, WC-10), if it is time.
func (l betweenRounds) retreat(helpless bool) bool {
	if l.rounds == 0 {
		return false
	}
	decision := ByPlan
	if l.exits != nil && !helpless && !l.isLast() {
		decision = l.exits.retreat(l)
	}
	return (helpless || decision == Yes || decision == ByPlan && l.retreatIsDue()) && l.remove(Withdrawal, Attacker, l.canRetreat)
}

func (l betweenRounds) retreatIsDue() bool {
	a, when := l.armies[Attacker], l.Retreat
	return when.AfterRound > 0 && l.rounds >= when.AfterRound ||
		when.UnitsBelow > 0 && a.live(anyUnit) < when.UnitsBelow ||
		when.LandUnitsBelow > 0 && !l.AtSea && a.live(landUnit) < when.LandUnitsBelow ||
		when.If != nil && when.If.Holds(l)
}

func (b *setup) canRetreat(s *stack) bool {
	if s.class == aircraft {
		return b.landed == 0 || !b.Profile.AircraftStayInLandings
	}
	return !b.NoWayBack && !s.BySea && !s.Dropped && (b.landed == 0 || b.Profile.OverlandRetreat)
}

func (l betweenRounds) canDive(side Side, enemy composition) bool {
	return l.AtSea && !enemy.destroyer && (l.rounds > 0 || l.Profile.SubmergeBeforeDice) && !l.NowhereToWithdraw[side]
}

// dive takes out the submarines whose owners want it (WC-8).
func (l betweenRounds) dive(side Side, enemy composition, exposed targetClass) bool {
	if !l.canDive(side, enemy) {
		return false
	}
	decisions := l.exits.dives(l, side)
	helpless := exposed&submarines != 0 && enemy.targets == aircraft
	return l.remove(Dive, side, func(s *stack) bool {
		if decision, asked := decisions[s.Owner]; asked && decision != ByPlan {
			return s.class == submarines && decision == Yes
		}
		return s.class == submarines && (s.submerge == SubmergeAtOnce || s.submerge == SubmergeIfHelpless && helpless)
	})
}

// remove takes out a side's stacks that pass a test, and reports whether any did.
func (l betweenRounds) remove(action Action, side Side, test func(*stack) bool) (left bool) {
	a, by := l.armies[side], side
	if action == Sweep {
		by = side.Enemy()
	}
	for i := range a.counts {
		c := &a.counts[i]
		if c.live == 0 || !test(&a.stacks[i]) {
			continue
		}
		if l.onLeave != nil {
			l.onLeave(action, by, a, i)
		}
		if action != Sweep {
			c.withdrawn = c.live
		}
		c.live, c.spare, left = 0, 0, true
	}
	return left
}
