package battle

import "slices"

const (
	// mostWork bounds the time and memory of exact odds. It counts in
	// multiplications, and the other constants say what else costs in them.
	mostWork  = 80_000_000
	pairWork  = 300
	stateWork = 2000
	hitsWork  = 30
	cellWork  = 20
	// negligible is the chance below which a state is not followed. Within
	// mostWork, all that is dropped comes to less than 0.001 points.
	negligible = 1e-13
)

// solver finds exact odds by letting the chance of each pair of armies flow on
// to the pairs that can follow it. Every hit makes an army weaker, so it takes
// the pairs from the strongest down and meets each once.
type solver struct {
	*field
	known [2]map[string]*state
	// scratch is where lulls are played, and spare where hits are taken.
	scratch, spare [2]army
	noFire         [1]score
	key            []byte
	shots          []shot
	// branches is space for the two sides' parts of the two exchanges of a round.
	branches [2][2][]branch
	work     int
	odds     Odds
}

func solve(f *field) (Odds, bool) {
	s := &solver{field: f, known: [2]map[string]*state{{}, {}}, scratch: f.armies(), spare: f.armies()}
	s.noFire[0].chance = 1
	a, d := s.intern(s.scratch[Attacker]), s.intern(s.scratch[Defender])
	for i := range s.branches {
		s.branches[i] = [2][]branch{make([]branch, 0, a.strength/2+1), make([]branch, 0, d.strength/2+1)}
	}
	if s.work += a.strength*a.strength + d.strength*d.strength; s.work > mostWork {
		return Odds{}, false
	}
	from := s.newTable(a.strength + d.strength)
	from.spread(1, exchange{s.afterFlak(a), s.afterBombardment(d)}, inLull)
	// Rounds are told apart only for as long as some rule counts them.
	timed := max(1, f.RoundLimit, f.Retreat.AfterRound)
	for rounds := 0; rounds <= timed && len(from.pairs) > 0 && s.work <= mostWork; rounds++ {
		to := from
		if rounds < timed {
			to = s.newTable(a.strength + d.strength)
		}
		for p := range from.strongestFirst {
			if s.work += pairWork; s.work > mostWork {
				break
			}
			s.flow(p, rounds, from, to)
		}
		from = to
	}
	if s.work > mostWork {
		return Odds{}, false
	}
	s.odds.normalise()
	return s.odds, true
}

// flow passes on the chances of one pair. If from and to are one table, a round
// in which all miss leads back to the pair, and that series is summed at once.
func (s *solver) flow(p pair, rounds int, from, to *table) {
	chance := from.at(p)
	lulled, struck := chance[inLull], chance[afterStrike]
	if lulled+struck < negligible {
		return
	}
	outcome, changed := s.pause(p, rounds)
	goesOn := outcome == Undecided && !changed
	var fire exchange
	var allMiss float64
	if goesOn || struck > 0 {
		if fire = s.exchange(Fire, p); from == to {
			allMiss = fire.leaves(p)
		}
	}
	lulled += float64(struck * allMiss)
	switch {
	case goesOn && (p[Attacker].seen.targets|p[Defender].seen.targets)&submarines == 0:
		struck += lulled / (1 - allMiss)
	case goesOn:
		strike := s.exchange(FirstStrike, p)
		strikesMiss := strike.leaves(p)
		lulled /= 1 - float64(strikesMiss*allMiss)
		struck += float64(lulled * strikesMiss)
		from.spread(lulled, strike, afterStrike)
	case outcome == Undecided:
		from.spread(lulled, exchange{{{s.intern(s.scratch[Attacker]), 1}}, {{s.intern(s.scratch[Defender]), 1}}}, inLull)
	default:
		s.odds.add(lulled, outcome, s.scratch)
	}
	to.spread(struck, fire, inLull)
}

// pause plays a lull on a copy of the pair, which it leaves in scratch.
func (s *solver) pause(p pair, rounds int) (outcome Outcome, changed bool) {
	for side, st := range p {
		copy(s.scratch[side].counts, st.counts)
	}
	outcome = lull{field: s.field, armies: s.scratch, rounds: rounds}.pass()
	return outcome, !slices.Equal(s.scratch[Attacker].counts, p[Attacker].counts) ||
		!slices.Equal(s.scratch[Defender].counts, p[Defender].counts)
}

// exchange is what each side can be after both have fired. Neither's losses
// depend on the other's.
type exchange [2][]branch

func (s *solver) exchange(action Action, p pair) (e exchange) {
	space := &s.branches[action-FirstStrike]
	for side, victim := range p {
		enemy := p[Side(side).Enemy()]
		scores := s.scores(action, enemy, victim.seen)
		if action == Fire {
			victim = s.buried(victim)
		}
		space[side] = s.suffer(space[side][:0], victim, scores, s.fireBack(action, enemy.seen))
		e[side] = space[side]
	}
	return e
}

// leaves is the chance that the exchange leaves a pair as it was.
func (e exchange) leaves(p pair) float64 {
	chance := 1.0
	for side, branches := range e {
		i := slices.IndexFunc(branches, func(b branch) bool { return b.state == p[side] })
		if i < 0 {
			return 0
		}
		chance *= branches[i].chance
	}
	return chance
}

func (s *solver) afterFlak(attacker *state) []branch {
	branches := []branch{{attacker, 1}}
	for _, gun := range s.flak(attacker.army) {
		var next []branch
		if gun.aim == everySixth { // it is the only shot
			for first := 1; first <= Faces; first++ {
				a := s.copyOf(attacker)
				a.shootEverySixth(gun, first)
				next = append(next, branch{s.intern(a), 1.0 / Faces})
			}
			return next
		}
		for n, chance := range hitChances([]shot{gun}, aircraft) {
			for _, b := range branches {
				if p := float64(b.chance * chance); p >= negligible && s.work <= mostWork {
					a := s.copyOf(b.state)
					a.shootDown(gun.aim, n)
					next = append(next, branch{s.intern(a), p})
				}
			}
		}
		branches = next
	}
	return branches
}

func (s *solver) afterBombardment(defender *state) []branch {
	return s.suffer(nil, defender, s.scoresOf(s.bombardment(defender.army)), s.fireBack(Bombardment, look{}))
}
