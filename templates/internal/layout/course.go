package layout

import (
	"math"
	"slices"

	"umpire/templates/internal/scene"
)

// Finding the sea costs time in proportion to the coast's points. Once this many
// have been looked at, the remaining voyages are drawn straight.
const mostSoundings = 30_000_000

// bySea bends a voyage that is given only by its ends into the gentlest curve
// that keeps it off the land, as far as one can.
func (s *sheet) bySea(from, to point) []point {
	// The whole coast counts, so that a close-up has the same curve as the map.
	var coasts []scene.Polygon
	for _, ring := range s.m.Chart.Land {
		if s.soundings < mostSoundings {
			coasts = append(coasts, scene.NewPolygon(s.path(ring)))
		}
	}
	best, least := []point{from, to}, math.Inf(1)
	for _, bulge := range []float64{0, 0.12, -0.12, 0.25, -0.25, 0.4, -0.4, 0.55, -0.55} {
		if s.soundings >= mostSoundings {
			break
		}
		path, cost := curve(from, to, bulge), 4*math.Abs(bulge)
		for _, at := range path {
			if s.aground(at, coasts) {
				cost++
			}
		}
		if cost < least {
			best, least = path, cost
		}
	}
	return best
}

func (s *sheet) aground(at point, coasts []scene.Polygon) bool {
	return !s.chart.Holds(at.Mul(1/s.scale).Add(s.origin)) || slices.ContainsFunc(coasts, func(coast scene.Polygon) bool {
		s.soundings += coast.Len() + 1
		return coast.Contains(at)
	})
}

// curve is a parabola whose middle stands off by a share of its length.
func curve(from, to point, bulge float64) []point {
	const legs = 24
	chord, path := to.Sub(from), make([]point, legs+1)
	for i := range path {
		t := float64(i) / legs
		path[i] = from.Add(chord.Mul(t)).Add(chord.Across().Mul(4 * bulge * t * (1 - t)))
	}
	return path
}

// alongside moves a path to its right, off the road that it may follow.
func alongside(path []point, by float64) []point {
	moved := make([]point, len(path))
	for i, at := range path {
		heading := path[min(i+1, len(path)-1)].Sub(path[max(i-1, 0)])
		moved[i] = at.Add(heading.Unit().Across().Mul(by))
	}
	return moved
}

// shorten pulls a path's end back, but leaves some of its first leg.
func shorten(path []point, by float64) []point {
	for last := len(path) - 1; ; last-- {
		leg := path[last].Sub(path[last-1])
		if last == 1 {
			by = min(by, leg.Len()*0.9)
		}
		if by < leg.Len() || last == 1 {
			return append(path[:last:last], path[last].Sub(leg.Unit().Mul(by)))
		}
		by -= leg.Len()
	}
}
