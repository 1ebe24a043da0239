package drawing

import (
	"cmp"
	"math"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// regroup moves points round a chart that wraps until they span the least width.
func regroup(points []scene.Point, width float64) {
	slices.SortFunc(points, func(a, b scene.Point) int { return cmp.Compare(a.X, b.X) })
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

// WrapWidth is the way once round a chart that wraps, in pixels.
func (f *Frame) WrapWidth() float64 { return f.Chart.Max.X * f.Scale }

// AtUnclamped is like At, but lets a point lie past the edge of a chart that wraps.
func (f *Frame) AtUnclamped(p view.Point) scene.Point {
	if !f.wraps {
		return f.At(p)
	}
	width := f.Chart.Max.X
	return scene.Pt(min(max(float64(p[0]), -width), 2*width), f.OnChart(p).Y).Sub(f.Origin).Mul(f.Scale)
}

// NearestCopy moves a point by whole laps to where it is closest to another.
func (f *Frame) NearestCopy(p, to scene.Point) scene.Point {
	if f.wraps {
		p.X = to.X + math.Remainder(p.X-to.X, f.WrapWidth())
	}
	return p
}

// Unwrap is a path in pixels, with each leg going the shorter way round.
func (f *Frame) Unwrap(points []view.Point) []scene.Point {
	path := make([]scene.Point, len(points))
	for i, p := range points {
		if path[i] = f.AtUnclamped(p); i > 0 {
			path[i] = f.NearestCopy(path[i], path[i-1])
		}
	}
	return path
}

// VisibleCopies lists the copies of a path that are in the picture. One that
// crosses the join is seen at both edges of the whole map.
func (f *Frame) VisibleCopies(path []scene.Point) [][]scene.Point {
	laps := []float64{0}
	if f.wraps {
		laps = []float64{0, -1, 1}
	}
	var seen [][]scene.Point
	bounds := scene.Bounds(path).Ring()
	for _, lap := range laps {
		if shift := scene.Pt(lap*f.WrapWidth(), 0); !f.Shows(bounds[0].Add(shift), bounds[2].Add(shift)) {
			continue
		}
		moved := make([]scene.Point, len(path))
		for i, p := range path {
			moved[i] = f.clampFar(p.Add(scene.Pt(lap*f.WrapWidth(), 0)))
		}
		if f.Shows(moved...) {
			seen = append(seen, moved)
		}
	}
	return seen
}
