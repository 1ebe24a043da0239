package game

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Seen is what fog has not hidden from a person, at any time since the start. Nobody can
// forget it, so it outlasts their part in the game (FW-2).
type Seen struct {
	// Seats are those that they have played.
	Seats []rules.Seat
	// All is set if they have been an official who saw everything, and Late if they have
	// been an observer who saw it some turns late.
	All, Late bool
}

// SeenBy returns what a person has seen. It is zero in a game without fog.
func (r *Roster) SeenBy(address string) Seen { return r.seen[address] }

func (r *Roster) addSeen(address string, more Seen) {
	if !more.All && !more.Late && len(more.Seats) == 0 {
		return
	}
	if r.seen == nil {
		r.seen = map[string]Seen{}
	}
	s := r.seen[address]
	r.seen[address] = Seen{Seats: lo.Union(s.Seats, more.Seats), All: s.All || more.All, Late: s.Late || more.Late}
}

// noteSeen records what everybody sees after a fact, if that is one that can widen a view.
func (g *Game) noteSeen(fact ownFact) {
	switch fact.(type) {
	case PhaseOpened, OptionSet, SeatFilled, TeamSet, SubstituteBegan, RoleGiven, ObserverAdmitted:
	default:
		return
	}
	if !g.FogHolds() || !g.Started() {
		return
	}
	for _, address := range g.Roster.Everyone() {
		viewer := g.Roster.Viewer(address)
		g.Roster.addSeen(address, Seen{Seats: viewer.seats, All: viewer.impartial, Late: len(g.View(viewer).Lifted()) > 0})
	}
}
