package chart

import (
	"math"
	"slices"
)

// canalLine is a line for a canal, where its seas come closest beside its banks.
// It is nil if they are too far apart for one to make sense.
func (d *drawing) canalLine(c Canal) []point {
	west, east, banks := d.corners(c.Between[0]), d.corners(c.Between[1]), d.corners(c.Banks...)
	if len(west) == 0 || len(east) == 0 || len(banks) == 0 {
		return nil
	}
	var from, to point
	least := math.Inf(1)
	for _, p := range west {
		across := nearest(east, p)
		if way := distance(p, across) + distance(p, nearest(banks, p)); way < least {
			least, from, to = way, p, across
		}
	}
	if least > 2*float64(d.step) {
		return nil
	}
	// Each end runs out to sea, so that even seas that touch have a line.
	seaward := func(mouth point, sea string) point {
		way := d.zones[d.byName[sea]].centre.Sub(mouth)
		return mouth.Add(way.Mul(d.step / 5).Div(max(1, d.step/5, int(distance(way, point{})))))
	}
	return []point{seaward(from, c.Between[0]), from, to, seaward(to, c.Between[1])}
}

// corners lists those of some zones, or a sample if they are very many.
func (d *drawing) corners(names ...string) []point {
	const maxPoints = 500
	var all, sample []point
	for _, name := range names {
		if i, ok := d.byName[name]; ok {
			all = append(all, slices.Concat(d.zones[i].rings...)...)
		}
	}
	for i := 0; i < len(all); i += len(all)/maxPoints + 1 {
		sample = append(sample, all[i])
	}
	return sample
}

func distance(a, b point) float64 { return math.Sqrt(float64(distanceSquared(a, b))) }

func nearest(points []point, to point) point {
	return slices.MinFunc(points, func(a, b point) int { return distanceSquared(a, to) - distanceSquared(b, to) })
}
