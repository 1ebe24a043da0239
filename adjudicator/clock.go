package adjudicator

import (
	"slices"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

const reminderLead = when.Day

// due is when the clock next has work to do, or zero while it stands.
func (g *Game) due() time.Time {
	switch p := g.open(); {
	case p == nil || g.paused() || len(g.freeToAct()) > 0:
		return time.Time{}
	case !p.reminded:
		return p.deadline.Add(-reminderLead)
	default:
		return p.deadline
	}
}

func (g *Game) freeToAct() []rules.Seat {
	return slices.DeleteFunc(g.open().waitingFor(), func(id rules.Seat) bool { return !g.seat(id).free() })
}

// Tick does what is due at host.Now: a reminder, the start of the grace
// period, or the resolution of a phase with what is on file.
func (g *Game) Tick(host Host) (Decision, error) {
	s := g.sit(host)
	if due := g.due(); due.IsZero() || due.After(s.host.Now) {
		return Decision{Game: g}, nil
	}
	p := s.g.open()
	late := slices.DeleteFunc(p.waitingFor(), func(id rules.Seat) bool {
		f := p.filing(id)
		return g.seat(id).covered() || len(f.orders) > 0 && !f.doubt
	})
	switch {
	case p.deadline.After(s.host.Now):
		s.emit(reminderSent{})
		for _, id := range p.waitingFor() {
			s.tellSeat(id, "reminder", compose.Alert("%s has %s left for this phase.", g.title(id), when.Length(p.deadline.Sub(s.host.Now))))
		}
	case len(late) > 0 && !p.inGrace && g.grace > 0:
		s.beginGrace(late)
	default:
		s.process(true)
		s.settle()
	}
	return s.decide(nil)
}

func (s *sitting) beginGrace(late []rules.Seat) {
	g := s.g
	s.emit(deadlineSet{Deadline: g.after(s.host.Now, g.grace), Grace: true})
	for _, id := range late {
		then := "the orders on file are played as they are"
		if len(g.open().filing(id).orders) == 0 {
			then = g.title(id) + " holds its ground"
		}
		s.tellSeat(id, "grace period", compose.Alert("The deadline has passed. You have %s of grace; after that, %s.", when.Length(g.grace), then))
	}
}

// process resolves the open phase without waiting any longer. If the clock
// forced that, a seat that sent nothing has missed its turn.
func (s *sitting) process(byClock bool) {
	g := s.g
	p := g.open()
	for _, id := range p.waitingFor() {
		st, f := g.seat(id), p.filing(id)
		switch {
		case len(f.orders) > 0 || f.optional || st.standIn:
		case st.covered():
			s.announce("", compose.Text("The stand-in played phase %d for %s.", p.number, g.title(id)))
		case byClock && !f.doubt:
			s.emit(missesCounted{Seat: id, Misses: st.misses + 1})
			s.announce("", compose.Text("%s missed the deadline of phase %d, and held its ground.", g.title(id), p.number))
			if st.covered() {
				s.announce("", compose.Text("That is twice in a row, so from now on the stand-in plays for %s at each deadline, until its player writes again.", g.title(id)))
			}
			s.mark(f, true, false)
		}
	}
	s.playStandIns(func(st *seat) bool {
		f := p.filing(st.id)
		return st.standIn || st.covered() && len(f.orders) == 0 && !f.optional
	})
	s.resolve()
}

// allow sets the deadline so that the seats to act have that much time.
func (s *sitting) allow(d time.Duration) {
	s.emit(deadlineSet{Deadline: s.g.after(s.host.Now, d)})
}

// Outage puts the deadline off by time in which the players could not be
// heard, or had not yet been told to act. The cause is a clause for them.
func (g *Game) Outage(lost time.Duration, cause string, host Host) (Decision, error) {
	s := g.sit(host)
	if p := g.open(); p != nil && !g.due().IsZero() {
		lost = lost.Round(time.Minute)
		deadline := p.deadline.Add(lost)
		if earliest := s.host.Now.Add(min(lost, time.Hour)); deadline.Before(earliest) {
			deadline = earliest
		}
		s.emit(deadlineSet{Deadline: deadline, Grace: p.inGrace})
		for _, id := range p.waitingFor() {
			s.tellSeat(id, "more time", compose.Text("The deadline for %s is put off by %s, because %s.", g.title(id), when.Length(deadline.Sub(p.deadline)), cause))
		}
	}
	return s.decide(nil)
}
