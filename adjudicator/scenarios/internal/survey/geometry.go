package main

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/simplify"

	"umpire/adjudicator/scenarios/internal/geo"
	"umpire/adjudicator/view"
)

// point is x and y in chart units.
type point = orb.Point

func toPoint(p view.Point) point { return point{float64(p[0]), float64(p[1])} }

func rounded(p point) view.Point { return view.Point{int(math.Round(p[0])), int(math.Round(p[1]))} }

// separates reports whether a line has p on one side and q on the other.
func separates(line []point, p, q point) bool {
	left := func(a, b, c point) bool { return (b[0]-a[0])*(c[1]-a[1]) < (b[1]-a[1])*(c[0]-a[0]) }
	parted := false
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		if left(a, b, p) != left(a, b, q) && left(p, q, a) != left(p, q, b) {
			parted = !parted
		}
	}
	return parted
}

// clip cuts a ring to the rectangle from 0,0 to corner (Sutherland-Hodgman).
func clip(ring []point, corner point) []point {
	for axis, limit := range corner {
		ring = clipToHalfPlane(ring, func(p point) float64 { return p[axis] })
		ring = clipToHalfPlane(ring, func(p point) float64 { return limit - p[axis] })
	}
	return ring
}

// clipToHalfPlane keeps the part of a ring where depth is not negative.
func clipToHalfPlane(ring []point, depth func(point) float64) []point {
	var kept []point
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		da, db := depth(a), depth(b)
		if da >= 0 {
			kept = append(kept, a)
		}
		if (da >= 0) != (db >= 0) {
			kept = append(kept, geo.Toward(a, b, da/(da-db)))
		}
	}
	return kept
}

// outlineOf is the part of a ring that lies on a chart, simplified.
func outlineOf(ring []point, corner point, tolerance float64) []point {
	return simplify.DouglasPeucker(tolerance).LineString(clip(ring, corner))
}

// inAny reports whether one of the rings holds p.
func inAny(rings [][]point, p point) bool {
	return slices.ContainsFunc(rings, func(ring []point) bool { return planar.RingContains(ring, p) })
}
