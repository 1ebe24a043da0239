package merchant

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// panel has each freighter's route, cargo and escort.
func panel(menu *choices.Menu) rules.Panel {
	t := menu.Before(core.NonCombatStep)
	if t == nil {
		return rules.Panel{}
	}
	m := state.Of[State](t.Pos)
	fleet := m.of(menu.Power)
	if len(fleet) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "freighters", Title: "Freighters", Note: prose.Count(len(fleet), "ship"), Controls: func() (controls []rules.Control) {
		for _, f := range fleet {
			for _, c := range append([]rules.Control{m.courseControl(menu, f), m.cargoControl(menu, f)}, escortControls(menu, f)...) {
				c.Heading = prose.Capitalise(f.String()) + ": " + freighterState(t.Pos, f)
				controls = append(controls, c)
			}
		}
		return controls
	}}
}

// option is a command with the words on its button.
type option struct {
	label   string
	command core.Command
}

func oneOf(menu *choices.Menu, none string, options []option) []rules.Offer {
	options = lo.Filter(options, func(o option, _ int) bool { return menu.Works(o.command) })
	return menu.OneOf(none, lo.Map(options, func(o option, _ int) string { return o.label }),
		lo.Map(options, func(o option, _ int) rules.Order { return o.command.Order(menu.Scenario) }))
}

func (m *State) courseControl(menu *choices.Menu, f Freighter) rules.Control {
	open := m.openRoutes(menu.End.Pos, menu.Power)
	options := lo.Map(lo.Without(open, f.route), func(r *route, _ int) option { return option{r.name, assignOrder{f.number, r}} })
	if len(open) == 0 {
		for _, z := range menu.End.Pos.HeldBy(menu.Power) {
			options = append(options, option{"Lay up in " + menu.Scenario.Board.Name(z), layUpOrder{f.number, z}})
		}
	}
	return rules.Control{Label: "Route", Options: oneOf(menu, "No order", options)}
}

func (m *State) cargoControl(menu *choices.Menu, f Freighter) rules.Control {
	if f.port == state.Nowhere || f.route == nil {
		return rules.Control{}
	}
	ends := lo.FilterMap(m.routes, func(r *route, _ int) (state.Zone, bool) { return r.end, r.origin == f.port })
	var options []option
	for _, port := range lo.Union([]state.Zone{f.goal()}, ends) {
		for _, l := range state.LotsOf(menu.Start.Pos.UnitsOf(menu.Power, f.port)) {
			for l.Count = min(l.Count, m.capacityFor(l.Type)); l.Count > 0; l.Count-- {
				options = append(options, option{l.String() + " to " + menu.Scenario.Board.Name(port), shipOrder{l, f.number, port}})
			}
		}
	}
	return rules.Control{Label: "Arms", Options: oneOf(menu, "None", options)}
}

func escortControls(menu *choices.Menu, f Freighter) []rules.Control {
	if f.at == state.Nowhere {
		return nil
	}
	ships := menu.End.Pos.Units(f.at, func(u state.Unit) bool { return u.Owner == menu.Power && canEscort(u.Type) })
	f, _ = state.Of[State](menu.End.Pos).freighter(menu.Power, f.number)
	tied := state.LotsOf(lo.Filter(ships, func(u state.Unit, _ int) bool { return slices.Contains(f.escorts, u.ID) }))
	return lo.Map(state.LotsOf(ships), func(l state.Lot, _ int) rules.Control {
		count := state.CountOf(tied, l.Type)
		return rules.Control{Label: prose.Capitalise(l.Type.Plural) + " with it", Stepper: family.Stepper(count, func(n int) rules.Edit {
			return menu.Put(escortOrder{f.number, state.WithLot(tied, state.Lot{Type: l.Type, Count: n - count})}.Order(menu.Scenario))
		})}
	})
}
