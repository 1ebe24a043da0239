package game

import (
	"fmt"
	"time"

	"umpire/adjudicator/internal/rules"
)

// EntryRequested asks the officials for a seat or, with no Seat, for leave to observe.
type EntryRequested struct {
	Address string     `json:"address"`
	Seat    rules.Seat `json:"seat,omitempty"`
}

// Kind implements rules.Fact.
func (EntryRequested) Kind() (string, int) { return "entry.requested", 1 }

func (f EntryRequested) apply(g *Game, at time.Time) error {
	if f.Seat != "" && g.Roster.Seat(f.Seat) == nil {
		return fmt.Errorf("there is no seat %q", f.Seat)
	}
	request := EntryRequest{Address: f.Address, Seat: f.Seat, At: at, Event: g.Length}
	g.Roster.requests = append(g.Roster.RequestsSince(at.Add(-RequestLife)), request)
	return nil
}

// EntryDeclined says no to all of a person's requests.
type EntryDeclined struct {
	Address string `json:"address"`
}

// Kind implements rules.Fact.
func (EntryDeclined) Kind() (string, int) { return "entry.declined", 1 }

func (f EntryDeclined) apply(g *Game, at time.Time) error {
	for i, q := range g.Roster.requests {
		g.Roster.requests[i].declined = q.declined || q.Address == f.Address
	}
	g.Roster.updatePerson(f.Address, func(p *person) { p.turnedAway = at })
	return nil
}

// ObserverAdmitted makes someone an observer by an official's yes. One who came
// without it has RoleGiven.
type ObserverAdmitted struct {
	Address string `json:"address"`
}

// Kind implements rules.Fact.
func (ObserverAdmitted) Kind() (string, int) { return "observer.admitted", 1 }

func (f ObserverAdmitted) apply(g *Game, _ time.Time) error {
	r := &g.Roster
	r.Observers = People(r.Observers, []string{f.Address})
	r.grantRequests(f.Address)
	r.updatePerson(f.Address, func(p *person) { p.admitted = true })
	return nil
}

// ObserverRemoved puts an observer out. To come back they need an official's yes,
// in a public game too.
type ObserverRemoved struct {
	Address string `json:"address"`
}

// Kind implements rules.Fact.
func (ObserverRemoved) Kind() (string, int) { return "observer.removed", 1 }

func (f ObserverRemoved) apply(g *Game, at time.Time) error {
	g.Roster.dropRoles(f.Address)
	g.Roster.updatePerson(f.Address, func(p *person) { p.removed = true })
	g.endLinksIfGone(f.Address)
	return EntryDeclined(f).apply(g, at)
}
