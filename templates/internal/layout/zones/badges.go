package zones

import (
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// badgeSymbols are each about one step across.
var badgeSymbols = map[string]func(drawing.Pen, sideStyle){
	"capital": func(p drawing.Pen, _ sideStyle) {
		star := drawing.RegularPolygon(10, 0.62, -2.5)
		for i := 1; i < len(star); i += 2 {
			star[i] = star[i].Mul(0.45)
		}
		p.Line(palette.White, 0.16, drawing.Closed(star)...)
		p.Fill(palette.Ink, star...)
	},
	"victory city": func(p drawing.Pen, _ sideStyle) {
		p.Fill(palette.Ink, drawing.Disc(scene.Point{}, 0.86)...)
		p.Fill(palette.White, drawing.Disc(scene.Point{}, 0.68)...)
		p.Fill(battleInk, drawing.Disc(scene.Point{}, 0.42)...)
	},
	"factory": func(p drawing.Pen, _ sideStyle) {
		works := []scene.Point{
			scene.Pt(-0.46, 0.4), scene.Pt(-0.46, -0.46), scene.Pt(-0.24, -0.46), scene.Pt(-0.24, 0.02), scene.Pt(0.11, -0.22),
			scene.Pt(0.11, 0.02), scene.Pt(0.46, -0.22), scene.Pt(0.46, 0.4),
		}
		p.Line(palette.White, 0.16, drawing.Closed(works)...)
		p.Fill(palette.Ink, works...)
	},
	"airfield": func(p drawing.Pen, _ sideStyle) {
		p.Box(scene.Around(scene.Point{}, 1, 1), palette.Ink, palette.White, 0.07)
		p.Line(palette.White, 0.13, scene.Pt(0, -0.36), scene.Pt(0, 0.32))
		p.Fill(palette.White, scene.Pt(0, -0.22), scene.Pt(0.42, 0.1), scene.Pt(-0.42, 0.1))
		p.Fill(palette.White, scene.Pt(0, 0.18), scene.Pt(0.22, 0.39), scene.Pt(-0.22, 0.39))
	},
	"harbour": func(p drawing.Pen, _ sideStyle) {
		p.Box(scene.Around(scene.Point{}, 1, 1), palette.Ink, palette.White, 0.07)
		drawing.Anchor(p.Moved(scene.Point{}, 3.9))
	},
	"convoy zone": func(p drawing.Pen, _ sideStyle) { drawing.PortSymbol(p.Moved(scene.Point{}, 3.7)) },
	"food zone": func(p drawing.Pen, style sideStyle) {
		p.Box(scene.Around(scene.Point{}, 1.1, 1.1), style.solid, palette.White, 0.07)
		p.Line(palette.White, 0.08, scene.Pt(0, -0.36), scene.Pt(0, 0.38))
		for _, y := range []float64{-0.12, 0.06, 0.24} {
			p.Line(palette.White, 0.09, scene.Pt(-0.22, y-0.18), scene.Pt(0, y), scene.Pt(0.22, y-0.18))
		}
	},
	"cut off": func(p drawing.Pen, _ sideStyle) { drawing.CutOffSymbol(p.Moved(scene.Point{}, 4)) },
	"starved": func(p drawing.Pen, _ sideStyle) {
		p.Fill(palette.Ink, drawing.RegularPolygon(3, 0.62, 0.75)...)
		p.Fill(palette.Warning, drawing.RegularPolygon(3, 0.42, 0.75)...)
	},
	"battle": func(p drawing.Pen, _ sideStyle) { drawing.BattleSymbol(p) },
}

// drawBadge gives a kind that has no symbol its first letter.
func drawBadge(p drawing.Pen, kind string, style sideStyle) {
	if symbol, ok := badgeSymbols[kind]; ok {
		symbol(p, style)
		return
	}
	p.Box(scene.Around(scene.Point{}, 0.9, 0.9), palette.Paper, palette.Ink, 0.07)
	for _, letter := range kind {
		p.Add(p.Text(string(letter), scene.Point{}, 0.75, scene.Bold, palette.Ink))
		break
	}
}
