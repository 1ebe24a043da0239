package chart

import "iter"

// grid is a spatial index: each square of the chart lists the corners near it.
type grid struct {
	// A square is 1<<shift pixels across.
	shift, columns int
	// latest leads to each square's newest entry, and that to the one before.
	latest  []int32
	entries []entry
}

type entry struct{ corner, before int32 }

func newGrid(size point) grid {
	const maxColumns = 512
	g := grid{shift: 4, entries: make([]entry, 1, 1<<13)}
	for max(size.X, size.Y)>>g.shift > maxColumns {
		g.shift++
	}
	g.columns = size.X>>g.shift + 2
	g.latest = make([]int32, g.columns*(size.Y>>g.shift+2))
	return g
}

// sampleSpacing is the longest gap between two samples of an edge, in pixels.
const sampleSpacing = 4

func (g *grid) add(corner int, at point) {
	const margin = snapDistance + sampleSpacing
	for y := max(0, at.Y-margin) >> g.shift; y <= (at.Y+margin)>>g.shift; y++ {
		for x := max(0, at.X-margin) >> g.shift; x <= (at.X+margin)>>g.shift; x++ {
			square := &g.latest[y*g.columns+x]
			g.entries = append(g.entries, entry{int32(corner), *square})
			*square = int32(len(g.entries) - 1)
		}
	}
}

// along yields enough squares to find every corner within snapDistance of an edge.
func (g *grid) along(from, to point) iter.Seq[int] {
	return func(yield func(int) bool) {
		way := to.Sub(from)
		samples := max(way.X, -way.X, way.Y, -way.Y)/sampleSpacing + 1
		for i, at, last := 1, from, -1; ; i++ {
			square := at.Y>>g.shift*g.columns + at.X>>g.shift
			if square != last && !yield(square) || i == samples {
				return
			}
			at, last = from.Add(way.Mul(i).Div(samples)), square
		}
	}
}

// newest yields a square's corners, back to the one numbered oldest.
func (g *grid) newest(square, oldest int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := g.latest[square]; i != 0 && int(g.entries[i].corner) >= oldest && yield(int(g.entries[i].corner)); {
			i = g.entries[i].before
		}
	}
}
