package geo

import (
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// Toward is the point at a fraction of the way from p to q.
func Toward(p, q orb.Point, fraction float64) orb.Point {
	return orb.Point{p[0] + (q[0]-p[0])*fraction, p[1] + (q[1]-p[1])*fraction}
}

// DistanceToLine is the distance from p to the nearest point of a line, which
// may be a single point.
func DistanceToLine(p orb.Point, line ...orb.Point) float64 {
	if len(line) == 1 {
		return planar.Distance(p, line[0])
	}
	return planar.DistanceFrom(orb.LineString(line), p)
}
