package chart

import (
	"image"
	"slices"
)

// settleCentres gives each zone a centre of its own, on the chart.
func (d *drawing) settleCentres() {
	taken := map[point]bool{}
	for _, s := range d.shapes() {
		if !s.centred || !s.centre.In(image.Rectangle{Max: d.size}) {
			s.centre = s.middle()
		}
		for taken[s.centre] {
			if s.centre.X++; s.centre.X > d.size.X {
				s.centre = point{0, s.centre.Y + 1}
			}
		}
		taken[s.centre] = true
		d.size.Y = max(d.size.Y, s.centre.Y)
	}
}

// middle is that of the widest stretch across the largest ring, half way down.
func (s *shape) middle() point {
	largest := slices.MaxFunc(s.rings, func(a, b ring) int { return max(a.area(), -a.area()) - max(b.area(), -b.area()) })
	box := largest.bounds()
	middle, widest := box.Min.Add(box.Max).Div(2), 0
	xs := largest.crossings(middle.Y)
	for i := 1; i < len(xs); i += 2 {
		if width := xs[i] - xs[i-1]; width > widest {
			middle.X, widest = xs[i-1]+width/2, width
		}
	}
	return middle
}
