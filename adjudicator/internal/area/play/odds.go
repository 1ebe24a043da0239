package play

import (
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/rules"
)

// runWork is the cost of a run before any fighting, in the unit of rules.Sample.Work.
const runWork = 2

// Odds returns a function that gives the odds of any of a dry run's forecasts, as a figure and
// in sentences. Those that are sampled share one sample. The position is that before the dry run.
func Odds(p *state.Position, dry *core.Turn) func(core.Forecast) (short, text string) {
	tally := sync.OnceValue(func() chance.Tally { return sample(p, dry) })
	return func(f core.Forecast) (string, string) {
		if f.Measure == nil {
			return f.Odds(chance.Tally{})
		}
		return f.Odds(tally())
	}
}

// addOdds adds each forecast's to the verdict on its order.
func addOdds(p *state.Position, dry *core.Turn) {
	odds := Odds(p, dry)
	for _, f := range dry.Forecasts {
		if f.Order != nil {
			_, text := odds(f)
			f.Order.Verdict.AddOdds(text)
		}
	}
}

func sample(p *state.Position, dry *core.Turn) chance.Tally {
	forecasts := lo.Filter(dry.Forecasts, func(f core.Forecast, _ int) bool { return f.Measure != nil })
	zones := lo.Uniq(lo.FlatMap(forecasts, func(f core.Forecast, _ int) []state.Zone { return append([]state.Zone{f.At}, f.After...) }))
	slices.Sort(zones)
	return chance.Sample(rules.SeatContext{Seat: dry.Power.Seat, Options: dry.Options, Standing: dry.Standing}, func(s *rules.Sample) func() {
		moved := core.NewTurn(dry.Registry, p.Clone(), dry.Power, dry.Options)
		moved.Resolution, moved.Standing, moved.Sampled = s.On(moved.Pos), dry.Standing, zones
		fileOrders(moved, copyOrders(dry.Orders))
		playTurnStart(moved)
		playUntilCombatMove(moved)
		CarryOut(moved, core.CombatMoveStep)
		for _, step := range moved.Registry.Steps {
			playActions(moved, lo.Filter(step.Actions, isCertain))
		}
		return func() {
			t := moved.Fork()
			t.Resolution, s.Work = s.On(t.Pos), s.Work+runWork
			playFighting(t)
			for _, f := range forecasts {
				f.Measure(t)
			}
		}
	})
}

func isCertain(a core.Action, _ int) bool { return a.Certain }

// playFighting goes on from the combat moves to the end of the battles, less the choices that are made already.
func playFighting(t *core.Turn) {
	playActions(t, t.Registry.Steps[combatMove(t)].Actions)
	for _, step := range t.Registry.Steps[combatMove(t)+1:] {
		playActions(t, step.Openings)
		step.Actions = lo.Reject(step.Actions, isCertain)
		if playStep(t, step); step.ID == core.BattleStep {
			return
		}
	}
}
