package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Sample is a plain first turn, for a power whose scenario gives it none.
func Sample(s *core.Registry, pw *state.Power) []string {
	t := core.NewDryRun(s, s.Scenario.Opening, rules.SeatContext{Seat: pw.Seat})
	t.GiveGrants()
	var turn []core.Command
	if troop := (&Planner{Turn: t}).Cheapest(IsTroopType); troop != nil && len(t.Pos.Reserve(pw)) == 0 {
		room := lo.Map(t.Pos.HeldBy(pw), func(z state.Zone, _ int) int { return economy.RoomFor(t, troop, z) })
		if n := min(3, t.Pos.Money(pw)/t.Pos.Price(pw, troop), slices.Max(append(room, 0))); n > 0 && t.Pos.HoldsCapital(pw) {
			t.Do(state.Reserved{Power: pw.Seat, Unit: troop.Name, Count: n})
			turn = append(turn, economy.Purchase{Lots: t.Pos.Reserve(pw)})
		}
	}
	turn = append(turn, core.Heading{AfterDice: true})
	for _, l := range t.Pos.Reserve(pw) {
		if z, ok := lists.MaxBy(economy.PlacesFor(t, l.Type), func(z state.Zone) int { return economy.RoomFor(t, l.Type, z) }); ok {
			turn = append(turn, economy.Placement{Lots: []state.Lot{l}, At: z, Factory: state.Nowhere})
		}
	}
	return lo.Map(turn, func(c core.Command, _ int) string { return c.Order(s.Scenario).Text })
}
