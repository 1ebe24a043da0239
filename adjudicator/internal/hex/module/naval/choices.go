package naval

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// Task implements choices.Assignment.
func (v voyage) Task() choices.Task {
	return choices.Task{Counters: []string{v.unit.Name}, When: core.EarlyMovement}
}

func (m *Module) readyToSail(menu *choices.Menu) []*state.Unit {
	c := m.convoyOf(menu.Early)
	return lo.Filter(menu.Side.Units, func(u *state.Unit, _ int) bool { return !menu.Pos.Paused && len(c.portsFor(u)) > 0 })
}

// offerVoyages tries closed ports only if none is open, so that the player is told why (NM-16).
func (m *Module) offerVoyages(s *choices.Selection) {
	if !s.Fresh || !m.isPort(s.At) {
		return
	}
	c := m.convoyOf(s.Turn)
	ports := c.portsFor(s.Units[0])
	if len(ports) == 0 {
		ports = lo.Filter(m.ports, func(at terrain.Place, _ int) bool { return at != s.At && m.coast(at) == m.coast(s.At) })
	}
	for _, to := range ports {
		s.Offer([]terrain.Place{s.At, to}, rules.Offer{
			Label: lo.Ternary(c.hostile(to), "Assault from the sea", "Sail"), Kind: "sail",
			Edit: s.Freed.Add(s.Each(func(u *state.Unit) order.Command { return voyage{u, to} })...),
		})
	}
}
