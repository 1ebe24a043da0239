package triplea

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/schema"
)

const maxPlayers = 100

// player is one of TripleA's players. It becomes a power if it takes turns.
type player struct {
	name string
	line int
	powerNames
	side    string
	capital *zone
	money   int

	// turn has its steps of a round, and is empty if it is no power.
	turn []step
	// bid is nil unless the sequence lets it spend one.
	bid *int

	prices       map[*unitType]int
	technologies []string
	// At most one of these has zones.
	confinedTo, barredFrom []*zone
	militia                *schema.MilitiaConfig
	objectives             []schema.ObjectiveConfig
}

func (p *player) plays() bool { return p.turn != nil }

func (p *player) collects() bool {
	class := p.stepOf(collecting).class
	return class != "" && class != noIncomeDelegate
}

func readPlayers(c *converter) {
	elements := c.root.all("playerlist", "player")
	c.players = declare(&c.findings, "player", maxPlayers, elements, func(e *element) *player {
		return &player{name: e.get("name"), line: e.line}
	})
	checkNamesDiffer(&c.findings, elements)
}

// ownerNamed returns nil for the neutral. A player that takes no turns can be
// attacked, crossed and blitzed freely, so it is only much like the neutral.
func (c *converter) ownerNamed(line int, name string) *player {
	if c.players.byName[name] == nil && (name == "" || strings.EqualFold(name, "Neutral")) {
		return nil
	}
	p := c.players.find(&c.findings, line, name)
	if p != nil && !p.plays() {
		c.unsupportedAt(line, "land or units of %s, which takes no turns and is played as neutral", p.name)
		return nil
	}
	return p
}

// readSides gives each power its largest alliance. TripleA lets a player be in
// several, which is harmless while each lies within one side.
func readSides(c *converter) {
	members := map[string][]*player{}
	alliances := c.root.all("playerlist", "alliance")
	for _, e := range alliances {
		p, side := c.players.named(&c.findings, e, "player"), e.get("alliance")
		if side == "" || len(side) > maxNameBytes {
			c.fail(e.line, "an alliance needs a name of at most %d letters", maxNameBytes)
		} else if p != nil && p.plays() && !slices.Contains(members[side], p) {
			members[side] = append(members[side], p)
		}
	}
	for _, e := range alliances {
		if p, side := c.players.byName[e.get("player")], e.get("alliance"); p != nil && len(members[side]) > len(members[p.side]) {
			p.side = side
		}
	}
	for _, e := range alliances {
		if allies := members[e.get("alliance")]; slices.ContainsFunc(allies, func(p *player) bool { return p.side != allies[0].side }) {
			c.unsupportedAt(e.line, "alliances that overlap (%s)", e.get("alliance"))
		}
	}
	for _, p := range c.powers {
		if p.side == "" {
			for p.side = strings.ReplaceAll(p.name, "_", " "); members[p.side] != nil; {
				p.side += " alone"
			}
		}
		if !slices.Contains(c.sides, p.side) {
			c.sides = append(c.sides, p.side)
		}
	}
	if c.mistakes == nil && len(c.sides) < 2 {
		c.fail(c.powers[0].line, "the players that take turns must form at least two sides")
	}
	namePowers(c.powers)
	checkInterleavedTurns(c)
}
