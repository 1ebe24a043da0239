package adjudicator

import (
	"slices"
	"time"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/internal/yamlfile"
)

// The facts about a game as a whole, its people and its clock.

// gameCreated holds the whole scenario, so that neither editing a file nor
// upgrading can change a running game's map or set-up.
type gameCreated struct {
	ID         string          `json:"id"`
	Name       string          `json:"name"`
	Gamemaster string          `json:"gamemaster,omitempty"`
	Scenario   []yamlfile.File `json:"scenario"`
}

func (gameCreated) Kind() (string, int) { return "game.created", 1 }

func (f gameCreated) evolve(g *Game, _ time.Time) error {
	g.id, g.name, g.gamemaster = f.ID, f.Name, f.Gamemaster
	g.people, g.options, g.position = map[string]person{}, g.sheet().Defaults(), g.scenario.rules.Open()
	for _, s := range g.sheet().Seats {
		g.seats = append(g.seats, seat{id: s.Seat})
	}
	return nil
}

// gameImported gives the game a new id, and so new secrets.
type gameImported struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Pledge pledge `json:"pledge"`
}

func (gameImported) Kind() (string, int) { return "game.imported", 1 }

func (f gameImported) evolve(g *Game, _ time.Time) error {
	g.id, g.name, g.pledge = f.ID, f.Name, f.Pledge
	if p := g.open(); p != nil {
		p.pledge = f.Pledge
	}
	return nil
}

// gameEnded pledges one more secret, for the dice of a later OVERRULE.
type gameEnded struct {
	rules.End
	Pledge pledge `json:"pledge"`
}

func (gameEnded) Kind() (string, int) { return "game.ended", 1 }

func (f gameEnded) evolve(g *Game, _ time.Time) error {
	g.end, g.pledge, g.pausedAt = &f.End, f.Pledge, time.Time{}
	return nil
}

type optionSet struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func (optionSet) Kind() (string, int) { return "option.set", 1 }

func (f optionSet) evolve(g *Game, _ time.Time) error {
	g.options[f.Name] = f.Value
	if p := g.open(); p != nil && p.redoes != 0 {
		p.options[f.Name] = f.Value
	}
	return nil
}

type gamePublished struct {
	Public bool `json:"public"`
}

func (gamePublished) Kind() (string, int) { return "game.published", 1 }

func (f gamePublished) evolve(g *Game, _ time.Time) error {
	if g.public = f.Public; !f.Public {
		g.linksEnded++
	}
	return nil
}

// seatFilled with neither an address nor the stand-in frees the seat.
type seatFilled struct {
	Seat    rules.Seat `json:"seat"`
	Address string     `json:"address,omitempty"`
	StandIn bool       `json:"stand_in,omitempty"`
	// Wiped drops the seat's standing orders.
	Wiped bool `json:"wiped,omitempty"`
}

func (seatFilled) Kind() (string, int) { return "seat.filled", 1 }

func (f seatFilled) evolve(g *Game, _ time.Time) error {
	g.observers = without(g.observers, f.Address)
	return g.onSeat(f.Seat, func(s *seat) {
		if f.Wiped {
			s.standing = nil
		}
		*s = seat{id: s.id, address: f.Address, standIn: f.StandIn, standing: s.standing}
	})
}

type roleGiven struct {
	Address string `json:"address"`
	// Role is "gamemaster", "deputy" or "observer".
	Role string `json:"role"`
}

func (roleGiven) Kind() (string, int) { return "role.given", 1 }

func (f roleGiven) evolve(g *Game, _ time.Time) error {
	g.deputies, g.observers = without(g.deputies, f.Address), without(g.observers, f.Address)
	switch f.Role {
	case "gamemaster":
		g.gamemaster = f.Address
	case "deputy":
		g.deputies = append(g.deputies, f.Address)
	default:
		g.observers = append(g.observers, f.Address)
	}
	return nil
}

// personLeft ends every role of a person but a seat.
type personLeft struct {
	Address string `json:"address"`
}

func (personLeft) Kind() (string, int) { return "person.left", 1 }

func (f personLeft) evolve(g *Game, _ time.Time) error {
	g.deputies, g.observers = without(g.deputies, f.Address), without(g.observers, f.Address)
	if g.gamemaster == f.Address {
		g.gamemaster = ""
	}
	return nil
}

type addressChanged struct {
	From string `json:"from"`
	To   string `json:"to"`
}

func (addressChanged) Kind() (string, int) { return "address.changed", 1 }

func (f addressChanged) evolve(g *Game, _ time.Time) error {
	move := func(address *string) {
		if *address == f.From {
			*address = f.To
		}
	}
	move(&g.gamemaster)
	for i := range g.seats {
		move(&g.seats[i].address)
	}
	for _, list := range [][]string{g.deputies, g.observers} {
		for i := range list {
			move(&list[i])
		}
	}
	g.people[f.To] = g.people[f.From]
	delete(g.people, f.From)
	return nil
}

type zoneSet struct {
	Address string `json:"address"`
	Zone    string `json:"zone"`
}

func (zoneSet) Kind() (string, int) { return "zone.set", 1 }

func (f zoneSet) evolve(g *Game, _ time.Time) error {
	p := g.people[f.Address]
	// A zone that this host lacks only affects how times are shown: use UTC.
	p.zone, _ = when.Zone(f.Zone)
	g.people[f.Address] = p
	return nil
}

// absenceBooked with no times cuts the person's absences short.
type absenceBooked struct {
	Address string    `json:"address"`
	From    time.Time `json:"from,omitzero"`
	To      time.Time `json:"to,omitzero"`
}

func (absenceBooked) Kind() (string, int) { return "absence.booked", 1 }

func (f absenceBooked) evolve(g *Game, at time.Time) error {
	p := g.people[f.Address]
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
	g.people[f.Address] = p
	return nil
}

// missesCounted holds how many deadlines in a row a seat has now missed.
type missesCounted struct {
	Seat   rules.Seat `json:"seat"`
	Misses int        `json:"misses"`
}

func (missesCounted) Kind() (string, int) { return "misses.counted", 1 }

func (f missesCounted) evolve(g *Game, _ time.Time) error {
	return g.onSeat(f.Seat, func(s *seat) { s.misses = f.Misses })
}

type paceSet struct {
	PaceMinutes  int `json:"pace_minutes"`
	GraceMinutes int `json:"grace_minutes"`
}

func newPace(pace, grace time.Duration) paceSet {
	return paceSet{int(pace / time.Minute), int(grace / time.Minute)}
}

func (paceSet) Kind() (string, int) { return "pace.set", 1 }

func (f paceSet) evolve(g *Game, _ time.Time) error {
	g.pace, g.grace = time.Duration(f.PaceMinutes)*time.Minute, time.Duration(f.GraceMinutes)*time.Minute
	return nil
}

type clockSwitched struct {
	Paused bool `json:"paused"`
}

func (clockSwitched) Kind() (string, int) { return "clock.switched", 1 }

func (f clockSwitched) evolve(g *Game, at time.Time) error {
	g.pausedAt = time.Time{}
	if f.Paused {
		g.pausedAt = at
	}
	return nil
}

type deadlineSet struct {
	Deadline time.Time `json:"deadline"`
	// Grace marks the end of a grace period, which is not given twice.
	Grace bool `json:"grace,omitempty"`
}

func (deadlineSet) Kind() (string, int) { return "deadline.set", 1 }

func (f deadlineSet) evolve(g *Game, at time.Time) error {
	if g.paused() {
		g.pausedAt = at // so that the time left is counted from now
	}
	return g.onPhase(func(p *phase) {
		p.deadline, p.inGrace = f.Deadline, f.Grace
		p.reminded = f.Grace || f.Deadline.Sub(at) <= reminderLead
	})
}

type reminderSent struct{}

func (reminderSent) Kind() (string, int) { return "reminder.sent", 1 }

func (reminderSent) evolve(g *Game, _ time.Time) error {
	return g.onPhase(func(p *phase) { p.reminded = true })
}

func without(list []string, item string) []string {
	return slices.DeleteFunc(list, func(other string) bool { return other == item })
}
