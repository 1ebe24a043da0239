package layout

import (
	"image/color"
	"math"

	"umpire/templates/internal/scene"
)

// terrain is how one kind of area looks.
type terrain struct {
	colour color.NRGBA
	motif  func(pen)
}

var terrains = map[string]terrain{
	"clear":    {colour: rgb(0xf7f2d9)},
	"jungle":   {rgb(0xb9d6a0), tree},
	"forest":   {rgb(0xb9d6a0), tree},
	"mountain": {rgb(0xcdb592), peak},
	"swamp":    {rgb(0xc8e0cd), reeds},
	"marsh":    {rgb(0xc8e0cd), reeds},
	"tundra":   {colour: rgb(0xdfe6ea)},
	"city":     {rgb(0xe9cfcf), houses},
}

// A gamemaster can invent a terrain. It gets one of these, by its name.
var spareTerrains = [...]terrain{{rgb(0xe3d7ee), reeds}, {rgb(0xf3dca6), peak}, {rgb(0xd3dde3), tree}, {rgb(0xdfe8a9), houses}}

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

func tree(p pen) {
	green := rgb(0x8fb877)
	p.fill(green, disc(pt(0, -0.025), 0.12)...)
	p.fill(green, scene.Around(pt(0, 0.05), 0.025, 0.08).Ring()...)
}

func peak(p pen) {
	p.fill(rgb(0xa3865d), pt(-0.13, 0.08), pt(0, -0.11), pt(0.13, 0.08))
	p.fill(rgb(0xe6d7bd), pt(-0.095, 0.065), pt(-0.005, -0.07), pt(0.005, 0.065))
}

func reeds(p pen) {
	teal := rgb(0x5f9e9a)
	p.line(teal, 0.018, pt(-0.1, 0.05), pt(0.1, 0.05))
	for _, lean := range []float64{-1, 0, 1} {
		p.line(teal, 0.018, pt(lean*0.03, 0.05), pt(lean*0.06, -0.04))
	}
}

func houses(p pen) {
	p.fill(rgb(0xb99a9a), pt(-0.09, 0.07), pt(-0.09, -0.02), pt(-0.02, -0.02), pt(-0.02, -0.08), pt(0.04, -0.08),
		pt(0.04, 0.01), pt(0.09, 0.01), pt(0.09, 0.07))
}

// motifSpots leave the top of an area for its name, and the middle for roads.
var motifSpots = [...]point{{X: -0.3, Y: -0.06}, {X: 0.3, Y: -0.06}, {Y: 0.28}}

func (s *sheet) drawGround() {
	for _, ring := range s.m.Chart.Land {
		if coast := s.path(ring); s.shows(coast...) {
			s.Clip = append(s.Clip, coast)
		}
	}
	var outlines [][]point
	for _, area := range s.m.Chart.Areas {
		if outline := crisp(s.path(area.Outline)); s.shows(outline...) {
			s.drawArea(area.Kind, outline)
			outlines = append(outlines, outline)
		}
	}
	// The grid runs on over the sea, to show the whole of a coastal area.
	p := s.penAt(point{})
	drawn := map[[2]point]bool{}
	for _, outline := range outlines {
		for i, from := range outline {
			// Neighbours pass along the side between them in opposite directions.
			if to := outline[(i+1)%len(outline)]; !drawn[[2]point{to, from}] {
				drawn[[2]point{from, to}] = true
				p.stroke(stroke{colour: gridColour, width: 0.016}, []point{from, to})
			}
		}
	}
	for _, coast := range s.Clip {
		p.stroke(stroke{colour: seaInk, width: 0.022}, closed(coast))
	}
}

// coasted reports whether there is a coast to confine terrain and rivers to.
func (s *sheet) coasted() bool { return len(s.m.Chart.Land) > 0 }

func (s *sheet) drawArea(kind string, outline []point) {
	switch kind {
	case "land": // it has no terrain to explain
		s.add(scene.Fill{Ring: outline, Colour: terrains["clear"].colour, Clipped: true})
		return
	case "sea box":
		s.add(scene.Fill{Ring: outline, Colour: translucent(white, 0.55)})
		return
	}
	t := terrainOf(kind)
	s.add(scene.Fill{Ring: outline, Colour: t.colour, Clipped: s.coasted()})
	p := s.penAt(scene.Bounds(outline).Middle())
	p.clipped = s.coasted()
	if t.motif != nil {
		for _, spot := range motifSpots {
			t.motif(p.moved(spot, 1).snapped())
		}
	}
	s.explain(groundKeys, kind, func(p pen) {
		p.plate(sampleBox, t.colour, gridColour, 0.015)
		if t.motif != nil {
			t.motif(p.moved(point{}, 1.6))
		}
	})
}

func (s *sheet) drawShading() {
	shaded := map[string]bool{}
	for _, name := range s.m.Shaded {
		shaded[name] = true
	}
	for _, area := range s.m.Chart.Areas {
		if outline := s.path(area.Outline); shaded[area.Name] && s.shows(outline...) {
			shade(s.penAt(point{}), outline)
			s.explain(markKeys, "highlighted", func(p pen) { shade(p, p.pixels(sampleBox.Ring())) })
		}
	}
}

// shade's outline is set in from the area's, where it would hide a river.
func shade(p pen, outline []point) {
	middle := scene.Bounds(outline).Middle()
	inner := make([]point, len(outline))
	for i, corner := range outline {
		inner[i] = corner.Add(middle.Sub(corner).Unit().Mul(0.05 * p.step))
	}
	p.sheet.add(scene.Fill{Ring: inner, Colour: translucent(warning, 0.45)})
	p.stroke(stroke{colour: shadeEdge, width: 0.028}, closed(inner))
}

// drawAreaNames puts each name at the top of its area, where counters leave it
// showing.
func (s *sheet) drawAreaNames() {
	lines := s.obstacles
	// Names stand in rows, and each need only be tried against its row's lines.
	rows := map[scene.Rect][]obstacle{}
	for _, area := range s.m.Chart.Areas {
		outline := crisp(s.path(area.Outline))
		if !s.shows(outline...) {
			continue
		}
		bounds := scene.Bounds(outline)
		name := s.penAt(pt(bounds.Middle().X, bounds.Min.Y)).text(area.Name, pt(0, 0.125), 0.18, scene.Regular, numberInk)
		box := name.Box()
		row := scene.Rect{Min: pt(-math.MaxFloat32, box.Min.Y), Max: pt(math.MaxFloat32, box.Max.Y)}
		if _, known := rows[row]; !known {
			rows[row] = touching(lines, row)
		}
		if s.harm(box, rows[row]) > 0 {
			name.Halo = terrainOf(area.Kind).colour
		}
		s.add(name)
		s.avoid(box, hidesName)
	}
}
