package choices

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Defaults says what becomes of the purchases and the aircraft that the draft leaves out.
func (m *Menu) Defaults() []string {
	if m.Before(core.PlacementStep) == nil {
		return nil
	}
	var placing string
	switch placements, _ := m.usualPlacements(); {
	case len(m.Draft) == 0 && len(placements) > 0:
		placing = "With no order at all, the judge places " + m.describe(placements) + "."
	case m.asksToPlace():
		placing = fmt.Sprintf("You will be asked after the dice where to place %s.", state.NameLots(economy.Placeable(m.End.Fork())))
	}
	return lo.Compact([]string{placing, m.landings()})
}

// Warnings has the purchases that the turn would end without, and the alerts of a receipt.
func (m *Menu) Warnings() (warnings []rules.Warning) {
	if m.Before(core.PlacementStep) == nil {
		return nil
	}
	placements, waiting := m.usualPlacements()
	var remedy *rules.Offer
	if len(m.Draft) > 0 { // or else the judge places them
		waiting = economy.Placeable(m.End.Fork())
		if len(placements) > 0 {
			remedy = &rules.Offer{Label: "Place " + m.describe(placements), Edit: m.placing(placements)}
		}
	}
	if len(waiting) > 0 && m.Sequel() == "" {
		text := fmt.Sprintf("You have not placed %s, which will wait for your next turn.", state.NameLots(waiting))
		warnings = append(warnings, rules.Warning{Text: text, Panel: placePanelID, Remedy: remedy})
	}
	alerts, _ := m.End.Fork().Reminders()
	return append(warnings, lo.Map(alerts, func(alert string, _ int) rules.Warning { return rules.Warning{Text: alert} })...)
}

// Sequel says if the turn will have its second phase (WC-1).
func (m *Menu) Sequel() string {
	switch {
	case m.Before(core.CombatMoveStep) == nil || len(m.Draft) == 0:
		return ""
	case !m.Has(core.Heading{AfterDice: true}.Order(m.Scenario)):
		return "After the dice, the judge asks you for the rest of your turn."
	case m.asksToPlace():
		return "After the dice, the judge asks you to place your purchases."
	case len(movement.PlanLandings(m.End.Fork()).Lost) > 0:
		return "After the dice, the judge asks you again if aircraft have nowhere to land."
	}
	return ""
}

// asksToPlace reports whether the purchases that the draft leaves out bring on a second phase.
func (m *Menu) asksToPlace() bool {
	return len(m.Draft) > 0 && !m.Start.Pos.AfterDice && m.End.Pos.HasBought(m.Power) &&
		m.Start.Registry.PeriodOf(core.PlacementStep) == core.AfterDice && len(economy.Placeable(m.End.Fork())) > 0
}

// usualPlacements returns where the judge would put what the draft has not placed, and what would still wait.
func (m *Menu) usualPlacements() (placements []economy.Placement, waiting []state.Lot) {
	t := m.End.Fork()
	economy.PlaceUnasked(t)
	for z := range m.Scenario.Board.Zones {
		if added := lo.WithoutBy(t.Pos.Stacks[z], func(u state.Unit) int { return u.ID }, state.IDs(m.End.Pos.Stacks[z])...); len(added) > 0 {
			placements = append(placements, economy.Placement{Lots: state.LotsOf(added), At: z, Factory: state.Nowhere})
		}
	}
	return placements, economy.Placeable(t)
}

func (m *Menu) describe(placements []economy.Placement) string {
	return strings.Join(lo.Map(placements, func(pl economy.Placement, _ int) string {
		return state.NameLots(pl.Lots) + " in " + m.Scenario.Board.Name(pl.At)
	}), "; ")
}

// placing joins each placement to the draft's own in that zone, which it would otherwise replace.
func (m *Menu) placing(placements []economy.Placement) (e rules.Edit) {
	ordered := map[state.Zone]int{}
	for i, pl := range Commands[economy.Placement](m) {
		ordered[pl.At] = i
	}
	for _, pl := range placements {
		i, found := ordered[pl.At]
		if !found {
			e = e.Add(pl.Order(m.Scenario))
			continue
		}
		joined := m.End.Orders[i].Command.(economy.Placement)
		for _, l := range pl.Lots {
			joined.Lots = withCount(joined.Lots, l.Type, state.CountOf(joined.Lots, l.Type)+l.Count)
		}
		e = e.Rewrite(i, joined.Order(m.Scenario))
	}
	return e
}

// landings names no field before the dice, which may change the choice.
func (m *Menu) landings() string {
	plan := movement.PlanLandings(m.End.Fork())
	if len(plan.Flights) == 0 {
		return ""
	}
	if !m.Start.Pos.AfterDice {
		return fmt.Sprintf("Unless you say where, the judge lands %d aircraft after the battles.", len(plan.Flights))
	}
	alike := lo.PartitionBy(plan.Flights, func(f *movement.Flight) [2]any { return [2]any{f.Type, f.Goal} })
	return "Of your aircraft, " + prose.And(lo.Map(alike, func(flights []*movement.Flight, _ int) string {
		lot := state.Lot{Type: flights[0].Type, Count: len(flights)}.String()
		if flights[0].Goal == state.Nowhere {
			return lot + " will be lost with nowhere to land"
		}
		return lot + " will land in " + m.Scenario.Board.Name(flights[0].Goal)
	})) + "."
}
