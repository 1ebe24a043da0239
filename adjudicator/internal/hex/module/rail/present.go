package rail

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

func (m *Module) alerts(p *state.Position, s *state.Side) []string {
	if heads := m.railheads(p, s); len(heads) > 0 {
		return []string{"Railheads, from which CONVERT carries the line on: " + prose.And(p.Map.Names(heads)) + "."}
	}
	return nil
}

func features(p *state.Position, at terrain.Place) []string {
	if !hasTrack(p.Map, at) {
		return nil
	}
	return []string{"Its track has the gauge of " + p.Scenario.Sides[state.Of[gauges](p)[at]].Name + "."}
}

// draw adds the track whose gauge has been changed, which has its own colour.
func (m *Module) draw(p *state.Position, picture *view.Map) {
	g := state.Of[gauges](p)
	for _, at := range m.track {
		for _, e := range p.Map.Exits(at) {
			// Between two changed hexes, only the lower draws the line.
			if railed(e) && g[at] != m.laid[at] && g[e.To] == g[at] && (at < e.To || g[e.To] == m.laid[e.To]) {
				picture.Lines = append(picture.Lines, view.Line{Kind: "regauged", Points: []view.Point{at.Centre(), e.To.Centre()}})
			}
		}
	}
}

func (m *Module) status(t *core.Turn, u *state.Unit) (string, []terrain.Place) {
	if t.Pos.Paused || t.Limited(u) || !canBoard(t.Pos, u, t.Front()) {
		return "", nil
	}
	return fmt.Sprintf("With RAIL it can go up to %d hexes along your track.", m.maxHexes(t.Pos, u)), nil
}

func (m *Module) form(t *core.Turn) ([]view.Section, []string) {
	var items, lines []string
	f := t.Front()
	if units := lo.Filter(t.Side.Units, func(u *state.Unit, _ int) bool { return canBoard(t.Pos, u, f) }); len(units) > 0 {
		items = append(items, fmt.Sprintf("There are trains for %s, out of %s.", prose.Count(m.trainsLeft(t), "more unit"), state.ListUnits(units)))
		lines = append(lines, "RAIL "+view.Blank+" to "+view.Blank)
	}
	for _, u := range t.Fielded() {
		if !u.Engineer || t.Limited(u) {
			continue
		}
		if c, ok := m.bestConversion(t, u, f); ok {
			items = append(items, "For example: "+c.Order(t.Map).Text+".")
		}
		lines = append(lines, fmt.Sprintf("CONVERT %s from %s to %[2]s", u.Name, view.Blank))
	}
	if len(items) == 0 {
		return nil, nil
	}
	return []view.Section{compose.Section("Railways", compose.List(items...))}, lines
}
