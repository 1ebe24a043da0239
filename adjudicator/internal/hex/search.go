package hex

import (
	"math"
	"slices"
)

// walker is the terms on which a unit crosses the map.
type walker struct {
	*scenario
	kind kind
	// start is the hex in which the move begins.
	start place
	// front is nil to ignore the enemy altogether; heedless ignores only its zones.
	front    front
	heedless bool
}

// toll returns the cost of taking an exit, or barred.
func (w walker) toll(from place, e exit) int {
	cost := e.cost[w.kind]
	if cost == barred || w.front.held(e.to) {
		return barred
	}
	switch {
	case w.heedless || !w.front.zone(from) || !w.front.zone(e.to):
		return cost
	case from == w.start && w.front[e.to]&slipFlat != 0:
		return 1
	case from == w.start && w.front[e.to]&slipSurcharge != 0:
		return cost + 1
	}
	return cost + w.zoneToZone
}

func (w walker) stops(at place) bool {
	return !w.heedless && w.front.zone(at) && w.front[at]&(slipFlat|slipSurcharge) == 0
}

// reach is the result of a search from one hex.
type reach struct {
	// hexes lists those reached, nearest first.
	hexes []place
	cells []uint16
	trail []footprint
}

// footprint is how a search came to a hex. The previous hex is 0 if it did not.
type footprint struct{ cost, previous int32 }

func (r reach) mark(at place) *footprint { return &r.trail[r.cells[at]] }

const unlimited = math.MaxInt32

func (r reach) has(at place) bool { return r.mark(at).previous != 0 }

func (r reach) cost(at place) int {
	if !r.has(at) {
		return unlimited
	}
	return int(r.mark(at).cost)
}

// path returns the way to a hex, with both ends, or nil if there is none.
func (r reach) path(to place) []place {
	if !r.has(to) {
		return nil
	}
	path := []place{to}
	for at := to; at != place(r.mark(at).previous); {
		at = place(r.mark(at).previous)
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// search is Dijkstra's, as far as the allowance goes or until it reaches the
// goal, if there is one. The first hex is always within the allowance (HX-3).
func (w walker) search(from, goal place, allowance int) reach {
	r := reach{hexes: make([]place, 0, 32), cells: w.cells, trail: make([]footprint, len(w.board.Hexes()))}
	r.mark(from).previous = int32(from)
	// Sorted, each entry a cost and a hex in one number, so ties break by hex.
	frontier := append(make([]int64, 0, 64), int64(from))
	for len(frontier) > 0 {
		at, cost := place(int32(frontier[0])), int(frontier[0]>>32)
		if frontier = slices.Delete(frontier, 0, 1); cost > r.cost(at) {
			continue
		}
		if r.hexes = append(r.hexes, at); at == goal {
			break
		}
		if at != from && w.stops(at) {
			continue
		}
		for _, e := range w.exits[at] {
			toll := w.toll(at, e)
			total := cost + toll
			if toll == barred || total >= r.cost(e.to) || total > allowance && at != from {
				continue
			}
			*r.mark(e.to) = footprint{int32(total), int32(at)}
			entry := int64(total)<<32 | int64(e.to)
			i, _ := slices.BinarySearch(frontier, entry)
			frontier = slices.Insert(frontier, i, entry)
		}
	}
	return r
}

// origin is where a kind of unit measures the map from.
type origin struct {
	kind kind
	at   place
}

// distances measures the whole map from a hex, with no enemy on it.
func (s *scenario) distances(k kind, from place) reach {
	if r, ok := s.surveyed[origin{k, from}]; ok {
		return r
	}
	return walker{scenario: s, kind: k}.search(from, nowhere, unlimited)
}

// route returns the cheapest path through the stops in turn, or nil.
func (w walker) route(from place, stops []place) []place {
	path := []place{from}
	for _, stop := range stops {
		if len(path) > 1 && stop != from && w.stops(from) {
			return nil
		}
		leg := w.search(from, stop, unlimited).path(stop)
		if leg == nil {
			return nil
		}
		path, from = append(path, leg[1:]...), stop
	}
	return path
}

// follow returns as much of a path as one move covers, and what that costs.
func (w walker) follow(path []place, allowance int) ([]place, int) {
	spent := 0
	for i := 1; i < len(path); i++ {
		e, _ := w.exit(path[i-1], path[i])
		toll := w.toll(path[i-1], e)
		if toll == barred || i > 1 && (spent+toll > allowance || w.stops(path[i-1])) {
			return path[:i], spent
		}
		spent += toll
	}
	return path, spent
}

func (w walker) cost(path []place) int {
	_, cost := w.follow(path, unlimited)
	return cost
}
