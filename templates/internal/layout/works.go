package layout

import (
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// worksSymbols are each about one step across.
var worksSymbols = map[string]func(p pen, l livery, unfinished bool){
	"fort":           drawFort,
	"airfield":       airfieldOn(disc(point{}, 1)),
	"large airfield": airfieldOn(scene.Around(point{}, 1.05, 1.05).Ring()),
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

func airfieldOn(plate []point) func(pen, livery, bool) {
	return func(p pen, l livery, unfinished bool) {
		face, plane := l.solid, white
		if unfinished {
			face, plane = white, l.solid
		}
		p.moved(point{}, 1.14).fill(plane, plate...)
		p.fill(face, plate...)
		drawSymbol(p.moved(point{}, 0.82), "aircraft", plane)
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
	if badge.Kind != "fort" {
		// It stands beside a town, or on the shoulder of a stack, clear of its values.
		p = p.moved(pt(0.32, -0.12), airfieldSize)
		for _, stack := range s.stacks {
			if stack.Holds(middle) {
				p.origin.Y = stack.Min.Y - 0.4*p.step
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
