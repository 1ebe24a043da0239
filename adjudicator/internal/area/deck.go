package area

import "umpire/adjudicator/internal/lists"

// berth is the room that an aircraft takes on a carrier. One that is there only
// by a waiver takes the least.
func (k *kind) berth() int { return max(1, k.berths(1)) }

func berths(planes []unit) int { return lists.Sum(planes, func(u unit) int { return u.kind.berth() }) }

// fitting returns as many of some aircraft as there is room for.
func fitting(planes []unit, room int) []unit {
	return lists.Only(planes, func(u unit) bool {
		fits := u.kind.berth() <= room
		room -= lists.Either(fits, u.kind.berth(), 0)
		return fits
	})
}

// overflow returns the first of some aircraft, enough to make up a lack of room.
func overflow(planes []unit, room int) []unit {
	n := 0
	for ; n < len(planes) && room < 0; n++ {
		room += planes[n].kind.berth()
	}
	return planes[:n]
}
