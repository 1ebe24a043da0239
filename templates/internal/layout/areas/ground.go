package areas

import (
	"cmp"
	"image/color"
	"math"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// terrain is how one kind of area looks.
type terrain struct {
	colour color.NRGBA
	motif  func(drawing.Pen)
}

var terrains = map[string]terrain{
	"clear":    {colour: palette.RGB(0xf7f2d9)},
	"jungle":   {palette.RGB(0xb9d6a0), tree},
	"forest":   {palette.RGB(0xb9d6a0), tree},
	"mountain": {palette.RGB(0xcdb592), peak},
	"swamp":    {palette.RGB(0xc8e0cd), reeds},
	"marsh":    {palette.RGB(0xc8e0cd), reeds},
	"tundra":   {colour: palette.RGB(0xdfe6ea)},
	"city":     {palette.RGB(0xe9cfcf), houses},
}

// A gamemaster can invent a terrain. It gets one of these, by its name.
var spareTerrains = [...]terrain{{palette.RGB(0xe3d7ee), reeds}, {palette.RGB(0xf3dca6), peak}, {palette.RGB(0xd3dde3), tree}, {palette.RGB(0xdfe8a9), houses}}

func terrainOf(kind string) terrain {
	if t, ok := terrains[kind]; ok {
		return t
	}
	sum := 0
	for _, b := range []byte(kind) {
		sum += int(b)
	}
	return spareTerrains[sum%len(spareTerrains)]
}

func tree(p drawing.Pen) {
	green := palette.RGB(0x8fb877)
	p.Fill(green, drawing.Disc(scene.Pt(0, -0.025), 0.12)...)
	p.Fill(green, scene.Around(scene.Pt(0, 0.05), 0.025, 0.08).Ring()...)
}

func peak(p drawing.Pen) {
	p.Fill(palette.RGB(0xa3865d), scene.Pt(-0.13, 0.08), scene.Pt(0, -0.11), scene.Pt(0.13, 0.08))
	p.Fill(palette.RGB(0xe6d7bd), scene.Pt(-0.095, 0.065), scene.Pt(-0.005, -0.07), scene.Pt(0.005, 0.065))
}

func reeds(p drawing.Pen) {
	teal := palette.RGB(0x5f9e9a)
	p.Line(teal, 0.018, scene.Pt(-0.1, 0.05), scene.Pt(0.1, 0.05))
	for _, lean := range []float64{-1, 0, 1} {
		p.Line(teal, 0.018, scene.Pt(lean*0.03, 0.05), scene.Pt(lean*0.06, -0.04))
	}
}

func houses(p drawing.Pen) {
	p.Fill(palette.RGB(0xb99a9a), scene.Pt(-0.09, 0.07), scene.Pt(-0.09, -0.02), scene.Pt(-0.02, -0.02), scene.Pt(-0.02, -0.08), scene.Pt(0.04, -0.08),
		scene.Pt(0.04, 0.01), scene.Pt(0.09, 0.01), scene.Pt(0.09, 0.07))
}

// motifSpots leave the top of an area for its name, and the middle for roads.
var motifSpots = [...]scene.Point{{X: -0.3, Y: -0.06}, {X: 0.3, Y: -0.06}, {Y: 0.28}}

func (l *layout) drawGround() {
	for _, ring := range l.m.Chart.Land {
		if coast := l.frame.Path(ring); l.frame.Shows(coast...) {
			l.drawing.Scene.Clip = append(l.drawing.Scene.Clip, coast)
		}
	}
	var outlines [][]scene.Point
	for _, area := range l.m.Chart.Areas {
		if outline := drawing.SnapToPixels(l.frame.Path(area.Outline)); l.frame.Shows(outline...) {
			l.drawArea(area, outline)
			outlines = append(outlines, outline)
		}
	}
	// The grid runs on over the sea, to show the whole of a coastal area.
	p := l.drawing.PenAt(scene.Point{})
	drawn := map[[2]scene.Point]bool{}
	for _, outline := range outlines {
		for i, from := range outline {
			// Neighbours pass along the side between them in opposite directions.
			if to := outline[(i+1)%len(outline)]; !drawn[[2]scene.Point{to, from}] {
				drawn[[2]scene.Point{from, to}] = true
				p.Stroke(drawing.LineStyle{Colour: palette.Grid, Width: 0.016}, []scene.Point{from, to})
			}
		}
	}
	for _, coast := range l.drawing.Scene.Clip {
		p.Stroke(drawing.LineStyle{Colour: palette.SeaInk, Width: 0.022}, drawing.Closed(coast))
	}
}

func (l *layout) drawArea(area view.Area, outline []scene.Point) {
	switch area.Kind {
	case "land": // it has no terrain to explain
		l.drawing.Add(scene.Fill{Ring: outline, Colour: terrains["clear"].colour, Clipped: true})
		return
	case "sea box":
		l.drawing.Add(scene.Fill{Ring: outline, Colour: palette.Translucent(palette.White, 0.55)})
		return
	}
	t := terrainOf(area.Kind)
	l.drawing.Add(scene.Fill{Ring: outline, Colour: l.groundColour(area), Clipped: l.drawing.HasCoast()})
	p := l.drawing.PenAt(scene.Bounds(outline).Middle())
	p.Clipped = l.drawing.HasCoast()
	if t.motif != nil {
		for _, spot := range motifSpots {
			t.motif(p.Moved(spot, 1).Snapped())
		}
	}
	l.drawing.AddKey(drawing.GroundKeys, area.Kind, func(p drawing.Pen) {
		p.Box(drawing.SampleBox, t.colour, palette.Grid, 0.015)
		if t.motif != nil {
			t.motif(p.Moved(scene.Point{}, 1.6))
		}
	})
}

func (l *layout) drawShading() {
	shaded := named(l.m.Shaded)
	for _, area := range l.m.Chart.Areas {
		if outline := l.frame.Path(area.Outline); shaded[area.Name] && l.frame.Shows(outline...) {
			shade(l.drawing.PenAt(scene.Point{}), outline)
			l.drawing.AddKey(drawing.MarkKeys, "highlighted", func(p drawing.Pen) { shade(p, p.Pixels(drawing.SampleBox.Ring())) })
		}
	}
}

// shade draws its outline inside the area's, so as not to hide a river along it.
func shade(p drawing.Pen, outline []scene.Point) {
	middle := scene.Bounds(outline).Middle()
	inner := make([]scene.Point, len(outline))
	for i, corner := range outline {
		inner[i] = corner.Add(middle.Sub(corner).Unit().Mul(0.05 * p.Step))
	}
	p.Add(scene.Fill{Ring: inner, Colour: palette.Translucent(palette.Warning, 0.45)})
	p.Stroke(drawing.LineStyle{Colour: palette.ShadeEdge, Width: 0.028}, drawing.Closed(inner))
}

// drawAreaNames puts each name at the top of its area, where counters leave it
// showing.
func (l *layout) drawAreaNames() {
	lines := l.drawing.Obstacles
	// Names stand in rows, so each is checked only against the lines that cross its row.
	rows := map[scene.Rect][]drawing.Obstacle{}
	for _, area := range l.m.Chart.Areas {
		outline := drawing.SnapToPixels(l.frame.Path(area.Outline))
		if !l.frame.Shows(outline...) {
			continue
		}
		bounds := scene.Bounds(outline)
		name := l.drawing.PenAt(scene.Pt(bounds.Middle().X, bounds.Min.Y)).Text(cmp.Or(area.Label, area.Name), scene.Pt(0, 0.125), 0.18, scene.Regular, palette.NumberInk)
		box := name.Box()
		row := scene.Rect{Min: scene.Pt(-math.MaxFloat32, box.Min.Y), Max: scene.Pt(math.MaxFloat32, box.Max.Y)}
		if _, known := rows[row]; !known {
			rows[row] = drawing.Overlapping(lines, row)
		}
		if l.drawing.OverlapCost(box, rows[row]) > 0 {
			name.Halo = l.groundColour(area)
		}
		l.drawing.Add(name)
		l.drawing.Avoid(box, drawing.NameCost)
	}
}
