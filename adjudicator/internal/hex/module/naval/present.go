package naval

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (m *Module) describe(p *state.Position) []view.Section {
	n, forceZ := navyOf(p), "Force Z is afloat, and may intercept on the East Coast."
	if n.forceZSunk {
		forceZ = "Force Z is sunk, and the East Coast is safe."
	}
	shipping := fmt.Sprintf("The West Coast shipping at %s is %s.", p.Map.Name(m.harbour), n.shippingState())
	if n.shipping == untouched {
		shipping += fmt.Sprintf(" The chance of capturing it with the port is %d%%.", m.captureChance(n))
	}
	return []view.Section{compose.Section("At sea", compose.List(forceZ, shipping))}
}

// form lists who can sail where (NM-16). Units that can reach the same ports share a line.
func (m *Module) form(t *core.Turn) ([]view.Section, []string) {
	c := m.convoyOf(t)
	var items, lines []string
	for _, coast := range []string{eastCoast, westCoast} {
		if units, _, cause := c.capacity(coast); cause != "" {
			items = append(items, fmt.Sprintf("%s: closed, because %s.", coastName(coast), cause))
		} else {
			items = append(items, fmt.Sprintf("%s: ships for %s.", coastName(coast), prose.Count(max(0, units-c.used[coast]), "more unit")))
		}
	}
	for _, v := range c.sailed {
		items = append(items, fmt.Sprintf("%s has orders to sail to %s.", v.unit.Name, c.name(v.to)))
	}
	var free []*state.Unit
	choices := map[*state.Unit]string{}
	for _, u := range t.Side.Units {
		if ports := c.portsFor(u); len(ports) > 0 {
			free, choices[u] = append(free, u), c.name(t.Pos.At(u))+" to "+c.listPorts(ports)
			lines = append(lines, fmt.Sprintf("SAIL %s to %s", u.Name, view.Blank))
		}
	}
	items = append(items, present.GroupUnits(free, func(u *state.Unit) string { return choices[u] }, "%[2]s can sail from %[1]s.")...)
	switch {
	case len(free) == 0 && len(c.sailed) > 0:
		items = append(items, "No other unit can sail this turn.")
	case len(free) == 0:
		items = append(items, "No unit can sail this turn.")
	case slices.ContainsFunc(items, func(item string) bool { return strings.Contains(item, defendedMark) }):
		items = append(items, "Landing at any enemy port is an assault, and at a defended one means a battle.")
	}
	return []view.Section{compose.Section("Who can sail", compose.List(items...))}, lines
}

const defendedMark = " (defended)"

func (c *convoy) listPorts(ports []terrain.Place) string {
	return prose.Or(lo.Map(ports, func(at terrain.Place, _ int) string {
		switch {
		case c.pos.Occupies(c.side.Enemy, at):
			return c.name(at) + defendedMark
		case c.hostile(at) && c.turn.Blind(at):
			return c.name(at) + lo.Ternary(c.pos.LastKnownAt(at) == "", " (out of sight)", " (defended when last seen)")
		case c.hostile(at):
			return c.name(at) + " (empty)"
		}
		return c.name(at)
	}))
}

func (m *Module) status(t *core.Turn, u *state.Unit) (string, []terrain.Place) {
	c := m.convoyOf(t)
	if earlier := c.earlier(u); len(earlier) > 0 {
		return "It has orders to sail to " + c.name(earlier[0].to) + ".", nil
	}
	if ports := c.portsFor(u); len(ports) > 0 {
		return "With SAIL it can reach " + c.listPorts(ports) + ".", ports
	}
	if !m.isPort(t.Pos.At(u)) {
		return "", nil
	}
	if refusal := c.checkShips(rules.Order{}, voyage{u, m.base}); refusal != nil {
		return refusal.Reason(), nil
	}
	return "No port is open to it this turn.", nil
}

// bringUp sails a unit to the target, or else to a friendly port from which it could attack it.
func (m *Module) bringUp(t *core.Turn, u *state.Unit, target terrain.Place) string {
	c := m.convoyOf(t)
	ports := c.portsFor(u)
	i := slices.Index(ports, target)
	if i < 0 {
		w := t.Pos.Walker(u, t.Front())
		i = slices.IndexFunc(ports, func(port terrain.Place) bool {
			return !c.hostile(port) && len(t.Map.AttackHexes(u.Kind, target, w.Search(port, terrain.Nowhere, pointsAfterVoyage(t.Pos, u)))) > 0
		})
	}
	if i < 0 {
		return ""
	}
	c.sail(&core.ParsedOrder{}, voyage{u, ports[i]})
	return "sail to " + c.name(ports[i])
}

// Effects implements present.EffectFact. Force Z is the second side's.
func (f forceZSet) Effects(p *state.Position) []rules.Effect {
	if !f.Sunk {
		return nil
	}
	return []rules.Effect{present.Effect(p, p.Scenario.Sides[1], rules.Destroyed, "Force Z", terrain.Nowhere)}
}
