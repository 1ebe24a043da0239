// Package layout decides what a map looks like. It turns a view.Map into a
// scene, and knows no file format.
//
// Sizes are in steps, the distance between neighbouring areas, so that a
// close-up is the whole map magnified.
package layout

import (
	"image/color"
	"math"
	"strings"
	"unicode"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

type point = scene.Point

var pt = scene.Pt

// sheet is one map being laid out.
type sheet struct {
	scene.Scene
	frame
	m *view.Map
	// obstacles are what labels keep clear of.
	obstacles []obstacle
	// stacks holds the room taken by the counters on the map.
	stacks []scene.Rect
	legend []key
	// looks holds those of the sides, if the map has colours of its own.
	looks     []power
	soundings int
}

// Map lays out a map and its legend.
func Map(m *view.Map) (*scene.Scene, error) {
	if err := check(m); err != nil {
		return nil, err
	}
	s := &sheet{m: m, frame: newFrame(m)}
	if len(m.Chart.Zones) > 0 {
		s.drawBoard()
	} else {
		s.drawAreas()
	}
	bottom := s.drawLegend()
	s.Width, s.Height = int(s.window.Max.X), int(math.Ceil(bottom))
	return &s.Scene, nil
}

func (s *sheet) drawAreas() {
	s.Background, s.Ground = seaColour, outOfPlay
	s.drawGround()
	s.drawShading()
	s.drawBattles()
	s.drawWorks("fort")
	s.drawLines()
	s.drawJourneys()
	s.drawAreaNames()
	s.drawCounters()
	s.drawTowns()
	s.drawWorks("airfield", "large airfield")
	s.drawAttacks()
	s.drawLabels()
}

func (s *sheet) add(shapes ...scene.Shape) { s.Shapes = append(s.Shapes, shapes...) }

// pen draws around an origin, in steps. A legend's sample is the map's own
// symbol, drawn by a pen of another size.
type pen struct {
	sheet   *sheet
	origin  point
	step    float64
	clipped bool
}

func (s *sheet) penAt(origin point) pen { return pen{sheet: s, origin: origin, step: s.step} }

// moved returns a pen whose origin is at p's point to, and whose step is scaled.
func (p pen) moved(to point, scale float64) pen {
	p.origin, p.step = p.pixel(to), p.step*scale
	return p
}

// snapped moves the origin to a whole pixel, so that a symbol drawn many times
// is the same bytes each time, and compresses.
func (p pen) snapped() pen {
	p.origin = pt(math.Round(p.origin.X), math.Round(p.origin.Y))
	return p
}

func (p pen) pixel(at point) point { return p.origin.Add(at.Mul(p.step)) }

func (p pen) pixels(path []point) []point {
	out := make([]point, len(path))
	for i, at := range path {
		out[i] = p.pixel(at)
	}
	return out
}

func (p pen) rect(r scene.Rect) scene.Rect {
	return scene.Rect{Min: p.pixel(r.Min), Max: p.pixel(r.Max)}
}

func (p pen) fill(colour color.NRGBA, ring ...point) {
	p.sheet.add(scene.Fill{Ring: p.pixels(ring), Colour: colour, Clipped: p.clipped})
}

func (p pen) line(colour color.NRGBA, width float64, path ...point) {
	p.stroke(stroke{colour: colour, width: width}, p.pixels(path))
}

// stroke is a scene.Stroke's look, in steps.
type stroke struct {
	colour           color.NRGBA
	width, dash, gap float64
}

// stroke draws along a path that is already in pixels.
func (p pen) stroke(look stroke, path []point) {
	p.sheet.add(scene.Stroke{
		Path: path, Colour: look.colour, Clipped: p.clipped,
		Width: look.width * p.step, Dash: look.dash * p.step, Gap: look.gap * p.step,
	})
}

// plate fills a rectangle inside a border.
func (p pen) plate(r scene.Rect, face, edge color.NRGBA, border float64) {
	p.fill(edge, r.Ring()...)
	p.fill(face, r.Grow(-border).Ring()...)
}

func (p pen) text(words string, at point, size float64, style scene.Style, colour color.NRGBA) scene.Text {
	return scene.Text{Words: printable(words), At: p.pixel(at), Size: size * p.step, Style: style, Colour: colour}
}

const longestName = 40

func printable(name string) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, name))
	if len(letters) > longestName {
		letters = append(letters[:longestName-1], '…')
	}
	return string(letters)
}

func closed(ring []point) []point {
	return append(ring[:len(ring):len(ring)], ring[:min(1, len(ring))]...)
}

func ellipse(middle point, width, height float64) []point {
	ring := make([]point, 20)
	for i := range ring {
		turn := scene.Turn(float64(i) / float64(len(ring)))
		ring[i] = middle.Add(pt(turn.X*width/2, turn.Y*height/2))
	}
	return ring
}

func disc(middle point, diameter float64) []point { return ellipse(middle, diameter, diameter) }
