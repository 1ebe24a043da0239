package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
)

// Which track is most worth converting (EF-2), for advice and for the stand-in.

// shortfall is how far each of a side's units is from its network, as the crow flies.
func (r *railways) shortfall(t *turn, network reach) map[*unit]int {
	overland := t.flood(network.hexes, unlimited, func(place, exit) bool { return true })
	gaps := map[*unit]int{}
	for _, u := range t.fielded(t.side) {
		gaps[u] = min(overland.cost(t.at(u)), mostFactor)
	}
	return gaps
}

// bestRun finds the conversion in reach that brings the network nearest to the
// units that are farthest from it.
func (r *railways) bestRun(t *turn, u *unit, f front) (best conversion, found bool) {
	network, near := r.network(t.position, u.side, f, nil), t.destinations(u, f)
	gaps, units, highest := r.shortfall(t, network), t.fielded(u.side), 0
	for _, start := range lists.Only(near.hexes, network.has) {
		points := (t.allowance(u) - near.cost(start)) / lists.Either(u.engineer, 1, 1+r.labour)
		runs := t.flood([]place{start}, points, func(_ place, e exit) bool {
			return e.railed() && r.gauge[e.to] != u.side.id && !f.held(e.to) && !f.zone(e.to)
		})
		for _, end := range runs.hexes[1:] {
			gain := runs.cost(end)
			for _, other := range units {
				d := t.board.Distance(t.at(other), end)
				gain += max(0, gaps[other]*gaps[other]-d*d)
			}
			if gain > highest && !f.zone(start) && t.fits(u, end) {
				best, highest = conversion{unit: u, from: start, to: end}, gain
			}
		}
	}
	return best, highest > 0
}

// standIn puts each engineer to work, or sends it to the railhead that is most needed.
func (r *railways) standIn(s *standIn) {
	if s.side != s.mover || s.paused {
		return
	}
	f := s.front(s.side)
	var taken []place
	for _, u := range lists.Only(s.fielded(s.side), func(u *unit) bool { return u.engineer }) {
		if c, ok := r.bestRun(s.turn, u, f); ok && s.try(c, r.convert) {
			s.settled[u.id], taken = true, append(taken, c.to)
			continue
		}
		heads := lists.Only(r.railheads(s.position, s.side), func(at place) bool { return !slices.Contains(taken, at) })
		goal := s.side.home
		if len(heads) > 0 {
			gaps := r.shortfall(s.turn, r.network(s.position, s.side, f, nil))
			need := func(at place) (sum int) {
				for other, gap := range gaps {
					sum += lists.Either(s.board.Distance(s.at(other), at) <= gap+2, gap*gap, 0)
				}
				return sum - s.board.Distance(s.at(u), at)
			}
			goal = slices.MaxFunc(heads, func(a, b place) int { return need(a) - need(b) })
		}
		s.errands[u], taken = goal, append(taken, goal)
	}
}
