package chart

import (
	"cmp"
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

func (r ring) after(i int) point {
	if i+1 == len(r) {
		return r[0]
	}
	return r[i+1]
}

// smoothed drops, in place, the stair-steps that are most of a trace's points.
func (r ring) smoothed() ring {
	const longest = 6 // pixels: over more, the errors would add up
	kept := r[:1]
	for i := 1; i < len(r); i++ {
		last, next := kept[len(kept)-1], r.after(i)
		aside, length := cross(next.Sub(last), r[i].Sub(last)), apart(last, next)
		if length > longest*longest || 2*aside*aside > length || apart(last, r[i]) > length {
			kept = append(kept, r[i])
		}
	}
	return kept
}

func (r ring) leftmost() int {
	return slices.Index(r, slices.MinFunc(r, func(a, b point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) }))
}

// bends reports the points, from first up to end, without which the way from a
// to b would stray by more than the tolerance (Douglas-Peucker). The numbers
// may run on into a second lap.
func (r ring) bends(first, end int, a, b point, tolerance float64, report func(int)) {
	// Cutting a long stretch away from its ends bounds the work of a spiral.
	const longest = 512
	worst, at := tolerance*tolerance, -1
	for i := first; i < end; i++ {
		p := i
		if p >= len(r) {
			p -= len(r)
		}
		if off := offEdge(r[p], a, b); off > worst {
			worst, at = off, i
		}
	}
	if at < 0 {
		return
	}
	if end-first > longest {
		at = min(max(at, first+(end-first)/8), end-(end-first)/8)
	}
	report(at)
	r.bends(first, at, a, r[at%len(r)], tolerance, report)
	r.bends(at+1, end, r[at%len(r)], b, tolerance, report)
}

func boxRing(box image.Rectangle) ring {
	return ring{box.Min, image.Pt(box.Max.X, box.Min.Y), box.Max, image.Pt(box.Min.X, box.Max.Y)}
}

func (r ring) shift(by point) {
	for i := range r {
		r[i] = r[i].Add(by)
	}
}
