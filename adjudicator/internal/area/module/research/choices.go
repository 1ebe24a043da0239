package research

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/rules"
)

// panel has the dice for each technology.
func (cfg *config) panel(m *choices.Menu) rules.Panel {
	open := cfg.researchable(m.Start)
	if len(open) == 0 || m.Before(step) == nil {
		return rules.Panel{}
	}
	var ordered researchOrder
	for _, ordered = range choices.Commands[researchOrder](m) {
		break
	}
	return rules.Panel{ID: "research", Title: "Research", Note: fmt.Sprintf("%d a die, before any other order", cfg.cost), Controls: func() []rules.Control {
		return lo.Map(open, func(g *goal, _ int) rules.Control {
			return rules.Control{Label: g.name, Stepper: m.Count(lo.Ternary(ordered.goal == g, ordered.dice, 0), func(n int) rules.Order {
				return researchOrder{n, g, cfg}.Order(m.Scenario)
			})}
		})
	}}
}
