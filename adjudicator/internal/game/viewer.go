package game

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Viewer is somebody who is shown a game. The zero Viewer is the public.
type Viewer struct {
	seats []rules.Seat
	// impartial is set for an official who holds no seat.
	impartial bool
	// takesPart is set for any player or official.
	takesPart bool
	// reviewing is the ruling that is laid before the viewer, if any.
	reviewing rules.Number

	// The rest matter only under fog. admitted is set for an observer whom an official has let in.
	admitted bool
	// through, if set, is the seat as which play is seen, even once the fog has lifted.
	through rules.Seat
	// beforeEnd keeps the fog from lifting.
	beforeEnd bool
}

// PublicViewer is an observer, a visitor to the web pages or a subscriber to results.
func PublicViewer() Viewer { return Viewer{} }

// SeatViewer is whoever plays one seat, be that a person or the stand-in.
func SeatViewer(id rules.Seat) Viewer {
	return Viewer{seats: []rules.Seat{id}, takesPart: true, through: id}
}

// Viewer returns a person as a viewer: the player of their seats, an official
// with no seat, or else one of the public. An official who holds a seat sees no
// more than any other player. Under fog that lasts when they give the seat up, or
// they could look at the other side and come back (FW-2).
func (r *Roster) Viewer(address string) Viewer {
	seats := r.SeatsOf(address)
	return Viewer{
		seats: seats, impartial: len(seats)+len(r.seen[address].Seats) == 0 && r.IsOfficial(address), takesPart: r.TakesPart(address),
		admitted: r.people[address].admitted && slices.Contains(r.Observers, address) && !r.TakesPart(address),
	}
}

// Impartial reports whether the viewer is an official who is trusted with every seat.
func (v Viewer) Impartial() bool { return v.impartial }

// Trusted reports whether the viewer may know a seat's secrets.
func (v Viewer) Trusted(id rules.Seat) bool { return v.impartial || slices.Contains(v.seats, id) }

// ViewerSince is Roster.Viewer, trusted with no more than the person was in an earlier state
// of the game. Otherwise a mail that is only tried, or fails, could change seats or end the
// game for as long as it takes to look.
func (g *Game) ViewerSince(earlier *Game, address string) Viewer {
	v := g.Roster.Viewer(address)
	if !earlier.Exists() {
		return v
	}
	v.beforeEnd = earlier.End == nil
	return v.within(earlier.Roster.Viewer(address))
}

func (v Viewer) within(limit Viewer) Viewer {
	v.admitted = v.admitted && limit.admitted
	if v.impartial {
		v.seats = limit.seats
	} else {
		v.seats = lo.Filter(v.seats, func(id rules.Seat, _ int) bool { return limit.Trusted(id) })
	}
	v.impartial, v.takesPart = v.impartial && limit.impartial, v.takesPart && limit.takesPart
	return v
}

// Reviewing returns the viewer as one before whom a ruling of the game is laid,
// because it is disputed or overruled.
func (v Viewer) Reviewing(ruling rules.Number) Viewer {
	v.reviewing = ruling
	return v
}

// Through returns the viewer as one who is shown play as a seat saw it. It is for a viewer
// who sees all play, or is trusted with that seat.
func (v Viewer) Through(id rules.Seat) Viewer {
	v.through = id
	return v
}
