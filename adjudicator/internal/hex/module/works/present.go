package works

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func describe(p *state.Position) []view.Section {
	var items []string
	for _, s := range p.Scenario.Sides {
		for _, kind := range structures {
			names := lo.Map(sitesOf(p, s, kind), func(x site, _ int) string {
				if x.due == 0 {
					return p.Map.Name(x.at)
				}
				return p.Map.Name(x.at) + " (" + x.progress() + ")"
			})
			if len(names) > 0 {
				items = append(items, fmt.Sprintf("%s %ss: %s.", s.Title, kind, prose.And(names)))
			}
		}
	}
	return compose.NonEmpty([]view.Section{compose.Section("Forts and airfields", compose.List(items...))})
}

// news tells a side of its structures that have just been finished.
func news(p *state.Position, s *state.Side, recent []rules.Fact) (items []string) {
	for _, f := range recent {
		if f, ok := f.(siteSet); ok && f.Seat == s.Seat && f.Due == 0 && has(p, s, f.Structure, p.Map.Decode(f.Hex)) {
			items = append(items, fmt.Sprintf("The %s at %s is finished.", f.Structure, p.Map.Name(p.Map.Decode(f.Hex))))
		}
	}
	return items
}

func features(p *state.Position, at terrain.Place) (items []string) {
	for _, s := range sites(p) {
		if s.at == at {
			items = append(items, fmt.Sprintf("%s of %s, %s.", prose.Capitalise(string(s.kind)), s.side.Name, s.progress()))
		}
	}
	return items
}

func draw(p *state.Position, m *view.Map) {
	for _, s := range sites(p) {
		m.Badges = append(m.Badges, view.Badge{Zone: p.Map.Code(s.at), Kind: string(s.kind), Side: int(s.side.ID), Unfinished: s.due != 0})
	}
}

func (m *Module) form(t *core.Turn) ([]view.Section, []string) {
	have, limit := m.airfields(t.Pos, t.Side)
	left := max(0, m.starts[t.Side.ID]-core.Local[projects](t).begun)
	text := compose.Text("You can begin %s this turn. You have %d of the %d airfields allowed, and %d of the %d large ones.",
		prose.Count(left, "more project"), have.all, limit.all, have.large, limit.large)
	return []view.Section{compose.Section("Construction", text)}, []string{"BUILD fort at " + view.Blank, "BUILD airfield at " + view.Blank}
}
