package drawing

import (
	"slices"

	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// lineKinds is in the order of drawing. Each kind's strokes are laid one on
// another, and a railway is thin enough to show a road that it runs along.
var lineKinds = []struct {
	kind, meaning string
	strokes       []LineStyle
	onLand        bool
}{
	{"river", "river", []LineStyle{{Colour: palette.RGB(0x2f86d0), Width: 0.075}}, true},
	{"border", "border", []LineStyle{{Colour: palette.RGB(0x8a4f7d), Width: 0.04, Dash: 0.1, Gap: 0.06}}, true},
	{"canal", "canal", []LineStyle{{Colour: palette.White, Width: 0.085}, {Colour: palette.PortInk, Width: 0.05}}, false},
	{"link", "neighbours", []LineStyle{{Colour: palette.BorderInk, Width: 0.022}}, false},
	{"strait", "strait", []LineStyle{{Colour: palette.White, Width: 0.11}, {Colour: palette.PortInk, Width: 0.08, Dash: 0.06, Gap: 0.05}}, false},
	{"sea side", "no crossing", []LineStyle{{Colour: palette.Ink, Width: 0.07}}, false},
	{"sea border", "edge of a sea area", []LineStyle{{Colour: palette.SeaInk, Width: 0.035}}, false},
	{"regauged", "regauged", []LineStyle{{Colour: palette.RGB(0xe69f00), Width: 0.11}}, false},
	{"road", "road", []LineStyle{{Colour: palette.RGB(0x8a5a1c), Width: 0.095}, {Colour: palette.RGB(0xf6c76b), Width: 0.06}}, false},
	{"railway", "railway", []LineStyle{{Colour: palette.Ink, Width: 0.022}, {Colour: palette.Ink, Width: 0.12, Dash: 0.018, Gap: 0.15}}, false},
}

// linkPath joins two neighbours, and stops short of the print at each end. A long link
// bends, or it would lie along the links of the boxes that it passes.
func (d *Drawing) linkPath(from, to scene.Point) []scene.Point {
	const straight, gap = 2.5, 0.55 // steps
	way, middle := to.Sub(from), Between(from, to, 0.5)
	if way.Len() > straight*d.Frame.Step {
		middle = middle.Add(way.Unit().Across().Mul(0.8 * d.Frame.Step))
	}
	short := func(end scene.Point) scene.Point {
		return end.Add(middle.Sub(end).Unit().Mul(min(gap*d.Frame.Step, way.Len()/3)))
	}
	return []scene.Point{short(from), middle, short(to)}
}

// DrawLines draws the rivers, roads, railways and other lines of the chart and the map.
func (d *Drawing) DrawLines() {
	lines := slices.Concat(d.m.Chart.Lines, d.m.Lines)
	for _, style := range lineKinds {
		var paths [][]scene.Point
		for _, line := range lines {
			if line.Kind != style.kind {
				continue
			}
			for _, path := range d.Frame.VisibleCopies(d.Frame.Unwrap(line.Points)) {
				if line.Kind == "link" {
					path = d.linkPath(path[0], path[len(path)-1])
				}
				paths = append(paths, SnapToPixels(path))
				d.AvoidPath(path, LineCost)
			}
		}
		if len(paths) == 0 {
			continue
		}
		p := d.PenAt(scene.Point{})
		p.Clipped = style.onLand && d.HasCoast()
		// All the edges go down before any middle, so that roads join.
		for _, layer := range style.strokes {
			for _, path := range paths {
				p.Stroke(layer, path)
			}
		}
		d.AddKey(LineKeys, style.meaning, func(p Pen) {
			for _, layer := range style.strokes {
				p.Stroke(layer, p.Pixels(SampleLine))
			}
		})
	}
}
