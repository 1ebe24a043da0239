package area

import (
	"slices"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

// board is the map, with what a scenario says of each zone for good.
type board struct {
	atlas *atlas.Atlas
	// zones finds a zone by the name that facts give it.
	zones map[string]zone
	// compounds are the zones' names that an order must not be parted within.
	compounds []syntax.Words
	// sites is indexed by zone.
	sites []site
	// canals has each canal under its two sea zones, both ways round.
	canals map[[2]zone]*atlas.Canal
}

// newBoard indexes a map. Its sites are left for the scenario to fill in.
func newBoard(chart *atlas.Atlas) *board {
	b := &board{atlas: chart, sites: make([]site, chart.Len()), zones: map[string]zone{}, canals: map[[2]zone]*atlas.Canal{}}
	for z := range b.everywhere {
		b.zones[b.name(z)] = z
	}
	for _, c := range chart.Canals() {
		b.canals[c.Between], b.canals[[2]zone{c.Between[1], c.Between[0]}] = &c, &c
	}
	return b
}

// Neighbours lists the zones that touch one.
func (b *board) Neighbours(z zone) []zone { return b.atlas.Neighbours(z) }

func (b *board) name(z zone) string { return b.atlas.Name(z) }

// names names some zones. It is nil for none, which a stored fact tells from empty.
func (b *board) names(zones []zone) (names []string) {
	names = slices.Grow(names, len(zones))
	for _, z := range zones {
		names = append(names, b.name(z))
	}
	return names
}

func (b *board) atSea(z zone) bool { return b.atlas.Sea(z) }

// coast lists the sea zones beside a zone.
func (b *board) coast(z zone) (waters []zone) {
	for _, next := range b.Neighbours(z) {
		if b.atSea(next) {
			waters = append(waters, next)
		}
	}
	return waters
}

// everywhere yields each zone, in the map's sequence.
func (b *board) everywhere(yield func(zone) bool) {
	for z := range zone(len(b.sites)) {
		if !yield(z) {
			return
		}
	}
}

// zonesWhere lists the zones that pass a test, in the map's sequence.
func (b *board) zonesWhere(test func(zone) bool) (zones []zone) {
	for z := range b.everywhere {
		if test(z) {
			zones = append(zones, z)
		}
	}
	return zones
}

// distances counts the steps from a zone to each, through those that are open.
// A zone that is not open can still be the last. Those out of reach get far.
func (b *board) distances(open func(zone) bool, from ...zone) []int {
	steps := make([]int, len(b.sites))
	for z := range steps {
		steps[z] = far
	}
	queue := append(make([]zone, 0, len(steps)), from...)
	for _, z := range from {
		steps[z] = 0
	}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		for _, next := range b.Neighbours(at) {
			if steps[next] == far {
				if steps[next] = steps[at] + 1; open(next) {
					queue = append(queue, next)
				}
			}
		}
	}
	return steps
}

// byWayOf names the zones between the ends of a path, if there are any.
func (b *board) byWayOf(path []zone) string {
	if len(path) < 3 {
		return ""
	}
	return " by way of " + prose.And(b.names(path[1:len(path)-1]))
}

func (b *board) nameIfAny(z zone) string {
	if z == nowhere {
		return ""
	}
	return b.name(z)
}

func (b *board) namesPlace(typed string) bool { _, ok := b.atlas.Exact(typed); return ok }
