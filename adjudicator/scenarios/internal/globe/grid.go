package main

import (
	"image"
	"math"
)

// grid holds a label for each cell of the chart. Its right edge joins its left.
type grid struct {
	*source
	width, height int
	labels        []label
}

// headings go clockwise from the east.
var headings = [4]image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

func newGrid(s *source) *grid {
	p := s.Projection
	return &grid{s, p.Width, p.Height, make([]label, p.Width*p.Height)}
}

func (g *grid) wrapped(p image.Point) image.Point {
	return image.Pt((p.X%g.width+g.width)%g.width, p.Y)
}

func (g *grid) inRange(p image.Point) bool { return p.Y >= 0 && p.Y < g.height }
func (g *grid) index(p image.Point) int    { return p.Y*g.width + g.wrapped(p).X }
func (g *grid) cell(i int) image.Point     { return image.Pt(i%g.width, i/g.width) }

func (g *grid) at(p image.Point) label {
	if !g.inRange(p) {
		return offChart
	}
	return g.labels[g.index(p)]
}

func (g *grid) set(p image.Point, l label) {
	if g.inRange(p) {
		g.labels[g.index(p)] = l
	}
}

func toPoint(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

func rounded(p point) image.Point { return image.Pt(int(math.Round(p[0])), int(math.Round(p[1]))) }

func bounds(points []point, margin float64) image.Rectangle {
	var r image.Rectangle
	for _, p := range points {
		r = r.Union(image.Rectangle{rounded(p), rounded(p)}.Inset(-1 - int(margin)))
	}
	return r
}

// region is a connected run of cells with one label.
type region struct {
	label label
	cells []image.Point
	// sharedSides counts the sides that it shares with each other label.
	sharedSides []int
}

func (g *grid) eachRegion(visit func(region)) {
	seen := make([]bool, len(g.labels))
	for i := range g.labels {
		if seen[i] {
			continue
		}
		seen[i] = true
		p := region{g.labels[i], []image.Point{g.cell(i)}, make([]int, len(g.zones))}
		for next := 0; next < len(p.cells); next++ {
			for _, heading := range headings {
				to := p.cells[next].Add(heading)
				if l := g.at(to); l != p.label {
					p.sharedSides[l]++
				} else if !seen[g.index(to)] {
					seen[g.index(to)] = true
					p.cells = append(p.cells, to)
				}
			}
		}
		visit(p)
	}
}

// mergeSmallRegions gives each region that is too small to the neighbour with which
// it shares the longest border.
func (g *grid) mergeSmallRegions(minCells func(label) int) {
	g.eachRegion(func(p region) {
		if len(p.cells) >= minCells(p.label) {
			return
		}
		p.sharedSides[offChart] = 0
		largest := water
		for l, sides := range p.sharedSides {
			if sides > p.sharedSides[largest] {
				largest = label(l)
			}
		}
		for _, cell := range p.cells {
			g.set(cell, largest)
		}
	})
}

// centres finds the point of each zone that is farthest from its edge, by a search
// from every edge inward, unless the source names one.
func (g *grid) centres() []image.Point {
	centres := make([]image.Point, len(g.zones))
	visited := make([]bool, len(g.labels))
	var queue []image.Point
	visit := func(p image.Point) {
		if g.inRange(p) && !visited[g.index(p)] {
			visited[g.index(p)] = true
			queue = append(queue, g.wrapped(p))
		}
	}
	for i, l := range g.labels {
		for _, heading := range headings {
			// Counters where the chart's edges join would be cut in two.
			if p := g.cell(i); p.X == 0 || g.at(p.Add(heading)) != l {
				visit(p)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		centres[g.at(p)] = p
		for _, heading := range headings {
			visit(p.Add(heading))
			visit(p.Add(heading).Add(image.Pt(-heading.Y, heading.X)))
		}
	}
	for i, z := range g.zones {
		if z.Centre != nil {
			centres[i] = g.wrapped(rounded(g.Projection.at(*z.Centre)))
		}
	}
	return centres
}
