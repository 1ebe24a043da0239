package works

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// controls offers what can be built or demolished in a hex.
func controls(menu *choices.Menu, at terrain.Place) (controls []rules.Control) {
	heading := menu.Map.Label(at)
	for _, s := range sites(menu.Pos) {
		if s.at == at && s.side == menu.Side {
			controls = append(controls, menu.Switch("Demolish the "+string(s.kind), "", build{s.kind, at, true}.Order(menu.Map)))
		}
	}
	controls = append(controls, menu.Switch("Build a fort", "", build{kind: fort, at: at}.Order(menu.Map)), rules.Control{
		Label:   "Build an airfield",
		Options: menu.OneOf("No", []string{"Small", "Large"}, menu.Orders(build{kind: airfield, at: at}, build{kind: largeAirfield, at: at})),
	})
	for i := range controls {
		controls[i].Heading = heading
	}
	return controls
}

func offer(s *choices.Selection) {
	if terrain.OnMap(s.At) && !s.Pos.Hostile(s.Side, s.At) {
		for _, c := range controls(s.Menu, s.At) {
			s.AddControl(c)
		}
	}
}

// panel has the hexes that the draft builds in. There are too many others to list.
func (m *Module) panel(menu *choices.Menu) rules.Panel {
	left := max(0, m.starts[menu.Side.ID]-core.Local[projects](menu.End).begun)
	note := "You can begin " + prose.Count(left, "more project") + ". Select a hex to build in it."
	return rules.Panel{ID: "construction", Title: "Construction", Note: note, Controls: func() []rules.Control {
		var hexes []terrain.Place
		for _, c := range core.Planned[build](menu.End) {
			hexes = lists.AppendUnique(hexes, c.at)
		}
		return lo.FlatMap(hexes, func(at terrain.Place, _ int) []rules.Control { return controls(menu, at) })
	}}
}
