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
}

// PublicViewer is an observer, a visitor to the web pages or a subscriber to results.
func PublicViewer() Viewer { return Viewer{} }

// SeatViewer is whoever plays one seat, be that a person or the stand-in.
func SeatViewer(id rules.Seat) Viewer { return Viewer{seats: []rules.Seat{id}, takesPart: true} }

// Viewer returns a person as a viewer: the player of their seats, an official
// with no seat, or else one of the public. An official who holds a seat sees no
// more than any other player.
func (r *Roster) Viewer(address string) Viewer {
	seats := r.SeatsOf(address)
	return Viewer{seats: seats, impartial: len(seats) == 0 && r.IsOfficial(address), takesPart: r.TakesPart(address)}
}

// Trusted reports whether the viewer may know a seat's secrets.
func (v Viewer) Trusted(id rules.Seat) bool { return v.impartial || slices.Contains(v.seats, id) }

// Within returns the viewer, trusted with no more than another is.
func (v Viewer) Within(limit Viewer) Viewer {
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
