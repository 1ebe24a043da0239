package main

import (
	"math"

	"github.com/paulmach/orb"
)

// point is x and y in chart units.
type point = orb.Point

// projection is Miller's cylinder, seen through lenses.
type projection struct {
	Width, Height int
	West          float64
	Equator       float64
	Scale         float64
	Lenses        []lens
}

// lens magnifies its middle and squeezes the far surroundings to make room.
type lens struct {
	At     position
	Radius float64
	// Power is what it adds to the scale at its middle, across and down.
	Power [2]float64
}

// at does not bring a longitude beyond the edges back on to the chart, so that
// a ring which crosses the join stays whole.
func (p projection) at(pos position) point {
	const fade = -1.2 // any steeper, and the land round a lens is crushed
	width := float64(p.Width)
	plain := p.miller(pos)
	seen := plain
	for _, l := range p.Lenses {
		middle := p.miller(l.At)
		// Sines keep the two edges of the chart in step.
		angle, down := 2*math.Pi*(plain[0]-middle[0])/width, plain[1]-middle[1]
		away := math.Hypot(math.Sin(angle/2)*width/math.Pi, down) / l.Radius
		strength := math.Pow(1+away*away, fade)
		seen[0] += l.Power[0] * strength * math.Sin(angle) * width / (2 * math.Pi)
		seen[1] += l.Power[1] * strength * down
	}
	return seen
}

func (p projection) miller(pos position) point {
	north := 1.25 * math.Log(math.Tan(math.Pi/4+0.4*pos[0]*math.Pi/180))
	return point{(pos[1] - p.West) / 360 * float64(p.Width), p.Equator - north*180/math.Pi*p.Scale}
}

// path projects a line, taking each leg the shorter way round the world.
func (p projection) path(positions []position) []point {
	points := make([]point, len(positions))
	previous := p.West + 180
	for i, pos := range positions {
		previous += math.Remainder(pos[1]-previous, 360)
		points[i] = p.at(position{pos[0], previous})
	}
	return points
}

func (p projection) distance(a, b point) float64 {
	return math.Hypot(math.Remainder(a[0]-b[0], float64(p.Width)), a[1]-b[1])
}
