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
)

// Defaults says what becomes of the purchases and the aircraft that the draft leaves out.
func (m *Menu) Defaults() []string {
	if m.Before(core.PlacementStep) == nil {
		return nil
	}
	t := m.End.Fork()
	if len(m.Draft) == 0 {
		economy.PlaceUnasked(t)
	}
	return lo.Compact([]string{m.placedIn(t), m.unplaced(t), m.landings()})
}

// placedIn names the units that a fork of End has added.
func (m *Menu) placedIn(t *core.Turn) string {
	var placed []string
	for z := range m.Scenario.Board.Zones {
		if added := lo.WithoutBy(t.Pos.Stacks[z], func(u state.Unit) int { return u.ID }, state.IDs(m.End.Pos.Stacks[z])...); len(added) > 0 {
			placed = append(placed, state.NameUnits(added)+" in "+m.Scenario.Board.Name(z))
		}
	}
	return lo.Ternary(len(placed) == 0, "", "With no order at all, the judge places "+strings.Join(placed, "; ")+".")
}

func (m *Menu) unplaced(t *core.Turn) string {
	waiting := economy.Placeable(t)
	switch {
	case len(waiting) == 0:
		return ""
	case m.Start.Pos.AfterDice || len(m.Draft) == 0:
		return fmt.Sprintf("You have not placed %s, which will wait for your next turn.", state.NameLots(waiting))
	case t.Pos.HasBought(m.Power) && m.Start.Registry.PeriodOf(core.PlacementStep) == core.AfterDice:
		return fmt.Sprintf("You will be asked after the dice where to place %s.", state.NameLots(waiting))
	}
	return fmt.Sprintf("You have not placed %s.", state.NameLots(waiting))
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
