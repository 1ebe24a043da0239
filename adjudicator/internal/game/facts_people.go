package game

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// SeatFilled with neither an address nor the stand-in frees the seat.
type SeatFilled struct {
	Seat    rules.Seat `json:"seat"`
	Address string     `json:"address,omitempty"`
	StandIn bool       `json:"stand_in,omitempty"`
	// Wiped drops the seat's standing orders.
	Wiped bool `json:"wiped,omitempty"`
}

// Kind implements rules.Fact.
func (SeatFilled) Kind() (string, int) { return "seat.filled", 1 }

func (f SeatFilled) apply(g *Game, _ time.Time) error {
	return onSeat(g, f.Seat, func(s *Seat) {
		if f.Wiped {
			s.standing = nil
		}
		setHolders(g, s, People([]string{f.Address}))
		*s = Seat{ID: s.ID, Holders: s.Holders, StandIn: f.StandIn, standing: s.standing}
	})
}

// Role is a part in a game other than a seat.
type Role string

// The roles. A person has one at most.
const (
	RoleGamemaster Role = "gamemaster"
	RoleDeputy     Role = "deputy"
	RoleObserver   Role = "observer"
)

// RoleGiven replaces any role that the person had.
type RoleGiven struct {
	Address string `json:"address"`
	Role    Role   `json:"role"`
}

// Kind implements rules.Fact.
func (RoleGiven) Kind() (string, int) { return "role.given", 1 }

func (f RoleGiven) apply(g *Game, at time.Time) error {
	r := &g.Roster
	r.dropRoles(f.Address)
	switch f.Role {
	case RoleGamemaster:
		r.Gamemaster = f.Address
	case RoleDeputy:
		r.Deputies = append(r.Deputies, f.Address)
	default:
		r.Observers = append(r.Observers, f.Address)
		r.updatePerson(f.Address, func(p *person) { p.admitted = false })
		r.noteObserverTraffic(at)
	}
	return nil
}

// PersonLeft ends a person's role, but frees no seat.
type PersonLeft struct {
	Address string `json:"address"`
}

// Kind implements rules.Fact.
func (PersonLeft) Kind() (string, int) { return "person.left", 1 }

func (f PersonLeft) apply(g *Game, at time.Time) error {
	if slices.Contains(g.Roster.Observers, f.Address) {
		g.Roster.noteObserverTraffic(at)
	}
	g.Roster.dropRoles(f.Address)
	if g.Roster.Gamemaster == f.Address {
		g.Roster.Gamemaster = ""
	}
	g.endLinksIfGone(f.Address)
	return nil
}

// AddressChanged moves a person's seats, role, votes, zone and absences to a new address.
type AddressChanged struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Kind implements rules.Fact.
func (AddressChanged) Kind() (string, int) { return "address.changed", 1 }

func (f AddressChanged) apply(g *Game, _ time.Time) error {
	r := &g.Roster
	move := func(address *string) {
		if *address == f.From {
			*address = f.To
		}
	}
	moveAll := func(list *[]string) { *list = People(lo.ReplaceAll(*list, f.From, f.To)) }
	move(&r.Gamemaster)
	moveAll(&r.Deputies)
	moveAll(&r.Observers)
	for i := range r.Seats {
		s := &r.Seats[i]
		for _, list := range []*[]string{&s.Holders, &s.signOff.Done, &s.aheadSignOff.Done} {
			moveAll(list)
		}
	}
	for i := range r.Substitutions {
		move(&r.Substitutions[i].Player)
		move(&r.Substitutions[i].Substitute)
	}
	if g.Proposal != nil {
		g.Proposal = new(*g.Proposal)
		moveAll(&g.Proposal.Agreed)
	}
	p := r.people[f.From]
	if back := slices.Index(p.formerly, f.To); back >= 0 { // the addresses in between lose their claim
		p.formerly = p.formerly[:back]
	} else {
		p.formerly = append(slices.Clip(p.formerly), f.From)
	}
	r.people[f.To] = p
	delete(r.people, f.From)
	r.addSeen(f.To, r.seen[f.From])
	g.endLinksIfGone(f.From)
	return nil
}

// ZoneSet chooses the time zone of a person's dates.
type ZoneSet struct {
	Address string `json:"address"`
	Zone    string `json:"zone"`
}

// Kind implements rules.Fact.
func (ZoneSet) Kind() (string, int) { return "zone.set", 1 }

func (f ZoneSet) apply(g *Game, _ time.Time) error {
	p := g.Roster.people[f.Address]
	// A zone that this host lacks only affects how times are shown: use UTC.
	p.zone, _ = when.Zone(f.Zone)
	g.Roster.people[f.Address] = p
	return nil
}

// PressSent leaves the text out, since every player gets the log at the end.
// The host keeps the mail itself.
type PressSent struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Kind implements rules.Fact.
func (PressSent) Kind() (string, int) { return "press.sent", 1 }

func (PressSent) apply(*Game, time.Time) error { return nil }
