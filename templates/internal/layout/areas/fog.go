package areas

import (
	"image/color"
	"strings"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// groundColour is darker out of sight. The fog is mixed into the colour, since a second
// layer would be as much to draw again.
func (l *layout) groundColour(area view.Area) color.NRGBA {
	colour := terrainOf(area.Kind).colour
	if !l.m.Fogged || l.inSight[area.Name] {
		return colour
	}
	l.drawing.AddKey(drawing.MarkKeys, "out of sight (darker)", func(p drawing.Pen) {
		p.Box(drawing.SampleBox, fogged(terrains["clear"].colour), palette.Grid, 0.015)
	})
	return fogged(colour)
}

func fogged(c color.NRGBA) color.NRGBA { return palette.Blend(c, palette.RGB(0x5c6496), 0.26) }

func isRemembered(c view.Counter, _ int) bool { return c.LastSeen != "" }

// drawRememberedFace lets the ground show through, as no present unit's does.
func drawRememberedFace(p drawing.Pen, card scene.Rect, side color.NRGBA) {
	p.Fill(palette.Translucent(palette.White, 0.82), card.Ring()...)
	p.Stroke(drawing.LineStyle{Colour: side, Width: 0.022, Dash: 0.07, Gap: 0.06}, p.Pixels(drawing.Closed(card.Ring())))
}

// drawRemembered prints a last known position's date in place of its values. Those of
// a counter with no symbol say what it counts, and so take the symbol's place.
func (l *layout) drawRemembered(p drawing.Pen, card scene.Rect, c view.Counter) {
	colour := l.drawFace(p, card, c)
	line := func(words string, y float64, style scene.Style) scene.Text {
		return p.Text(words, scene.Pt(0, y), 0.19, style, colour).FitWidth((counterSide - 0.12) * p.Step)
	}
	l.addPrint(line(c.Name, -0.2, scene.Bold), line(c.LastSeen, 0.205, scene.Regular))
	if drawSymbol(p.Moved(scene.Point{}, 0.3), c.Kind, colour); c.Kind == "" {
		l.addPrint(line(c.Values, 0, scene.Regular))
	}
}

// asStrip is the same for a strip, whose one line has less room.
func asStrip(c view.Counter) view.Counter {
	if c.Kind == "" {
		c.Name = strings.TrimSpace(c.Name + " " + c.Values)
	}
	c.Values = strings.Replace(c.LastSeen, "turn ", "T", 1)
	return c
}
