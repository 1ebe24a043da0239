// Package drawing has what every kind of map is drawn with: the frame that turns
// points of the chart into pixels, a pen, the legend, the obstacles that labels
// keep clear of, and the lines and symbols that all maps share.
package drawing

import (
	"math"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// Drawing is one map being laid out.
type Drawing struct {
	Scene scene.Scene
	Frame Frame
	m     *view.Map
	// Obstacles are what labels keep clear of.
	Obstacles []Obstacle
	legend    []legendKey
	notes     []note
}

// New begins an empty drawing of a map, which must have a chart.
func New(m *view.Map) *Drawing { return &Drawing{m: m, Frame: newFrame(m)} }

// Finish adds the legend, and returns the whole picture.
func (d *Drawing) Finish() *scene.Scene {
	bottom := d.drawLegend()
	d.Scene.Width, d.Scene.Height = int(d.Frame.Window.Max.X), int(math.Ceil(bottom))
	d.Scene.Scale = d.Frame.Scale
	return &d.Scene
}

// AddStack notes the room that a point's counters have taken, and keeps labels clear of it.
func (d *Drawing) AddStack(at view.Point, room scene.Rect) {
	d.Scene.Stacks = append(d.Scene.Stacks, scene.Stack{At: at, Room: room})
	d.Avoid(room, MarkCost)
}

// Add paints shapes over all that is there.
func (d *Drawing) Add(shapes ...scene.Shape) { d.Scene.Shapes = append(d.Scene.Shapes, shapes...) }

// RaiseText moves the words among the shapes from some index on above the rest of them.
func (d *Drawing) RaiseText(first int) {
	words, rest := lo.FilterReject(d.Scene.Shapes[first:], func(s scene.Shape, _ int) bool {
		_, isText := s.(scene.Text)
		return isText
	})
	d.Scene.Shapes = append(append(d.Scene.Shapes[:first], rest...), words...)
}

// HasCoast reports whether there is a coast to confine terrain and rivers to.
func (d *Drawing) HasCoast() bool { return len(d.m.Chart.Land) > 0 }
