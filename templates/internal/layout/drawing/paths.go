package drawing

import (
	"math"

	"umpire/templates/internal/scene"
)

// Closed returns a copy of a ring that ends at its first point.
func Closed(ring []scene.Point) []scene.Point {
	return append(ring[:len(ring):len(ring)], ring[:min(1, len(ring))]...)
}

// Ellipse approximates one by 20 points.
func Ellipse(middle scene.Point, width, height float64) []scene.Point {
	ring := make([]scene.Point, 20)
	for i := range ring {
		turn := scene.Turn(float64(i) / float64(len(ring)))
		ring[i] = middle.Add(scene.Pt(turn.X*width/2, turn.Y*height/2))
	}
	return ring
}

// Disc is an Ellipse as high as it is wide.
func Disc(middle scene.Point, diameter float64) []scene.Point {
	return Ellipse(middle, diameter, diameter)
}

// RegularPolygon has its first corner so many sides clockwise from the right.
func RegularPolygon(sides int, radius, first float64) []scene.Point {
	ring := make([]scene.Point, sides)
	for i := range ring {
		ring[i] = scene.Turn((float64(i) + first) / float64(sides)).Mul(radius)
	}
	return ring
}

// Between goes a share of the way, from 0 to 1, from one point to another.
func Between(from, to scene.Point, share float64) scene.Point {
	return from.Add(to.Sub(from).Mul(share))
}

// SnapToPixels moves a path to the middles of pixels. A grid of hexes then repeats the
// same few patterns, and compresses.
func SnapToPixels(path []scene.Point) []scene.Point {
	for i, p := range path {
		path[i] = scene.Pt(math.Floor(p.X)+0.5, math.Floor(p.Y)+0.5)
	}
	return path
}

// Alongside moves a path to its right, off the road that it may follow.
func Alongside(path []scene.Point, by float64) []scene.Point {
	moved := make([]scene.Point, len(path))
	for i, at := range path {
		heading := path[min(i+1, len(path)-1)].Sub(path[max(i-1, 0)])
		moved[i] = at.Add(heading.Unit().Across().Mul(by))
	}
	return moved
}

// Shorten pulls a path's end back, but leaves some of its first leg.
func Shorten(path []scene.Point, by float64) []scene.Point {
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
