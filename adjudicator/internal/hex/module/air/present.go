package air

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func table(p *state.Position, planes []*aircraft) view.Block {
	return compose.Table([]string{"Unit", "Role", "Values", "Base"}, lo.Map(planes, func(a *aircraft, _ int) []string {
		e := entry(p, a)
		return []string{a.name, string(a.role), a.values(), cmp.Or(e.Place, e.State)}
	}))
}

func describe(p *state.Position) (sections []view.Section) {
	f := forceOf(p)
	for _, s := range p.Scenario.Sides {
		arrived := lo.Filter(f.roster.planes, func(a *aircraft, _ int) bool {
			return a.side == s && (f.bases[a.id] != terrain.Nowhere || f.lost[a.id])
		})
		sections = append(sections, compose.Section("Air units of "+s.Name, table(p, arrived)))
	}
	return compose.NonEmpty(sections)
}

// targets lists the enemy's hexes in range.
func targets(p *state.Position, a *aircraft) []terrain.Place {
	return slices.DeleteFunc(p.Presumed(state.FreshTurns).Occupied(a.side.Enemy), func(at terrain.Place) bool { return !inRange(p, a, at) })
}

func alerts(p *state.Position, s *state.Side) []string {
	if idle := slices.DeleteFunc(active(p, s), func(a *aircraft) bool { return len(targets(p, a)) > 0 }); len(idle) > 0 {
		return []string{"Air units with no enemy in range: " + list(idle) + "."}
	}
	return nil
}

func (m *Module) features(p *state.Position, at terrain.Place) (items []string) {
	for _, s := range p.Scenario.Sides {
		if capacity := m.bases.capacity(p, s, at); capacity > 0 {
			items = append(items, fmt.Sprintf("A base for %s, with %s.", prose.Count(capacity, "air unit"), cmp.Or(list(basedAt(p, s, at)), lo.Ternary(p.Hides(s), "none that you can name", "none there"))))
		}
	}
	return items
}

func (m *Module) status(pr *present.Presenter, name string) []view.Block {
	a, ok := m.roster.find(name)
	if !ok {
		return nil
	}
	p := pr.Pos
	blocks, base := []view.Block{table(p, []*aircraft{a})}, baseOf(p, a)
	if base == terrain.Nowhere {
		return blocks
	}
	enemies, others := targets(p, a), lo.Without(m.bases.inTransferRange(p, a), base)
	return append(blocks, compose.List(
		"Enemy units in range: "+cmp.Or(prose.And(p.Map.Names(enemies)), "none")+".",
		"Bases that it can transfer to: "+cmp.Or(prose.And(p.Map.Names(others)), "none")+".",
	), pr.CloseUp("What "+a.name+" can reach", base, enemies))
}

func (m *Module) form(t *core.Turn) ([]view.Section, []string) {
	ready := lo.Filter(active(t.Pos, t.Side), func(a *aircraft, _ int) bool {
		return a.role == bomber && !m.weather.Grounded(t.Pos) && len(targets(t.Pos, a)) > 0 && !hasPendingOrder(t, a, "")
	})
	var sections []view.Section
	if len(ready) > 0 {
		sections = compose.SectionIfAny("Air missions", compose.Text("Bombers with a target in range: %s. "+
			"A mission is support, bomb or transfer, and can add: escort unit. A fighter with none intercepts the enemy's support.", list(ready)))
	}
	lines := lo.Map(ready, func(a *aircraft, _ int) string { return fmt.Sprintf("FLY %s support %s", a.name, view.Blank) })
	return sections, append(lines, "FLY "+view.Blank+" transfer "+view.Blank)
}

// draw adds one counter for each base in use, with the number of its air units.
func draw(p *state.Position, m *view.Map) {
	for _, s := range p.Scenario.Sides {
		for _, at := range basesInUse(p, s) {
			m.Counters = append(m.Counters, view.Counter{At: p.Map.Point(at), Side: int(s.ID), Kind: "aircraft", Name: fmt.Sprintf("%d air", len(basedAt(p, s, at)))})
		}
	}
}

// Effects implements present.EffectFact.
func (f aircraftSet) Effects(p *state.Position) []rules.Effect {
	a, known := lo.Find(forceOf(p).roster.planes, func(a *aircraft) bool { return a.name == f.Unit })
	if !known || !f.Lost {
		return nil
	}
	return []rules.Effect{present.Effect(p, a.side, rules.Destroyed, a.name, terrain.Nowhere)}
}
