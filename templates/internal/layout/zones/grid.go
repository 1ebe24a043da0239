package zones

import (
	"math"
	"slices"

	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/scene"
)

// cellsPerStep is fine enough for the smallest island to have a cell.
const cellsPerStep = 12

// zoneGrid is a coarse copy of the picture, which says quickly whose ground a card
// would cover.
type zoneGrid struct {
	size          float64 // of one, in pixels
	columns, rows int
	zones         []*zone
}

func newZoneGrid(frame *drawing.Frame, rings []visibleRing) zoneGrid {
	size := max(frame.Step/cellsPerStep, 4)
	g := zoneGrid{size: size, columns: int(frame.Window.Max.X/size) + 1, rows: int(frame.Window.Max.Y/size) + 1}
	g.zones = make([]*zone, g.columns*g.rows)
	crossings := make([][]float64, g.rows)
	for _, p := range rings {
		for i, from := range p.path {
			to := p.path[(i+1)%len(p.path)]
			for y := g.first(min(from.Y, to.Y), g.rows); y < g.first(max(from.Y, to.Y), g.rows); y++ {
				crossings[y] = append(crossings[y], from.X+(to.X-from.X)*(g.middle(0, y).Y-from.Y)/(to.Y-from.Y))
			}
		}
		for y, xs := range crossings {
			slices.Sort(xs)
			for i := 1; i < len(xs); i += 2 {
				for x := g.first(xs[i-1], g.columns); x < g.first(xs[i], g.columns); x++ {
					g.zones[y*g.columns+x] = p.zone
				}
			}
			crossings[y] = xs[:0]
		}
	}
	return g
}

// first is the first row or column whose middle is at or past a pixel.
func (g zoneGrid) first(pixel float64, limit int) int {
	return int(min(max(math.Ceil(pixel/g.size-0.5), 0), float64(limit)))
}

func (g zoneGrid) middle(x, y int) scene.Point {
	return scene.Pt(float64(x)+0.5, float64(y)+0.5).Mul(g.size)
}

// mean averages a measure of the cells under a box. It stops counting once the
// mean is sure to be more than enough.
func (g zoneGrid) mean(box scene.Rect, measure func(*zone) float64, enough float64) float64 {
	left, right := g.first(box.Min.X, g.columns), g.first(box.Max.X, g.columns)
	top, bottom := g.first(box.Min.Y, g.rows), g.first(box.Max.Y, g.rows)
	var last *zone
	total, value := 0.0, measure(nil)
	count := float64(max(1, (right-left)*(bottom-top)))
	for y := top; y < bottom && total <= enough*count; y++ {
		for _, z := range g.zones[y*g.columns+left : y*g.columns+right] {
			if z != last {
				last, value = z, measure(z)
			}
			total += value
		}
	}
	return total / count
}

// cellsOf lists the middles of a zone's cells.
func (g zoneGrid) cellsOf(z *zone) []scene.Point {
	var middles []scene.Point
	for i, owner := range g.zones {
		if owner == z {
			middles = append(middles, g.middle(i%g.columns, i/g.columns))
		}
	}
	return middles
}
