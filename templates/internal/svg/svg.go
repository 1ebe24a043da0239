// Package svg writes a scene as an SVG element, to stand inside an HTML page.
package svg

import (
	"fmt"
	"html"
	"image/color"
	"math"
	"strconv"
	"strings"

	"umpire/templates/internal/scene"
)

var styles = map[scene.Style]string{
	scene.Regular: `font-weight="500"`, scene.Bold: `font-weight="700"`, scene.Italic: `font-style="italic"`,
}

// Element writes a scene. The id must be unique in the page, and the title
// stands in for the picture.
func Element(s *scene.Scene, id, title string) string {
	var w writer
	fmt.Fprintf(&w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" role="img" aria-label="%s" font-family="Go, sans-serif">`,
		s.Width, s.Height, html.EscapeString(title))
	var land strings.Builder
	for _, ring := range s.Clip {
		land.WriteString(path(ring) + "z")
	}
	// The outer clip keeps what lies past the edges out of a zoomed-out view.
	fmt.Fprintf(&w, `<clipPath id="%[1]s-edge"><path d="M0 0H%[2]dV%[3]dH0z"/></clipPath><clipPath id="%[1]s-land"><path d="%[4]s"/></clipPath>`+
		`<g clip-path="url(#%[1]s-edge)"><path d="M0 0H%[2]dV%[3]dH0z" fill="%[5]s"/><path d="%[4]s" fill="%[6]s"/>`,
		id, s.Width, s.Height, land.String(), Colour(s.Background), Colour(s.Ground))
	for _, shape := range s.Shapes {
		switch shape := shape.(type) {
		case scene.Fill:
			w.clip(id, shape.Clipped)
			fmt.Fprintf(&w, `<path d="%sz" fill="%s"/>`, path(shape.Ring), Colour(shape.Colour))
		case scene.Stroke:
			w.clip(id, shape.Clipped)
			w.stroke(shape)
		case scene.Text:
			w.clip(id, false)
			w.text(shape)
		}
	}
	w.clip(id, false)
	return w.String() + "</g></svg>"
}

type writer struct {
	strings.Builder
	clipped bool
}

// clip gathers a run of clipped shapes in one group, which browsers draw much
// faster than a clip on each.
func (w *writer) clip(id string, clipped bool) {
	if clipped && !w.clipped {
		fmt.Fprintf(w, `<g clip-path="url(#%s-land)">`, id)
	} else if w.clipped && !clipped {
		w.WriteString("</g>")
	}
	w.clipped = clipped
}

func (w *writer) stroke(s scene.Stroke) {
	ends := `stroke-linecap="round"`
	if s.Dash > 0 {
		ends = `stroke-dasharray="` + number(s.Dash) + " " + number(s.Gap) + `"`
	}
	fmt.Fprintf(w, `<path d="%s" fill="none" stroke="%s" stroke-width="%s" stroke-linejoin="round" %s/>`, path(s.Path), Colour(s.Colour), number(s.Width), ends)
}

// text fixes its own length, so that a label keeps its room in any font.
func (w *writer) text(t scene.Text) {
	halo := ""
	if t.Halo.A > 0 {
		halo = fmt.Sprintf(` stroke="%s" stroke-width="%s" stroke-linejoin="round" paint-order="stroke"`, Colour(t.Halo), number(t.Size/4))
	}
	at := t.Origin()
	fmt.Fprintf(w, `<text x="%s" y="%s" font-size="%s" textLength="%s" lengthAdjust="spacingAndGlyphs" %s fill="%s"%s>%s</text>`,
		number(at.X), number(at.Y), number(t.Size), number(t.Width()), styles[t.Style], Colour(t.Colour), halo, html.EscapeString(t.Words))
}

func path(points []scene.Point) string {
	var d strings.Builder
	d.WriteByte('M')
	for i, p := range points {
		if i > 0 {
			d.WriteByte(' ')
		}
		d.WriteString(number(p.X) + " " + number(p.Y))
	}
	if len(points) == 1 { // a dot
		d.WriteString("h0")
	}
	return d.String()
}

func number(f float64) string { return strconv.FormatFloat(math.Round(f*10)/10, 'f', -1, 64) }

// Colour spells a colour as SVG and CSS do.
func Colour(c color.NRGBA) string {
	if c.A == 0xff {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}
