package seabox

import (
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// way is a path into an area. It begins where the unit does, and is nil if
// there is none.
type way struct {
	path []*place
	// cost is in movement for a ship, and in range for an aircraft.
	cost int
}

func (w way) entered() int { return len(w.path) - 1 }

// ending is the whole path, with the port that it may lead to.
func (w way) ending(to *place) []*place {
	return lists.Either(to.port, append(slices.Clip(w.path), to), w.path)
}

// boxFlights is the range that an aircraft pays for each box (SB-2).
var boxFlights = [...]int{0, 1, 3, 6, 10}

// explore finds the cheapest way into each area that enters no more than so
// many. Of equally cheap ways it keeps the shortest.
func explore(c *chart, from *place, most int, toll func(*place) int) []way {
	best := make([]way, len(c.areas))
	frontier := []way{{path: []*place{from}}}
	if !from.port {
		best[from.id] = frontier[0]
	}
	for ; most > 0 && frontier != nil; most-- {
		var next []way
		for _, w := range frontier {
			for _, area := range w.path[w.entered()].next {
				if cost := w.cost + toll(area); best[area.id].path == nil || cost < best[area.id].cost {
					best[area.id] = way{append(slices.Clip(w.path), area), cost}
					next = append(next, best[area.id])
				}
			}
		}
		frontier = next
	}
	return best
}

func flights(c *chart, from *place) []way {
	return explore(c, from, len(c.areas), func(area *place) int { return area.flight })
}

// landfall is the cheapest of the ways that end at a place or off its quays.
func landfall(ways []way, to *place) (best way) {
	if !to.port {
		return ways[to.id]
	}
	for _, area := range to.next {
		if w := ways[area.id]; w.path != nil && (best.path == nil || w.cost < best.cost) {
			best = w
		}
	}
	return best
}

// present reports whether a side has warships or aircraft on patrol in an area.
// Escorts are not on patrol (ES-11).
func (p *position) present(s *side, area *place) bool {
	return slices.ContainsFunc(s.units, func(u *unit) bool {
		return p.of(u).at == area && !p.of(u).escorting() && !u.dives() && !u.carriesTroops()
	})
}

// contested marks the areas in which presence slows a side's surface ships (SB-3).
func (p *position) contested(s *side, options rules.Options) []bool {
	slowed := make([]bool, len(p.areas))
	for _, area := range p.areas {
		slowed[area.id] = options.On(presenceOption) && p.present(s.enemy, area) && !p.present(s, area)
	}
	return slowed
}

// voyages finds a ship's ways within a range, under presence or not.
func (t *impulse) voyages(from *place, reach int, slowed bool) []way {
	return explore(t.chart, from, reach, func(area *place) int { return lists.Either(slowed && t.slowed[area.id], 2, 1) })
}

// highestBox is the best that a unit can pay for at the end of a way, or -1.
func highestBox(u *unitType, w way) int {
	if w.path == nil {
		return -1
	}
	if u.floats() {
		return max(-1, min(topBox, u.movement-w.cost))
	}
	above, _ := slices.BinarySearch(boxFlights[:], u.reach-w.cost+1)
	return above - 1
}

// reach gives the highest box that a unit can take in each area, or -1.
func (t *impulse) reach(u *unit) []int {
	boxes := slices.Repeat([]int{-1}, len(t.areas))
	pc := t.of(u)
	if pc.at == nil || !pc.at.port || pc.carrier != nil || pc.down || pc.damaged {
		return boxes
	}
	if u.flies() {
		for i, w := range flights(t.chart, pc.at) {
			boxes[i] = lists.Either(t.weather[i].foul(), -1, highestBox(u.unitType, w))
		}
		return boxes
	}
	for i, w := range t.voyages(pc.at, u.reach, u.surfaced()) {
		boxes[i] = highestBox(u.unitType, w)
	}
	return boxes
}
