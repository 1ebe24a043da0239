package state

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
)

// DeckSpace is the room that an aircraft takes on a carrier. One that is there only
// by a waiver takes the least.
func (k *UnitType) DeckSpace() int { return max(1, k.DeckSpaceFor(1)) }

// DeckSpaceOf is the room that some aircraft take on carriers.
func DeckSpaceOf(planes []Unit) int {
	return lo.SumBy(planes, func(u Unit) int { return u.Type.DeckSpace() })
}

// FitOnDecks returns as many of some aircraft as there is room for.
func FitOnDecks(planes []Unit, room int) []Unit {
	var aboard []Unit
	for _, u := range planes {
		if u.Type.DeckSpace() <= room {
			aboard, room = append(aboard, u), room-u.Type.DeckSpace()
		}
	}
	return aboard
}

// Overflow returns the first of some aircraft, enough to make up a lack of room.
func Overflow(planes []Unit, room int) []Unit {
	n := 0
	for ; n < len(planes) && room < 0; n++ {
		room += planes[n].Type.DeckSpace()
	}
	return planes[:n]
}

// DeckSpaceFor is the deck room that some aircraft take.
func (k *UnitType) DeckSpaceFor(count int) int { return count * k.CarrierSize }

// FreeDecks is the room left on the carriers that a power may use in a zone.
// It is negative if aircraft are without a deck.
func (p *Position) FreeDecks(pw *Power, z Zone, counts func(Unit) bool) int {
	return lo.SumBy(p.Stacks[z], func(u Unit) int {
		switch {
		case u.IsTrapped(), u.Owner != pw && (p.Scenario.Access.FleetRule() != "" || !p.Friends(pw, u.Owner)):
			return 0
		case u.Type.Domain == battle.Air && counts(u):
			return -u.Type.DeckSpace()
		}
		return u.Decks()
	}) - SealedDecks(p, z)
}

// NewDecks is the room on this turn's new carriers that no aircraft was placed on.
func NewDecks(p *Position, z Zone) int {
	room := 0
	for _, u := range p.Stacks[z] {
		if u.Fresh {
			room += u.Type.Decks() - u.Type.DeckSpaceFor(1)
		}
	}
	return max(0, room)
}

// SealedDecks is the room in a zone that no aircraft can fly to.
func SealedDecks(p *Position, z Zone) int {
	if p.Scenario.Profile.NewCarriersTakeAtSea {
		return 0
	}
	return NewDecks(p, z)
}

// GuestsWithoutDeck lists allied aircraft that the carriers in a zone can no longer hold.
func GuestsWithoutDeck(p *Position, pw *Power, z Zone) []Unit {
	theirs := func(u Unit) bool { return u.Owner != pw }
	planes := p.Units(z, func(u Unit) bool {
		return u.Type.Domain == battle.Air && !u.IsTrapped() && theirs(u) && p.Friends(pw, u.Owner)
	})
	return Overflow(planes, p.FreeDecks(pw, z, theirs))
}
