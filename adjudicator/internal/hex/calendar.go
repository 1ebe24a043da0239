package hex

import (
	"time"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

// calendar has turns of so many days, or else so many to a month.
type calendar struct {
	start                 time.Time
	days, perMonth, turns int
}

// day is when a turn begins.
func (c calendar) day(turn int) time.Time {
	if c.perMonth == 0 || turn == 1 {
		return c.start.AddDate(0, 0, (turn-1)*c.days)
	}
	length := 30 / c.perMonth
	part := min((c.start.Day()-1)/length, c.perMonth-1) + turn - 1
	return time.Date(c.start.Year(), c.start.Month()+time.Month(part/c.perMonth), 1+part%c.perMonth*length, 0, 0, 0, 0, time.UTC)
}

func (c calendar) date(turn int) string { return c.day(turn).Format("2 January 2006") }

func (c calendar) month(turn int) string { return c.day(turn).Format("January 2006") }

func (l *loader) readCalendar(f *scenarioFile) {
	c := f.Calendar
	if !l.section("calendar", c.Start.Line+c.Days.Line+c.Turns.Line > 0) {
		return
	}
	var err error
	if l.start, err = time.Parse(time.DateOnly, l.text(c.Start, "start")); err != nil && c.Start.Value != "" {
		l.fail(c.Start.Line, "\"start\" must be a date such as 1941-12-08, not %s", prose.Quote(c.Start.Value))
	}
	if l.perMonth = l.optional(c.PerMonth, "per-month", 1, 4); c.PerMonth.Line == 0 {
		l.days = l.number(c.Days, "days", 1, 366)
	} else if c.Days.Line > 0 {
		l.fail(c.Days.Line, "a calendar has \"days\" or \"per-month\", not both")
	}
	l.turns = l.number(c.Turns, "turns", 1, mostTurns)
}

// firstTurnOf reads a month, such as 1942-07, as the first turn that begins in it or later.
func (l *loader) firstTurnOf(at textAt, key string) int {
	month, err := time.Parse("2006-01", l.text(at, key))
	if err != nil && at.Value != "" {
		l.fail(at.Line, "%q must be a month such as 1942-07, not %s", key, prose.Quote(at.Value))
	}
	turn := 1
	for turn <= mostTurns && l.day(turn).Before(month) {
		turn++
	}
	return turn
}

// dated is a figure, or several, that holds from a turn on.
type dated[T any] struct {
	from  int
	value T
}

// inForce returns the latest of a schedule's entries that has begun.
func inForce[T any](schedule []dated[T], turn int) (value T) {
	for _, entry := range schedule {
		if entry.from <= turn {
			value = entry.value
		}
	}
	return value
}

// extend adds to a schedule, whose months must rise.
func extend[T any](l *loader, schedule []dated[T], from textAt, value T) []dated[T] {
	turn := l.firstTurnOf(from, "from")
	if len(schedule) > 0 && turn < lists.Last(schedule).from {
		l.fail(from.Line, "the months must rise, but %s comes before the row above", from.Value)
	}
	return append(schedule, dated[T]{turn, value})
}
