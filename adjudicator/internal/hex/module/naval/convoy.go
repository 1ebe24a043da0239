package naval

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// convoy is one side's naval movement in one turn.
type convoy struct {
	module *Module
	turn   *core.Turn
	pos    *state.Position
	side   *state.Side
	// began is the position as the step began, which decides control (NM-9).
	began *state.Position
	// used counts the voyages on each coast; sailed lists them.
	used   map[string]int
	sailed []voyage
	// exposed is set once a voyage has run the risk of Force Z, and intercepted once one has met it.
	exposed, intercepted bool
}

func (m *Module) convoyOf(t *core.Turn) *convoy {
	c := core.Local[convoy](t)
	if c.turn == nil {
		*c = convoy{module: m, turn: t, pos: t.Pos, side: t.Side, began: t.Pos.Clone(), used: map[string]int{}}
	}
	return c
}

func (c *convoy) name(at terrain.Place) string { return c.pos.Map.Name(at) }

func (c *convoy) invading() bool { return c.side.First() }

// sailAll makes the voyages in the sequence written (NM-15). Waived orders go last, so
// that they do not use up what a lawful one needs.
func (m *Module) sailAll(t *core.Turn) {
	var waiting []*core.ParsedOrder
	for o := range core.Planned[voyage](t) {
		waiting = append(waiting, o)
	}
	waiting = lists.SortedBy(waiting, func(o *core.ParsedOrder) int { return min(len(o.Waived), 1) })
	for i, o := range waiting {
		if !t.GoesAhead(o) {
			continue
		}
		c, v := m.convoyOf(t), o.Command.(voyage)
		refusal := c.check(o.Order, v)
		if refusal == nil {
			c.sail(o, v)
			continue
		}
		if refusal.Rule == "NM-8" && slices.ContainsFunc(waiting[i+1:], func(later *core.ParsedOrder) bool { return t.Pos.At(later.Command.(voyage).unit) == v.to }) {
			refusal.Text += " Voyages are made in the sequence written (NM-15), so write the one that makes room first."
		}
		if ports := c.portsFor(v.unit); len(ports) > 0 {
			subject := v.unit.Name
			if refusal.Rule == "NM-9" { // only the refusal of armour has the unit as its subject
				subject = "It"
			}
			refusal.Text += fmt.Sprintf(" %s can sail to %s.", subject, prose.Or(t.Map.Names(ports)))
		}
		t.Refuse(o, refusal)
	}
}

// portsFor lists where a unit could sail now.
func (c *convoy) portsFor(u *state.Unit) []terrain.Place {
	if !c.module.isPort(c.pos.At(u)) {
		return nil
	}
	return lo.Filter(c.module.ports, func(to terrain.Place, _ int) bool { return c.check(rules.Order{}, voyage{u, to}) == nil })
}

// coastOf returns the sea area whose ships carry a voyage. Only a waiver makes
// one that does not begin on a coast.
func (c *convoy) coastOf(v voyage) string {
	return cmp.Or(c.module.coast(c.pos.At(v.unit)), c.module.coast(v.to), eastCoast)
}

// hostile reports whether landing in a port is an assault (NM-9).
func (c *convoy) hostile(at terrain.Place) bool {
	return c.began.Holder(at) == c.side.Enemy || c.pos.Occupies(c.side.Enemy, at)
}

// earlier lists the voyages that a unit has made this turn.
func (c *convoy) earlier(u *state.Unit) (voyages []voyage) {
	for _, v := range c.sailed {
		if v.unit == u {
			voyages = append(voyages, v)
		}
	}
	return voyages
}

// check returns the first rule that a voyage breaks, if any.
func (c *convoy) check(o rules.Order, v voyage) *rules.Refusal {
	u, from := v.unit, c.pos.At(v.unit)
	if earlier := c.earlier(u); len(earlier) > 0 {
		refuse := o.Breaks
		if from == terrain.InTransit { // no waiver can move a unit that lies off a beach
			refuse = rules.Refuse
		}
		if r := refuse("NM-15", "A unit sails once a turn, and %s is already bound for %s. Keep one of the two orders.", u.Name, c.name(earlier[0].to)); r != nil {
			return r
		}
	}
	switch {
	case from == terrain.Nowhere:
		return rules.Refuse("NM-1", "%s.", c.pos.Absence(u))
	case from == v.to:
		return rules.Refuse("NM-1", "%s is already at %s.", u.Name, c.name(from))
	case !terrain.OnMap(v.to) && !c.invading():
		return rules.Refuse("NM-2", "%s belongs to %s, and is off the map.", c.name(v.to), c.side.Enemy.Name)
	}
	for _, check := range []func(rules.Order, voyage) *rules.Refusal{c.checkPorts, c.checkCourse, c.checkLanding, c.checkShips} {
		if r := check(o, v); r != nil {
			return r
		}
	}
	return nil
}

func (c *convoy) checkPorts(o rules.Order, v voyage) *rules.Refusal {
	if from := c.pos.At(v.unit); !c.module.isPort(from) {
		return o.Breaks("NM-1", "%s is at %s, which is not a port. Move it to one, and it can sail next turn.", v.unit.Name, c.pos.Map.Label(from))
	}
	if !c.module.isPort(v.to) {
		return o.Breaks("NM-1", "%s is not a port.", c.pos.Map.Label(v.to))
	}
	return nil
}

func (c *convoy) checkCourse(o rules.Order, v voyage) *rules.Refusal {
	m := c.module
	from, base := c.pos.At(v.unit), c.name(m.base)
	switch here, there := m.coast(from), m.coast(v.to); {
	case from == m.base:
		return o.Breaks("NM-3", "%s is on neither coast, and nobody sails from it. %s can MOVE by land.", base, v.unit.Name)
	case !c.invading() && v.to != m.base:
		return o.Breaks("NM-7", "%s may sail only to %s.", prose.Capitalise(c.side.Name), base)
	case c.invading() && v.to == m.base:
		return o.Breaks("NM-3", "%s is on neither coast, and %s cannot sail to it.", base, c.side.Name)
	case v.to == m.offMap:
		return o.Breaks("NM-2", "No unit can be ordered to %s, which only takes those that turn back.", c.name(v.to))
	case here != there && here != "" && there != "":
		return o.Breaks("NM-2", "A voyage keeps to one coast: %s is on the %s, and %s is on the %s.", c.name(from), coastName(here), c.name(v.to), coastName(there))
	}
	return nil
}

func (c *convoy) checkLanding(o rules.Order, v voyage) *rules.Refusal {
	if v.unit.IsArmour() && c.hostile(v.to) {
		if r := o.Breaks("NM-9", "Armour cannot make an amphibious assault, and %s is held by %s.", c.name(v.to), c.side.Enemy.Name); r != nil {
			return r
		}
	}
	there := c.pos.Stack(c.side, v.to)
	for _, l := range c.turn.Landings {
		if l.To == v.to {
			there = append(there, l.Unit)
		}
	}
	if taken, limit := state.StackingPoints(there), c.pos.Scenario.Stacking; terrain.OnMap(v.to) && taken+v.unit.Stacking > limit {
		return o.Breaks("NM-8", "%s would be overstacked: it has %d of its %d stacking points taken by %s, and %s needs %d.",
			c.name(v.to), taken, limit, state.ListUnits(there), v.unit.Name, v.unit.Stacking)
	}
	return nil
}

// capacity returns how many units the side may sail on a coast, and under what
// rule. Where the coast is closed, it also gives the cause.
func (c *convoy) capacity(coast string) (units int, rule, cause string) {
	m, shipping, harbour := c.module, navyOf(c.pos).shipping, c.name(c.module.harbour)
	switch {
	case !c.invading():
		return m.evacuations, "NM-7", ""
	case coast == eastCoast:
		return m.eastUnits, "NM-4", ""
	case c.began.Holder(m.harbour) != c.side:
		return 0, "NM-5", c.side.Enemy.Name + " holds " + harbour
	case shipping == untouched || shipping == scuttled:
		return 0, "NM-6", "it has not captured the shipping at " + harbour
	case shipping > c.pos.Turn:
		return 0, "NM-6", fmt.Sprintf("the captured shipping is not usable before turn %d", shipping)
	}
	return m.westUnits, "NM-6", ""
}

func (c *convoy) checkShips(o rules.Order, v voyage) *rules.Refusal {
	coast := c.coastOf(v)
	switch units, rule, cause := c.capacity(coast); {
	case c.used[coast] < units:
		return nil
	case cause != "":
		return o.Breaks(rule, "%s cannot sail on the %s, because %s. %s can MOVE by land.", prose.Capitalise(c.side.Name), coastName(coast), cause, v.unit.Name)
	default:
		return o.Breaks(rule, "%s may sail %s a turn on the %s, and other orders have taken the ships. Cancel one, or sail %s next turn.",
			prose.Capitalise(c.side.Name), prose.Count(units, "unit"), coastName(coast), v.unit.Name)
	}
}
