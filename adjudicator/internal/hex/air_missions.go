package hex

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// mission is all of a side's flights with one task and target.
type mission struct {
	flight
	side  *side
	order *filed
}

// missions judges every flight before any flies, so that no loss in the air changes what is legal.
func missions(t *turn) {
	evict(t)
	air := moduleOf[*airForce](t.position)
	var all []*mission
	for o, c := range ordersOf[flight](t) {
		if refusal := air.clearance(t, o, &c); refusal != nil {
			t.refuse(o, refusal)
			continue
		}
		for _, a := range slices.Concat(c.planes, c.escorts) {
			air.sorties(t).flown[a.id] = true
		}
		if c.task == transfer {
			a := c.planes[0]
			t.accept(o, "ET-9", "It flies no other mission this turn.")
			t.rule(o, rules.Ruling{Rule: "ET-9", Text: fmt.Sprintf("%s transferred to %s.", a.name, t.label(c.target)), Tags: []string{"air-transfer"}},
				aircraftSet{Unit: a.name, Base: t.code(c.target)})
			continue
		}
		t.accept(o, map[task]string{groundSupport: "EF-6", raid: "ET-11", airlift: "ET-3"}[c.task], air.briefing(t, c))
		if i := slices.IndexFunc(all, func(m *mission) bool { return m.task == c.task && m.target == c.target }); i >= 0 {
			all[i].planes, all[i].escorts = lists.Distinct(slices.Concat(all[i].planes, c.planes)), lists.Distinct(slices.Concat(all[i].escorts, c.escorts))
		} else {
			all = append(all, &mission{c, t.side, o})
		}
	}
	// Raids go first, since what they destroy cannot intercept the rest.
	slices.SortStableFunc(all, func(a, b *mission) int {
		return cmp.Or(cmp.Compare(a.task, b.task), int(a.target-b.target))
	})
	for _, m := range all {
		air.carryOut(t, m)
	}
}

// clearance judges a flight, and picks the transport of an airlift that names none.
func (air *airForce) clearance(t *turn, o *filed, c *flight) *rules.Refusal {
	if c.planes == nil {
		free := lists.Only(air.ready(t, t.side, transport, c.target), func(a *aircraft) bool { return !spokenFor(t, a, "") })
		if len(free) == 0 {
			return rules.Refuse("ET-3", "No transport that is still free has %s in range. Transfer one nearer, for next turn.", t.label(c.target))
		}
		c.planes = free[:1]
	}
	for i, a := range slices.Concat(c.planes, c.escorts) {
		if air.bases[a.id] == nowhere {
			return rules.Refuse("ET-9", "%s cannot fly: %s.", a.name, lists.Either(air.lost[a.id], "it has been destroyed, and REPLACE brings it back", fmt.Sprintf("it is due on turn %d", a.turn)))
		}
		fit, job := c.task == transfer || lists.Either(c.task == airlift, a.role == transport, a.bombing > 0), string(c.task)
		if i >= len(c.planes) {
			fit, job = a.role == fighter && !slices.Contains(c.planes, a), "escort this mission"
		}
		distance, radius := t.board.Distance(air.bases[a.id], c.target), a.radius*lists.Either(c.task == transfer, air.ferry, 1)
		if refusal := cmp.Or(
			o.unless(fit, "ET-9", "%s is a %s, %s, and cannot %s. Fighters escort, transports supply, and the rest needs a bombing factor.", a.name, a.role, a.values(), job),
			o.unless(!air.sorties(t).flown[a.id], "ET-9", "An air unit flies once a turn, and %s already has a mission. Keep one of the two.", a.name),
			o.unless(distance <= radius, "ET-9", "%s is %d hexes from %s at %s, which can fly %d. Transfer it to a nearer base first.",
				t.label(c.target), distance, a.name, t.name(air.bases[a.id]), radius),
		); refusal != nil {
			return refusal
		}
	}
	return air.badTarget(t, o, *c)
}

// spokenFor reports whether an order that stands gives an air unit a task, or with "" any.
func spokenFor(t *turn, a *aircraft, job task) bool {
	for o, c := range ordersOf[flight](t) {
		if (job == "" || c.task == job) && o.verdict == (rules.Verdict{}) && slices.Contains(c.planes, a) {
			return true
		}
	}
	return false
}

func (air *airForce) badTarget(t *turn, o *filed, c flight) *rules.Refusal {
	where := t.label(c.target)
	switch enemy := t.side.enemy; {
	case c.task == transfer:
		return air.badTransfer(t, o, c.planes[0], c.target)
	case c.task == groundSupport && t.occupies(t.side, c.target):
		return rules.Refuse("EF-6", "%s is yours, and bombers help to defend it by standing order. See HELP STANDING, or support an attack.", where)
	case c.task == groundSupport && !t.occupies(enemy, c.target):
		return rules.Refuse("EF-6", "There is no enemy unit in %s. Name the hex that you attack.", where)
	case c.task == raid && len(air.based(enemy, c.target)) == 0:
		return rules.Refuse("ET-11", "No enemy air unit is based at %s once all have moved. To help an attack, write \"support\".", where)
	case c.task == airlift && (moduleOf[*supplyLines](t.position) == nil || !t.occupies(t.side, c.target) && t.holder(c.target) != t.side):
		return rules.Refuse("ET-3", "You have nothing to supply in %s once all have moved. Name the hex where the unit ends its move.", where)
	}
	return o.unless(!t.sky().grounded, "ET-1", "No mission flies in %s. Air units can still transfer.", t.sky().name)
}

func (air *airForce) badTransfer(t *turn, o *filed, a *aircraft, to place) *rules.Refusal {
	if air.bases[a.id] == to {
		return rules.Refuse("ET-9", "%s is already at %s.", a.name, t.name(to))
	}
	if refusal := o.unless(t.turn > 1 || t.side == t.sides[0], "EF-15", "%s cannot transfer air units on its first turn, unless they are driven from their base. %s can go next turn.", prose.Capitalise(t.side.name), a.name); refusal != nil {
		return refusal
	}
	capacity := air.capacity(t.position, t.side, to)
	staying := lists.Only(air.based(t.side, to), func(other *aircraft) bool { return !spokenFor(t, other, transfer) })
	if len(staying) < capacity {
		return nil
	}
	advice := "BUILD an airfield first."
	if bases := air.openBases(t.position, t.side, to); len(bases) > 0 {
		advice = "The nearest base with room is " + t.name(bases[0]) + "."
	}
	if capacity == 0 {
		return rules.Refuse("ET-9", "%s is not a city of yours, and has no finished airfield. %s", t.label(to), advice)
	}
	return o.Breaks("ET-9", "%s has room for %s, and is full. %s", t.label(to), prose.Count(capacity, "air unit"), advice)
}

// briefing says what a flight brings, and what may meet it.
func (air *airForce) briefing(t *turn, c flight) string {
	note := prose.And(planeNames(c.planes)) + " flies the supplies in."
	if c.task != airlift {
		note = "It brings " + prose.Count(bombload(c.planes), "bombing factor") + "."
	}
	if c.task == groundSupport && !slices.ContainsFunc(t.orders, func(o *filed) bool { a, ok := o.command.(attack); return ok && a.target == c.target }) {
		note += " They count only if you also ATTACK the hex."
	}
	if flak := air.flak(t.position, t.side.enemy, c); flak > 0 {
		note += fmt.Sprintf(" The flak there is %d.", flak)
	}
	if fighters := air.ready(t, t.side.enemy, fighter, c.target); len(fighters) > 0 {
		note += " " + prose.And(planeNames(fighters)) + " could intercept."
	}
	return note
}

func bombload(planes []*aircraft) (factors int) {
	for _, a := range planes {
		factors += a.bombing
	}
	return factors
}
