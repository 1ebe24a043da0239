package chart

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"
)

const schematicStep = 72

// diagram puts each zone in a cell. Its rows are staggered, like bricks, which
// gives a box six near neighbours.
type diagram struct {
	zones []*shape
	cells []point
	taken map[point]int
}

func placeOf(cell point) complex128 {
	return complex(float64(cell.X)+float64(cell.Y&1)/2, float64(cell.Y))
}

// layOutDiagram sets the zones out as boxes, each near its neighbours.
func (d *drawing) layOutDiagram() {
	g := diagram{zones: d.zones, taken: map[point]int{}}
	for i, place := range d.idealPlaces() {
		g.cells = append(g.cells, g.nearestFree(place))
		g.taken[g.cells[i]] = i
	}
	g.shortenLinks()
	d.step = schematicStep
	centres := make(ring, len(g.cells))
	for i, cell := range g.cells {
		centres[i] = cell.Mul(cellSteps * d.step).Add(image.Pt(cell.Y&1*d.step, 0))
	}
	whole := centres.bounds().Inset(-d.step)
	d.size = whole.Size()
	for i, z := range d.zones {
		d.box(z, centres[i].Sub(whole.Min))
	}
}

func cellsRound(place complex128, reach int) []point {
	middle := image.Pt(int(math.Round(real(place))), int(math.Round(imag(place))))
	var cells []point
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			cells = append(cells, middle.Add(image.Pt(x, y)))
		}
	}
	return cells
}

func (g *diagram) nearestFree(place complex128) point {
	for reach := 1; ; reach *= 2 {
		free := slices.DeleteFunc(cellsRound(place, reach), func(cell point) bool { _, taken := g.taken[cell]; return taken })
		if len(free) > 0 {
			return slices.MinFunc(free, func(a, b point) int { return cmp.Compare(cmplx.Abs(placeOf(a)-place), cmplx.Abs(placeOf(b)-place)) })
		}
	}
}

// shortenLinks moves or swaps boxes wherever that shortens their lines.
func (g *diagram) shortenLinks() {
	const passes = 12
	for range passes {
		for i := range g.zones {
			for _, cell := range cellsRound(placeOf(g.cells[i]), 2) {
				other, taken := g.taken[cell]
				if !taken {
					other = i
				}
				from, before := g.cells[i], g.linkCost(i)+g.linkCost(other)
				g.cells[other], g.cells[i] = from, cell
				if g.linkCost(i)+g.linkCost(other) >= before {
					g.cells[other], g.cells[i] = cell, from
					continue
				}
				delete(g.taken, from)
				g.taken[g.cells[other]], g.taken[cell] = other, i
			}
		}
	}
}

// linkCost sums the squares of a zone's lines. Those of a hub past the first few
// are left out, which bounds the work.
func (g *diagram) linkCost(zone int) float64 {
	const maxLinks = 24
	total, neighbours := 0.0, g.zones[zone].neighbours
	for _, n := range neighbours[:min(len(neighbours), maxLinks)] {
		way := placeOf(g.cells[n]) - placeOf(g.cells[zone])
		total += real(way)*real(way) + imag(way)*imag(way)
	}
	return total
}

// idealPlaces places the zones, in cells, so that the distance between any two is as
// near as may be to the moves between them (stress majorisation).
func (d *drawing) idealPlaces() []complex128 {
	const rounds, maxWork, maxWidth = 60, 20_000_000, 200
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
	for range min(rounds, maxWork/(n*n)) {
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
	scale := min(1.4, maxWidth/(slices.Max(west)+1))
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
