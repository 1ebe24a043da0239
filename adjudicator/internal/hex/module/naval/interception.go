package naval

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// The standing order for Force Z: its topic, and the texts that answer it.
const (
	forceZTopic    = "force z"
	forceZBold     = "force z bold"
	forceZCautious = "force z cautious"
	forceZInPort   = "force z in port"
)

func forceZStanding(s *state.Side) order.Topic {
	return order.Topic{
		StandingTopic: rules.StandingTopic{
			Topic: forceZTopic, Default: forceZCautious, Answers: []string{forceZBold, forceZInPort},
			Help: "How readily Force Z sails against landings: \"force z bold\", \"force z cautious\" or \"force z in port\". The more it intercepts, the more it risks.",
		},
		Side: s, Cues: []string{"forcez", "fleet"},
		Read: order.OneOf(forceZTopic, map[string]string{"bold": forceZBold, "cautious": forceZCautious, "port": forceZInPort, "inport": forceZInPort}),
	}
}

// band is a row of the interception table: for destinations within so many
// kilometres of the base, the chance that Force Z finds a unit, and that it is
// then sunk itself.
type band struct{ within, bold, cautious, risk int }

// fate is what becomes of an intercepted unit.
type fate string

const (
	lands     fate = "lands"
	turnsBack fate = "turns back"
	losesStep fate = "loses a step"
	sinks     fate = "sinks"
)

// band looks a destination up. One that is no port, which takes a waiver,
// counts as the farthest.
func (m *Module) band(to terrain.Place) band {
	if slices.Contains(m.ports, to) {
		for _, b := range m.bands {
			if m.board.Town(to).Port.Kilometres <= b.within {
				return b
			}
		}
	}
	return m.bands[len(m.bands)-1]
}

// forceZThreatens reports whether Force Z can intercept the side on a coast (NM-12, NM-13).
func (c *convoy) forceZThreatens(coast string) bool {
	return c.invading() && coast == eastCoast && !navyOf(c.pos).forceZSunk
}

// submarinesThreaten is the same for submarines (NM-14).
func (c *convoy) submarinesThreaten(coast string) bool {
	return c.invading() && coast == westCoast && c.module.submarines != nil && c.pos.Bought(c.module.submarines)
}

// describeRisk warns of interception, from public knowledge alone, with a space before it.
func (c *convoy) describeRisk(coast string, to terrain.Place) string {
	switch b := c.module.band(to); {
	case c.forceZThreatens(coast):
		return fmt.Sprintf(" Force Z intercepts %d%% of such voyages if bold, %d%% if cautious.", b.bold, b.cautious)
	case c.submarinesThreaten(coast):
		return fmt.Sprintf(" Submarines intercept %d%% of such voyages.", c.module.submarineChance)
	}
	return ""
}

// rollInterception reports whether the unit sails on. The die is rolled even
// with Force Z in port, and the ruling gives no chance, because either would
// give the standing order away.
func (c *convoy) rollInterception(o *core.ParsedOrder, v voyage, coast string, round int) bool {
	t, u, b := c.turn, v.unit, c.module.band(v.to)
	rule, hunter, chance := "NM-14", "Submarines", c.module.submarineChance
	if c.forceZThreatens(coast) {
		rule, hunter = "NM-12", "Force Z"
		chance = map[string]int{forceZBold: b.bold, forceZCautious: b.cautious}[t.Standing(c.side.Enemy, forceZTopic)]
	} else if !c.submarinesThreaten(coast) {
		return true
	}
	roll := func(index, faces int) int {
		return t.Roll(dice.Label{Rule: rule, Seat: string(c.side.Seat), Round: round, Unit: u.Name, Index: index}, faces)
	}
	if roll(0, state.Percent) > chance {
		t.Rule(o, rules.Ruling{Rule: rule, Text: fmt.Sprintf("%s did not intercept %s.", hunter, u.Name)})
		return true
	}

	defer t.Witness()()
	fate := c.module.fates[roll(1, state.Faces)-1]
	var what string
	var facts []rules.Fact
	switch fate {
	case lands:
		what = "slipped past unharmed"
	case turnsBack:
		what, facts = "turned back to "+c.name(c.pos.At(u)), state.EndMarch(c.pos, u)
		t.Limits[u.ID] = core.MoveLimit{Rule: rule, Reason: "was turned back at sea"}
	case losesStep:
		loss, words := state.LoseStep(c.pos, u)
		what, facts = words, []rules.Fact{loss}
	case sinks:
		what, facts = "was sunk", []rules.Fact{state.Eliminate(c.pos, u)}
	}
	text := fmt.Sprintf("%s intercepted %s on its way to %s, and it %s.", hunter, u.Name, c.name(v.to), what)
	t.Rule(o, rules.Ruling{Rule: rule, Text: text, Tags: []string{"interception"}}, facts...)
	if rule == "NM-12" {
		c.intercepted = true
		c.module.riskForceZ(t, o, roll(2, state.Percent), b.risk)
	}
	return fate != turnsBack && c.pos.At(u) != terrain.Nowhere
}

// riskForceZ settles the risk that Force Z runs each time it shows itself.
func (m *Module) riskForceZ(t *core.Turn, o *core.ParsedOrder, roll, risk int) {
	if roll > risk {
		t.Rule(o, rules.Ruling{Rule: "NM-12", Text: fmt.Sprintf("Force Z survived a %d%% risk of being sunk.", risk)})
		return
	}
	text := fmt.Sprintf("Force Z was sunk, at a risk of %d%%. That gave %s %s, and made the East Coast safe.",
		risk, t.Side.Name, prose.Count(m.forceZPoints, "victory point"))
	t.Rule(o, rules.Ruling{Rule: "NM-13", Text: text, Tags: []string{"force-z-sunk"}}, forceZSet{Sunk: true}, state.Scored{Points: m.forceZPoints})
}
