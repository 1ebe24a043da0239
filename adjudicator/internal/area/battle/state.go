package battle

import "encoding/binary"

// state is an army that the solver has met, with cached results for it.
type state struct {
	army
	id          int
	composition composition
	// strength falls with every change that an army can undergo.
	strength int
	dying    bool

	volleys []cachedVolley
	// next is the state after one free hit, which is all that a land battle
	// needs. Other hits are in after.
	next  *state
	after map[damage]*state
	// slot is its place in the list of branches being made, if it is there.
	slot int
}

type cachedVolley struct {
	action Action
	enemy  composition
	scores []score
}

type damage struct {
	hits     hits
	fireBack targetClass
}

// score is one result of a volley, and branch one state that it can lead to.
type (
	score struct {
		hits   hits
		chance float64
	}
	branch struct {
		state  *state
		chance float64
	}
)

// intern returns the one state that equals an army. The caller may reuse the army.
func (s *solver) intern(a army) *state {
	s.key = s.key[:0]
	strength, dying := 0, 0
	for _, c := range a.counts {
		for _, n := range [...]int{c.live, c.spare, c.dying, c.withdrawn} {
			s.key = binary.AppendUvarint(s.key, uint64(n))
		}
		strength, dying = strength+2*(c.live+c.spare)+c.dying, dying+c.dying
	}
	s.work += hitsWork * len(a.counts)
	known := s.states[a.side]
	st := known[string(s.key)]
	if st == nil {
		st = &state{army: a.clone(), id: len(known), composition: a.composition(), strength: strength, dying: dying > 0}
		known[string(s.key)] = st
		s.work += stateWork
	}
	return st
}

// copyOf returns a state's army to change, good until the next call.
func (s *solver) copyOf(st *state) army {
	copy(s.hitScratch[st.side].counts, st.counts)
	return s.hitScratch[st.side]
}

func (s *solver) withoutDying(st *state) *state {
	if !st.dying {
		return st
	}
	a := s.copyOf(st)
	a.removeDying()
	return s.intern(a)
}

func (s *solver) hit(st *state, b damage) *state {
	a := s.copyOf(st)
	a.take(b.hits, b.fireBack)
	return s.intern(a)
}

// appendOutcomes appends the states that a volley can leave its victim in, each once.
func (s *solver) appendOutcomes(branches []branch, victim *state, scores []score, fireBack targetClass) []branch {
	s.work += 4 * len(scores)
	walked, steps := victim, 0
	for _, sc := range scores {
		st := walked
		if fireBack == 0 && sc.hits.notAircraft+sc.hits.notSubmarines == 0 && sc.hits.free >= steps {
			for ; steps < sc.hits.free; steps++ {
				if st.next == nil {
					st.next = s.hit(st, damage{hits: hits{free: 1}})
				}
				st = st.next
			}
			walked = st
		} else {
			st = s.cachedHit(victim, damage{sc.hits, fireBack})
		}
		if st.slot >= len(branches) || branches[st.slot].state != st {
			st.slot = len(branches)
			branches = append(branches, branch{state: st})
		}
		branches[st.slot].chance += sc.chance
	}
	return branches
}

func (s *solver) cachedHit(victim *state, b damage) *state {
	s.work += hitsWork
	st := victim.after[b]
	if st == nil {
		if victim.after == nil {
			victim.after = map[damage]*state{}
		}
		st = s.hit(victim, b)
		victim.after[b] = st
	}
	return st
}

// scores lists the results that a state's volley can have.
func (s *solver) scores(action Action, st *state, enemy composition) []score {
	if action == FirstStrike && st.composition.targets&submarines == 0 {
		return s.noFire[:]
	}
	for _, v := range st.volleys {
		if v.action == action && v.enemy == enemy {
			return v.scores
		}
	}
	s.shots = s.volley(s.shots[:0], action, st.army, enemy)
	scores := s.scoresOf(s.shots)
	st.volleys = append(st.volleys, cachedVolley{action, enemy, scores})
	return scores
}

func (s *solver) scoresOf(shots []shot) []score {
	scores := s.noFire[:]
	for _, reach := range [...]targetClass{anything &^ aircraft, anything &^ submarines, anything} {
		chances := hitChances(shots, reach)
		if chances == nil {
			continue
		}
		if s.work += len(chances) * (len(chances) + hitsWork*len(scores)); s.work > maxWork {
			break
		}
		product := make([]score, 0, len(scores)*len(chances))
		for _, sc := range scores {
			for n, chance := range chances {
				if p := float64(sc.chance * chance); p >= negligible {
					h := sc.hits
					h.add(reach, n)
					product = append(product, score{h, p})
				}
			}
		}
		scores = product
	}
	return scores
}

// hitChances gives the chance of each number of hits by the shots of one
// reach, or nil if there are none.
func hitChances(shots []shot, reach targetClass) []float64 {
	sure, dice := 0, 0
	for _, s := range shots {
		if s.reach == reach {
			tries, _ := s.tries()
			sure, dice = sure+s.sure, dice+tries
		}
	}
	if sure+dice == 0 {
		return nil
	}
	chances := make([]float64, sure+1, sure+dice+1)
	chances[sure] = 1
	for _, s := range shots {
		if s.reach != reach {
			continue
		}
		tries, _ := s.tries()
		misses, rolls := s.misses()
		hit, miss := float64(rolls-misses)/float64(rolls), float64(misses)/float64(rolls)
		for range tries {
			chances = append(chances, 0)
			for n := len(chances) - 1; n > 0; n-- {
				chances[n] = float64(chances[n]*miss) + float64(chances[n-1]*hit)
			}
			chances[0] *= miss
		}
	}
	return chances
}
