// Package areas lays out a map of hexes or sea boxes: terrain, towns, stacks of
// counters, and labels that keep clear of them.
package areas

import (
	"image/color"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// layout is a map of areas while it is being drawn.
type layout struct {
	m       *view.Map
	drawing *drawing.Drawing
	frame   drawing.Frame
	// stacks holds the room taken by the counters on the map.
	stacks []scene.Rect
	// work counts the points of coast that sea routes have been tried against.
	work int
}

// Draw lays out a map whose chart has no zones.
func Draw(m *view.Map) *scene.Scene {
	d := drawing.New(m)
	l := &layout{m: m, drawing: d, frame: d.Frame}
	l.drawing.Scene.Background, l.drawing.Scene.Ground = palette.Sea, palette.OutOfPlay
	l.drawGround()
	l.drawShading()
	l.drawBattles()
	l.drawWorks("fort")
	l.drawing.DrawLines()
	l.drawMoves()
	l.drawAreaNames()
	l.drawCounters()
	l.drawTowns()
	l.drawWorks("airfield", "large airfield")
	l.drawAttacks()
	l.drawLabels()
	return d.Finish()
}

// counterColours is a side's colours: solid at full strength, and pale when reduced.
type counterColours struct{ solid, pale color.NRGBA }

// The first two are vermilion and blue, which stay apart in every common form
// of colour blindness, and also differ in lightness.
var counterPalette = [...]counterColours{
	{palette.RGB(0xc4400a), palette.RGB(0xffdcc7)},
	{palette.RGB(0x123f85), palette.RGB(0xd6e4ff)},
	{palette.RGB(0x2e2e2e), palette.RGB(0xe2e2e2)},
	{palette.RGB(0x007a5a), palette.RGB(0xcdf2e4)},
	{palette.RGB(0xa8487f), palette.RGB(0xfadcec)},
	{palette.RGB(0x7d6400), palette.RGB(0xfaf0b8)},
}

func coloursOf(side int) counterColours { return counterPalette[uint(side)%uint(len(counterPalette))] }

// SideColours gives each side's colour.
func SideColours(m *view.Map) []color.NRGBA {
	colours := make([]color.NRGBA, len(m.Sides))
	for side := range colours {
		colours[side] = coloursOf(side).solid
	}
	return colours
}
