package overrun

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// Task implements choices.Assignment.
func (c command) Task() choices.Task {
	return choices.Task{Counters: state.UnitNames(c.units), When: core.EarlyMovement, Without: func(names []string) order.Command {
		if rest := choices.UnitsWithout(c.units, names); len(rest) > 0 {
			return command{c.target, rest}
		}
		return nil
	}}
}

// offer has the picked units overrun by themselves, join an overrun, or begin one with
// the nearest armour.
func (m *Module) offer(s *choices.Selection) {
	if !s.Fresh || !terrain.OnMap(s.At) {
		return
	}
	for _, target := range s.Pos.Occupied(s.Side.Enemy) {
		if s.At.Distance(target) > s.Turn.Allowance(s.Units[0]) {
			continue
		}
		offer := func(label string, path []terrain.Place, units []*state.Unit, freed rules.Edit) {
			s.Offer(path, rules.Offer{Label: label, Kind: "attack", Edit: choices.Join(s.Menu, freed,
				func(c command) bool { return c.target == target },
				func(c command) command { return command{target, lo.Union(c.units, units)} })})
		}
		if !s.Turn.Pos.Occupies(s.Side.Enemy, target) {
			offer("Join the overrun", []terrain.Place{s.At, target}, s.Units, s.Freed)
		} else if !slices.ContainsFunc(s.Units, s.Pos.FightsAsArmour) {
			continue
		} else if a, refusal := m.judge(s.Turn, &core.ParsedOrder{}, command{target, s.Units}); refusal == nil {
			offer("Overrun", a.paths[0], s.Units, s.Freed)
		} else if c, found := m.suggest(s.Turn, target); found && lo.Some(c.units, s.Units) {
			offer("Overrun with "+state.ListUnits(c.units), []terrain.Place{s.At, target}, c.units, s.Release(state.UnitNames(c.units), core.EarlyMovement, core.Combat))
		}
	}
}
