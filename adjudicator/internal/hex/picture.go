package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Map implements rules.Mapper.
func (p *position) Map(b rules.SeatContext) *view.Map {
	m := &view.Map{
		Caption: p.sheet.Title + ": " + p.Prompt(b.Options).Name,
		Chart:   p.board.Chart(),
		Sides:   []string{p.sides[0].title, p.sides[1].title},
	}
	for _, u := range p.units {
		if at := p.at(u); at != nowhere {
			m.Counters = append(m.Counters, view.Counter{
				At: p.point(at), Side: int(u.side.id), Name: u.face, Kind: kindNames[u.kind],
				Values: p.strength(u).String(), Reduced: p.reduced(u), CutOff: p.pieces[u.id].cutOff,
			})
		}
	}
	for _, module := range p.modules {
		module.mark(p, m)
	}
	p.draw(m, b.Recent)
	if s := p.seated(b.Seat); s != nil && len(b.Orders) > 0 {
		p.draw(m, p.rehearse(s, b.Options, b.Orders, exploitationStage).rehearsed)
	}
	return m
}

// traced is a fact that the map shows as a unit's arrow.
type traced interface{ trace() moved }

func (f moved) trace() moved { return f }

// draw marks journeys and battles. A stack that travels together gets one arrow.
func (p *position) draw(m *view.Map, facts []rules.Fact) {
	arrow := func(kind string, s *side, codes ...string) {
		path := lists.Only(lists.Each(codes, p.decode), func(at place) bool { return at != nowhere })
		if s == nil || len(path) < 2 {
			return
		}
		a := view.Arrow{Kind: kind, Side: int(s.id), Path: lists.Each(path, p.point)}
		if !slices.ContainsFunc(m.Arrows, func(old view.Arrow) bool { return old.Kind == kind && slices.Equal(old.Path, a.Path) }) {
			m.Arrows = append(m.Arrows, a)
		}
	}
	for _, f := range facts {
		switch f := f.(type) {
		case traced:
			if way := f.trace(); p.unitCalled(way.Unit) != nil {
				arrow(way.How, p.unitCalled(way.Unit).side, way.Path...)
			}
		case attacked:
			for _, from := range f.From {
				arrow("attack", p.seated(f.Seat), from, f.Hex)
			}
			if at := p.decode(f.Hex); at != nowhere {
				m.Battles = lists.Distinct(append(m.Battles, p.point(at)))
			}
		}
	}
}

// closeUp is a map that shows some places, and shades those that are hexes.
func (p *position) closeUp(b rules.SeatContext, caption string, centre place, shaded []place) view.Block {
	const radius = 3 // hexes
	m := p.Map(b)
	m.Caption, m.Shaded = caption, lists.Each(lists.Distinct(lists.Only(shaded, onMap)), p.code)
	around := lists.Only(p.board.Hexes(), func(at place) bool { return onMap(centre) && p.board.Distance(at, centre) == radius })
	m.Focus = lists.Each(slices.Concat([]place{centre}, around, shaded), p.point)
	return view.Block{Map: m}
}
