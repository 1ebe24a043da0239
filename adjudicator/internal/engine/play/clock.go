package play

import (
	"slices"
	"time"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// Tick does what has fallen due: a reminder, the start of the grace period, or the
// resolution of the open phase with what is on file.
func Tick(tx *Tx) {
	g, now := tx.Game, tx.Env.Now
	p := g.Phases.Open()
	late := slices.DeleteFunc(p.WaitingFor(), func(id rules.Seat) bool {
		f := g.Filing(id)
		return g.Roster.Seat(id).Covered() || len(f.Orders) > 0 && !f.Doubt
	})
	switch {
	case p.Deadline.After(now):
		tx.Emit(game.ReminderSent{})
		for _, id := range p.WaitingFor() {
			tx.TellSeat(id, outcome.Reminder{Seat: g.Info.SeatTitle(id), Left: p.Deadline.Sub(now)})
		}
	case len(late) > 0 && !p.InGrace && g.Grace > 0:
		tx.Emit(game.DeadlineSet{Deadline: deadlineAfter(tx, g.Grace), Grace: true})
		for _, id := range late {
			tx.TellSeat(id, outcome.GraceBegun{Seat: g.Info.SeatTitle(id), Grace: g.Grace, HasOrders: len(g.Filing(id).Orders) > 0})
		}
	default:
		force(tx, true)
		Settle(tx)
	}
}

// Process resolves the open phase with what is on file. Nobody counts as having missed it.
func Process(tx *Tx) { force(tx, false) }

// force resolves the open phase without waiting any longer. If the clock forced
// that, a seat that sent nothing has missed its turn.
func force(tx *Tx, byClock bool) {
	g := tx.Game
	p := g.Phases.Open()
	for _, id := range p.WaitingFor() {
		seat, f := g.Roster.Seat(id), g.Filing(id)
		switch {
		case len(f.Orders) > 0 || f.Optional || seat.StandIn:
		case seat.Covered():
			tx.Announce(outcome.StandInPlayed{Seat: g.Info.SeatTitle(id), Phase: p.Number})
		case byClock && !f.Doubt:
			tx.Emit(game.MissesCounted{Seat: id, Misses: seat.Misses + 1})
			tx.Announce(outcome.DeadlineMissed{Seat: g.Info.SeatTitle(id), Phase: p.Number, Covered: seat.Covered()})
			Mark(tx, game.FilingMarked{Seat: id, Done: true})
		}
	}
	playStandIns(tx, func(seat *game.Seat) bool {
		f := g.Filing(seat.ID)
		return seat.StandIn || seat.Covered() && len(f.Orders) == 0 && !f.Optional
	})
	resolve(tx, reveal(tx))
}

// ClearMisses forgives the missed deadlines of a player who has written.
func ClearMisses(tx *Tx, address string) {
	g := tx.Game
	for _, id := range g.Roster.SeatsOf(address) {
		seat := g.Roster.Seat(id)
		if seat.Covered() {
			tx.Announce(outcome.PlayerBack{Seat: g.Info.SeatTitle(id)})
		}
		if seat.Misses > 0 {
			tx.Emit(game.MissesCounted{Seat: id})
		}
	}
}

// MakeUpOutage puts the deadline off by lost time, unless the clock stands. The
// players get time to read of it, even if they had little left.
func MakeUpOutage(tx *Tx, lost time.Duration, cause string) {
	g := tx.Game
	if g.Due().IsZero() {
		return
	}
	p := g.Phases.Open()
	lost = lost.Round(time.Minute)
	was, deadline := p.Deadline, p.Deadline.Add(lost)
	if earliest := tx.Env.Now.Add(min(lost, time.Hour, g.Pace)); deadline.Before(earliest) {
		deadline = earliest
	}
	tx.Emit(game.DeadlineSet{Deadline: deadline, Grace: p.InGrace})
	for _, id := range p.WaitingFor() {
		tx.TellSeat(id, outcome.DeadlinePutOff{Seat: g.Info.SeatTitle(id), By: deadline.Sub(was), Cause: cause})
	}
}

// Resume starts the clock of a paused game.
func Resume(tx *Tx) {
	// Nobody should come back from a pause to a deadline that is minutes away.
	left := max(timeLeft(tx), min(tx.Game.Pace, when.Day))
	tx.Emit(game.ClockSwitched{})
	allow(tx, left)
}

// BookAbsence changes an absence, and keeps the time that is left to act.
func BookAbsence(tx *Tx, booked game.AbsenceBooked) {
	if len(tx.Game.Owes(booked.Address)) == 0 {
		tx.Emit(booked)
		return
	}
	left := timeLeft(tx)
	tx.Emit(booked)
	tx.Emit(game.DeadlineSet{Deadline: deadlineAfter(tx, max(left, time.Minute)), Grace: tx.Game.Phases.Open().InGrace})
}

// ClockTime is now, or when the game was paused.
func ClockTime(tx *Tx) time.Time {
	if tx.Game.Paused() {
		return tx.Game.PausedAt
	}
	return tx.Env.Now
}

// allow sets the deadline so that the seats to act have that much time.
func allow(tx *Tx, d time.Duration) { tx.Emit(game.DeadlineSet{Deadline: deadlineAfter(tx, d)}) }

// deadlineAfter returns when d has run out, on a clock that stands during absences.
func deadlineAfter(tx *Tx, d time.Duration) time.Time {
	t := tx.Env.Now
	for _, absence := range absences(tx.Game) {
		if absence.To.After(t) && absence.From.Before(t.Add(d)) {
			d -= max(0, absence.From.Sub(t))
			t = absence.To
		}
	}
	return t.Add(d).UTC()
}

// timeLeft is the inverse of deadlineAfter: the time that is left on that clock.
func timeLeft(tx *Tx) time.Duration {
	t, deadline := ClockTime(tx), tx.Game.Phases.Open().Deadline
	var left time.Duration
	for _, absence := range absences(tx.Game) {
		if absence.To.After(t) && absence.From.Before(deadline) {
			left += max(0, absence.From.Sub(t))
			t = absence.To
		}
	}
	return left + max(0, deadline.Sub(t))
}

// absences lists those of the people whom the open phase waits for, by start.
func absences(g *game.Game) []when.Span {
	var spans []when.Span
	for _, id := range g.Phases.Open().WaitingFor() {
		spans = append(spans, g.Roster.Absences(g.Roster.Seat(id).Address)...)
	}
	slices.SortFunc(spans, func(a, b when.Span) int { return a.From.Compare(b.From) })
	return spans
}
