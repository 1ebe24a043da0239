package state

import (
	"slices"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

// Board is the map, with what a scenario says of each zone for good.
type Board struct {
	Atlas *atlas.Atlas
	// ByName finds a zone by the name that facts give it.
	ByName map[string]Zone
	// Compounds are the zones' names that an order must not be parted within.
	Compounds []syntax.Words
	// Sites is indexed by zone.
	Sites []Site
	// AnyCanal opens the way between two seas if one of its canals is open.
	AnyCanal bool
}

// NewBoard indexes a map. Its sites are left for the scenario to fill in.
func NewBoard(chart *atlas.Atlas) *Board {
	b := &Board{Atlas: chart, Sites: make([]Site, chart.Len()), ByName: map[string]Zone{}}
	for z := range b.Zones {
		b.ByName[b.Name(z)] = z
	}
	for _, c := range chart.Canals() {
		canal := &Canal{Canal: c}
		for _, z := range c.Between {
			b.Sites[z].Canals = append(b.Sites[z].Canals, canal)
		}
	}
	return b
}

// Neighbours lists the zones that touch one.
func (b *Board) Neighbours(z Zone) []Zone { return b.Atlas.Neighbours(z) }

// Name is a zone's full name.
func (b *Board) Name(z Zone) string { return b.Atlas.Name(z) }

// Names names some zones. It is nil for none, which a stored fact tells from empty.
func (b *Board) Names(zones []Zone) (names []string) {
	names = slices.Grow(names, len(zones))
	for _, z := range zones {
		names = append(names, b.Name(z))
	}
	return names
}

// IsSea tells a sea zone from a territory.
func (b *Board) IsSea(z Zone) bool { return b.Atlas.Sea(z) }

// Coast lists the sea zones beside a zone.
func (b *Board) Coast(z Zone) (waters []Zone) {
	for _, next := range b.Neighbours(z) {
		if b.IsSea(next) {
			waters = append(waters, next)
		}
	}
	return waters
}

// Zones yields each zone, in the map's sequence.
func (b *Board) Zones(yield func(Zone) bool) {
	for z := range Zone(len(b.Sites)) {
		if !yield(z) {
			return
		}
	}
}

// ZonesWhere lists the zones that pass a test, in the map's sequence.
func (b *Board) ZonesWhere(test func(Zone) bool) (zones []Zone) {
	for z := range b.Zones {
		if test(z) {
			zones = append(zones, z)
		}
	}
	return zones
}

// Distances counts the steps from a zone to each, through those that are open.
// A zone that is not open can still be the last. Those out of reach get far.
func (b *Board) Distances(open func(Zone) bool, from ...Zone) []int {
	steps := make([]int, len(b.Sites))
	for z := range steps {
		steps[z] = Far
	}
	queue := append(make([]Zone, 0, len(steps)), from...)
	for _, z := range from {
		steps[z] = 0
	}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		for _, next := range b.Neighbours(at) {
			if steps[next] == Far {
				if steps[next] = steps[at] + 1; open(next) {
					queue = append(queue, next)
				}
			}
		}
	}
	return steps
}

// ByWayOf names the zones between the ends of a path, if there are any.
func (b *Board) ByWayOf(path []Zone) string {
	if len(path) < 3 {
		return ""
	}
	return " by way of " + prose.And(b.Names(path[1:len(path)-1]))
}

// NameIfAny is Name, with nothing for Nowhere.
func (b *Board) NameIfAny(z Zone) string {
	if z == Nowhere {
		return ""
	}
	return b.Name(z)
}

// NamesPlace reports whether some text is exactly a zone's name or alias.
func (b *Board) NamesPlace(typed string) bool { _, ok := b.Atlas.Exact(typed); return ok }

// Zone is a territory or a sea zone.
type Zone = atlas.Zone

// Nowhere stands for no zone.
const Nowhere Zone = -1

// Site is what the scenario says of a zone for good.
type Site struct {
	// Home is its first owner, and nil at sea.
	Home *Power
	// City names its victory city, if it has one.
	City string
	// Impassable is set where nothing enters or flies over.
	Impassable bool
	// Builds, if set, is a factory's output in place of the territory's value.
	Builds *int
	// Unlimited lifts the limit on that output for its first owner.
	Unlimited bool
	// Canals has those that open into it.
	Canals []*Canal
	// GoesTo says who gets it in place of a power that takes it.
	GoesTo  map[*Power]*Power
	Terrain []*Terrain
}

// Canal is one of the map's, with what the scenario says of it.
type Canal struct {
	atlas.Canal
	// OpenTo, unless it is nil, lists the types that pass freely, in place of all aircraft.
	OpenTo []*UnitType
}

// Stops reports whether a type needs the canal's banks.
func (c *Canal) Stops(k *UnitType) bool {
	if c.OpenTo == nil {
		return k.Domain != battle.Air
	}
	return !slices.Contains(c.OpenTo, k)
}

// Far is more steps than any map has.
const Far = 9999

// AnyZone is the test that every zone passes.
func AnyZone(Zone) bool { return true }
