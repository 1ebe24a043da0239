package naval

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// sail carries out a legal voyage. Once begun it cannot be called off (NM-15).
func (c *convoy) sail(o *core.ParsedOrder, v voyage) {
	t, u, from, coast := c.turn, v.unit, c.pos.At(v.unit), c.coastOf(v)
	round := len(c.earlier(u))
	c.used[coast]++
	c.exposed = c.exposed || c.forceZThreatens(coast)
	c.sailed = append(c.sailed, v)
	if !t.DryRun() && !c.rollInterception(o, v, coast, round) {
		return
	}
	risk := c.describeRisk(coast, v.to)
	ruling := rules.Ruling{Rule: "NM-1", Text: fmt.Sprintf("%s sailed from %s to %s.", u.Name, c.name(from), t.Map.Label(v.to))}
	facts, taken := state.Travel(c.pos, u, "sail", []terrain.Place{from, v.to})
	t.Limits[u.ID] = core.MoveLimit{Rule: "NM-11", Reason: "makes an amphibious assault"}
	switch {
	case c.pos.Occupies(c.side.Enemy, v.to):
		beach := core.Modifier{Die: c.module.landingDie, Reason: "landing from the sea"}
		if t.Options[landingPenaltyOption] == "off" {
			beach.Die = 0
		}
		t.Landings = append(t.Landings, core.Landing{Order: o, Unit: u, From: from, To: v.to, Rule: "NM-10", Modifier: beach})
		t.Accept(o, "NM-10", "It must assault the port, which needs no ATTACK order."+risk)
		ruling.Rule, ruling.Text = "NM-10", ruling.Text+" It lay off the beach for its assault."
		facts = []rules.Fact{embarked{Unit: u.Name, From: t.Map.Code(from), For: t.Map.Code(v.to)}}
	case c.hostile(v.to):
		t.Accept(o, "NM-9", describeEmptyLanding(t, v.to)+risk)
		ruling.Rule, ruling.Text, ruling.Tags = "NM-9", ruling.Text+" It landed unopposed."+taken, []string{"landing"}
	default:
		points := pointsAfterVoyage(c.pos, u)
		t.Limits[u.ID] = core.MoveLimit{Allowance: points, Rule: "NM-11", Reason: "sails this turn"}
		t.Accept(o, "NM-1", fmt.Sprintf("It can go on by land with %s.%s", prose.Count(points, "movement point"), risk))
	}
	t.Rule(o, ruling, append(facts, state.EndMarch(c.pos, u)...)...)
}

func describeEmptyLanding(t *core.Turn, port terrain.Place) string {
	if !t.Blind(port) {
		return "It lands unopposed. That is still an assault, so it cannot move this turn."
	}
	return t.Pos.DescribeOutOfSight(port) + " If it is defended, the unit must assault it at any odds. It cannot move this turn."
}

// pointsAfterVoyage is a unit's allowance after sailing to a friendly port (NM-11).
func pointsAfterVoyage(p *state.Position, u *state.Unit) int { return max(1, p.Strength(u).Movement/2) }

func (m *Module) afterCombat(t *core.Turn) {
	for _, l := range t.Landings {
		if t.Pos.At(l.Unit) == terrain.InTransit {
			m.repulse(t, l)
		}
	}
	m.rollForShipping(t)
}

// repulse sends back a unit whose port held (NM-10).
func (m *Module) repulse(t *core.Turn, l core.Landing) {
	u := l.Unit
	loss, what := state.LoseStep(t.Pos, u)
	t.Announce(l.Order, rules.Ruling{Rule: "NM-10", Text: fmt.Sprintf("%s held, so %s %s.", t.Map.Name(l.To), u.Name, what)}, loss)
	if t.Pos.At(u) != terrain.InTransit {
		return
	}
	for _, haven := range []terrain.Place{l.From, m.offMap} {
		if !t.Pos.Hostile(t.Side, haven) && t.Pos.Fits(u, haven) {
			facts, _ := state.Travel(t.Pos, u, "retreat", []terrain.Place{l.To, haven})
			t.Rule(l.Order, rules.Ruling{Rule: "NM-10", Text: fmt.Sprintf("%s went back to %s.", u.Name, t.Map.Name(haven))}, facts...)
			return
		}
	}
	t.Rule(l.Order, rules.Ruling{Rule: "NM-10", Text: u.Name + " had no port to go back to, and was lost."}, state.Eliminate(t.Pos, u))
}

func (m *Module) captureChance(n *navy) int {
	if n.harbourAttacked {
		return m.captureIfAttacked
	}
	return m.capture
}

// rollForShipping rolls, once in a game, when the invader has the harbour (NM-6).
func (m *Module) rollForShipping(t *core.Turn) {
	n, invader, harbour := navyOf(t.Pos), t.Scenario.Sides[0], t.Map.Name(m.harbour)
	if n.shipping != untouched {
		return
	}
	defer t.Witness()()
	if t.Side == invader && !n.harbourAttacked && slices.Contains(t.Fought, m.harbour) {
		t.Rule(nil, rules.Ruling{Rule: "NM-6", Text: "The attack on " + harbour + " gave its defenders warning to scuttle the shipping."}, harbourAttacked{true})
	}
	if t.Pos.Holder(m.harbour) != invader {
		return
	}
	chance := m.captureChance(n)
	roll := t.Roll(dice.Label{Rule: "NM-6", Seat: string(invader.Seat), Place: t.Map.Code(m.harbour)}, state.Percent)
	ruling := rules.Ruling{Rule: "NM-6", Seat: invader.Seat, Text: fmt.Sprintf("The shipping at %s was scuttled: the chance of capture was %d%%.", harbour, chance)}
	fact := shippingSet{Scuttled: true}
	if roll <= chance {
		fact = shippingSet{UsableFrom: t.Pos.Turn + m.delay}
		ruling.Text = fmt.Sprintf("%s captured the shipping at %s, with a chance of %d%%. It is usable from turn %d.", prose.Capitalise(invader.Name), harbour, chance, fact.UsableFrom)
		ruling.Tags = []string{"penang-shipping-captured"}
	}
	t.Rule(nil, ruling, fact)
}
