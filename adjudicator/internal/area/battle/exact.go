package battle

import (
	"slices"

	"umpire/adjudicator/internal/condition"
)

const (
	// maxWork bounds the time and memory of exact odds. Its unit is one
	// multiplication, and the next four constants are costs in that unit.
	maxWork   = 80_000_000
	pairWork  = 300
	stateWork = 2000
	hitsWork  = 30
	cellWork  = 20
	// negligible is the chance below which a state is not followed. Within
	// maxWork, all that is dropped comes to less than 0.001 points.
	negligible = 1e-13
)

// solver finds exact odds by passing the chance of each pair of armies on
// to the pairs that can follow it. Every hit makes an army weaker, so it takes
// the pairs from the strongest down and meets each once.
type solver struct {
	*setup
	states [2]map[string]*state
	// scratch is where betweenRounds is played, and hitScratch where hits are taken.
	scratch, hitScratch [2]army
	noFire              [1]score
	key                 []byte
	shots               []shot
	// branches is space for the two sides' parts of the two exchanges of a round.
	branches [2][2][]branch
	work     int
	odds     Odds
}

func newSolver(f *setup) *solver {
	s := &solver{setup: f, states: [2]map[string]*state{{}, {}}, scratch: f.armies(), hitScratch: f.armies()}
	s.noFire[0].chance = 1
	return s
}

func solve(f *setup) (Odds, bool) {
	s := newSolver(f)
	a, d := s.intern(s.scratch[Attacker]), s.intern(s.scratch[Defender])
	for i := range s.branches {
		s.branches[i] = [2][]branch{make([]branch, 0, a.strength/2+1), make([]branch, 0, d.strength/2+1)}
	}
	if s.work += a.strength*a.strength + d.strength*d.strength; s.work > maxWork {
		return Odds{}, false
	}
	from := s.newTable(a.strength + d.strength)
	from.distribute(1, exchange{s.afterFlak(a), s.afterBombardment(d)}, beforeRound)
	// Rounds are told apart only for as long as some rule counts them.
	countedRounds := max(1, f.LastRound(), f.Retreat.AfterRound, f.Retreat.highest(condition.Rounds))
	for rounds := 0; rounds <= countedRounds && len(from.pairs) > 0 && s.work <= maxWork; rounds++ {
		to := from
		if rounds < countedRounds {
			to = s.newTable(a.strength + d.strength)
		}
		for p := range from.strongestFirst {
			if f.outlook.exhausted() {
				return Odds{}, false
			}
			if s.work += pairWork; s.work > maxWork {
				break
			}
			s.propagate(p, rounds, from, to)
		}
		from = to
	}
	if s.work > maxWork {
		return Odds{}, false
	}
	s.odds.normalise()
	s.odds.trimmed = !f.Profile.LowLuck && s.odds.UnitsLost[Attacker] > 0 && s.odds.UnitsLost[Defender] > 0
	return s.odds, true
}

// propagate passes on the chances of one pair. If from and to are one table, a round
// in which all miss leads back to the pair, and that series is summed at once.
func (s *solver) propagate(p pair, rounds int, from, to *chanceTable) {
	chance := from.at(p)
	atStart, afterStrike := chance[beforeRound], chance[afterFirstStrike]
	if atStart+afterStrike < negligible {
		return
	}
	outcome, changed := s.playBetweenRounds(p, rounds)
	goesOn := outcome == Undecided && !changed
	var fire exchange
	var allMiss float64
	if goesOn || afterStrike > 0 {
		if fire = s.exchange(Fire, p); from == to {
			allMiss = fire.chanceUnchanged(p)
		}
	}
	atStart += float64(afterStrike * allMiss)
	switch {
	case goesOn && (p[Attacker].composition.targets|p[Defender].composition.targets)&submarines == 0:
		afterStrike += atStart / (1 - allMiss)
	case goesOn:
		strike := s.exchange(FirstStrike, p)
		strikesMiss := strike.chanceUnchanged(p)
		atStart /= 1 - float64(strikesMiss*allMiss)
		afterStrike += float64(atStart * strikesMiss)
		from.distribute(atStart, strike, afterFirstStrike)
	case outcome == Undecided:
		from.distribute(atStart, exchange{{{s.intern(s.scratch[Attacker]), 1}}, {{s.intern(s.scratch[Defender]), 1}}}, beforeRound)
	default:
		s.odds.add(atStart, outcome, s.scratch)
	}
	to.distribute(afterStrike, fire, beforeRound)
}

// playBetweenRounds works on a copy of the pair, which it leaves in scratch.
func (s *solver) playBetweenRounds(p pair, rounds int) (outcome Outcome, changed bool) {
	for side, st := range p {
		copy(s.scratch[side].counts, st.counts)
	}
	outcome = betweenRounds{setup: s.setup, armies: s.scratch, rounds: rounds}.play()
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
		scores := s.scores(action, enemy, victim.composition)
		if action == Fire {
			victim = s.withoutDying(victim)
		}
		space[side] = s.appendOutcomes(space[side][:0], victim, scores, s.fireBack(action, enemy.composition))
		e[side] = space[side]
	}
	return e
}

// chanceUnchanged is the chance that the exchange leaves a pair as it was.
func (e exchange) chanceUnchanged(p pair) float64 {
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
				if p := float64(b.chance * chance); p >= negligible && s.work <= maxWork {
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
	return s.appendOutcomes(nil, defender, s.scoresOf(s.bombardment(defender.army)), s.fireBack(Bombardment, composition{}))
}
