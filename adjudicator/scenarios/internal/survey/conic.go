package main

import (
	"math"
	"slices"

	"umpire/adjudicator/internal/hex/board"
)

// conic is the equidistant conic projection, for a northern map that spans too
// many latitudes for a flat one.
type conic struct {
	Meridian  float64
	Parallels [2]float64
}

// project gives kilometres to the right of and below the cone's apex.
func (c *conic) project(p position) point {
	const radian = math.Pi / 180
	south, north := c.Parallels[0]*radian, c.Parallels[1]*radian
	taper := math.Sin(south)
	if south != north {
		taper = (math.Cos(south) - math.Cos(north)) / (north - south)
	}
	radius := (math.Cos(south)/taper + south - p[0]*radian) / radian * kmPerDegree
	// The cone is slit opposite its meridian, far from the chart.
	sin, cos := math.Sincos(taper * math.Remainder(p[1]-c.Meridian, 360) * radian)
	return point{radius * sin, radius * cos}
}

// mayShow reports whether a coast can appear on the chart. On a cone, Antarctica's
// would surround it.
func (g grid) mayShow(ring []position) bool {
	corner := toPoint(board.Extent(g.Columns, g.Rows))
	return g.Conic == nil || slices.ContainsFunc(g.projectAll(ring), func(p point) bool {
		return p[0] >= 0 && p[1] >= 0 && p[0] <= corner[0] && p[1] <= corner[1]
	})
}
