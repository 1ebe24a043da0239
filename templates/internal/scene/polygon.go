package scene

import (
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// Polygon is the inside of one ring, ready to be asked about many points.
type Polygon struct {
	ring  orb.Ring
	bound orb.Bound
}

// NewPolygon takes a ring that runs either way round, and need not repeat its first point.
func NewPolygon(points []Point) Polygon {
	ring := make(orb.Ring, len(points))
	for i, p := range points {
		ring[i] = orb.Point{p.X, p.Y}
	}
	return Polygon{ring, ring.Bound()}
}

// Contains reports whether a point is inside the ring or on it.
func (g Polygon) Contains(p Point) bool {
	at := orb.Point{p.X, p.Y}
	// RingContains would work the bound out again for each point.
	return g.bound.Contains(at) && planar.RingContains(g.ring, at)
}

// Area is never negative.
func (g Polygon) Area() float64 { return math.Abs(planar.Area(g.ring)) }

// Len is the number of points in the ring.
func (g Polygon) Len() int { return len(g.ring) }
