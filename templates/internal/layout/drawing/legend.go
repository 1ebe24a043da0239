package drawing

import (
	"cmp"
	"slices"

	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// legendKey is one entry of the legend. Whatever draws something adds its key, so
// the legend explains what is in the picture and nothing else.
type legendKey struct {
	group   KeyGroup
	meaning string
	sample  func(Pen)
}

// KeyGroup sorts the legend.
type KeyGroup int

// The groups, in the order that the legend has them.
const (
	SideKeys KeyGroup = iota
	UnitKeys
	StateKeys
	MarkKeys
	GroundKeys
	LineKeys
	TownKeys
)

const maxKeys = 48

// largeMap is the width, in pixels, past which the legend does not grow with the picture.
const largeMap = 1500

// zoneLegend shrinks a large legend to suit the small print of a chart of zones.
const zoneLegend = 0.7

// The room for a sample, around its pen's origin.
var (
	SampleBox  = scene.Around(scene.Point{}, 0.7, 0.5)
	SampleLine = []scene.Point{{X: -0.33}, {X: 0.33}}
)

// AddKey adds an entry to the legend, unless it is there. Its sample is drawn
// within SampleBox, when the drawing is finished.
func (d *Drawing) AddKey(group KeyGroup, meaning string, sample func(Pen)) {
	known := slices.ContainsFunc(d.legend, func(k legendKey) bool { return k.group == group && k.meaning == meaning })
	if !known && meaning != "" && len(d.legend) < maxKeys {
		d.legend = append(d.legend, legendKey{group, meaning, sample})
	}
}

// drawLegend runs the notes and then the keys in rows under the map, and returns the picture's
// height. Its size follows the picture's width, which a phone shows whole.
func (d *Drawing) drawLegend() float64 {
	const across, margin, rowHeight, spacing = 17.0, 0.25, 0.68, 0.35
	slices.SortStableFunc(d.legend, func(a, b legendKey) int {
		return cmp.Or(cmp.Compare(a.group, b.group), cmp.Compare(a.meaning, b.meaning))
	})
	p := Pen{drawing: d, Origin: scene.Pt(0, d.Frame.Window.Max.Y), Step: d.Frame.Window.Max.X / across}
	if size := d.Frame.Window.Max; size.X > largeMap {
		// A large map is read zoomed in, and its legend with it.
		p.Step = 0.9 * largeMap / across
		if len(d.m.Chart.Zones) > 0 {
			p.Step *= zoneLegend
		}
	}
	width := d.Frame.Window.Max.X / p.Step

	backdrop := len(d.Scene.Shapes)
	at := scene.Pt(margin, d.drawNotes(p, margin, width-margin)+margin/2+rowHeight/2)
	for _, k := range d.legend {
		meaning := p.Text(k.meaning, scene.Point{}, 0.38, scene.Regular, palette.Ink)
		lead := SampleBox.Size().X + 0.14
		length := lead + meaning.Width()/p.Step
		if at.X > margin && at.X+length > width-margin {
			at = scene.Pt(margin, at.Y+rowHeight)
		}
		k.sample(p.Moved(at.Add(scene.Pt(SampleBox.Max.X, 0)), 1))
		meaning.At = p.Pixel(at.Add(scene.Pt((lead+length)/2, 0)))
		d.Add(meaning)
		at.X += length + spacing
	}
	strip := p.PixelRect(scene.Rect{Min: scene.Pt(-1, 0), Max: scene.Pt(width+1, at.Y+rowHeight/2+margin/2)})
	// The backdrop also hides what runs off the bottom of a close-up.
	bleed := scene.Rect{Min: strip.Min, Max: strip.Max.Add(scene.Pt(0, 1))}
	d.Scene.Shapes = slices.Insert(d.Scene.Shapes, backdrop, scene.Shape(scene.Fill{Ring: bleed.Ring(), Colour: palette.Paper}))
	return strip.Max.Y
}
