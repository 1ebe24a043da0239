package battle

import (
	"math/rand/v2"
	"slices"

	"github.com/samber/lo"
)

const (
	// lookUpWork is the cost of following one branch, in the unit of maxWork.
	lookUpWork = 20
	// unlikely is the chance below which a branch is not followed. The result is rounded to whole points.
	unlikely = 1e-7
	// outlookRuns is the battles sampled for each chance, once exact ones take too long.
	outlookRuns = 100
)

// outlook knows the attacker's chance of winning from any state between rounds, if the
// battle is fought to the end. Both sides follow the default plans in it, so that a
// retreat gives no secret away.
//
// The solver works forwards from one state. Odds that obey a retreat at some chance need that
// chance for every state, so this works backwards and keeps what it finds.
type outlook struct {
	*solver
	// takes is set if only taking the ground is a win.
	takes bool
	known [2]map[pair]float64
}

func (b *setup) newOutlook() *outlook {
	s := newSolver(b.byDefault().prepare())
	return &outlook{solver: s, takes: s.scratch[Attacker].live(landUnit) > 0, known: [2]map[pair]float64{{}, {}}}
}

// Work is what the fight has spent on the odds that a retreat goes by, in multiplications.
func (f *Fight) Work() int {
	if f.outlook == nil {
		return 0
	}
	return f.outlook.work
}

// exhausted reports whether the chances are now sampled.
func (o *outlook) exhausted() bool { return o != nil && o.work > maxWork }

func (b *setup) chanceToWin(armies [2]army) float64 {
	if b.outlook == nil {
		b.outlook = b.newOutlook()
	}
	o := b.outlook
	p := pair{o.adopt(armies[Attacker]), o.adopt(armies[Defender])}
	o.fromRound(p)
	chance, exact := o.known[beforeRound][p]
	if !exact {
		chance = o.sampled(p)
		o.known[beforeRound][p] = chance
	}
	return chance
}

// adopt returns the state of an army whose stacks are in another order of loss.
func (o *outlook) adopt(a army) *state {
	own, taken := o.rosters[a.side].army(), make([]bool, len(a.stacks))
	for i := range own.stacks {
		for k := range a.stacks {
			if !taken[k] && a.stacks[k].Group == own.stacks[i].Group {
				own.counts[i], taken[k] = a.counts[k], true
				break
			}
		}
	}
	return o.intern(own)
}

func (o *outlook) score(outcome Outcome, armies [2]army) float64 {
	return lo.Ternary(outcome == Won && (!o.takes || armies[Attacker].live(landUnit) > 0), 1.0, 0)
}

// remember looks a chance up, or works it out while there is time.
func (o *outlook) remember(when roundPoint, p pair, workOut func() float64) float64 {
	chance, found := o.known[when][p]
	if o.work += lookUpWork; found || o.exhausted() {
		return chance
	}
	if chance = workOut(); !o.exhausted() {
		o.known[when][p] = chance
	}
	return chance
}

func (o *outlook) fromRound(p pair) float64 {
	return o.remember(beforeRound, p, func() float64 {
		switch outcome, changed := o.playBetweenRounds(p, 1); {
		case outcome != Undecided:
			return o.score(outcome, o.scratch)
		case changed:
			return o.fromRound(pair{o.intern(o.scratch[Attacker]), o.intern(o.scratch[Defender])})
		}
		// A round in which all miss leads back here, and that series is summed at once.
		struck, strikesMiss := o.weigh(FirstStrike, p, o.fromFire)
		fired, allMiss := o.weigh(Fire, p, o.fromRound)
		return (struck + float64(strikesMiss*fired)) / (1 - float64(strikesMiss*allMiss))
	})
}

func (o *outlook) fromFire(p pair) float64 {
	return o.remember(afterFirstStrike, p, func() float64 {
		fired, allMiss := o.weigh(Fire, p, o.fromRound)
		if allMiss > 0 {
			fired += float64(allMiss * o.fromRound(p))
		}
		return fired
	})
}

// weigh sums the chances of winning over the results of an exchange that change the pair.
// It also returns the chance that none does.
func (o *outlook) weigh(action Action, p pair, then func(pair) float64) (sum, unchanged float64) {
	e := o.exchange(action, p)
	unchanged = e.chanceUnchanged(p)
	defenders := slices.Clone(e[Defender]) // the next exchange uses the same space
	for _, a := range slices.Clone(e[Attacker]) {
		for _, d := range defenders {
			if next, chance := (pair{a.state, d.state}), float64(a.chance*d.chance); next != p && chance >= unlikely && !o.exhausted() {
				sum += float64(chance * then(next))
			}
		}
	}
	return sum, unchanged
}

func (o *outlook) sampled(p pair) float64 {
	source := rand.NewPCG(1939, 1945)
	wins := 0.0
	for range outlookRuns {
		fight := o.begin(func(Die) int { return int(source.Uint64()%Faces) + 1 })
		fight.armies, fight.round.Number = [2]army{p[Attacker].clone(), p[Defender].clone()}, 1
		for fight.playBetweenRounds(1); fight.round.Outcome == Undecided; {
			fight.nextRound()
		}
		wins += o.score(fight.round.Outcome, fight.armies)
	}
	return wins / outlookRuns
}
