package load

import (
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
)

func readCalendar(l *Loader, f schema.Calendar) {
	if !l.hasSection("calendar", f.Start.Line+f.Days.Line+f.Turns.Line > 0) {
		return
	}
	c := &l.Scenario.Calendar
	var err error
	if c.Start, err = time.Parse(time.DateOnly, l.Text(f.Start, "start")); err != nil && f.Start.Value != "" {
		l.Failf(f.Start.Line, "\"start\" must be a date such as 1941-12-08, not %s", prose.Quote(f.Start.Value))
	}
	if c.PerMonth = l.OptionalNumber(f.PerMonth, "per-month", 1, 4); f.PerMonth.Line == 0 {
		c.Days = l.Number(f.Days, "days", 1, 366)
	} else if f.Days.Line > 0 {
		l.Failf(f.Days.Line, "a calendar has \"days\" or \"per-month\", not both")
	}
	c.Turns = l.Number(f.Turns, "turns", 1, state.MaxTurns)
}

// FirstTurnOf reads a month, such as 1942-07, as the first turn that begins in it or later.
func (l *Loader) FirstTurnOf(at schema.Text, key string) int {
	month, err := time.Parse("2006-01", l.Text(at, key))
	if err != nil && at.Value != "" {
		l.Failf(at.Line, "%q must be a month such as 1942-07, not %s", key, prose.Quote(at.Value))
	}
	turn := 1
	for turn <= state.MaxTurns && l.Scenario.Calendar.Day(turn).Before(month) {
		turn++
	}
	return turn
}

// ArrivalTurn reads the turn of a reinforcement. The first side's turn 1 has
// begun when the game opens, and an included file may be that of a longer game.
func (l *Loader) ArrivalTurn(at schema.Number, s *state.Side) int {
	last := l.Scenario.Calendar.Turns
	if last == 0 || l.isIncluded(at.Line) {
		last = state.MaxTurns
	}
	return l.OptionalNumber(at, "turn", 2-int(s.ID), last)
}

// Extend adds a value to a schedule from a month on. The months must rise.
func Extend[T any](l *Loader, schedule state.Schedule[T], from schema.Text, value T) state.Schedule[T] {
	turn := l.FirstTurnOf(from, "from")
	if last, ok := lo.Last(schedule); ok && turn < last.From {
		l.Failf(from.Line, "the months must rise, but %s comes before the row above", from.Value)
	}
	return append(schedule, state.Dated[T]{From: turn, Value: value})
}
