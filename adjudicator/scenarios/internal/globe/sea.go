package main

import "image"

const minBay = 150 // cells

// paintSeas floods the water from every seed at once. A cell goes to the nearest
// seed that can reach it, so borders are straight and none leaps an isthmus.
func (g *grid) paintSeas() error {
	type candidate struct {
		cell  image.Point
		seed  point
		label label
	}
	const queuesPerUnit = 4
	queues := make([][]candidate, queuesPerUnit*(g.width+g.height))
	for i, z := range g.zones {
		if z.kind.isLand() {
			continue
		}
		for n, seed := range g.Projection.path(z.Seeds) {
			if g.at(rounded(seed)) != water {
				return g.file.Errorf(z.Name.Line, "the seed %v is not on water", z.Seeds[n])
			}
			queues[0] = append(queues[0], candidate{rounded(seed), seed, label(i)})
		}
	}
	for now := range queues {
		for ; len(queues[now]) > 0; queues[now] = queues[now][1:] {
			w := queues[now][0]
			if g.at(w.cell) != water {
				continue
			}
			g.set(w.cell, w.label)
			for _, heading := range headings {
				if to := w.cell.Add(heading); g.at(to) == water {
					due := max(now, int(queuesPerUnit*g.Projection.distance(toPoint(to), w.seed)))
					queues[due] = append(queues[due], candidate{to, w.seed, w.label})
				}
			}
		}
		queues[now] = nil
	}
	g.mergeSmallRegions(func(l label) int {
		if g.zones[l].kind == sea {
			return minBay
		}
		return 0
	})
	return nil
}
