package replacements

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

func (m *Module) describe(p *state.Position) []view.Section {
	items := lo.FilterMap(p.Scenario.Sides[:], func(s *state.Side, _ int) (string, bool) {
		return s.Title + ": " + cmp.Or(m.ListPoints(s, pointsHeld(p)), "none") + ".", !p.Hides(s)
	})
	return []view.Section{compose.Section("Replacement points", compose.List(items...))}
}

func (m *Module) features(p *state.Position, at terrain.Place) []string {
	if m.capacity[at] == 0 {
		return nil
	}
	supplied := p.Hides(p.Holder(at)) || p.Supplied(p.Holder(at))[at]
	text := fmt.Sprintf("It can replace %s a turn", prose.Count(m.room(at, supplied), "step"))
	if !supplied {
		text += ", having no supply by land"
	}
	return []string{text + "."}
}

func (m *Module) form(t *core.Turn) ([]view.Section, []string) {
	var names []string
	for _, c := range m.candidates(t) {
		if m.checkUnit(t, &core.ParsedOrder{}, c) == nil && slices.ContainsFunc(m.cities, m.wouldDo(t, c)) {
			names = append(names, c.name)
		}
	}
	if len(names) == 0 {
		return nil, nil
	}
	text := compose.Text("You have %s points left. Any of these can get a step: %s.", m.ListPoints(t.Side, pointsHeld(t.Pos)), prose.And(names))
	return []view.Section{compose.Section("Replacements", text)}, []string{"REPLACE " + view.Blank}
}
