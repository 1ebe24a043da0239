package chart

import (
	"image"
	"slices"
)

// ring is a closed outline. Its last point leads back to its first.
type ring []point

func cross(a, b point) int { return a.X*b.Y - a.Y*b.X }

func dot(a, b point) int { return a.X*b.X + a.Y*b.Y }

// apart is the square of the distance between two points.
func apart(a, b point) int { return dot(a.Sub(b), a.Sub(b)) }

// offEdge is the square of the distance from p to the edge from a to b.
func offEdge(p, a, b point) float64 {
	edge, way := b.Sub(a), p.Sub(a)
	along, length := dot(edge, way), dot(edge, edge)
	switch {
	case along <= 0:
		return float64(dot(way, way))
	case along >= length:
		return float64(apart(p, b))
	}
	aside := float64(cross(edge, way))
	return aside * aside / float64(length)
}

// area is doubled, and negative for a ring that runs anticlockwise.
func (r ring) area() int {
	twice := 0
	for i := 2; i < len(r); i++ {
		twice += cross(r[i-1].Sub(r[0]), r[i].Sub(r[0]))
	}
	return twice
}

func (r ring) bounds() image.Rectangle {
	box := image.Rectangle{Min: r[0], Max: r[0]}
	for _, p := range r {
		box.Min.X, box.Min.Y = min(box.Min.X, p.X), min(box.Min.Y, p.Y)
		box.Max.X, box.Max.Y = max(box.Max.X, p.X), max(box.Max.Y, p.Y)
	}
	return box
}

// crossings lists where a row enters and leaves the ring, from the left.
func (r ring) crossings(y int) []int {
	var xs []int
	from := r[len(r)-1]
	for _, to := range r {
		if from.Y <= y != (to.Y <= y) {
			xs = append(xs, from.X+(to.X-from.X)*(y-from.Y)/(to.Y-from.Y))
		}
		from = to
	}
	slices.Sort(xs)
	return xs
}

func (r ring) holds(p point) bool {
	before, _ := slices.BinarySearch(r.crossings(p.Y), p.X)
	return before%2 == 1
}

// simplified keeps the points without which the outline would stray by more
// than the tolerance (Douglas-Peucker). A speck becomes its bounding box.
func (r ring) simplified(tolerance float64) ring {
	// Halving a long stretch bounds the work that a spiral could cause.
	const longest = 4096
	kept := make(ring, 0, len(r)/4)
	var keep func(first, last int)
	keep = func(first, last int) {
		worst, at, end := tolerance*tolerance, 0, r[last%len(r)]
		if last-first > longest {
			at = (first + last) / 2
		}
		for i := first + 1; i < last && last-first <= longest; i++ {
			if off := offEdge(r[i], r[first], end); off > worst {
				worst, at = off, i
			}
		}
		if at == 0 {
			kept = append(kept, r[first])
			return
		}
		keep(first, at)
		keep(at, last)
	}
	if keep(0, len(r)); kept.area() == 0 {
		return boxRing(r.bounds())
	}
	return kept
}

func boxRing(box image.Rectangle) ring {
	return ring{box.Min, {box.Max.X, box.Min.Y}, box.Max, {box.Min.X, box.Max.Y}}
}
