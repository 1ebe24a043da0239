// Package areas lays out a map of hexes or sea boxes: terrain, towns, stacks of
// counters, and labels that keep clear of them.
package areas

import (
	"github.com/samber/lo"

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
	inSight map[string]bool
	// stacks holds the room taken by the counters on the map.
	stacks []scene.Rect
	// print holds the room of their names and values, which nothing may cover.
	print []scene.Rect
	// firstCounter is the index of the first shape of a counter.
	firstCounter int
	// work counts the points of coast that sea routes have been tried against.
	work int
}

// Draw lays out a map whose chart has no zones.
func Draw(m *view.Map) *scene.Scene {
	d := drawing.New(m)
	l := &layout{m: m, drawing: d, frame: d.Frame, inSight: named(m.InSight)}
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
	l.nameMembers()
	return d.Finish()
}

func named(names []string) map[string]bool {
	return lo.SliceToMap(names, func(name string) (string, bool) { return name, true })
}
