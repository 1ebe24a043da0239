package areas

import (
	"math"
	"slices"

	"umpire/templates/internal/scene"
)

// Finding the sea costs time in proportion to the coast's points. Once this many
// have been looked at, the remaining voyages are drawn straight.
const maxWork = 30_000_000

// seaRoute bends a voyage that is given only by its ends into the gentlest curve
// that keeps it off the land, as far as one can.
func (l *layout) seaRoute(from, to scene.Point) []scene.Point {
	// The whole coast counts, so that a close-up has the same curve as the map.
	var coasts []scene.Polygon
	for _, ring := range l.m.Chart.Land {
		if l.work < maxWork {
			coasts = append(coasts, scene.NewPolygon(l.frame.Path(ring)))
		}
	}
	best, least := []scene.Point{from, to}, math.Inf(1)
	for _, bulge := range []float64{0, 0.12, -0.12, 0.25, -0.25, 0.4, -0.4, 0.55, -0.55} {
		if l.work >= maxWork {
			break
		}
		path, cost := curve(from, to, bulge), 4*math.Abs(bulge)
		for _, at := range path {
			if l.blocked(at, coasts) {
				cost++
			}
		}
		if cost < least {
			best, least = path, cost
		}
	}
	return best
}

func (l *layout) blocked(at scene.Point, coasts []scene.Polygon) bool {
	return !l.frame.Chart.Contains(at.Mul(1/l.frame.Scale).Add(l.frame.Origin)) || slices.ContainsFunc(coasts, func(coast scene.Polygon) bool {
		l.work += coast.Len() + 1
		return coast.Contains(at)
	})
}

// curve is a parabola whose middle stands off by a share of its length.
func curve(from, to scene.Point, bulge float64) []scene.Point {
	const legs = 24
	chord, path := to.Sub(from), make([]scene.Point, legs+1)
	for i := range path {
		t := float64(i) / legs
		path[i] = from.Add(chord.Mul(t)).Add(chord.Across().Mul(4 * bulge * t * (1 - t)))
	}
	return path
}
