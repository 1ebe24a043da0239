package game

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// SignOff is who of a team that NeedsAll has said DONE to one set of orders. Any
// change of those orders starts it afresh. It is the seat's secret.
type SignOff struct {
	// Done have said DONE to the orders as they stand, and Seen have had a receipt that lists them.
	Done, Seen []string
	// Changed is the number of the event that last changed the orders, or 0.
	Changed int
}

// SignOff returns that of a seat's orders for the open phase, or of those filed ahead.
func (g *Game) SignOff(id rules.Seat, ahead bool) SignOff { return *g.Roster.Seat(id).signOffOf(ahead) }

// LastChangeByTeam is the latest SignOff.Changed of the seats that someone plays.
func (g *Game) LastChangeByTeam(address string) (event int) {
	for _, id := range g.Roster.SeatsOf(address) {
		event = max(event, g.SignOff(id, false).Changed, g.SignOff(id, true).Changed)
	}
	return event
}

func (s *Seat) signOffOf(ahead bool) *SignOff { return lo.Ternary(ahead, &s.aheadSignOff, &s.signOff) }

// seatSignOffs are both of one seat's.
type seatSignOffs struct{ open, ahead SignOff }

func (r *Roster) signOffs() []seatSignOffs {
	return lo.Map(r.Seats, func(s Seat, _ int) seatSignOffs { return seatSignOffs{s.signOff, s.aheadSignOff} })
}

func (r *Roster) restoreSignOffs(saved []seatSignOffs) {
	for i, s := range saved {
		r.Seats[i].signOff, r.Seats[i].aheadSignOff = s.open, s.ahead
	}
}

// restartSignOff follows a change of a seat's orders.
func restartSignOff(g *Game, id rules.Seat, ahead bool) {
	if s := g.Roster.Seat(id); s.NeedsAll {
		*s.signOffOf(ahead) = SignOff{Changed: g.Length}
	}
}

// keep forgets all but some people.
func (s *SignOff) keep(people []string) {
	kept := func(address string, _ int) bool { return slices.Contains(people, address) }
	s.Done, s.Seen = lo.Filter(s.Done, kept), lo.Filter(s.Seen, kept)
}

// MemberMarked is what one of a team has last said of its orders: DONE, or not.
type MemberMarked struct {
	Seat    rules.Seat `json:"seat"`
	Address string     `json:"address"`
	Ahead   bool       `json:"ahead,omitempty"`
	Done    bool       `json:"done,omitempty"`
}

// Kind implements rules.Fact.
func (MemberMarked) Kind() (string, int) { return "member.marked", 1 }

func (f MemberMarked) apply(g *Game, _ time.Time) error {
	return onSeat(g, f.Seat, func(seat *Seat) {
		s := seat.signOffOf(f.Ahead)
		s.Done, s.Seen = lo.Without(s.Done, f.Address), People(s.Seen, []string{f.Address})
		if f.Done {
			s.Done = append(s.Done, f.Address)
		}
	})
}
