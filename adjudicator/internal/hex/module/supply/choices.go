package supply

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// panel offers a convoy to each port with units that have no supply by land.
func (m *Module) panel(menu *choices.Menu) rules.Panel {
	ports := lo.Filter(m.Unsupplied(menu.End.Pos, menu.Side), func(at terrain.Place, _ int) bool {
		town := menu.Map.Board.Town(at)
		return town != nil && town.Port != nil
	})
	if len(ports) == 0 {
		return rules.Panel{}
	}
	note := prose.Count(max(0, m.convoys[menu.Side.ID]-core.Local[convoys](menu.End).sailed), "convoy") + " left."
	return rules.Panel{ID: "convoys", Title: "Supply by sea", Note: note, Controls: func() []rules.Control {
		return lo.Map(ports, func(at terrain.Place, _ int) rules.Control {
			return menu.Switch(menu.Map.Name(at), "", shipment{at}.Order(menu.Map))
		})
	}}
}
