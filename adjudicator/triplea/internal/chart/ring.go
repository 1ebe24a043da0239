package chart

import (
	"cmp"
	"image"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/simplify"
)

// ring is a closed outline, in whole pixels. Its last point leads back to its first.
type ring []point

func toOrb(p point) orb.Point { return orb.Point{float64(p.X), float64(p.Y)} }

// toOrb reuses the space of buffer, which may be nil.
func (r ring) toOrb(buffer orb.Ring) orb.Ring {
	converted := slices.Grow(buffer[:0], len(r))[:len(r)]
	for i, p := range r {
		converted[i] = toOrb(p)
	}
	return converted
}

func cross(a, b point) int { return a.X*b.Y - a.Y*b.X }

func dot(a, b point) int { return a.X*b.X + a.Y*b.Y }

// distanceSquared is the square of the distance between two points.
func distanceSquared(a, b point) int { return dot(a.Sub(b), a.Sub(b)) }

// area is negative for a ring that runs anticlockwise on the screen.
func (r ring) area() float64 { return planar.Area(r.toOrb(nil)) }

func (r ring) bounds() image.Rectangle {
	box := image.Rectangle{Min: r[0], Max: r[0]}
	for _, p := range r {
		box.Min.X, box.Min.Y = min(box.Min.X, p.X), min(box.Min.Y, p.Y)
		box.Max.X, box.Max.Y = max(box.Max.X, p.X), max(box.Max.Y, p.Y)
	}
	return box
}

// appendCrossings adds where a row enters and leaves the ring, in no order.
func (r ring) appendCrossings(xs []int, y int) []int {
	from := r[len(r)-1]
	for _, to := range r {
		if from.Y <= y != (to.Y <= y) {
			xs = append(xs, from.X+(to.X-from.X)*(y-from.Y)/(to.Y-from.Y))
		}
		from = to
	}
	return xs
}

func (r ring) after(i int) point {
	if i+1 == len(r) {
		return r[0]
	}
	return r[i+1]
}

// smoothed drops, in place, the stair-steps that are most of a trace's points. It
// takes one pass, where orb's Douglas-Peucker would double the time of a drawing.
func (r ring) smoothed() ring {
	const maxSpan = 6 // in pixels; over a longer span the errors would add up
	kept := r[:1]
	for i := 1; i < len(r); i++ {
		last, next := kept[len(kept)-1], r.after(i)
		aside, length := cross(next.Sub(last), r[i].Sub(last)), distanceSquared(last, next)
		if length > maxSpan*maxSpan || 2*aside*aside > length || distanceSquared(last, r[i]) > length {
			kept = append(kept, r[i])
		}
	}
	return kept
}

// lineSimplifier reuses its space, since a map has thousands of short lines.
type lineSimplifier struct{ scratch orb.LineString }

// keptPoints simplifies a line (Douglas-Peucker), and returns the indexes of the
// points that stay between its ends. It cuts a long line into pieces and keeps
// their joints, since the time for a spiral grows with the square of its length.
func (s *lineSimplifier) keptPoints(line []orb.Point, tolerance float64) (kept []int) {
	const maxPieceEdges = 512
	last := len(line) - 1
	pieces := (last + maxPieceEdges - 1) / maxPieceEdges
	for n := range pieces {
		from, to := last*n/pieces, last*(n+1)/pieces
		if n > 0 {
			kept = append(kept, from)
		}
		// The simplifier overwrites the line, and does not say which points it kept.
		s.scratch = append(s.scratch[:0], line[from:to+1]...)
		simple := simplify.DouglasPeucker(tolerance).LineString(s.scratch)
		for _, p := range simple[1 : len(simple)-1] {
			from += 1 + slices.Index(line[from+1:], p)
			kept = append(kept, from)
		}
	}
	return kept
}

func (r ring) leftmost() int {
	return slices.Index(r, slices.MinFunc(r, func(a, b point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) }))
}

func boxRing(box image.Rectangle) ring {
	return ring{box.Min, image.Pt(box.Max.X, box.Min.Y), box.Max, image.Pt(box.Min.X, box.Max.Y)}
}

func (r ring) shift(by point) {
	for i := range r {
		r[i] = r[i].Add(by)
	}
}
