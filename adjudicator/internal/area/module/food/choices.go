package food

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// panel is for a power that would starve after its draft, and may say where.
func panel(menu *choices.Menu) rules.Panel {
	p, m := menu.End.Pos, state.Of[moduleState](menu.End.Pos)
	if menu.Before(core.NonCombatStep) == nil || !slices.ContainsFunc(m.choosing(menu.Power), func(c *convoy) bool { return m.due(p, c) > 0 }) {
		return rules.Panel{}
	}
	return rules.Panel{ID: "starve", Title: "Starvation", Note: "a food transport is missing", Controls: func() []rules.Control {
		zones := lo.Filter(p.HeldBy(menu.Power), func(z state.Zone, _ int) bool { return menu.Works(starveOrder{[]state.Zone{z}}) })
		orders := lo.Map(zones, func(z state.Zone, _ int) rules.Order { return starveOrder{[]state.Zone{z}}.Order(menu.Scenario) })
		return []rules.Control{{Label: "Who goes hungry", Options: menu.OneOf("By standing order", menu.Scenario.Board.Names(zones), orders)}}
	}}
}
