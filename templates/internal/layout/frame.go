package layout

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// The size of a picture, in pixels.
const (
	wholeStep    = 72   // a stack's smallest print can be read at this
	closeUpWidth = 1000 // sharp on a phone, whose screen has about as many
	leastStep    = 16
	leastSide    = 320
	longestSide  = 3200
	mostPixels   = 4_000_000
	// mostHexPixels is lower, since a grid with its numbers compresses worse.
	mostHexPixels = 2_800_000
)

// What a close-up shows, in steps.
const (
	closeUpMargin = 1.7
	closeUpAcross = 6.5
	closeUpDown   = 5
	// boardCloseUp shrinks all three on a chart of zones, whose print is smaller.
	boardCloseUp = 0.8
)

// Bounds on a map, each far beyond a real one.
const (
	largestChart = 1 << 20
	mostAreas    = 10_000
	mostMarks    = 2_000
	mostPoints   = 200_000
)

func check(m *view.Map) error {
	c := m.Chart
	if c == nil {
		return errors.New("it has no chart")
	}
	if min(c.Width, c.Height, c.Step) < 1 || max(c.Width, c.Height, c.Step) > largestChart {
		return fmt.Errorf("its chart's width, height and step (%d, %d, %d) must be from 1 to %d", c.Width, c.Height, c.Step, largestChart)
	}
	points := len(m.Focus) + len(m.Shaded) + len(c.Land) + len(c.Lines) + len(m.Lines)
	for _, ring := range c.Land {
		points += len(ring)
	}
	for _, area := range c.Areas {
		points += len(area.Outline)
	}
	for _, line := range slices.Concat(c.Lines, m.Lines) {
		points += len(line.Points)
	}
	for _, arrow := range m.Arrows {
		points += len(arrow.Path)
	}
	for _, lane := range m.Lanes {
		points += len(lane.Path)
	}
	for _, zone := range c.Zones {
		for _, ring := range zone.Rings {
			points += max(len(ring), 1)
		}
	}
	marks := max(len(c.Places), len(c.Zones), len(m.Counters), len(m.Arrows), len(m.Battles), len(m.Holdings), len(m.Badges), len(m.Lanes))
	if len(c.Areas) > mostAreas || points > mostPoints || marks > mostMarks {
		return fmt.Errorf("it has more than %d areas, %d points, or %d marks of one kind", mostAreas, mostPoints, mostMarks)
	}
	return nil
}

// frame is the part of a chart that a picture shows, and its scale.
type frame struct {
	chart  scene.Rect // in chart units
	origin point      // the point of the chart at the picture's top left
	scale  float64    // pixels to a chart unit
	step   float64    // in pixels
	window scene.Rect // the picture, less its legend
}

func newFrame(m *view.Map) frame {
	f := frame{chart: scene.Rect{Max: pt(float64(m.Chart.Width), float64(m.Chart.Height))}}
	step := float64(m.Chart.Step)
	size := f.chart.Max
	scale := wholeStep / step
	if len(m.Focus) > 0 {
		points := make([]point, len(m.Focus))
		for i, p := range m.Focus {
			points[i] = f.onChart(p)
		}
		if m.Chart.Wraps {
			gather(points, f.chart.Max.X)
		}
		if len(m.Chart.Zones) > 0 {
			step *= boardCloseUp
		}
		focus := scene.Bounds(points).Grow(closeUpMargin * step)
		// Wide enough not to run to several screens on a phone.
		across := max(focus.Size().X, closeUpAcross*step, focus.Size().Y*0.7)
		size = f.chart.Nearest(pt(across, max(focus.Size().Y, closeUpDown*step)))
		room := scene.Rect{Max: f.chart.Max.Sub(size)}
		if m.Chart.Wraps && size.X < f.chart.Max.X {
			room.Min.X, room.Max.X = math.Inf(-1), math.Inf(1)
		}
		f.origin = room.Nearest(focus.Middle().Sub(size.Mul(0.5)))
		scale = max(scale, closeUpWidth/size.X)
	}
	pixels := float64(mostPixels)
	if len(m.Chart.Areas) > 500 {
		pixels = mostHexPixels
	}
	f.scale = min(scale, longestSide/max(size.X, size.Y), math.Sqrt(pixels/(size.X*size.Y)))
	f.step = min(max(float64(m.Chart.Step)*f.scale, leastStep), leastSide)
	f.window.Max = pt(max(math.Floor(size.X*f.scale), leastSide), max(math.Floor(size.Y*f.scale), leastStep))
	return f
}

// at finds a point of the chart in the picture.
func (f frame) at(p view.Point) point { return f.reined(f.onChart(p).Sub(f.origin).Mul(f.scale)) }

// reined brings a point that is far outside the picture nearer, because a line
// costs as much to draw where it is not seen.
func (f frame) reined(p point) point { return f.window.Grow(4 * longestSide).Nearest(p) }

func (f frame) onChart(p view.Point) point { return f.chart.Nearest(pt(float64(p[0]), float64(p[1]))) }

// crisp moves a path to the middles of pixels. A grid of hexes then repeats the
// same few patterns, and compresses.
func crisp(path []point) []point {
	for i, p := range path {
		path[i] = pt(math.Floor(p.X)+0.5, math.Floor(p.Y)+0.5)
	}
	return path
}

func (f frame) path(points []view.Point) []point {
	path := make([]point, len(points))
	for i, p := range points {
		path[i] = f.at(p)
	}
	return path
}

// shows reports whether any of a path's bounds are in the picture.
func (f frame) shows(path ...point) bool {
	return len(path) > 0 && f.window.Overlap(scene.Bounds(path).Grow(f.step/4)) > 0
}
