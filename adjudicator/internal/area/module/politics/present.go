package politics

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// relationships lists how a reader stands with each country. The public gets the wars.
func relationships(p *state.Position, reader *state.Power) []view.Section {
	var items []string
	with := func(pw *state.Power, test func(*state.Relationship) bool) string {
		return prose.And(state.NamePowers(lo.Filter(p.Scenario.Owners, func(other *state.Power, _ int) bool {
			is := p.Relationship(pw, other)
			return is != nil && test(is)
		})))
	}
	if reader == nil {
		for _, pw := range p.Scenario.Powers {
			if enemies := with(pw, func(is *state.Relationship) bool { return is.Relation == state.War }); enemies != "" {
				items = append(items, pw.Subject()+" is at war with "+enemies+".")
			}
		}
		return compose.SectionIfAny("Wars", compose.List(items...))
	}
	for _, kind := range p.Scenario.Relationships {
		if others := with(reader, func(is *state.Relationship) bool { return is == kind }); others != "" {
			items = append(items, prose.Capitalise(kind.Name)+": "+others+".")
		}
	}
	return compose.SectionIfAny("Relationships of "+reader.Name, compose.List(items...))
}

// commands lists what the mover could order in politics now: a declaration for each war that it
// could start, and the other actions by name.
func (cfg *config) commands(t *core.Turn) (commands []core.Command) {
	if t.Pos.AfterDice || t.Prelude != nil {
		return nil
	}
	var targets []*state.Power
	for _, a := range cfg.offered(t.Pos, t.Power) {
		enemies := a.enemies(t.Pos)
		if targets = lo.Union(targets, enemies); len(enemies) == 0 {
			commands = append(commands, a)
		}
	}
	slices.SortFunc(targets, func(a, b *state.Power) int { return a.Index - b.Index })
	return append(lo.Map(targets, func(pw *state.Power, _ int) core.Command { return declaration{cfg, []*state.Power{pw}} }), commands...)
}

// offer adds no line to the form, since a line that is sent back by mistake would start a war.
func (cfg *config) offer(t *core.Turn) ([]view.Block, []string) {
	var targets, orders []string
	for _, c := range cfg.commands(t) {
		if d, declares := c.(declaration); declares {
			targets = append(targets, d.targets[0].Title)
		} else {
			orders = append(orders, c.Order(t.Pos.Scenario).Text)
		}
	}
	if len(targets) > 0 {
		orders = slices.Insert(orders, 0, "DECLARE WAR on "+prose.Or(targets))
	}
	if len(orders) == 0 {
		return nil, nil
	}
	return []view.Block{compose.Text("In politics you could order %s.", strings.Join(orders, "; or "))}, nil
}

func (cfg *config) panel(m *choices.Menu) rules.Panel {
	commands := lo.Filter(cfg.commands(m.Start), func(c core.Command, _ int) bool { return m.Works(c) })
	if len(commands) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "politics", Title: "Politics", Controls: func() []rules.Control {
		return lo.Map(commands, func(c core.Command, _ int) rules.Control {
			order := c.Order(m.Scenario)
			result, _ := c.Execute(m.Before(core.DiplomacyStep).Fork(), &core.ParsedOrder{Command: c})
			control := m.Switch(order.Text, result.Note, order)
			control.Options[0].Edit = m.WithoutSpoilt(control.Options[0].Edit)
			return control
		})
	}}
}
