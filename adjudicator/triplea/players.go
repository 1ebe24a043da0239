package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const maxPlayers = 100

// player is one of TripleA's players. It becomes a power if it takes turns, and
// otherwise a minor, if it has anything or anything names it.
type player struct {
	name string
	line int
	naming.Power
	side     string
	capitals capitals
	// stocks has what it starts with of each resource.
	stocks map[string]int
	// lead is nil unless it is another power's treasury.
	lead *player

	// turn has its steps of a round, and is empty if it is no power.
	turn []step
	// sequence is nil unless it differs from the scenario's.
	sequence []schema.Text
	pauses   []schema.Pause
	// reserve has what it starts with off the map.
	reserve []string
	// named is set once the scenario needs it.
	named, closedSkies bool
	// bid is nil unless the sequence lets it spend one.
	bid *int

	offer
	// repairs is set if the map gives it rules for them.
	repairs      bool
	technologies []schema.Text
	frontier     string
	priceLists   []schema.PriceList
	priceChanges []schema.PriceChange
	// The first of its limits is the one that it starts with.
	limits     []schema.Limit
	militia    *schema.MilitiaConfig
	musters    *schema.MusterConfig
	objectives []schema.ObjectiveConfig
}

func (p *player) plays() bool { return p.turn != nil }

func (p *player) collects() bool {
	class := p.stepOf(collecting).class
	return class != "" && class != noIncomeDelegate
}

func readPlayers(c *converter) {
	elements := c.root.All("playerlist", "player")
	c.players = gamefile.Declare(&c.Findings, "player", maxPlayers, elements, func(e *gamefile.Element) *player {
		return &player{name: e.Get("name"), line: e.Line, stocks: map[string]int{}}
	})
}

// ownerNamed returns nil for the neutral.
func (c *converter) ownerNamed(line int, name string) *player {
	if c.isNeutral(name) {
		return nil
	}
	return c.country(line, name)
}

func (c *converter) isNeutral(owner string) bool {
	return c.players.ByName[owner] == nil && (owner == "" || strings.EqualFold(owner, "Neutral"))
}

// country finds a player that the scenario is to name. It returns nil for a wrong name, having noted that.
func (c *converter) country(line int, name string) *player {
	p := c.players.Find(&c.Findings, line, name)
	if p != nil {
		p.named = true
	}
	return p
}

// countries reads a list of players.
func (c *converter) countries(line int, list string) []*player {
	return lo.Compact(lo.Map(strings.Split(list, ":"), func(name string, _ int) *player { return c.country(line, name) }))
}

// playersOf lists those that an attachment is about: its option "players", or else its owner.
func (c *converter) playersOf(a *attachment, owner *player) []*player {
	entries := a.All("players")
	if entries == nil {
		return []*player{owner}
	}
	return lo.FlatMap(entries, func(entry *gamefile.Setting, _ int) []*player { return c.countries(entry.Line, entry.Value) })
}

// minors lists the players without turns that the scenario needs.
func (c *converter) minors() []*player {
	return lo.Filter(c.players.List, func(p *player, _ int) bool { return p.named && !p.plays() })
}

func (p *player) seatText() schema.Text { return yamlwrite.Value(p.Seat) }

func seats(players []*player) []schema.Text {
	return lo.Map(players, func(p *player, _ int) schema.Text { return p.seatText() })
}

// readSides gives each power its largest alliance. TripleA lets a player be in
// several, which is harmless while each lies within one side.
func readSides(c *converter) {
	members := map[string][]*player{}
	alliances := c.root.All("playerlist", "alliance")
	for _, e := range alliances {
		p, side := c.players.Named(&c.Findings, e, "player"), e.Get("alliance")
		if side == "" || len(side) > gamefile.MaxNameBytes {
			c.Fail(e.Line, "an alliance needs a name of at most %d letters", gamefile.MaxNameBytes)
		} else if p != nil && p.plays() && !slices.Contains(members[side], p) {
			members[side] = append(members[side], p)
		}
	}
	for _, e := range alliances {
		if p, side := c.players.ByName[e.Get("player")], e.Get("alliance"); p != nil && (len(members[side]) > len(members[p.side]) || p.side == "") {
			p.side = side
		}
	}
	for _, e := range alliances {
		if allies := members[e.Get("alliance")]; slices.ContainsFunc(allies, func(p *player) bool { return p.side != allies[0].side }) {
			c.UnsupportedAt(e.Line, "alliances that overlap (%s)", e.Get("alliance"))
		}
	}
	everyone := lo.Union(c.powers, c.players.List)
	for _, p := range everyone {
		if p.lead != nil {
			p.side = p.lead.side
		} else if p.side == "" {
			for p.side = strings.ReplaceAll(p.name, "_", " "); members[p.side] != nil; {
				p.side += " alone"
			}
		}
		if p.plays() && !slices.Contains(c.sides, p.side) {
			c.sides = append(c.sides, p.side)
		}
	}
	if c.Mistakes == nil && len(c.sides) < 2 {
		c.Fail(c.powers[0].line, "the players that take turns must form at least two sides")
	}
	for i, called := range naming.Powers(lo.Map(everyone, func(p *player, _ int) string { return p.name })) {
		everyone[i].Power = called
	}
}
