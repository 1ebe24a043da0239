package drawing

import (
	"math"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// The size of a picture, in pixels.
const (
	wholeMapStep = 72  // a stack's smallest print can be read at this
	closeUpWidth = 750 // twice the width of a phone's page, which keeps print sharp
	minStep      = 16
	minSide      = 320
	maxSide      = 3200
	maxPixels    = 4_000_000
	// maxHexPixels is lower, since a grid with its numbers compresses worse.
	maxHexPixels = 2_800_000
)

// closeUp is the least that a close-up shows, in steps: round its focus, and in all.
type closeUp struct{ margin, across, down float64 }

var (
	// Five columns of hexes are the most at which a stack's print can be read on a phone.
	areaCloseUp = closeUp{margin: 1.35, across: 4.45, down: 5}
	zoneCloseUp = closeUp{margin: 1.36, across: 5.2, down: 4}
)

// Frame is the part of a chart that a picture shows, and its scale.
type Frame struct {
	Chart  scene.Rect  // in chart units
	Origin scene.Point // the point of the chart at the picture's top left
	Scale  float64     // pixels to a chart unit
	Step   float64     // in pixels
	Window scene.Rect  // the picture, less its legend
	wraps  bool        // whether the left edge joins the right
}

func newFrame(m *view.Map) Frame {
	f := Frame{wraps: m.Chart.Wraps, Chart: scene.Rect{Max: scene.Pt(float64(m.Chart.Width), float64(m.Chart.Height))}}
	step := float64(m.Chart.Step)
	size := f.Chart.Max
	scale := wholeMapStep / step
	if len(m.Focus) > 0 {
		points := make([]scene.Point, len(m.Focus))
		for i, p := range m.Focus {
			points[i] = f.OnChart(p)
		}
		if m.Chart.Wraps {
			regroup(points, f.Chart.Max.X)
		}
		least := areaCloseUp
		if len(m.Chart.Zones) > 0 {
			least = zoneCloseUp
		}
		focus := scene.Bounds(points).Grow(least.margin * step)
		// Wide enough not to run to several screens on a phone.
		across := max(focus.Size().X, least.across*step, focus.Size().Y*0.65)
		size = f.Chart.Nearest(scene.Pt(across, max(focus.Size().Y, least.down*step)))
		room := scene.Rect{Max: f.Chart.Max.Sub(size)}
		if m.Chart.Wraps && size.X < f.Chart.Max.X {
			room.Min.X, room.Max.X = math.Inf(-1), math.Inf(1)
		}
		f.Origin = room.Nearest(focus.Middle().Sub(size.Mul(0.5)))
		scale = max(scale, closeUpWidth/size.X)
	}
	pixels := float64(maxPixels)
	if len(m.Chart.Areas) > 500 {
		pixels = maxHexPixels
	}
	f.Scale = min(scale, maxSide/max(size.X, size.Y), math.Sqrt(pixels/(size.X*size.Y)))
	f.Step = min(max(float64(m.Chart.Step)*f.Scale, minStep), minSide)
	f.Window.Max = scene.Pt(max(math.Floor(size.X*f.Scale), minSide), max(math.Floor(size.Y*f.Scale), minStep))
	return f
}

// At finds a point of the chart in the picture.
func (f *Frame) At(p view.Point) scene.Point {
	return f.clampFar(f.OnChart(p).Sub(f.Origin).Mul(f.Scale))
}

// clampFar brings a point that is far outside the picture nearer, because a line
// costs as much to draw where it is not seen.
func (f *Frame) clampFar(p scene.Point) scene.Point { return f.Window.Grow(4 * maxSide).Nearest(p) }

// OnChart returns the nearest point within the chart, in chart units.
func (f *Frame) OnChart(p view.Point) scene.Point {
	return f.Chart.Nearest(scene.Pt(float64(p[0]), float64(p[1])))
}

// Path is At for each point.
func (f *Frame) Path(points []view.Point) []scene.Point {
	path := make([]scene.Point, len(points))
	for i, p := range points {
		path[i] = f.At(p)
	}
	return path
}

// Shows reports whether any of a path's bounds are in the picture.
func (f *Frame) Shows(path ...scene.Point) bool {
	return len(path) > 0 && f.Window.Overlap(scene.Bounds(path).Grow(f.Step/4)) > 0
}

// Fits reports whether all of a box is in the picture.
func (f *Frame) Fits(box scene.Rect) bool {
	return f.Window.Contains(box.Min) && f.Window.Contains(box.Max)
}
