package layout

import (
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// worksSymbols are each about one step across.
var worksSymbols = map[string]func(p pen, l livery, unfinished bool){
	"fort":           drawFort,
	"airfield":       airfieldOf(0),
	"large airfield": airfieldOf(-0.26, 0.26),
}

// airfieldSize is in steps.
const airfieldSize = 0.3

// drawFort is a wall with battlements, which are all that an unfinished one has.
func drawFort(p pen, l livery, unfinished bool) {
	wall := p.pixels(closed(polygon(6, 0.49, 0)))
	if !unfinished {
		p.stroke(stroke{colour: l.solid, width: 0.045}, wall)
	}
	p.stroke(stroke{colour: l.solid, width: 0.11, dash: 0.08, gap: 0.083}, wall)
}

// airfieldOf is square, so as not to be taken for a port. It has an aircraft at
// each height.
func airfieldOf(heights ...float64) func(pen, livery, bool) {
	return func(p pen, l livery, unfinished bool) {
		face, plane := l.solid, white
		if unfinished {
			face, plane = white, l.solid
		}
		p.plate(scene.Around(point{}, 1.15, 1-2*heights[0]), face, plane, 0.07)
		for _, y := range heights {
			drawSymbol(p.moved(pt(0, y), 0.85), "aircraft", plane)
		}
	}
}

// drawWorks draws the badges of some kinds on their areas.
func (s *sheet) drawWorks(kinds ...string) {
	badges := map[string][]view.Badge{}
	for _, badge := range s.m.Badges {
		if slices.Contains(kinds, badge.Kind) && len(badges[badge.Zone]) < mostBadges {
			badges[badge.Zone] = append(badges[badge.Zone], badge)
		}
	}
	for _, area := range s.m.Chart.Areas {
		for _, badge := range badges[area.Name] {
			if outline := s.path(area.Outline); s.shows(outline...) {
				s.drawWork(badge, scene.Bounds(outline).Middle())
			}
		}
		delete(badges, area.Name)
	}
}

func (s *sheet) drawWork(badge view.Badge, middle point) {
	p, symbol, meaning := s.penAt(middle), worksSymbols[badge.Kind], badge.Kind
	if badge.Kind == "fort" {
		s.avoid(p.rect(scene.Around(pt(0, -0.42), 0.5, 0.1)), hidesLine) // its wall runs under the hex's number
	} else {
		// It stands beside a town, or on the shoulder of a stack, clear of its values.
		p = p.moved(pt(0.36, -0.12), airfieldSize)
		for _, stack := range s.stacks {
			if stack.Holds(middle) {
				p.origin.Y = stack.Min.Y - 0.45*p.step
			}
		}
		s.avoid(p.rect(scene.Around(point{}, 1, 1)), hidesMark)
	}
	symbol(p.snapped(), liveryOf(badge.Side), badge.Unfinished)
	if badge.Unfinished {
		meaning += " being built"
	}
	s.explain(townKeys, meaning, func(p pen) { symbol(p.moved(point{}, 0.46), livery{solid: numberInk}, badge.Unfinished) })
}
