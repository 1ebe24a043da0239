package core

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// runWork is the cost of a run before any fighting, in the unit of rules.Sample.Work.
const runWork = 25

// A tap on the board weighs every attack that it offers, so it must be quicker than a receipt.
var (
	forReceipt = chance.Precision{Margin: 0.03, Work: 250_000}
	forTap     = chance.Precision{Margin: 0.06, Work: 8000}
)

// Forecast is something that a dry run has come to, and that dice will decide.
type Forecast struct {
	At terrain.Place
	// Orders are those whose verdicts have the odds.
	Orders []*ParsedOrder
	// Battle is nil for a module's own kind of fighting.
	Battle *Battle
	// Target is what a sample counts of it.
	Target chance.Target
	// Odds returns the chance of success as a figure, and as a sentence.
	Odds func(chance.Tally) (short, text string)
}

// Count adds to a figure, if the turn is a sample.
func (t *Turn) Count(f rules.Figure, n int) { t.resolution.Count(f, n) }

// Answered reports whether the turn is a sample's run that need go no further.
func (t *Turn) Answered() bool { return t.resolution.Answered() }

// clearingRolls counts the faces of a battle's die that would clear the hex. That
// varies much less from run to run than whether it was cleared.
func clearingRolls(t *Turn, target terrain.Place, round int) rules.Figure {
	return rules.Figure{Place: t.Map.Code(target), What: "clearing rolls " + strconv.Itoa(round)}
}

func forecastBattle(t *Turn, o *ParsedOrder, b Battle, round int) Forecast {
	orders := lo.Map(b.Landings, func(l Landing, _ int) *ParsedOrder { return l.Order })
	figure := clearingRolls(t, b.Target, round)
	secretsMatter := forecastNotes(t, b) != "" || t.Pos.SettingUp() && len(t.Scenario.Choices) > 0
	return Forecast{At: b.Target, Orders: lo.Uniq(lo.Compact(append(orders, o))), Battle: &b, Target: chance.Target{Figure: figure, Faces: state.Faces}, Odds: func(tally chance.Tally) (string, string) {
		if !tally.IsExact(figure) {
			estimate := tally.OutOf(figure, state.Faces)
			return estimate.Short(), estimate.Of("clear the hex, all told")
		}
		if !tally.Occurs(figure) {
			return "", "As things stand, this battle will not be fought."
		}
		wins := int(tally.Mean(figure))
		if !t.KnowsDefenders(b) {
			return fmt.Sprintf("%d/%d?", wins, state.Faces), fmt.Sprintf("On that guess it clears the hex on %d of %d rolls.", wins, state.Faces)
		}
		if secretsMatter && wins%state.Faces == 0 {
			return fmt.Sprintf("%d/%d", wins, state.Faces),
				fmt.Sprintf("It clears the hex on %d of %d rolls, if the enemy's secret orders are the defaults.", wins, state.Faces)
		}
		return chance.Percent(float64(wins) / state.Faces), "It clears the hex on " + rollsAndChance(wins) + "."
	}}
}

func rollsAndChance(wins int) string {
	return fmt.Sprintf("%d of %d rolls (%s)", wins, state.Faces, chance.Percent(float64(wins)/state.Faces))
}

// Sample plays the context's orders many times, for the odds of their dry run's forecasts. The
// position is that before the dry run.
func Sample(p *state.Position, c rules.SeatContext, dry *Turn) chance.Tally {
	return chance.Measure(c, phaseOf(p, c, dry), forReceipt, lo.Map(dry.Forecasts, func(f Forecast, _ int) chance.Target { return f.Target })...)
}

// Glance is a quicker Sample, of one forecast.
func Glance(p *state.Position, c rules.SeatContext, dry *Turn, f Forecast) chance.Tally {
	return chance.Measure(c, phaseOf(p, c, dry), forTap, f.Target)
}

func phaseOf(p *state.Position, c rules.SeatContext, dry *Turn) chance.Phase {
	return func(s *rules.Sample) func() {
		start := p.Clone()
		moved := dry.registry.newTurn(start, dry.Side, c.Options, s.On(start))
		takeOrders(moved, c.Orders, moved.Parser().Parse)
		moved.Play(firstTiming(p), Movement)
		return func() { moved.fork(s).Play(max(firstTiming(p), AfterMovement), max(firstTiming(p), Combat)) }
	}
}

// addOdds adds each forecast's to the verdicts on its orders.
func addOdds(p *state.Position, c rules.SeatContext, dry *Turn) {
	tally := Sample(p, c, dry)
	for _, f := range dry.Forecasts {
		_, text := f.Odds(tally)
		for _, o := range f.Orders {
			o.Verdict.AddOdds(text)
		}
	}
}

// Suppose weighs an attack that has not been ordered, as the first of a dry run whose moves
// are made. It plays that on to the battle, and returns the battle and its odds.
func Suppose(t *Turn, c rules.SeatContext, target terrain.Place, units []*state.Unit) (Battle, string) {
	battle := func(t *Turn) Battle {
		t.Play(AfterMovement, AfterMovement) // for any support on file
		t.Now = Combat
		return NewBattle(t, target, t.Pos.Fielded(units))
	}
	tally := chance.Measure(c, func(s *rules.Sample) func() {
		return func() {
			run := t.fork(s)
			Fight(run, &ParsedOrder{}, battle(run), nil)
		}
	}, forReceipt, chance.Target{Figure: clearingRolls(t, target, lo.Count(t.Fought, target)), Faces: state.Faces})
	b := battle(t)
	_, text := forecastBattle(t, nil, b, lo.Count(t.Fought, target)).Odds(tally)
	return b, text
}

// Copier is a Local that the steps after movement change, so that each run of a sample needs its own.
type Copier interface{ Copy() any }

// fork returns one run of a sample, which goes on from here on a copy of the position.
func (t *Turn) fork(s *rules.Sample) *Turn {
	c := *t
	c.Pos, c.rolls = t.Pos.Clone(), nil
	c.resolution, s.Work = s.On(c.Pos), s.Work+runWork
	c.Limits, c.Engaged, c.Landings, c.Fought = slices.Clone(t.Limits), slices.Clone(t.Engaged), slices.Clone(t.Landings), slices.Clone(t.Fought)
	c.Orders = lo.Map(t.Orders, func(o *ParsedOrder, _ int) *ParsedOrder { return new(*o) })
	c.locals = lo.Map(t.locals, func(local any, _ int) any {
		if copier, ok := local.(Copier); ok {
			return copier.Copy()
		}
		return local
	})
	return &c
}
