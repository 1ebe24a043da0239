package areas

import (
	"image/color"
	"math"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

const (
	arrowAside = 0.14
	// arrowShort stops an arrow at the edge of the counter that it points to.
	arrowShort = 0.42
)

// eachArrow calls draw for each arrow: the attacks, or else the rest.
func (l *layout) eachArrow(attacks bool, draw func(a view.Arrow, path []scene.Point)) {
	for _, a := range l.m.Arrows {
		if path := slices.Compact(l.frame.Path(a.Path)); (a.Kind == "attack") == attacks && len(path) > 1 {
			draw(a, path)
		}
	}
}

func (l *layout) drawMoves() {
	l.eachArrow(false, func(a view.Arrow, path []scene.Point) {
		if a.Kind == "sail" && len(path) == 2 {
			path = l.seaRoute(path[0], path[1])
		} else {
			path = drawing.Alongside(path, arrowAside*l.frame.Step)
		}
		path = drawing.Shorten(path, arrowShort*l.frame.Step)
		if !l.frame.Shows(path...) {
			return
		}
		drawing.Arrow(l.drawing.PenAt(scene.Point{}), a.Kind, coloursOf(l.m, a.Side).solid, path)
		l.drawing.AvoidPath(path, drawing.ArrowCost)
		l.drawing.AddKey(drawing.MarkKeys, a.Kind, func(p drawing.Pen) { drawing.Arrow(p, a.Kind, palette.NumberInk, p.Pixels(drawing.SampleLine)) })
	})
}

// drawAttacks goes over the counters, because two stacks in contact leave no
// room between them. Each is a small dart, which slides along the front to where
// it hides least.
func (l *layout) drawAttacks() {
	const size = 0.34
	l.eachArrow(true, func(a view.Arrow, path []scene.Point) {
		target := path[len(path)-1]
		if !l.frame.Shows(target) {
			return
		}
		back := path[len(path)-2].Sub(target).Unit().Mul(l.frame.Step)
		var spots []spot
		for _, slide := range []float64{0, 0.15, -0.15, 0.3, -0.3} {
			for _, away := range []float64{0.5, 0.42, 0.58, 0.36, 0.3} {
				spots = append(spots, spot{target.Add(back.Mul(away)).Add(back.Across().Mul(slide)), math.Abs(slide)})
			}
		}
		ahead := back.Unit().Mul(-1)
		l.placeMark(scene.Pt(size, size), spots, func(p drawing.Pen) { drawDart(p, coloursOf(l.m, a.Side).solid, ahead) })
		l.drawing.AddKey(drawing.MarkKeys, a.Kind, func(p drawing.Pen) { drawDart(p.Moved(scene.Point{}, 1.8), palette.NumberInk, scene.Pt(1, 0)) })
	})
}

// drawDart is notched, since a plain triangle seems to point three ways.
func drawDart(p drawing.Pen, colour color.NRGBA, ahead scene.Point) {
	tail, wing := ahead.Mul(-0.14), ahead.Across().Mul(0.1)
	outline := []scene.Point{ahead.Mul(0.16), tail.Add(wing), ahead.Mul(-0.06), tail.Sub(wing)}
	p.Line(palette.White, 0.045, drawing.Closed(outline)...)
	p.Fill(colour, outline...)
}

func (l *layout) drawBattles() {
	for _, battle := range l.m.Battles {
		if at := l.frame.At(battle); l.frame.Shows(at) {
			drawing.BattleSymbol(l.drawing.PenAt(at))
			l.drawing.AddKey(drawing.MarkKeys, "battle", func(p drawing.Pen) { drawing.BattleSymbol(p.Moved(scene.Point{}, 0.42)) })
		}
	}
}
