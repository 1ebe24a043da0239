package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// voyage carries out a legal SAIL. Once begun it cannot be called off (NM-15).
func (c *convoy) voyage(o *filed, v sail) {
	u, from, coast := v.unit, c.at(v.unit), c.waters(v)
	round := len(c.earlier(u))
	c.used[coast]++
	c.sailed = append(c.sailed, v)
	if !c.rehearsing() && !c.runGauntlet(o, v, coast, round) {
		return
	}
	risk := c.risk(coast, v.to)
	ruling := rules.Ruling{Rule: "NM-1", Text: fmt.Sprintf("%s sailed from %s to %s.", u.name, c.name(from), c.label(v.to))}
	facts, taken := c.travel(u, "sail", []place{from, v.to})
	c.curbs[u.id] = curb{rule: "NM-11", reason: "makes an amphibious assault"}
	switch {
	case c.occupies(c.side.enemy, v.to):
		beach := modifier{lists.Either(c.options[landingPenaltyOption] == "off", 0, c.navy.beachDie), "landing from the sea"}
		c.landings = append(c.landings, landing{order: o, unit: u, from: from, to: v.to, rule: "NM-10", modifier: beach})
		c.accept(o, "NM-10", "It must assault the port, which needs no ATTACK order."+risk)
		ruling.Rule, ruling.Text = "NM-10", ruling.Text+" It lay off the beach for its assault."
		facts = []rules.Fact{embarked{Unit: u.name, From: c.code(from), For: c.code(v.to)}}
	case c.hostile(v.to):
		c.accept(o, "NM-9", "It lands unopposed. That is still an assault, so it cannot move this turn."+risk)
		ruling.Rule, ruling.Text, ruling.Tags = "NM-9", ruling.Text+" It landed unopposed."+taken, []string{"landing"}
	default:
		half := c.seaLegs(u)
		c.curbs[u.id] = curb{allowance: half, rule: "NM-11", reason: "sails this turn"}
		c.accept(o, "NM-1", fmt.Sprintf("It can go on by land with %s.%s", prose.Count(half, "movement point"), risk))
	}
	c.rule(o, ruling, append(facts, c.halt(u)...)...)
}

// seaLegs is a unit's allowance after a voyage to a friendly port (NM-11).
func (c *convoy) seaLegs(u *unit) int { return max(1, c.strength(u).movement/2) }

// navalAftermath settles what combat has left open.
func navalAftermath(t *turn) {
	for _, l := range t.landings {
		if t.at(l.unit) == inTransit {
			convoyOf(t).repulse(l)
		}
	}
	moduleOf[*navy](t.position).seizeShipping(t)
}

// repulse sends back a unit whose port held (NM-10).
func (c *convoy) repulse(l landing) {
	u := l.unit
	text := fmt.Sprintf("%s held, so %s %s.", c.name(l.to), u.name, c.stepLoss(u))
	c.rule(l.order, rules.Ruling{Rule: "NM-10", Text: text}, stepsLost{Unit: u.name, Steps: 1})
	if c.at(u) != inTransit {
		return
	}
	for _, haven := range []place{l.from, c.navy.offMap} {
		if c.holder(haven) != c.side.enemy && !c.occupies(c.side.enemy, haven) && c.fits(u, haven) {
			facts, _ := c.travel(u, "retreat", []place{l.to, haven})
			c.rule(l.order, rules.Ruling{Rule: "NM-10", Text: fmt.Sprintf("%s went back to %s.", u.name, c.name(haven))}, facts...)
			return
		}
	}
	c.rule(l.order, rules.Ruling{Rule: "NM-10", Text: u.name + " had no port to go back to, and was lost."},
		stepsLost{Unit: u.name, Steps: c.pieces[u.id].steps})
}

// seizeShipping rolls, once in a game, when the invader has the harbour (NM-6).
func (n *navy) seizeShipping(t *turn) {
	invader, harbour := t.sides[0], t.name(n.harbour)
	if n.shipping != untouched {
		return
	}
	if t.side == invader && !n.stormed && slices.Contains(t.fought, n.harbour) {
		t.rule(nil, rules.Ruling{Rule: "NM-6", Text: "The attack on " + harbour + " gave its defenders warning to scuttle the shipping."}, harbourAttacked{true})
	}
	if t.holder(n.harbour) != invader {
		return
	}
	chance := lists.Either(n.stormed, n.captureStormed, n.capture)
	roll := t.resolution.Roll(dice.Label{Rule: "NM-6", Seat: string(invader.seat), Place: t.code(n.harbour)}, percent)
	ruling := rules.Ruling{Rule: "NM-6", Seat: invader.seat, Text: fmt.Sprintf("The shipping at %s was scuttled: the chance of capture was %d%%.", harbour, chance)}
	fact := shippingSet{Scuttled: true}
	if roll <= chance {
		fact = shippingSet{UsableFrom: t.turn + n.delay}
		ruling.Text = fmt.Sprintf("%s captured the shipping at %s, with a chance of %d%%. It is usable from turn %d.", prose.Capitalise(invader.name), harbour, chance, fact.UsableFrom)
		ruling.Tags = []string{"penang-shipping-captured"}
	}
	t.rule(nil, ruling, fact)
}
