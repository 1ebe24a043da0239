package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const (
	percent = 100

	forceZTopic    = "force z"
	forceZBold     = "force z bold"
	forceZCautious = "force z cautious"
	forceZInPort   = "force z in port"
)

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
func (c *convoy) band(to place) band {
	if slices.Contains(c.navy.ports, to) {
		for _, b := range c.navy.bands {
			if c.board.Town(to).Port.Kilometres <= b.within {
				return b
			}
		}
	}
	return lists.Last(c.navy.bands)
}

// forceZThreatens is NM-12 and NM-13.
func (c *convoy) forceZThreatens(coast string) bool {
	return c.invading() && coast == eastCoast && !c.navy.forceZSunk
}

// submarinesThreaten is NM-14.
func (c *convoy) submarinesThreaten(coast string) bool {
	return c.invading() && coast == westCoast && c.navy.submarines != nil && c.bought[c.navy.submarines.id]
}

// risk warns of interception, from public knowledge alone.
func (c *convoy) risk(coast string, to place) string {
	switch b := c.band(to); {
	case c.forceZThreatens(coast):
		return fmt.Sprintf(" Force Z intercepts %d%% of such voyages if bold, %d%% if cautious.", b.bold, b.cautious)
	case c.submarinesThreaten(coast):
		return fmt.Sprintf(" Submarines intercept %d%% of such voyages.", c.navy.submarineChance)
	}
	return ""
}

// runGauntlet rolls for interception, and reports whether the unit sails on.
// The die is rolled even with Force Z in port, and the ruling gives no chance,
// because either would give the standing order away.
func (c *convoy) runGauntlet(o *filed, v sail, coast string, round int) bool {
	u, b := v.unit, c.band(v.to)
	rule, hunter, chance := "NM-14", "Submarines", c.navy.submarineChance
	if c.forceZThreatens(coast) {
		rule, hunter = "NM-12", "Force Z"
		chance = map[string]int{forceZBold: b.bold, forceZCautious: b.cautious}[c.standing(c.side.enemy, forceZTopic)]
	} else if !c.submarinesThreaten(coast) {
		return true
	}
	roll := func(index, sides int) int {
		return c.resolution.Roll(dice.Label{Rule: rule, Seat: string(c.side.seat), Round: round, Unit: u.name, Index: index}, sides)
	}
	if roll(0, percent) > chance {
		c.rule(o, rules.Ruling{Rule: rule, Text: fmt.Sprintf("%s did not intercept %s.", hunter, u.name)})
		return true
	}

	fate := c.navy.fates[roll(1, faces)-1]
	var what string
	var facts []rules.Fact
	switch fate {
	case lands:
		what = "slipped past unharmed"
	case turnsBack:
		what, facts = "turned back to "+c.name(c.at(u)), c.halt(u)
		c.curbs[u.id] = curb{rule: rule, reason: "was turned back at sea"}
	case losesStep:
		what, facts = c.stepLoss(u), []rules.Fact{stepsLost{Unit: u.name, Steps: 1}}
	case sinks:
		what, facts = "was sunk", []rules.Fact{stepsLost{Unit: u.name, Steps: c.pieces[u.id].steps}}
	}
	text := fmt.Sprintf("%s intercepted %s on its way to %s, and it %s.", hunter, u.name, c.name(v.to), what)
	c.rule(o, rules.Ruling{Rule: rule, Text: text, Tags: []string{"interception"}}, facts...)
	if rule == "NM-12" {
		c.airStrike(o, roll(2, percent), b.risk)
	}
	return fate != turnsBack && c.at(u) != nowhere
}

// airStrike is the risk that Force Z runs each time it shows itself.
func (c *convoy) airStrike(o *filed, roll, risk int) {
	if roll > risk {
		c.rule(o, rules.Ruling{Rule: "NM-12", Text: fmt.Sprintf("Force Z survived a %d%% risk of being sunk.", risk)})
		return
	}
	text := fmt.Sprintf("Force Z was sunk, at a risk of %d%%. That gave %s %s, and made the East Coast safe.",
		risk, c.side.name, prose.Count(c.navy.forceZPoints, "victory point"))
	c.rule(o, rules.Ruling{Rule: "NM-13", Text: text, Tags: []string{"force-z-sunk"}}, forceZSet{Sunk: true}, scored{c.navy.forceZPoints})
}
