package layout

import (
	"cmp"
	"math"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// gather moves points round a chart that wraps until they span the least width.
func gather(points []point, width float64) {
	slices.SortFunc(points, func(a, b point) int { return cmp.Compare(a.X, b.X) })
	first, widest := 0, points[0].X+width-points[len(points)-1].X
	for i := 1; i < len(points); i++ {
		if gap := points[i].X - points[i-1].X; gap > widest {
			first, widest = i, gap
		}
	}
	for i := range first {
		points[i].X += width
	}
}

// lap is the way once round a chart that wraps, in pixels.
func (s *sheet) lap() float64 { return s.chart.Max.X * s.scale }

// beyond is like at, but lets a point lie past the edge of a chart that wraps.
func (s *sheet) beyond(p view.Point) point {
	if !s.m.Chart.Wraps {
		return s.at(p)
	}
	width := s.chart.Max.X
	return pt(min(max(float64(p[0]), -width), 2*width), s.onChart(p).Y).Sub(s.origin).Mul(s.scale)
}

// near moves a point by whole laps to where it is closest to another.
func (s *sheet) near(p, to point) point {
	if s.m.Chart.Wraps {
		p.X = to.X + math.Remainder(p.X-to.X, s.lap())
	}
	return p
}

// unrolled is a path in pixels, with each leg going the shorter way round.
func (s *sheet) unrolled(points []view.Point) []point {
	path := make([]point, len(points))
	for i, p := range points {
		if path[i] = s.beyond(p); i > 0 {
			path[i] = s.near(path[i], path[i-1])
		}
	}
	return path
}

// sightings lists the copies of a path that are in the picture. One that
// crosses the join is seen at both edges of the whole map.
func (s *sheet) sightings(path []point) [][]point {
	laps := []float64{0}
	if s.m.Chart.Wraps {
		laps = []float64{0, -1, 1}
	}
	var seen [][]point
	bounds := scene.Bounds(path).Ring()
	for _, lap := range laps {
		if shift := pt(lap*s.lap(), 0); !s.shows(bounds[0].Add(shift), bounds[2].Add(shift)) {
			continue
		}
		moved := make([]point, len(path))
		for i, p := range path {
			moved[i] = s.reined(p.Add(pt(lap*s.lap(), 0)))
		}
		if s.shows(moved...) {
			seen = append(seen, moved)
		}
	}
	return seen
}
