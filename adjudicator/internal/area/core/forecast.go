package core

import (
	"iter"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/rules"
)

// Forecast is a battle, a landing or a raid that a dry run has taken as a success.
type Forecast struct {
	At state.Zone
	// Mission is that of the attackers.
	Mission state.Mission
	// Order is the one whose verdict has the odds. It may be nil.
	Order *ParsedOrder
	// Battle is set if it is fought in rounds, so that the attacker can retreat.
	Battle bool
	// After lists the zones whose earlier fighting bears on it.
	After []state.Zone
	// Measure is nil if the odds can be worked out from the battle alone. Otherwise
	// they are sampled, and it counts what one run has come to.
	Measure func(end *Turn)
	// Odds is slow. It returns the chance of success as a figure, and in sentences. The
	// tally is that of the sample, if it needs one.
	Odds func(chance.Tally) (short, text string)
}

// Reaction is something that a defender could do in a zone before the battles.
type Reaction struct {
	At state.Zone
	// What names one that has dice of its own, as in "kamikaze".
	What string
	// Defenders is slow. It lists those that would join the battle by the default standing
	// orders. It is nil if the reaction has dice of its own, so that the odds must be sampled.
	Defenders func() []state.Unit
}

// Battles lists the forecasts that are of battles.
func (t *Turn) Battles() []Forecast {
	return lo.Filter(t.Forecasts, func(f Forecast, _ int) bool { return f.Battle })
}

// Battlefields yields the zones in which there may be fighting to play.
func (t *Turn) Battlefields() iter.Seq[state.Zone] {
	if t.Sampled != nil {
		return slices.Values(t.Sampled)
	}
	return t.Pos.Scenario.Board.Zones
}

// Figure names what a sample counts in a zone.
func (t *Turn) Figure(z state.Zone, what string) rules.Figure {
	return rules.Figure{Place: t.Pos.Scenario.Board.Name(z), What: what}
}
