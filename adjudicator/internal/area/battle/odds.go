package battle

import (
	"fmt"
	"math"
	"math/rand/v2"

	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/condition"
)

// Odds are the chances of a battle, each from 0 to 1. Every product behind them
// is rounded on its own, so that no processor fuses it with a sum and they are
// the same on every machine.
type Odds struct {
	// Attacker is the chance of Won, Defender of Lost or Retreated, and Draw of
	// the other outcomes. They add up to 1.
	Attacker, Defender, Draw float64
	// Takes is the part of Attacker with a land unit left, Retreat the part of
	// Defender that is Retreated, and BothStay the part of Draw that is not BothLost.
	Takes, Retreat, BothStay float64
	// UnitsLost and CostLost are the mean losses, by Side, without cargo.
	UnitsLost, CostLost [2]float64
	// Runs is 0 if the odds are exact. Otherwise they come from that many
	// battles, and 19 times in 20 a chance is within Margin of the truth.
	Runs   int
	Margin float64
	// trimmed is set if the solver may have left out a negligible way for the battle to end.
	trimmed bool
}

const (
	maxRuns = 20_000
	minRuns = 400
	// sampleBudget bounds the time of sampling: the runs times the units.
	sampleBudget = 1_000_000
)

// Odds works out the chances: exactly, unless the battle has too many states.
func (b Battle) Odds() Odds {
	f := b.prepare()
	if b.Retreat.highest(condition.Chance) > 0 {
		if f.chanceToWin(f.armies()); f.outlook.exhausted() {
			return f.sample(outlookRuns) // each of its rounds samples the rest of the battle
		}
	}
	if odds, ok := solve(f); ok {
		return odds
	}
	return f.sample(f.runs())
}

func (b *setup) runs() int {
	armies := b.armies()
	units := armies[Attacker].live(anyUnit) + armies[Defender].live(anyUnit)
	return min(max(sampleBudget/max(units, 1), minRuns), maxRuns)
}

// sample fights the real battle many times. The seed is fixed, so that the
// same question always has the same answer.
func (b *setup) sample(runs int) Odds { return sampleFrom(b.begin, runs) }

func sampleFrom(begin func(Roller) *Fight, runs int) Odds {
	source := rand.NewPCG(1939, 1945)
	roll := func(Die) int { return int(source.Uint64()%Faces) + 1 }
	odds := Odds{Runs: runs, Margin: 0.98 / math.Sqrt(float64(runs))}
	for range runs {
		fight := begin(roll)
		for fight.round.Outcome == Undecided {
			fight.nextRound()
		}
		odds.add(1, fight.round.Outcome, fight.armies)
	}
	odds.normalise()
	return odds
}

// add counts in one end of the battle.
func (o *Odds) add(weight float64, outcome Outcome, armies [2]army) {
	switch outcome {
	case Won:
		o.Attacker += weight
		if armies[Attacker].live(landUnit) > 0 {
			o.Takes += weight
		}
	case Lost:
		o.Defender += weight
	case Retreated:
		o.Defender += weight
		o.Retreat += weight
	case BothLost:
		o.Draw += weight
	default:
		o.Draw += weight
		o.BothStay += weight
	}
	for side, a := range armies {
		units, cost := 0, 0
		for i, c := range a.counts {
			lost := a.stacks[i].Count - c.live - c.withdrawn
			units, cost = units+lost, cost+lost*a.stacks[i].Type.Cost
		}
		o.UnitsLost[side] += float64(weight * float64(units))
		o.CostLost[side] += float64(weight * float64(cost))
	}
}

func (o *Odds) normalise() {
	total := o.Attacker + o.Defender + o.Draw
	for _, figure := range []*float64{
		&o.Attacker, &o.Defender, &o.Draw, &o.Takes, &o.Retreat, &o.BothStay,
		&o.UnitsLost[Attacker], &o.UnitsLost[Defender], &o.CostLost[Attacker], &o.CostLost[Defender],
	} {
		*figure /= total
	}
}

// Percent writes one of the chances in whole points, and as certain only if it is.
func (o Odds) Percent(figure float64) string {
	if o.Runs > 0 || o.trimmed {
		figure = min(max(figure, negligible), 1-negligible)
	}
	return chance.Percent(figure)
}

// String is a phrase for a receipt: "attacker 78%, defender 18%, draw 4%", with
// the margin if the odds are sampled.
func (o Odds) String() string {
	text := "attacker " + o.Percent(o.Attacker) + ", defender " + o.Percent(o.Defender)
	if o.Draw > 0 {
		text += ", draw " + o.Percent(o.Draw)
	}
	if o.Runs > 0 {
		text += fmt.Sprintf(" (sampled, give or take %.1f points)", 100*o.Margin)
	}
	return text
}
