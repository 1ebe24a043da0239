package battle

import "umpire/adjudicator/internal/rules"

// The odds of a choice are shown to everybody. So they are of a battle that is fought to
// the end by the default plans, whatever the secret ones are.

// Odds are those of the rest of the battle, if these are the losses. They leave out its cost.
func (l Losses) Odds(lost []Group) Odds {
	rest, salvos := l.fight.withoutSecrets(), l.fight.salvos
	l.take(rest.armies[l.Side], lost)
	for _, s := range salvos[1:] {
		rest.armies[s.Side.Enemy()].take(s.hits, s.fireBack)
	}
	if salvos[0].Action == Fire {
		return rest.remainder().Odds()
	}
	// The solver cannot begin in the middle of a round.
	return sampleFrom(func(roll Roller) *Fight {
		run := rest.begin(roll)
		run.armies, run.round = [2]army{rest.armies[Attacker].clone(), rest.armies[Defender].clone()}, Round{Number: l.Round}
		run.finishRound(salvos[0].Action)
		return run
	}, rest.runs()/sampledChoices)
}

// sampledChoices is about how many choices share the time for sampling.
const sampledChoices = 4

// Odds are those of the rest of the battle once some of the owner's units have left, and no others do.
func (e Exit) Odds(leaving []Group) Odds {
	rest := e.fight.withoutSecrets()
	for _, g := range leaving {
		a := rest.armies[e.Side]
		a.counts[a.indexOf(g)] = stackState{}
	}
	b := rest.remainder()
	b.Plans = map[rules.Seat]Plan{e.Owner: {Submerge: SubmergeNever}}
	return b.Odds()
}

// byDefault returns a copy of the battle that is fought to the end by the default plans.
func (b Battle) byDefault() *Battle {
	b.Plans, b.Retreat, b.RoundLimit = nil, Retreat{}, 0
	b.Profile.LandRounds, b.Profile.SeaRounds = 0, 0
	return &b
}

// withoutSecrets returns a copy of the fight as it stands.
func (f *Fight) withoutSecrets() *Fight {
	public := f.byDefault().Begin(nil)
	for side, a := range public.armies {
		for i, s := range a.stacks {
			a.counts[i] = f.armies[side].counts[f.armies[side].indexOf(s.Group)]
		}
	}
	return public
}

// remainder is the battle of the units that are left, from the start of a round.
func (f *Fight) remainder() Battle {
	b, left := *f.Battle, f.Result().Left
	b.Attack, b.Defend, b.Bombard, b.underWay = left[Attacker], left[Defender], nil, true
	b.NoWayBack = b.NoWayBack || f.landed > 0 && !b.Profile.OverlandRetreat
	return b
}
