package choices

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
)

// yardPanel has all that points can buy (SB-12).
func (m *menu) yardPanel() rules.Panel {
	p := m.start.Pos
	return rules.Panel{ID: "yard", Title: "Repair and build", Note: prose.Count(m.end.Pos.Points[m.side.ID], "point") + " left", Controls: func() (controls []rules.Control) {
		add := func(heading string, u *state.Unit, cost int, c core.Command) {
			control := m.Switch(u.Name, u.Code+", "+prose.Count(cost, "point"), c.Order())
			control.Heading = heading
			controls = append(controls, control)
		}
		for _, u := range state.Select(m.side.Units, func(u *state.Unit) bool { return p.Piece(u).Damaged }) {
			add("Repair", u, u.Repair, core.Repair{Unit: u})
		}
		for _, u := range state.Select(m.side.Units, p.Buildable) {
			add("Build", u, u.Cost, core.Build{Unit: u})
		}
		if m.side.RunsConvoys() {
			controls = append(controls, lo.Map(p.PortsOf(m.side), m.convoyYard)...)
		}
		return controls
	}}
}

func (m *menu) convoyYard(port *state.Place, _ int) rules.Control {
	built := lo.SumBy(m.commands, func(c core.Command) int {
		build, _ := c.(core.Build)
		return lo.Ternary(build.Port == port, build.Points, 0)
	})
	return rules.Control{
		Heading: "Convoy points, at " + prose.Count(m.scenario.Convoy.Cost, "point") + " each", Label: port.Name,
		Stepper: m.Count(built, func(n int) rules.Order { return core.Build{Points: n, Port: port}.Order() }),
	}
}
