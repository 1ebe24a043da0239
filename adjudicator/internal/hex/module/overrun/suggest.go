package overrun

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/view"
)

// suggest finds an overrun of a hex for the side's armour, with as few units as will do.
func (m *Module) suggest(t *core.Turn, target terrain.Place) (c command, found bool) {
	const farthest = 5 // hexes
	distance := func(u *state.Unit) int { return t.Pos.At(u).Distance(target) }
	tanks := lists.SortedBy(slices.DeleteFunc(t.Fielded(), func(u *state.Unit) bool {
		return !t.Pos.FightsAsArmour(u) || t.Limited(u) || distance(u) > farthest
	}), distance)
	for n := 1; n <= len(tanks) && state.StackingPoints(tanks[:n]) <= t.Scenario.Stacking; n++ {
		c = command{target, tanks[:n]}
		// Weighing a battle is much cheaper than judging an overrun.
		if b := core.NewBattle(t, target, c.units); b.Attack < b.Defence*(m.odds-t.Scenario.Combat.ArmourDie) {
			continue
		}
		if _, refusal := m.judge(t, &core.ParsedOrder{}, c); refusal == nil {
			return c, true
		}
	}
	return command{}, false
}

// plan has the stand-in overrun whatever it can next to its supply.
func (m *Module) plan(pl *standin.Plan) {
	supplied := pl.Pos.Supplied(pl.Side)
	for _, target := range pl.Pos.Occupied(pl.Side.Enemy) {
		if c, ok := m.suggest(pl.Turn, target); ok && slices.ContainsFunc(pl.Map.Exits(target), func(e terrain.Exit) bool { return supplied[e.To] }) {
			pl.Try(c, m.play)
		}
	}
}

func (m *Module) form(t *core.Turn) ([]view.Section, []string) {
	var orders []string
	for _, target := range t.Pos.Occupied(t.Side.Enemy) {
		if c, ok := m.suggest(t, target); ok {
			orders = append(orders, c.Order(t.Map).Text)
		}
	}
	if len(orders) == 0 {
		return nil, nil
	}
	section := compose.Section("Whom you can overrun", compose.List(orders...), compose.Text("Each would succeed by itself%s, but a unit overruns once a turn.", lo.Ternary(t.Options.Fog(), " as far as you can see", "")))
	return []view.Section{section}, []string{"OVERRUN " + view.Blank + " with " + view.Blank}
}
