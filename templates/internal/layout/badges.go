package layout

import (
	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// badgeSymbols are each about one step across.
var badgeSymbols = map[string]func(pen, power){
	"capital": func(p pen, _ power) {
		star := polygon(10, 0.62, -2.5)
		for i := 1; i < len(star); i += 2 {
			star[i] = star[i].Mul(0.45)
		}
		p.line(white, 0.16, closed(star)...)
		p.fill(ink, star...)
	},
	"victory city": func(p pen, _ power) {
		p.fill(ink, disc(point{}, 0.86)...)
		p.fill(white, disc(point{}, 0.68)...)
		p.fill(battleInk, disc(point{}, 0.42)...)
	},
	"factory": func(p pen, _ power) {
		works := []point{
			pt(-0.46, 0.4), pt(-0.46, -0.46), pt(-0.24, -0.46), pt(-0.24, 0.02), pt(0.11, -0.22),
			pt(0.11, 0.02), pt(0.46, -0.22), pt(0.46, 0.4),
		}
		p.line(white, 0.16, closed(works)...)
		p.fill(ink, works...)
	},
	"convoy zone": func(p pen, _ power) { townSymbols["port"](p.moved(point{}, 3.7)) },
	"food zone": func(p pen, look power) {
		p.plate(scene.Around(point{}, 1.1, 1.1), look.solid, white, 0.07)
		p.line(white, 0.08, pt(0, -0.36), pt(0, 0.38))
		for _, y := range []float64{-0.12, 0.06, 0.24} {
			p.line(white, 0.09, pt(-0.22, y-0.18), pt(0, y), pt(0.22, y-0.18))
		}
	},
	"cut off": func(p pen, _ power) { cutOff(p.moved(point{}, 4)) },
	"starved": func(p pen, _ power) {
		p.fill(ink, polygon(3, 0.62, 0.75)...)
		p.fill(warning, polygon(3, 0.42, 0.75)...)
	},
	"battle": func(p pen, _ power) { burst(p) },
}

// drawBadge gives a kind that has no symbol its first letter.
func drawBadge(p pen, badge view.Badge) {
	if symbol, ok := badgeSymbols[badge.Kind]; ok {
		symbol(p, p.sheet.lookOf(badge.Side))
		return
	}
	p.plate(scene.Around(point{}, 0.9, 0.9), paper, ink, 0.07)
	for _, letter := range badge.Kind {
		p.sheet.add(p.text(string(letter), point{}, 0.75, scene.Bold, ink))
		break
	}
}
