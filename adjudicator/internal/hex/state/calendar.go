package state

import "time"

// Calendar has turns of so many Days, or else so many PerMonth.
type Calendar struct {
	Start                 time.Time
	Days, PerMonth, Turns int
}

// Day is when a turn begins.
func (c Calendar) Day(turn int) time.Time {
	if c.PerMonth == 0 || turn == 1 {
		return c.Start.AddDate(0, 0, (turn-1)*c.Days)
	}
	length := 30 / c.PerMonth
	part := min((c.Start.Day()-1)/length, c.PerMonth-1) + turn - 1
	return time.Date(c.Start.Year(), c.Start.Month()+time.Month(part/c.PerMonth), 1+part%c.PerMonth*length, 0, 0, 0, 0, time.UTC)
}

// Date writes a turn's first day: "8 December 1941".
func (c Calendar) Date(turn int) string { return c.Day(turn).Format("2 January 2006") }

// Month writes the month in which a turn begins: "December 1941".
func (c Calendar) Month(turn int) string { return c.Day(turn).Format("January 2006") }

// Schedule is a value that changes in the course of a game. Its turns rise.
type Schedule[T any] []Dated[T]

// Dated is a value that holds from a turn on.
type Dated[T any] struct {
	From  int
	Value T
}

// On returns the value in force on a turn, which is zero before the first entry.
func (s Schedule[T]) On(turn int) (value T) {
	for _, entry := range s {
		if entry.From <= turn {
			value = entry.Value
		}
	}
	return value
}
