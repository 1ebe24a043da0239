package drawing

import (
	"image/color"

	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// arrowShafts tells the kinds of arrow apart by texture, since their colour is
// their side's. Any other kind looks like a move.
var arrowShafts = map[string]LineStyle{
	"move":    {Width: 0.055},
	"sail":    {Width: 0.06, Dash: 0.24, Gap: 0.1},
	"attack":  {Width: 0.1},
	"retreat": {Width: 0.07, Dash: 0.07, Gap: 0.06},
}

// Arrow draws an arrow of a view.Arrow's kind along a path in pixels, edged in white.
func Arrow(p Pen, kind string, colour color.NRGBA, path []scene.Point) {
	shaft, ok := arrowShafts[kind]
	if !ok {
		shaft = arrowShafts["move"]
	}
	shaft.Colour = colour
	casing := LineStyle{Colour: palette.White, Width: 0.045}
	path, head := ArrowParts(p, path)

	p.Stroke(LineStyle{Colour: palette.White, Width: shaft.Width + casing.Width}, path)
	p.Stroke(casing, Closed(head))
	p.Stroke(shaft, path)
	p.Add(scene.Fill{Ring: head, Colour: colour})
}

// ArrowParts splits a path in pixels into the shaft's path and the head's triangle.
func ArrowParts(p Pen, path []scene.Point) (shaft, head []scene.Point) {
	tip := path[len(path)-1]
	shaft = Shorten(path, arrowHead*p.Step*0.9)
	back := shaft[len(shaft)-1].Sub(tip).Unit().Mul(arrowHead * p.Step)
	return shaft, []scene.Point{tip, tip.Add(back).Add(back.Across().Mul(0.6)), tip.Add(back).Sub(back.Across().Mul(0.6))}
}

// arrowHead is its length, in steps.
const arrowHead = 0.22
