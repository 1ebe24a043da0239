package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (n *navy) describe(p *position) []view.Section {
	shipping := fmt.Sprintf("The West Coast shipping at %s is %s.", p.name(n.harbour), n.shippingState())
	if n.shipping == untouched {
		shipping += fmt.Sprintf(" The chance of capturing it with the port is %d%%.", lists.Either(n.stormed, n.captureStormed, n.capture))
	}
	return []view.Section{{Title: "At sea", Blocks: []view.Block{{List: []string{
		lists.Either(n.forceZSunk, "Force Z is sunk, and the East Coast is safe.", "Force Z is afloat, and may intercept on the East Coast."),
		shipping,
	}}}}}
}

// form is NM-16. Units that can reach the same ports share a line.
func (n *navy) form(t *turn) ([]view.Section, []string) {
	c := convoyOf(t)
	var items, lines []string
	for _, coast := range []string{eastCoast, westCoast} {
		if units, _, cause := c.lift(coast); cause != "" {
			items = append(items, fmt.Sprintf("%s: closed, because %s.", coastName(coast), cause))
		} else {
			items = append(items, fmt.Sprintf("%s: ships for %s.", coastName(coast), prose.Count(max(0, units-c.used[coast]), "more unit")))
		}
	}
	for _, v := range c.sailed {
		items = append(items, fmt.Sprintf("%s has orders to sail to %s.", v.unit.name, t.name(v.to)))
	}
	free := lists.Only(t.side.units, func(u *unit) bool { return len(c.portsFor(u)) > 0 })
	for _, u := range free {
		lines = append(lines, fmt.Sprintf("SAIL %s to %s", u.name, view.Blank))
	}
	choices := func(u *unit) string { return t.name(t.at(u)) + " to " + c.portList(c.portsFor(u)) }
	items = append(items, grouped(free, choices, "%[2]s can sail from %[1]s.")...)
	if len(free) == 0 {
		items = append(items, "No "+lists.Either(len(c.sailed) > 0, "other ", "")+"unit can sail this turn.")
	} else if slices.ContainsFunc(items, func(item string) bool { return strings.Contains(item, defendedMark) }) {
		items = append(items, "Landing at any enemy port is an assault, and at a defended one means a battle.")
	}
	return []view.Section{{Title: "Who can sail", Blocks: []view.Block{{List: items}}}}, lines
}

const defendedMark = " (defended)"

func (c *convoy) portList(ports []place) string {
	return prose.Or(lists.Each(ports, func(at place) string {
		if c.occupies(c.side.enemy, at) {
			return c.name(at) + defendedMark
		}
		return c.name(at) + lists.Either(c.hostile(at), " (empty)", "")
	}))
}

func (n *navy) status(t *turn, u *unit) (string, []place) {
	c := convoyOf(t)
	if earlier := c.earlier(u); len(earlier) > 0 {
		return "It has orders to sail to " + t.name(earlier[0].to) + ".", nil
	}
	if ports := c.portsFor(u); len(ports) > 0 {
		return "With SAIL it can reach " + c.portList(ports) + ".", ports
	}
	if !c.isPort(t.at(u)) {
		return "", nil
	}
	refusal := c.noShips(rules.Order{}, sail{u, n.base})
	if refusal == nil {
		return "No port is open to it this turn.", nil
	}
	return refusal.Reason(), nil
}

func (n *navy) deliver(t *turn, u *unit, target place) string {
	c := convoyOf(t)
	ports := c.portsFor(u)
	i := slices.Index(ports, target)
	if i < 0 {
		w := t.walker(u, t.front(t.side))
		i = slices.IndexFunc(ports, func(port place) bool {
			return !c.hostile(port) && len(t.posts(u, target, w.search(port, nowhere, c.seaLegs(u)))) > 0
		})
	}
	if i < 0 {
		return ""
	}
	c.voyage(&filed{}, sail{u, ports[i]})
	return "sail to " + t.name(ports[i])
}
