package drawing

import (
	"image/color"
	"math"
	"strings"
	"unicode"

	"umpire/templates/internal/scene"
)

// Pen draws around an origin, in steps. A legend's sample is the map's own
// symbol, drawn by a pen of another size.
type Pen struct {
	drawing *Drawing
	Origin  scene.Point
	Step    float64
	// Clipped confines what is drawn to the land.
	Clipped bool
}

// PenAt returns a pen with the map's own step, whose origin is at a pixel.
func (d *Drawing) PenAt(origin scene.Point) Pen {
	return Pen{drawing: d, Origin: origin, Step: d.Frame.Step}
}

// Moved returns a pen whose origin is at p's point to, and whose step is scaled.
func (p Pen) Moved(to scene.Point, scale float64) Pen {
	p.Origin, p.Step = p.Pixel(to), p.Step*scale
	return p
}

// Snapped moves the origin to a whole pixel, so that a symbol drawn many times
// is the same bytes each time, and compresses.
func (p Pen) Snapped() Pen {
	p.Origin = scene.Pt(math.Round(p.Origin.X), math.Round(p.Origin.Y))
	return p
}

// Pixel converts a point in steps from the origin.
func (p Pen) Pixel(at scene.Point) scene.Point { return p.Origin.Add(at.Mul(p.Step)) }

// Pixels is Pixel for each point.
func (p Pen) Pixels(path []scene.Point) []scene.Point {
	out := make([]scene.Point, len(path))
	for i, at := range path {
		out[i] = p.Pixel(at)
	}
	return out
}

// PixelRect is Pixel for both corners.
func (p Pen) PixelRect(r scene.Rect) scene.Rect {
	return scene.Rect{Min: p.Pixel(r.Min), Max: p.Pixel(r.Max)}
}

// Fill paints the inside of a ring.
func (p Pen) Fill(colour color.NRGBA, ring ...scene.Point) {
	p.Add(scene.Fill{Ring: p.Pixels(ring), Colour: colour, Clipped: p.Clipped})
}

// Line draws a solid line.
func (p Pen) Line(colour color.NRGBA, width float64, path ...scene.Point) {
	p.Stroke(LineStyle{Colour: colour, Width: width}, p.Pixels(path))
}

// LineStyle is a scene.Stroke's look, in steps.
type LineStyle struct {
	Colour           color.NRGBA
	Width, Dash, Gap float64
}

// Stroke draws along a path that is already in pixels.
func (p Pen) Stroke(style LineStyle, path []scene.Point) {
	p.Add(scene.Stroke{
		Path: path, Colour: style.Colour, Clipped: p.Clipped,
		Width: style.Width * p.Step, Dash: style.Dash * p.Step, Gap: style.Gap * p.Step,
	})
}

// Box fills a rectangle inside a border.
func (p Pen) Box(r scene.Rect, face, edge color.NRGBA, border float64) {
	p.Fill(edge, r.Ring()...)
	p.Fill(face, r.Grow(-border).Ring()...)
}

// Text returns words for the caller to fit and Add.
func (p Pen) Text(words string, at scene.Point, size float64, style scene.Style, colour color.NRGBA) scene.Text {
	return scene.Text{Words: Printable(words), At: p.Pixel(at), Size: size * p.Step, Style: style, Colour: colour}
}

const maxNameLength = 40

// Printable cuts a name short, and blanks the characters that have no glyph.
func Printable(name string) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, name))
	if len(letters) > maxNameLength {
		letters = append(letters[:maxNameLength-1], '…')
	}
	return string(letters)
}

// Add paints shapes that are already in pixels.
func (p Pen) Add(shapes ...scene.Shape) { p.drawing.Add(shapes...) }
