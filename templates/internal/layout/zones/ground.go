package zones

import (
	"image/color"
	"slices"

	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

func (b *board) colourOf(z *zone) color.NRGBA {
	colour := b.styles.of(z.holding.Side).ground
	switch {
	case z.impassable:
		colour = impassableColour
	case z.Sea && (z.has("convoy zone") || z.has("food zone")):
		colour = markedSea
	case z.Sea:
		colour = openSea
	}
	if len(b.m.Shaded) > 0 && !z.shaded {
		return palette.Blend(colour, palette.White, 0.35)
	}
	return colour
}

func (b *board) drawZones(sea bool) {
	pieces := slices.DeleteFunc(slices.Clone(b.rings), func(p visibleRing) bool { return p.Sea != sea })
	for _, p := range pieces {
		b.drawing.Add(scene.Fill{Ring: p.path, Colour: b.colourOf(p.zone)})
	}
	for _, p := range pieces {
		b.drawBorders(p)
	}
}

// drawBorders draws one line for each neighbour.
func (b *board) drawBorders(p visibleRing) {
	path := drawing.Closed(p.path)
	for start, end := 0, 0; start < len(p.path); start = end {
		other := b.across(p.ring, start)
		for end = start + 1; end < len(p.path) && b.across(p.ring, end) == other; {
			end++
		}
		if style, ok := borderOf(p.zone, other); ok && b.frame.Shows(path[start:end+1]...) {
			b.drawing.PenAt(scene.Point{}).Stroke(style, path[start:end+1])
		}
	}
}

// borderOf reports false if it is for the other zone to draw the border.
func borderOf(z, other *zone) (style drawing.LineStyle, draws bool) {
	first := other == nil || z.Name <= other.Name
	switch {
	case z.Sea:
		return drawing.LineStyle{Colour: palette.SeaInk, Width: 0.016}, other == nil || other.Sea && first
	case other == nil || other.Sea:
		return drawing.LineStyle{Colour: palette.BorderInk, Width: 0.012}, true
	case other.holding.Side != z.holding.Side:
		return drawing.LineStyle{Colour: palette.BorderInk, Width: 0.026}, first
	}
	return drawing.LineStyle{Colour: palette.BorderInk, Width: 0.014}, first
}

func (b *board) drawImpassableLand() {
	for _, ring := range b.m.Chart.Land {
		for _, path := range b.frame.VisibleCopies(b.outline(ring)) {
			b.drawing.Add(scene.Fill{Ring: path, Colour: impassableColour})
			b.addImpassableKey()
		}
	}
}

func (b *board) addImpassableKey() {
	b.drawing.AddKey(drawing.GroundKeys, "impassable", func(p drawing.Pen) { p.Box(drawing.SampleBox, impassableColour, palette.BorderInk, 0.015) })
}

func (b *board) nameImpassableLand() {
	for _, place := range b.m.Chart.Places {
		name := b.drawing.PenAt(b.frame.NearestCopy(b.frame.At(place.At), b.frame.Window.Middle())).Text(place.Name, scene.Point{}, 0.2, scene.Italic, palette.RegionInk)
		if box := name.Box(); b.frame.Fits(box) && b.drawing.OverlapCost(box, b.drawing.Obstacles) < 1 {
			b.drawing.Add(name)
		}
	}
}

// drawOutlines picks out the zones that are highlighted or fought over.
func (b *board) drawOutlines() {
	for _, p := range b.rings {
		if p.shaded {
			style := drawing.LineStyle{Colour: palette.ShadeEdge, Width: 0.04}
			edge := style
			if p.has("battle") {
				edge.Width *= 2.4 // to show on both sides of the battle's outline
			}
			b.drawing.PenAt(scene.Point{}).Stroke(edge, drawing.Closed(p.path))
			b.drawing.AddKey(drawing.MarkKeys, "highlighted", func(p drawing.Pen) { p.Stroke(style, p.Pixels(drawing.Closed(drawing.SampleBox.Ring()))) })
		}
	}
	for _, p := range b.rings {
		if p.has("battle") {
			b.drawing.PenAt(scene.Point{}).Stroke(drawing.LineStyle{Colour: battleInk, Width: 0.04}, drawing.Closed(p.path))
		}
	}
}
