package areas

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// worksSymbols are each about one step across.
var worksSymbols = map[string]func(p drawing.Pen, l counterColours, unfinished bool){
	"fort":           drawFort,
	"airfield":       airfieldOf(0),
	"large airfield": airfieldOf(-0.26, 0.26),
}

// airfieldSize is in steps.
const airfieldSize = 0.3

const maxWorksPerArea = 8

// drawFort is a wall with battlements, which are all that an unfinished one has.
func drawFort(p drawing.Pen, l counterColours, unfinished bool) {
	wall := p.Pixels(drawing.Closed(drawing.RegularPolygon(6, 0.49, 0)))
	if !unfinished {
		p.Stroke(drawing.LineStyle{Colour: l.solid, Width: 0.045}, wall)
	}
	p.Stroke(drawing.LineStyle{Colour: l.solid, Width: 0.11, Dash: 0.08, Gap: 0.083}, wall)
}

// airfieldOf is square, so as not to be taken for a port. It has an aircraft at
// each height.
func airfieldOf(heights ...float64) func(drawing.Pen, counterColours, bool) {
	return func(p drawing.Pen, l counterColours, unfinished bool) {
		face, plane := l.solid, palette.White
		if unfinished {
			face, plane = palette.White, l.solid
		}
		p.Box(scene.Around(scene.Point{}, 1.15, 1-2*heights[0]), face, plane, 0.07)
		for _, y := range heights {
			drawSymbol(p.Moved(scene.Pt(0, y), 0.85), "aircraft", plane)
		}
	}
}

// drawWorks draws the badges of some kinds on their areas.
func (l *layout) drawWorks(kinds ...string) {
	badges := map[string][]view.Badge{}
	for _, badge := range l.m.Badges {
		if slices.Contains(kinds, badge.Kind) && len(badges[badge.Zone]) < maxWorksPerArea {
			badges[badge.Zone] = append(badges[badge.Zone], badge)
		}
	}
	for _, area := range l.m.Chart.Areas {
		for _, badge := range badges[area.Name] {
			if outline := l.frame.Path(area.Outline); l.frame.Shows(outline...) {
				l.drawWork(badge, scene.Bounds(outline).Middle())
			}
		}
		delete(badges, area.Name)
	}
}

func (l *layout) drawWork(badge view.Badge, middle scene.Point) {
	p, symbol, meaning := l.drawing.PenAt(middle), worksSymbols[badge.Kind], badge.Kind
	draw := func(p drawing.Pen) { symbol(p, coloursOf(l.m, badge.Side), badge.Unfinished) }
	if badge.Kind == "fort" {
		draw(p.Snapped())
		l.drawing.Avoid(p.PixelRect(scene.Around(scene.Pt(0, -0.42), 0.5, 0.1)), drawing.LineCost) // its wall runs under the hex's number
	} else {
		// It stands beside a town, or at a corner of a stack.
		spots := []spot{{at: p.Pixel(scene.Pt(0.32, -0.12))}, {p.Pixel(scene.Pt(-0.32, -0.12)), 1}, {p.Pixel(scene.Pt(0, 0.3)), 2}}
		if stack, found := lo.Find(l.stacks, func(stack scene.Rect) bool { return stack.Contains(middle) }); found {
			spots = l.corners(stack, 1)
		}
		size := scene.Pt(1.15, lo.Ternary(badge.Kind == "airfield", 1, 1.52)).Mul(airfieldSize)
		l.placeMark(size, spots, func(p drawing.Pen) { draw(p.Moved(scene.Point{}, airfieldSize)) })
	}
	if badge.Unfinished {
		meaning += " being built"
	}
	l.drawing.AddKey(drawing.TownKeys, meaning, func(p drawing.Pen) {
		symbol(p.Moved(scene.Point{}, 0.46), counterColours{solid: palette.NumberInk}, badge.Unfinished)
	})
}
