package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// Tick does what has fallen due: a reminder, the start of the grace period, or the
// resolution of the open phase with what is on file.
func Tick(tx *Tx) {
	AdoptRules(tx)
	g, now := tx.Game, tx.Env.Now
	p := g.Phases.Open()
	late := slices.DeleteFunc(p.WaitingFor(), func(id rules.Seat) bool {
		f := g.Filing(id)
		return g.Roster.Covered(id) || hasSpoken(g, id) && !f.Doubt
	})
	switch {
	case p.Deadline.After(now):
		tx.Emit(game.ReminderSent{})
		for _, id := range p.WaitingFor() {
			tx.Tell(toRemind(tx, id), outcome.Reminder{Seat: g.Info.SeatTitle(id), Left: p.Deadline.Sub(now)})
		}
	case len(late) > 0 && !p.InGrace && g.Grace > 0 && !p.IsQuestion():
		tx.Emit(game.DeadlineSet{Deadline: deadlineAfter(tx, g.Grace), Grace: true})
		for _, id := range late {
			tx.Tell(g.Roster.OnDuty(id), outcome.GraceBegun{Seat: g.Info.SeatTitle(id), Grace: g.Grace, HasOrders: len(g.Filing(id).Orders) > 0})
		}
	default:
		force(tx, true)
		Settle(tx)
	}
}

// Process resolves the open phase with what is on file. Nobody counts as having missed it.
func Process(tx *Tx) { force(tx, false) }

// force resolves the open phase without waiting any longer. If the clock forced
// that, a seat that sent nothing has missed its turn, unless it was only a question (AK-2).
func force(tx *Tx, byClock bool) {
	g := tx.Game
	p := g.Phases.Open()
	var covered, missed []rules.Seat
	var silent []string
	for _, id := range p.WaitingFor() {
		switch f := g.Filing(id); {
		case g.Roster.Seat(id).StandIn || p.IsQuestion():
		case byClock && len(g.SignOff(id, false).Done) > 0 && !f.Doubt:
			silent = append(silent, YetToSignOff(tx, id, false)...)
		case hasSpoken(g, id) || f.Optional:
		case g.Roster.Covered(id):
			covered = append(covered, id)
			tx.Announce(outcome.StandInPlayed{Seat: g.Info.SeatTitle(id), Phase: p.Number})
		case byClock && !f.Doubt:
			missed, silent = append(missed, id), append(silent, g.Roster.OnDuty(id)...)
		}
	}
	countMisses(tx, silent, missed)
	playStandIns(tx, func(seat *game.Seat) bool { return seat.StandIn || slices.Contains(covered, seat.ID) })
	resolve(tx, reveal(tx))
}

// hasSpoken reports whether a seat has orders on file, or a PASS from some of its team.
func hasSpoken(g *game.Game, id rules.Seat) bool {
	return len(g.Filing(id).Orders) > 0 || len(g.SignOff(id, false).Done) > 0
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
	KeepTimeLeft(tx, booked)
}

// KeepTimeLeft emits a fact that may change whose absences stop the clock, and moves
// the deadline so that the seats to act have as much time as before.
func KeepTimeLeft(tx *Tx, fact rules.Fact) {
	p := tx.Game.Phases.Open()
	if p == nil {
		tx.Emit(fact)
		return
	}
	left, before := timeLeft(tx), absences(tx.Game)
	if tx.Emit(fact); !slices.Equal(before, absences(tx.Game)) {
		tx.Emit(game.DeadlineSet{Deadline: deadlineAfter(tx, max(left, time.Minute)), Grace: p.InGrace})
	}
}

// ClockTime is now, or when the game was paused.
func ClockTime(tx *Tx) time.Time {
	if tx.Game.Paused() {
		return tx.Game.PausedAt
	}
	return tx.Env.Now
}

// RestartClock gives the seats to act a whole turn's time.
func RestartClock(tx *Tx) { allow(tx, wholeTime(tx.Game, tx.Game.Prompt())) }

// wholeTime is the pace or, for a question, its own shorter time (AK-2).
func wholeTime(g *game.Game, prompt rules.Prompt) time.Duration {
	return min(g.Pace, cmp.Or(prompt.TimeToAnswer, g.Pace))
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

// absences lists the times in which a seat that the open phase waits for has nobody on duty, by start.
// A question waits for none.
func absences(g *game.Game) []when.Span {
	if g.Phases.Open().IsQuestion() {
		return nil
	}
	var spans []when.Span
	for _, id := range g.Phases.Open().WaitingFor() {
		var allAway []when.Span
		for i, address := range g.Roster.OnDuty(id) {
			if away := g.Roster.Absences(address); i == 0 {
				allAway = away
			} else {
				allAway = overlaps(allAway, away)
			}
		}
		spans = append(spans, allAway...)
	}
	slices.SortFunc(spans, func(a, b when.Span) int { return a.From.Compare(b.From) })
	return spans
}

func overlaps(some, others []when.Span) []when.Span {
	both := lo.CrossJoinBy2(some, others, func(a, b when.Span) when.Span {
		return when.Span{From: lo.Latest(a.From, b.From), To: lo.Earliest(a.To, b.To)}
	})
	return slices.DeleteFunc(both, func(s when.Span) bool { return !s.From.Before(s.To) })
}
