package main

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/simplify"
)

// In chart units.
const (
	minContact = 13
	tolerance  = 1.15
)

// arc is the border between two labels, from one junction to the next. Both
// sides use the same points, so that their outlines meet exactly.
type arc struct {
	sides  pair
	points []image.Point
}

// pair has the lower label first.
type pair [2]label

func pairOf(a, b label) pair { return pair{min(a, b), max(a, b)} }

// directedArc is an arc as one ring follows it.
type directedArc struct {
	*arc
	backwards bool
}

type borders struct {
	*grid
	arcs []*arc
	// rings holds the outer rings of each label.
	rings [][][]directedArc
	// moved says how far a junction has gone, if a sliver was closed there.
	moved map[image.Point]image.Point
}

// edge is one side of a cell, from a corner, with the cell on its right.
type edge struct {
	from    image.Point
	heading int
}

// rightOf is where the cell on an edge's right lies, from its corner.
var rightOf = [4]image.Point{{}, {X: -1}, {X: -1, Y: -1}, {Y: -1}}

func (e edge) right() image.Point { return e.from.Add(rightOf[e.heading]) }
func (e edge) left() image.Point  { return e.from.Add(rightOf[(e.heading+3)%4]) }
func (e edge) to() image.Point    { return e.from.Add(headings[e.heading]) }

func (g *grid) trace() *borders {
	b := &borders{grid: g, rings: make([][][]directedArc, len(g.zones)), moved: map[image.Point]image.Point{}}
	walked, arcs := map[edge]bool{}, map[edge]*arc{}
	for i, l := range g.labels {
		// Every ring has an edge that heads east.
		start := edge{from: g.cell(i)}
		if g.at(start.left()) == l || g.zones[l].kind == unplayed || walked[start] {
			continue
		}
		edges, area := g.walk(start), 0
		for _, e := range edges {
			walked[edge{g.wrapped(e.from), e.heading}] = true
			area += e.from.X * headings[e.heading].Y
		}
		if parts := b.split(edges, arcs); area > 0 {
			b.rings[l] = append(b.rings[l], parts)
		}
	}
	return b
}

// walk follows a border with its zone on the right, back to where it began.
func (g *grid) walk(start edge) []edge {
	own := g.at(start.right())
	var edges []edge
	for e := start; len(edges) == 0 || (edge{g.wrapped(e.from), e.heading}) != start; {
		edges = append(edges, e)
		e.from = e.to()
		if g.at(e.right()) != own {
			e.heading = (e.heading + 1) % 4
		} else if g.at(e.left()) == own {
			e.heading = (e.heading + 3) % 4
		}
	}
	return edges
}

// junction reports whether more than two borders meet at a corner.
func (g *grid) junction(corner image.Point) bool {
	count := 0
	for heading := range headings {
		if e := (edge{corner, heading}); g.at(e.left()) != g.at(e.right()) {
			count++
		}
	}
	return count > 2
}

// split cuts a ring at its junctions. known holds the arcs found so far, by the
// edge with which the other side will end them.
func (b *borders) split(edges []edge, known map[edge]*arc) []directedArc {
	atJunction := func(e edge) bool { return b.junction(e.from) }
	// A ring with none starts at its top left corner, whichever side walks it.
	first := slices.IndexFunc(edges, atJunction)
	if first < 0 {
		first = slices.Index(edges, slices.MinFunc(edges, func(x, y edge) int {
			return cmp.Or(x.from.Y-y.from.Y, x.from.X-y.from.X)
		}))
	}
	edges = slices.Concat(edges[first:], edges[:first])
	var parts []directedArc
	for len(edges) > 0 {
		length := slices.IndexFunc(edges[1:], atJunction) + 1
		if length == 0 {
			length = len(edges)
		}
		head, tail := edges[0], edges[length-1]
		if a, ok := known[edge{b.wrapped(tail.from), tail.heading}]; ok {
			parts = append(parts, directedArc{a, true})
		} else {
			a := &arc{pairOf(b.at(head.left()), b.at(head.right())), []image.Point{head.from}}
			for _, e := range edges[:length] {
				a.points = append(a.points, e.to())
			}
			known[edge{b.wrapped(head.to()), (head.heading + 2) % 4}] = a
			b.arcs, parts = append(b.arcs, a), append(parts, directedArc{arc: a})
		}
		edges = edges[length:]
	}
	return parts
}

// junctionAt is where a junction is once slivers have been closed, on the same side
// of the chart's join.
func (b *borders) junctionAt(p image.Point) image.Point {
	for {
		shift, ok := b.moved[b.wrapped(p)]
		if !ok {
			return p
		}
		p = p.Add(shift)
	}
}

// line is an arc as it is drawn: simplified, and ending where its junctions are.
func (b *borders) line(a *arc) []point {
	first, last := a.points[0], a.points[len(a.points)-1]
	from, to := toPoint(b.junctionAt(first)), toPoint(b.junctionAt(last))
	if from == to && first != last && len(a.points) < 3*minContact {
		return []point{from}
	}
	line := []point{from}
	for _, corner := range a.points[1 : len(a.points)-1] {
		// Leaving out the points that a junction has moved past avoids a kink.
		p := toPoint(corner)
		if planar.Distance(p, toPoint(first)) > 1.5*planar.Distance(from, toPoint(first)) && planar.Distance(p, toPoint(last)) > 1.5*planar.Distance(to, toPoint(last)) {
			line = append(line, p)
		}
	}
	if !b.zones[a.sides[0]].kind.isLand() && !b.zones[a.sides[1]].kind.isLand() {
		return simplify.DouglasPeucker(3 * tolerance).LineString(append(line, to))
	}
	return simplify.DouglasPeucker(tolerance).LineString(append(line, to))
}

// contacts measures the border between each two zones that have one.
func (b *borders) contacts() map[pair]float64 {
	lengths := map[pair]float64{}
	for _, a := range b.arcs {
		if !b.zones[a.sides[0]].kind.playable() || !b.zones[a.sides[1]].kind.playable() {
			continue
		}
		line := b.line(a)
		for i := 1; i < len(line); i++ {
			lengths[a.sides] += planar.Distance(line[i-1], line[i])
		}
	}
	return lengths
}

// closeSlivers shrinks each border that is too short to see to a point, where
// zones do not count as touching. The shortest goes first, since closing one
// can lengthen the next.
func (b *borders) closeSlivers() []pair {
	var closed []pair
	for {
		lengths := b.contacts()
		slivers := slices.DeleteFunc(slices.Collect(maps.Keys(lengths)), func(p pair) bool {
			return lengths[p] >= minContact || slices.Contains(closed, p)
		})
		if len(slivers) == 0 {
			return closed
		}
		shortest := slices.MinFunc(slivers, func(p, q pair) int {
			return cmp.Or(cmp.Compare(lengths[p], lengths[q]), slices.Compare(p[:], q[:]))
		})
		closed = append(closed, shortest)
		for _, a := range b.arcs {
			if a.sides == shortest {
				b.closeSliver(a)
			}
		}
	}
}

func (b *borders) closeSliver(a *arc) {
	ends := []image.Point{b.junctionAt(a.points[0]), b.junctionAt(a.points[len(a.points)-1])}
	middle := ends[0].Add(ends[1]).Div(2)
	// The middle may be a junction that has moved away, which would make a loop.
	if _, left := b.moved[b.wrapped(middle)]; left {
		middle = ends[0]
	}
	for _, end := range ends {
		if end != middle {
			b.moved[b.wrapped(end)] = middle.Sub(end)
		}
	}
}

// outline joins a ring's arcs.
func (b *borders) outline(parts []directedArc) []image.Point {
	var ring []image.Point
	for _, l := range parts {
		line := b.line(l.arc)
		if l.backwards {
			slices.Reverse(line)
		}
		// The other side may have traced the arc across the join, a chart's width away.
		var shift image.Point
		if len(ring) > 0 {
			shift = ring[len(ring)-1].Sub(rounded(line[0]))
		}
		for _, p := range line {
			ring = append(ring, rounded(p).Add(shift))
		}
	}
	ring = slices.Compact(ring)
	return ring[:len(ring)-1]
}
