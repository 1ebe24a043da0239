package core

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/state"
)

// Forecast is a battle that an order starts.
type Forecast struct {
	// Kind is battle.AtSea, or a kind of raid.
	Kind string
	At   *state.Place
	// Blind is set under fog if no target is known there, so that there are no odds.
	Blind bool
	order *ParsedOrder
}

// AsLastSeen follows any odds that are given under fog.
const AsLastSeen = "That is if the enemy is as last seen."

// Searched lists the areas that the accepted orders search.
func (t *Impulse) Searched() []*state.Place {
	return lo.FilterMap(t.Forecasts, func(f Forecast, _ int) (*state.Place, bool) { return f.At, f.Kind == battle.AtSea })
}

// Explain adds a forecast's odds to the verdict on its order, and returns them as a figure.
func (t *Impulse) Explain(f Forecast, tally chance.Tally) string {
	if f.Blind {
		return ""
	}
	short, text := battle.Odds(tally, f.Kind, t.Side, f.At)
	if t.Options.Fog() {
		text += " " + AsLastSeen
	}
	f.order.verdict.AddOdds(text)
	return short
}

// Sample plays the context's orders many times, for the odds of their battles.
func (g Game) Sample(c rules.SeatContext) chance.Tally {
	return chance.Sample(c, func(s *rules.Sample) func() {
		return func() {
			run := Game{Pos: g.Pos.Clone(), Registry: g.Registry}
			s.Work += len(c.Orders)
			run.Resolve(s.On(run.Pos), nil)
		}
	})
}

// Suppose plays a combat that has not been ordered many times, as the first after a dry run's moves.
func (t *Impulse) Suppose(c rules.SeatContext, area *state.Place, starters []*state.Unit) chance.Tally {
	return chance.Sample(c, func(s *rules.Sample) func() {
		return func() {
			run := Game{Pos: t.Pos.Clone(), Registry: t.Registry}
			_, battles := run.open(s.On(run.Pos), nil)
			battles.Combat(t.Side, area, starters, rules.Order{})
		}
	})
}

// checkAll is Check for orders that can go ahead together.
func (g Game) checkAll(c rules.SeatContext, s *state.Side, orders []rules.Order) []rules.Verdict {
	t := g.DryRun(s, c.Options, orders)
	if c.WantsOdds && slices.ContainsFunc(t.Forecasts, func(f Forecast) bool { return !f.Blind }) {
		c.Orders = lo.FilterMap(t.orders, func(o *ParsedOrder, _ int) (rules.Order, bool) { return o.Order, o.verdict.Refusal == nil })
		tally := g.Sample(c)
		for _, f := range t.Forecasts {
			t.Explain(f, tally)
		}
	}
	return t.Verdicts()
}
