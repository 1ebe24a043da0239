package game

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Seat is what stays with a seat from phase to phase, and through a rollback.
type Seat struct {
	ID rules.Seat
	// Holders has its player's address, or those of its team. It is empty if the seat is
	// free, or is the stand-in's. It is replaced, never changed, since clones share it.
	Holders []string
	StandIn bool
	// NeedsAll is set if its team has asked that DONE, and the seat's vote, need all of them.
	NeedsAll bool

	standing rules.StandingOrders
	ahead    AheadFiled
	// offers holds the turn in which the seat made each kind of offer, or 0.
	offers [offerKinds]int
	// signOff is for the orders of the open phase, and aheadSignOff for those filed ahead.
	signOff, aheadSignOff SignOff
}

// Offer is a way to end the game that players can agree on.
type Offer int

// The offers.
const (
	OfferDraw Offer = iota
	OfferConcession
	offerKinds
)

func offerKind(concede bool) Offer { return lo.Ternary(concede, OfferConcession, OfferDraw) }

// Free reports whether nobody plays the seat.
func (s *Seat) Free() bool { return len(s.Holders) == 0 && !s.StandIn }

// Shared reports whether a team holds the seat.
func (s *Seat) Shared() bool { return len(s.Holders) > 1 }

// HeldBy reports whether the seat is a person's own, alone or in a team.
func (s *Seat) HeldBy(address string) bool { return slices.Contains(s.Holders, address) }

// Opposed reports whether any two seats, one of each list, are on different sides.
func (g *Public) Opposed(some, others []rules.Seat) bool {
	return slices.ContainsFunc(some, func(id rules.Seat) bool { return !lo.Every(g.Info.SideOf(id), others) })
}

// SeatsConfidedTo lists the seats of other people whose secrets someone has seen: those in which
// they substitute, and the last that they left as a substitute or as one of a team.
func (r *Roster) SeatsConfidedTo(address string) []rules.Seat {
	seats := r.SeatsOf(address)
	if r.people[address].leftToOthers {
		seats = r.SeatsKnownTo(address)
	}
	return lo.Without(seats, r.SeatsHeldBy(address)...)
}

// SeatsKnownTo lists the seats whose secrets a person has seen as a player: those
// that they play, and the last that they lost.
func (r *Roster) SeatsKnownTo(address string) []rules.Seat {
	return lo.Compact(append(r.SeatsOf(address), r.people[address].lostSeat))
}
