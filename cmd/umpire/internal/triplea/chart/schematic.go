package chart

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"math/cmplx"
	"slices"
)

const (
	schematicStep = 72
	// cellSteps is the room that each box of a diagram has, with its margin.
	cellSteps = 2
)

func (d *drawing) box(z *shape, centre point) {
	half := point{d.step*7/10 + 1, d.step/2 + 1}
	z.rings = []ring{boxRing(image.Rectangle{centre.Sub(half), centre.Add(half)}.Intersect(image.Rectangle{Max: d.size}))}
	z.centre, z.centred, z.boxed = centre, true, true
}

// boxTheRest draws each zone that lacks an outline as a box: at its centre if it
// has one, and otherwise in rows under the map.
func (d *drawing) boxTheRest() (notes []string) {
	drawn, cell, below := image.Rectangle{Max: d.size}, cellSteps*d.step, 0
	columns := max(1, d.size.X/cell)
	for _, z := range d.zones {
		if len(z.rings) > 0 {
			continue
		}
		at, where := z.centre, "at its centre"
		if !z.centred || !at.In(drawn) {
			at, where = point{below%columns*cell + cell/2, drawn.Max.Y + below/columns*cell + cell/2}, "under the map"
			d.size = point{max(d.size.X, cell), at.Y + cell/2}
			below++
		}
		d.box(z, at)
		notes = append(notes, fmt.Sprintf("polygons.txt has no outline of %s, so it is drawn as a box %s", z.Name, where))
	}
	return notes
}

// schematise sets the zones out as boxes on a grid, each near its neighbours.
func (d *drawing) schematise() {
	places := d.spread()
	corner := places[0]
	for _, p := range places {
		corner = complex(min(real(corner), real(p)), min(imag(corner), imag(p)))
	}
	d.step, d.size = schematicStep, point{}
	taken := map[point]bool{}
	for i, z := range d.zones {
		cell := nearestFree(places[i]-corner, taken)
		taken[cell] = true
		// Staggered rows keep most lines from running through a third box.
		centre := cell.Mul(cellSteps * d.step).Add(point{d.step + cell.Y%2*d.step, d.step})
		d.size = point{max(d.size.X, centre.X+d.step), max(d.size.Y, centre.Y+d.step)}
		d.box(z, centre)
	}
}

func nearestFree(place complex128, taken map[point]bool) point {
	away := func(p point) float64 { return cmplx.Abs(complex(float64(p.X)+float64(p.Y%2)/2, float64(p.Y)) - place) }
	for reach := 1; ; reach++ {
		var free []point
		for y := max(0, int(imag(place))-reach); y <= int(imag(place))+reach; y++ {
			for x := max(0, int(real(place))-reach); x <= int(real(place))+reach; x++ {
				if !taken[point{x, y}] {
					free = append(free, point{x, y})
				}
			}
		}
		if len(free) > 0 {
			return slices.MinFunc(free, func(a, b point) int { return cmp.Compare(away(a), away(b)) })
		}
	}
}

// spread places the zones, in cells, so that the distance between any two is as
// near as may be to the moves between them (stress majorisation).
func (d *drawing) spread() []complex128 {
	const rounds, work, widest = 60, 20_000_000, 200
	n := len(d.zones)
	moves, places := make([][]float64, n), make([]complex128, n)
	for i := range moves {
		moves[i] = d.movesFrom(i)
	}
	// It starts from each zone's moves to three far corners of the map.
	farthestFrom := func(row []float64) int { return slices.Index(row, slices.Max(row)) }
	west := moves[farthestFrom(moves[0])]
	east := moves[farthestFrom(west)]
	aside := make([]float64, n)
	for i := range aside {
		aside[i] = min(west[i], east[i])
	}
	north := moves[farthestFrom(aside)]
	for i := range places {
		places[i] = complex((west[i]-east[i])/2, north[i]/2) + cmplx.Rect(0.1, float64(i))
	}
	for range min(rounds, work/(n*n)) {
		for i, here := range places {
			var sum, weights complex128
			for j, there := range places {
				if way := here - there; way != 0 {
					weight := complex(1/(moves[i][j]*moves[i][j]), 0)
					sum += weight * (there + way*complex(moves[i][j]/cmplx.Abs(way), 0))
					weights += weight
				}
			}
			if weights != 0 {
				places[i] = sum / weights
			}
		}
	}
	// Neighbours stand more than a cell apart, unless the map is one long chain.
	scale := min(1.4, widest/(slices.Max(west)+1))
	for i := range places {
		places[i] *= complex(scale, 0)
	}
	return places
}

// movesFrom counts a zone that cannot be reached as a map's width away.
func (d *drawing) movesFrom(start int) []float64 {
	moves := slices.Repeat([]float64{math.Sqrt(float64(len(d.zones)))}, len(d.zones))
	reached := make([]bool, len(d.zones))
	moves[start], reached[start] = 0, true
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range d.zones[queue[0]].neighbours {
			if !reached[next] {
				moves[next], reached[next] = moves[queue[0]]+1, true
				queue = append(queue, next)
			}
		}
	}
	return moves
}
