package game

import (
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// AbsenceBooked with no times cuts the person's absences short.
type AbsenceBooked struct {
	Address string    `json:"address"`
	From    time.Time `json:"from,omitzero"`
	To      time.Time `json:"to,omitzero"`
}

// Kind implements rules.Fact.
func (AbsenceBooked) Kind() (string, int) { return "absence.booked", 1 }

func (f AbsenceBooked) apply(g *Game, at time.Time) error {
	p := g.Roster.people[f.Address]
	var absences []when.Span
	for _, a := range p.absences {
		if f.To.IsZero() && a.To.After(at) {
			a.To = at
		}
		if a.From.Before(a.To) {
			absences = append(absences, a)
		}
	}
	if !f.To.IsZero() {
		absences = append(absences, when.Span{From: f.From, To: f.To})
	}
	p.absences = absences
	g.Roster.people[f.Address] = p
	return nil
}

// PlayerMissed holds how many deadlines in a row a person has now missed.
type PlayerMissed struct {
	Address string `json:"address"`
	Misses  int    `json:"misses"`
}

// Kind implements rules.Fact.
func (PlayerMissed) Kind() (string, int) { return "player.missed", 1 }

func (f PlayerMissed) apply(g *Game, _ time.Time) error {
	g.Roster.updatePerson(f.Address, func(p *person) { p.misses = f.Misses })
	return nil
}

// MissesCounted is the count of one seat, as stored games have it. Its player has that
// of their worst seat, until it is 0.
type MissesCounted struct {
	Seat   rules.Seat `json:"seat"`
	Misses int        `json:"misses"`
}

// Kind implements rules.Fact.
func (MissesCounted) Kind() (string, int) { return "misses.counted", 1 }

func (f MissesCounted) apply(g *Game, _ time.Time) error {
	return onSeat(g, f.Seat, func(s *Seat) {
		for _, address := range s.Holders {
			g.Roster.updatePerson(address, func(p *person) { p.misses = lo.Ternary(f.Misses == 0, 0, max(p.misses, f.Misses)) })
		}
	})
}

// PaceSet holds the time for a seat's turn, and the extra time for a seat that is late.
type PaceSet struct {
	PaceMinutes  int `json:"pace_minutes"`
	GraceMinutes int `json:"grace_minutes"`
}

// NewPaceSet rounds both lengths down to minutes.
func NewPaceSet(pace, grace time.Duration) PaceSet {
	return PaceSet{PaceMinutes: int(pace / time.Minute), GraceMinutes: int(grace / time.Minute)}
}

// Kind implements rules.Fact.
func (PaceSet) Kind() (string, int) { return "pace.set", 1 }

func (f PaceSet) apply(g *Game, _ time.Time) error {
	g.Pace, g.Grace = time.Duration(f.PaceMinutes)*time.Minute, time.Duration(f.GraceMinutes)*time.Minute
	return nil
}

// ClockSwitched pauses or resumes the game.
type ClockSwitched struct {
	Paused bool `json:"paused"`
}

// Kind implements rules.Fact.
func (ClockSwitched) Kind() (string, int) { return "clock.switched", 1 }

func (f ClockSwitched) apply(g *Game, at time.Time) error {
	g.PausedAt = time.Time{}
	if f.Paused {
		g.PausedAt = at
	}
	return nil
}

// DeadlineSet moves the deadline of the open phase.
type DeadlineSet struct {
	Deadline time.Time `json:"deadline"`
	// Grace marks the end of a grace period, which is not given twice.
	Grace bool `json:"grace,omitempty"`
}

// Kind implements rules.Fact.
func (DeadlineSet) Kind() (string, int) { return "deadline.set", 1 }

func (f DeadlineSet) apply(g *Game, at time.Time) error {
	if g.Paused() {
		g.PausedAt = at // so that the time left is counted from now
	}
	return onPhase(g, func(p *Phase) {
		p.Deadline, p.InGrace = f.Deadline, f.Grace
		p.Reminded = f.Grace || f.Deadline.Sub(at) <= ReminderLead
	})
}

// ReminderSent keeps a deadline from getting a second reminder.
type ReminderSent struct{}

// Kind implements rules.Fact.
func (ReminderSent) Kind() (string, int) { return "reminder.sent", 1 }

func (ReminderSent) apply(g *Game, _ time.Time) error {
	return onPhase(g, func(p *Phase) { p.Reminded = true })
}
