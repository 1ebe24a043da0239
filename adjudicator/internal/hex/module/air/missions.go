package air

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// mission is all of a side's flights with one task and target.
type mission struct {
	flight
	side  *state.Side
	order *core.ParsedOrder
}

// flyMissions judges every flight before any flies, so that no loss in the air changes what is legal.
func (m *Module) flyMissions(t *core.Turn) {
	m.bases.evacuate(t)
	var missions []*mission
	for o, c := range core.OrdersOf[flight](t) {
		if refusal := m.judge(t, o, &c); refusal != nil {
			t.Refuse(o, refusal)
			continue
		}
		markFlown(t, c.all())
		if c.task == transfer {
			name := c.planes[0].name
			t.Accept(o, "ET-9", "It flies no other mission this turn.")
			t.Rule(o, rules.Ruling{Rule: "ET-9", Text: fmt.Sprintf("%s transferred to %s.", name, t.Map.Label(c.target)), Tags: []string{"air-transfer"}},
				m.Rebase(t.Pos, name, c.target))
			continue
		}
		t.Accept(o, map[task]string{groundSupport: "EF-6", raid: "ET-11", airlift: "ET-3"}[c.task], m.describeFlight(t, c))
		if same, ok := lo.Find(missions, func(x *mission) bool { return x.task == c.task && x.target == c.target }); ok {
			same.planes, same.escorts = lo.Union(same.planes, c.planes), lo.Union(same.escorts, c.escorts)
		} else {
			missions = append(missions, &mission{c, t.Side, o})
		}
	}
	// By the names of the tasks, raids go first. What they destroy cannot intercept the rest.
	slices.SortStableFunc(missions, func(a, b *mission) int { return cmp.Or(cmp.Compare(a.task, b.task), cmp.Compare(a.target, b.target)) })
	for _, x := range missions {
		if m.fly(t, x); t.Answered() {
			return
		}
	}
}

// judge also picks the transport of an airlift that names none.
func (m *Module) judge(t *core.Turn, o *core.ParsedOrder, c *flight) *rules.Refusal {
	if len(c.planes) == 0 {
		free, ok := lo.Find(m.bases.ready(t, t.Side, transport, c.target), func(a *aircraft) bool { return !hasPendingOrder(t, a, "") })
		if !ok {
			return rules.Refuse("ET-3", "No transport that is still free has %s in range. Transfer one nearer, for next turn.", t.Map.Label(c.target))
		}
		c.planes = []*aircraft{free}
	}
	for i, a := range c.all() {
		if refusal := m.checkPlane(t, o, *c, a, i >= len(c.planes)); refusal != nil {
			return refusal
		}
	}
	return m.checkTarget(t, o, *c)
}

func (m *Module) checkPlane(t *core.Turn, o *core.ParsedOrder, c flight, a *aircraft, escorting bool) *rules.Refusal {
	base := baseOf(t.Pos, a)
	if base == terrain.Nowhere {
		if forceOf(t.Pos).lost[a.id] {
			return rules.Refuse("ET-9", "%s cannot fly: it has been destroyed, and REPLACE brings it back.", a.name)
		}
		return rules.Refuse("ET-9", "%s cannot fly: it is due on turn %d.", a.name, a.turn)
	}
	fit, job, distance, radius := a.bombing > 0, string(c.task), base.Distance(c.target), a.radius
	switch {
	case escorting:
		fit, job = a.role == fighter && !slices.Contains(c.planes, a), "escort this mission"
	case c.task == transfer:
		fit, radius = true, m.bases.transferRange(a)
	case c.task == airlift:
		fit = a.role == transport
	}
	return cmp.Or(
		o.Require(fit, "ET-9", "%s is a %s, %s, and cannot %s. Fighters escort, transports supply, and the rest needs a bombing factor.", a.name, a.role, a.values(), job),
		o.Require(!sortiesOf(t).flown[a.id], "ET-9", "An air unit flies once a turn, and %s already has a mission. Keep one of the two.", a.name),
		o.Require(distance <= radius, "ET-9", "%s is %d hexes from %s at %s, which can fly %d. Transfer it to a nearer base first.",
			t.Map.Label(c.target), distance, a.name, t.Map.Name(base), radius),
	)
}

// hasPendingOrder reports whether an order still to be judged gives an air unit a task, or with "" any.
func hasPendingOrder(t *core.Turn, a *aircraft, job task) bool {
	for o, c := range core.Planned[flight](t) {
		if (job == "" || c.task == job) && o.Pending() && slices.Contains(c.planes, a) {
			return true
		}
	}
	return false
}

func (m *Module) checkTarget(t *core.Turn, o *core.ParsedOrder, c flight) *rules.Refusal {
	p, where := t.Pos, t.Map.Label(c.target)
	switch {
	case c.task == transfer:
		return m.checkTransfer(t, o, c.planes[0], c.target)
	case c.task == groundSupport && t.Blind(c.target), c.task == raid && t.Options.Fog(): // it may find nothing (FW-9)
	case c.task == groundSupport && p.Occupies(t.Side, c.target):
		return rules.Refuse("EF-6", "%s is yours, and bombers help to defend it by standing order. See HELP STANDING, or support an attack.", where)
	case c.task == groundSupport && !p.Occupies(t.Side.Enemy, c.target):
		return rules.Refuse("EF-6", "There is no enemy unit in %s. Name the hex that you attack.", where)
	case c.task == raid && len(basedAt(p, t.Side.Enemy, c.target)) == 0:
		return rules.Refuse("ET-11", "No enemy air unit is based at %s once all have moved. To help an attack, write \"support\".", where)
	case c.task == airlift && (!m.supply.TakesDeliveries(p) || !p.Occupies(t.Side, c.target) && p.Holder(c.target) != t.Side):
		return rules.Refuse("ET-3", "You have nothing to supply in %s once all have moved. Name the hex where the unit ends its move.", where)
	}
	return o.Require(!m.weather.Grounded(p), "ET-1", "No mission flies in %s. Air units can still transfer.", m.weather.Name(p))
}

func (m *Module) checkTransfer(t *core.Turn, o *core.ParsedOrder, a *aircraft, to terrain.Place) *rules.Refusal {
	if baseOf(t.Pos, a) == to {
		return rules.Refuse("ET-9", "%s is already at %s.", a.name, t.Map.Name(to))
	}
	if refusal := o.Require(mayTransfer(t), "EF-15", "%s cannot transfer air units on its first turn, unless they are driven from their base. %s can go next turn.",
		prose.Capitalise(t.Side.Name), a.name); refusal != nil {
		return refusal
	}
	capacity := m.bases.capacity(t.Pos, t.Side, to)
	if lo.CountBy(basedAt(t.Pos, t.Side, to), func(other *aircraft) bool { return !hasPendingOrder(t, other, transfer) }) < capacity {
		return nil
	}
	advice := "BUILD an airfield first."
	if nearest, ok := lo.First(m.bases.withRoom(t.Pos, t.Side, to)); ok {
		advice = "The nearest base with room is " + t.Map.Name(nearest) + "."
	}
	if capacity == 0 {
		return rules.Refuse("ET-9", "%s is not a city of yours, and has no finished airfield. %s", t.Map.Label(to), advice)
	}
	return o.Breaks("ET-9", "%s has room for %s, and is full. %s", t.Map.Label(to), prose.Count(capacity, "air unit"), advice)
}

// mayTransfer is false in the second side's first turn (EF-15).
func mayTransfer(t *core.Turn) bool { return t.Pos.Turn > 1 || t.Side.First() }

// describeFlight says what a flight brings, and what may meet it.
func (m *Module) describeFlight(t *core.Turn, c flight) string {
	note := list(c.planes) + " flies the supplies in."
	if c.task != airlift {
		note = "It brings " + prose.Count(bombingFactors(c.planes), "bombing factor") + "."
	}
	attacks := func(o *core.ParsedOrder) bool { a, ok := o.Command.(order.Attack); return ok && a.Target == c.target }
	if c.task == groundSupport && !slices.ContainsFunc(t.Orders, attacks) {
		note += " They count only if you also ATTACK the hex."
	}
	if flak := m.flak(t.Pos, t.Side.Enemy, c); flak > 0 {
		note += fmt.Sprintf(" The flak there is %d.", flak)
	}
	if fighters := m.bases.ready(t, t.Side.Enemy, fighter, c.target); len(fighters) > 0 {
		note += " " + list(fighters) + " could intercept."
	} else if t.Pos.Hides(t.Side.Enemy) {
		note += " Enemy fighters that you cannot see may intercept."
	}
	return note
}
