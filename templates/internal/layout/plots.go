package layout

import (
	"math"
	"slices"

	"umpire/templates/internal/scene"
)

// plotsToAStep is fine enough for the smallest island to have a plot.
const plotsToAStep = 12

// plots is a coarse copy of the picture, which says quickly whose ground a card
// would cover.
type plots struct {
	size          float64 // of one, in pixels
	columns, rows int
	zones         []*zone
}

func (b *board) survey() plots {
	size := max(b.step/plotsToAStep, 4)
	g := plots{size: size, columns: int(b.window.Max.X/size) + 1, rows: int(b.window.Max.Y/size) + 1}
	g.zones = make([]*zone, g.columns*g.rows)
	crossings := make([][]float64, g.rows)
	for _, p := range b.pieces {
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
func (g plots) first(pixel float64, limit int) int {
	return int(min(max(math.Ceil(pixel/g.size-0.5), 0), float64(limit)))
}

func (g plots) middle(x, y int) point { return pt(float64(x)+0.5, float64(y)+0.5).Mul(g.size) }

// mean averages a measure of the plots under a box. It stops counting once the
// mean is sure to be more than enough.
func (g plots) mean(box scene.Rect, measure func(*zone) float64, enough float64) float64 {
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

// seen lists the middles of a zone's plots.
func (g plots) seen(z *zone) []point {
	var middles []point
	for i, owner := range g.zones {
		if owner == z {
			middles = append(middles, g.middle(i%g.columns, i/g.columns))
		}
	}
	return middles
}
