package present

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
)

// Consequences finds the rest of what an order did in a step of the turn. For a
// battle that takes in the landings that joined it, which have orders of their
// own, and are thrown back only once all battles are over (NM-10).
func Consequences(outcomes []rules.Ruling, of int) (later []int) {
	ruling := outcomes[of]
	if ruling.Order == (rules.Number{}) {
		return nil
	}
	battle := battleOrders(outcomes, ruling)
	for i := of + 1; i < len(outcomes); i++ {
		if r := outcomes[i]; r.Order == ruling.Order && r.Segment == ruling.Segment || slices.Contains(battle, r.Order) {
			later = append(later, i)
		}
	}
	return later
}

// battleOrders lists the orders behind the battle that a ruling is part of, if any.
func battleOrders(outcomes []rules.Ruling, part rules.Ruling) []rules.Number {
	landings := map[string][]rules.Number{}
	for _, r := range outcomes {
		for _, fact := range r.Facts {
			switch f := fact.(type) {
			case ArrowFact:
				beach := lo.LastOrEmpty(f.Arrow().Path)
				landings[beach] = append(landings[beach], r.Order)
			case state.Attacked:
				if orders := append(slices.Clone(landings[f.Hex]), r.Order); r.Segment == part.Segment && slices.Contains(orders, part.Order) {
					return orders
				}
			}
		}
	}
	return nil
}
