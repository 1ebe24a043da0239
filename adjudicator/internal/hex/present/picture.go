package present

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Map draws the position, with the recent facts and the reader's orders.
func (pr *Presenter) Map() *view.Map {
	p, c, s := pr.Pos, pr.context, pr.Pos.Scenario
	m := &view.Map{
		Caption: s.Title + ": " + pr.registry.Prompt(p, c.Options).Name,
		Chart:   p.Map.Board.Chart(),
		Sides:   []string{s.Sides[0].Title, s.Sides[1].Title},
		Colours: colours(s),
	}
	for _, u := range p.Units() {
		if at := p.At(u); at != terrain.Nowhere {
			m.Counters = append(m.Counters, view.Counter{
				At: p.Map.Point(at), Side: int(u.Side.ID), Name: u.Face, Kind: u.Kind.String(),
				Values: lo.Ternary(u.Unknown, "", p.Strength(u).String()), Reduced: p.Reduced(u), CutOff: p.Piece(u).CutOff,
			})
		}
	}
	for _, draw := range pr.hooks.Draw {
		draw(p, m)
	}
	drawFacts(s, m, c.Recent)
	if pr.reader != nil && len(c.Orders) > 0 {
		drawFacts(s, m, pr.registry.DryRun(p, pr.reader, c.Options, c.Orders, core.AfterCombat).DryRunFacts())
	}
	return m
}

// colours makes the Soviet Union red and its enemy grey. It goes by the seat, which
// stored games have too.
func colours(s *state.Scenario) []string {
	for _, side := range s.Sides {
		if side.Seat == "soviet" || side.Seat == "ussr" {
			both := make([]string, len(s.Sides))
			both[side.ID], both[side.Enemy.ID] = view.SovietRed, view.GermanGrey
			return both
		}
	}
	return nil
}

// ArrowFact is a module's fact that the map draws as if it were a move.
type ArrowFact interface{ Arrow() state.Moved }

// drawFacts marks journeys and battles. A stack that travels together gets one arrow.
func drawFacts(s *state.Scenario, m *view.Map, facts []rules.Fact) {
	arrow := func(kind string, side *state.Side, codes ...string) {
		var path []view.Point
		for _, code := range codes {
			if at := s.Map.Decode(code); at != terrain.Nowhere {
				path = append(path, s.Map.Point(at))
			}
		}
		if side != nil && len(path) > 1 && !slices.ContainsFunc(m.Arrows, func(old view.Arrow) bool { return old.Kind == kind && slices.Equal(old.Path, path) }) {
			m.Arrows = append(m.Arrows, view.Arrow{Kind: kind, Side: int(side.ID), Path: path})
		}
	}
	for _, fact := range facts {
		if f, ok := fact.(ArrowFact); ok {
			fact = f.Arrow()
		}
		switch f := fact.(type) {
		case state.Moved:
			if u := s.Unit(f.Unit); u != nil {
				arrow(f.How, u.Side, f.Path...)
			}
		case state.Attacked:
			for _, from := range f.From {
				arrow("attack", s.Side(f.Seat), from, f.Hex)
			}
			if at := s.Map.Decode(f.Hex); at != terrain.Nowhere {
				m.Battles = lists.AppendUnique(m.Battles, s.Map.Point(at))
			}
		}
	}
}

// CloseUp is a map of the country round a place. It takes in some further
// places, and shades those of them that are hexes.
func (pr *Presenter) CloseUp(caption string, centre terrain.Place, shaded []terrain.Place) view.Block {
	radius := 3 // hexes
	if pr.Pos.Scenario.Sides[0].Large() {
		radius = 1 // its units stand in stacks, whose print is small
	}
	m, places := pr.Map(), pr.Pos.Map
	m.Caption, m.Shaded = caption, places.Codes(lo.Uniq(lo.Filter(shaded, func(at terrain.Place, _ int) bool { return terrain.OnMap(at) })))
	focus := []terrain.Place{centre}
	for _, at := range places.Board.Hexes() {
		if terrain.OnMap(centre) && at.Distance(centre) == radius {
			focus = append(focus, at)
		}
	}
	m.Focus = lo.Map(append(focus, shaded...), func(at terrain.Place, _ int) view.Point { return places.Point(at) })
	return view.Block{Map: m}
}
