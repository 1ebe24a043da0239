package lendlease

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// panel has a sum for each pair of ports between which the power could lend.
func panel(m *choices.Menu) rules.Panel {
	var ways []lendOrder
	ports := coastalFactories(m.Start.Pos, func(pw *state.Power) bool { return m.End.Pos.Friends(m.Power, pw) })
	own, allied := lo.FilterReject(ports, func(z state.Zone, _ int) bool { return m.Start.Pos.Owner(z) == m.Power })
	for _, way := range lo.CrossJoinBy2(own, allied, func(from, to state.Zone) lendOrder { return lendOrder{1, from, to} }) {
		if m.Works(way) {
			ways = append(ways, way)
		}
	}
	if len(ways) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "lend", Title: "Lend", Controls: func() []rules.Control {
		return lo.Map(ways, func(way lendOrder, _ int) rules.Control {
			lent := 0
			for _, l := range choices.Commands[lendOrder](m) {
				if l.from == way.from && l.to == way.to {
					lent += l.amount
				}
			}
			return rules.Control{
				Heading: "From " + m.Scenario.Board.Name(way.from), Label: "To " + m.Scenario.Board.Name(way.to), Note: m.Start.Pos.Owner(way.to).Title,
				Stepper: m.Count(lent, func(n int) rules.Order { return lendOrder{n, way.from, way.to}.Order(m.Scenario) }),
			}
		})
	}}
}
