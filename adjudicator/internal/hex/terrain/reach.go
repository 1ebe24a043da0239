package terrain

import (
	"math"
	"slices"
)

// Unlimited is an allowance without bound, and the cost of a hex out of reach.
const Unlimited = math.MaxInt32

// Reach is the result of a search.
type Reach struct {
	// Hexes lists those reached, nearest first.
	Hexes  []Place
	cells  []uint16
	visits []visit
}

// visit is how a search came to a hex. The previous hex is 0 if it did not.
type visit struct{ cost, previous int32 }

func (m *Map) newReach(hexes []Place) Reach {
	return Reach{Hexes: hexes, cells: m.cells, visits: make([]visit, len(m.Board.Hexes()))}
}

func (r Reach) visit(at Place) *visit { return &r.visits[r.cells[at]] }

// Has reports whether the search came to a hex.
func (r Reach) Has(at Place) bool { return r.visit(at).previous != 0 }

// Cost is that of the cheapest way to a hex, or Unlimited if there is none.
func (r Reach) Cost(at Place) int {
	if !r.Has(at) {
		return Unlimited
	}
	return int(r.visit(at).cost)
}

// Cheaper compares hexes by their Cost.
func (r Reach) Cheaper(a, b Place) int { return r.Cost(a) - r.Cost(b) }

// Path returns the way to a hex, with both ends, or nil if there is none.
func (r Reach) Path(to Place) []Place {
	if !r.Has(to) {
		return nil
	}
	path := []Place{to}
	for at := to; at != Place(r.visit(at).previous); {
		at = Place(r.visit(at).previous)
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// End is the last place of a path.
func End(path []Place) Place { return path[len(path)-1] }

// Flood is a breadth-first search from several hexes, whose costs are in hexes.
func (m *Map) Flood(from []Place, limit int, passable func(from Place, e Exit) bool) Reach {
	r := m.newReach(slices.Clone(from))
	for _, at := range from {
		r.visit(at).previous = int32(at)
	}
	for i := 0; i < len(r.Hexes) && r.Cost(r.Hexes[i]) < limit; i++ {
		at := r.Hexes[i]
		for _, e := range m.exits[at] {
			if !r.Has(e.To) && passable(at, e) {
				*r.visit(e.To) = visit{r.visit(at).cost + 1, int32(at)}
				r.Hexes = append(r.Hexes, e.To)
			}
		}
	}
	return r
}

// HexesFrom measures the whole map in hexes by land, from the nearest of some.
func (m *Map) HexesFrom(from []Place) Reach {
	return m.Flood(from, Unlimited, func(Place, Exit) bool { return true })
}

// origin is where a kind of unit measures the map from.
type origin struct {
	kind Kind
	at   Place
}

// CostsFrom measures the whole map in movement points, with no enemy on it.
func (m *Map) CostsFrom(k Kind, from Place) Reach {
	if r, ok := m.distances[origin{k, from}]; ok {
		return r
	}
	return Walker{Map: m, Kind: k}.Search(from, Nowhere, Unlimited)
}

// Precompute keeps the answers of CostsFrom for hexes that every turn asks
// about. Games share a Map, so it is only for loading.
func (m *Map) Precompute(hexes []Place) {
	for _, at := range hexes {
		for k := range Kinds {
			m.distances[origin{k, at}] = m.CostsFrom(k, at)
		}
	}
}

// AttackHexes lists the hexes in reach from which a kind of unit could attack a
// target, nearest first.
func (m *Map) AttackHexes(k Kind, target Place, r Reach) []Place {
	var hexes []Place
	for _, e := range m.exits[target] {
		if r.Has(e.To) && m.CanEnter(k, e.To, target) {
			hexes = append(hexes, e.To)
		}
	}
	slices.SortStableFunc(hexes, r.Cheaper)
	return hexes
}
