package terrain

import "slices"

// Walker is the terms on which one unit crosses the map.
type Walker struct {
	Map  *Map
	Kind Kind
	// Start is the hex in which the move begins.
	Start Place
	// Front is nil to ignore the enemy altogether.
	Front       Front
	IgnoreZones bool
	// ZoneToZone is the extra cost of a step from one enemy zone into another (HX-4).
	ZoneToZone int
}

// StepCost returns the cost of taking an exit, or Barred.
func (w Walker) StepCost(from Place, e Exit) int {
	cost := e.Cost[w.Kind]
	if cost == Barred || w.Front.Held(e.To) {
		return Barred
	}
	switch {
	case w.IgnoreZones || !w.Front.Zone(from) || !w.Front.Zone(e.To):
		return cost
	case from == w.Start && w.Front[e.To]&SoftZoneFlat != 0:
		return 1
	case from == w.Start && w.Front[e.To]&SoftZoneSurcharge != 0:
		return cost + 1
	}
	return cost + w.ZoneToZone
}

// Stops reports whether a zone of control ends the move in a hex (HX-4).
func (w Walker) Stops(at Place) bool {
	return !w.IgnoreZones && w.Front.Zone(at) && w.Front[at]&(SoftZoneFlat|SoftZoneSurcharge) == 0
}

// Search is Dijkstra's, as far as the allowance goes or until it reaches the
// goal, if there is one. The first hex is always within the allowance (HX-3).
func (w Walker) Search(from, goal Place, allowance int) Reach {
	r := w.Map.newReach(make([]Place, 0, 32))
	r.visit(from).previous = int32(from)
	// The frontier is sorted. Each entry is a cost and a hex in one number, so
	// that ties break by hex.
	frontier := append(make([]int64, 0, 64), int64(from))
	for len(frontier) > 0 {
		at, cost := Place(int32(frontier[0])), int(frontier[0]>>32)
		if frontier = slices.Delete(frontier, 0, 1); cost > r.Cost(at) {
			continue
		}
		if r.Hexes = append(r.Hexes, at); at == goal {
			break
		}
		if at != from && w.Stops(at) {
			continue
		}
		for _, e := range w.Map.exits[at] {
			step := w.StepCost(at, e)
			total := cost + step
			if step == Barred || total >= r.Cost(e.To) || total > allowance && at != from {
				continue
			}
			*r.visit(e.To) = visit{int32(total), int32(at)}
			entry := int64(total)<<32 | int64(e.To)
			i, _ := slices.BinarySearch(frontier, entry)
			frontier = slices.Insert(frontier, i, entry)
		}
	}
	return r
}

// Route returns the cheapest path through the stops in turn, or nil.
func (w Walker) Route(from Place, stops ...Place) []Place {
	path := []Place{from}
	for _, stop := range stops {
		if len(path) > 1 && stop != from && w.Stops(from) {
			return nil
		}
		leg := w.Search(from, stop, Unlimited).Path(stop)
		if leg == nil {
			return nil
		}
		path, from = append(path, leg[1:]...), stop
	}
	return path
}

// Follow returns as much of a path as one move covers, and what that costs.
func (w Walker) Follow(path []Place, allowance int) ([]Place, int) {
	spent := 0
	for i := 1; i < len(path); i++ {
		e, _ := w.Map.Exit(path[i-1], path[i])
		step := w.StepCost(path[i-1], e)
		if step == Barred || i > 1 && (spent+step > allowance || w.Stops(path[i-1])) {
			return path[:i], spent
		}
		spent += step
	}
	return path, spent
}

// Cost is that of a path, as far as nothing bars it.
func (w Walker) Cost(path []Place) int {
	_, cost := w.Follow(path, Unlimited)
	return cost
}
