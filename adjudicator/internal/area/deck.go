package area

import (
	"slices"

	"github.com/samber/lo"
)

// berth is the room that an aircraft takes on a carrier. One that is there only
// by a waiver takes the least.
func (k *kind) berth() int { return max(1, k.berths(1)) }

func berths(planes []unit) int { return lo.SumBy(planes, func(u unit) int { return u.kind.berth() }) }

// fitting returns as many of some aircraft as there is room for.
func fitting(planes []unit, room int) []unit {
	var aboard []unit
	for _, u := range planes {
		if u.kind.berth() <= room {
			aboard, room = append(aboard, u), room-u.kind.berth()
		}
	}
	return aboard
}

// overflow returns the first of some aircraft, enough to make up a lack of room.
func overflow(planes []unit, room int) []unit {
	n := 0
	for ; n < len(planes) && room < 0; n++ {
		room += planes[n].kind.berth()
	}
	return planes[:n]
}

// newDeckAdvice is for an aircraft that may be counting on a carrier of this turn's, in one of some zones.
func (t *turn) newDeckAdvice(zones ...zone) string {
	bought := hasKind(t.reserve(t.power), func(k *kind) bool { return k.Decks() > 0 })
	expected := slices.ContainsFunc(zones, func(z zone) bool {
		return t.atSea(z) && (bought || t.has(z, func(u unit) bool { return u.fresh && u.owner == t.power && u.kind.Decks() > 0 }))
	})
	if expected && t.profile.NewCarriersTakeFromLand && !t.profile.NewCarriersTakeAtSea {
		return ` A new carrier takes aircraft only from the factory's territory: have them there, and end its PLACE as in "with 2 fighters".`
	}
	return ""
}
