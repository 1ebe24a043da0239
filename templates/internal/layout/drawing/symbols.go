package drawing

import (
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// CutOffSymbol draws the warning for a unit or a territory that is cut off.
func CutOffSymbol(p Pen) {
	p.Fill(palette.Ink, Disc(scene.Point{}, 0.25)...)
	p.Fill(palette.Warning, Disc(scene.Point{}, 0.21)...)
	p.Add(p.Text("!", scene.Point{}, 0.2, scene.Bold, palette.Ink))
}

// BattleSymbol draws a burst, large enough to show all round a stack.
func BattleSymbol(p Pen) {
	star := make([]scene.Point, 28)
	for i := range star {
		star[i] = scene.Turn(float64(i) / float64(len(star))).Mul([]float64{0.64, 0.46}[i%2])
	}
	p.Fill(palette.Warning, star...)
	p.Line(palette.RGB(0xa31500), 0.03, Closed(star)...)
}

// PortSymbol draws an anchor on a disc.
func PortSymbol(p Pen) {
	p.Fill(palette.White, Disc(scene.Point{}, 0.32)...)
	p.Fill(palette.PortInk, Disc(scene.Point{}, 0.28)...)
	Anchor(p)
}

// Anchor is white, and as large as in a PortSymbol.
func Anchor(p Pen) {
	p.Line(palette.White, 0.024, scene.Pt(0, -0.09), scene.Pt(0, 0.09))
	p.Line(palette.White, 0.024, scene.Pt(-0.04, -0.045), scene.Pt(0.04, -0.045))
	p.Line(palette.White, 0.024, scene.Pt(-0.08, 0.02), scene.Pt(-0.05, 0.07), scene.Pt(0, 0.09), scene.Pt(0.05, 0.07), scene.Pt(0.08, 0.02))
}
