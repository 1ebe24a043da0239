package fog

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// remembered lists the last known positions, the newest first.
func remembered(p *state.Position) []state.Sighting {
	return lists.SortedByDesc(p.LastKnown(func(x state.Sighting) bool { return !x.Current }), func(x state.Sighting) int { return x.Turn })
}

func describe(p *state.Position) []view.Section {
	hexes := lists.UniqMap(remembered(p), func(x state.Sighting, _ int) terrain.Place { return x.At })
	return compose.SectionIfAny("Last known positions of the enemy", compose.List(lo.Map(hexes, func(at terrain.Place, _ int) string {
		return p.Map.Label(at) + ": " + p.LastKnownAt(at) + "."
	})...))
}

func features(p *state.Position, at terrain.Place) []string {
	if !p.OutOfSight(at) {
		return nil
	}
	return []string{p.DescribeOutOfSight(at)}
}

// draw gives each recognised unit its counter, and the rest one for each kind in a hex.
func draw(p *state.Position, m *view.Map) {
	if p.Fog == nil {
		return
	}
	m.Fogged, m.InSight = true, p.Map.Codes(lo.Reject(p.Map.Board.Hexes(), func(at terrain.Place, _ int) bool { return p.OutOfSight(at) }))
	alike := func(x state.Sighting) state.Sighting { x.Piece = state.Piece{}; return x }
	for _, group := range lo.PartitionBy(p.LastKnown(func(state.Sighting) bool { return true }), alike) {
		x := group[0]
		c := view.Counter{At: p.Map.Point(x.At), Side: int(p.Fog.Viewer.Enemy.ID), Kind: x.Kind, Name: "?"}
		switch {
		case x.Unit != nil:
			c.Name = x.Unit.Face
		case x.Kind == state.AirUnits:
			c.Kind, c.Name = "aircraft", fmt.Sprintf("%d air", len(group))
		case len(group) > 1:
			c.Name = fmt.Sprintf("%d?", len(group))
		}
		if !x.Current {
			c.LastSeen = x.Date()
		}
		m.Counters = append(m.Counters, c)
	}
}

func (m *Module) form(t *core.Turn) ([]view.Section, []string) {
	if !t.Options.Fog() {
		return nil, nil
	}
	lines := []string{"# ENGAGE has units attack a hidden enemy that they meet.", "ENGAGE " + view.Blank + " advance"}
	if left := m.flightsLeft(t); left > 0 && !m.weather.Grounded(t.Pos) {
		lines = append(lines, "# You have "+prose.Count(left, "flight")+" to look ahead with.", "RECON "+view.Blank)
	}
	return nil, lines
}

func warnOfUnknown(t *core.Turn, b core.Battle) string {
	if t.KnowsDefenders(b) {
		return ""
	}
	return "That is a guess at the enemy's strength, and the attack goes in at any odds."
}
