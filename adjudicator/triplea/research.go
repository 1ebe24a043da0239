package triplea

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const defaultResearchCost = 5

// technology is one of Revised's six, with TripleA's option for it.
type technology struct{ name, option string }

// technologies are in the sequence of their die faces.
var technologies = []technology{
	{"jets", "jetPower"},
	{"rockets", "rocket"},
	{"super submarines", "superSub"},
	{"long range", "longRangeAir"},
	{"destroyer bombardment", "destroyerBombard"},
	{"heavy bombers", "heavyBomber"},
}

func readResearch(c *converter) {
	// The later editions have technologies of the same names and other effects.
	later := c.properties.on(anniversaryRules, "WW2V3 Tech Model")
	costs := map[*player]*setting{}
	for p, a := range attached(c, techClass, &c.players) {
		costs[p] = cmp.Or(a.get("techCost"), costs[p])
		for _, t := range technologies {
			if !later && a.on(t.option) && !slices.Contains(p.technologies, t.name) {
				p.technologies = append(p.technologies, t.name)
			}
		}
	}
	researchers := lo.Filter(c.powers, func(p *player, _ int) bool { return p.stepOf(researching).line > 0 })
	chosen := c.properties.on(revisedRules, "Selectable Tech Roll")
	switch {
	case !c.properties.on("Tech Development") || len(researchers) == 0:
	case later:
		c.note("Research is off: the map has Anniversary's twelve technologies, and Umpire has only Revised's six.")
	case !chosen || !c.properties.on(revisedRules) && c.root.first("technology") == nil:
		c.unsupportedAt(c.properties.get("Tech Development").line, `research other than Revised's (the property "Tech Development" without WW2V2)`)
	default:
		c.research = &schema.ResearchConfig{Technologies: yamlwrite.Values(readTechnologyList(c))}
		checkResearchers(c, researchers, costs)
	}
}

// readTechnologyList returns all six, unless the map has a list of its own.
func readTechnologyList(c *converter) (names []string) {
	declared := map[string]string{}
	for _, e := range c.root.all("technology", "technologies", "techname") {
		option := cmp.Or(e.get("tech"), e.get("name"))
		if i := slices.IndexFunc(technologies, func(t technology) bool { return t.option == option }); i >= 0 {
			declared[e.get("name")] = technologies[i].name
		}
	}
	offers := c.root.all("technology", "playertech")
	if offers == nil {
		return lo.Map(technologies, func(t technology, _ int) string { return t.name })
	}
	for i, list := range offers {
		c.players.named(&c.findings, list, "player")
		var own []string
		for _, e := range list.all("category", "tech") {
			if name := declared[e.get("name")]; name == "" {
				c.unsupportedAt(e.line, "the technology %s", e.get("name"))
			} else if !slices.Contains(own, name) {
				own = append(own, name)
			}
		}
		if i == 0 {
			names = own
		}
		if !slices.Equal(own, names) || len(offers) < len(c.powers) {
			c.unsupportedAt(list.line, "technologies that differ from player to player")
		}
	}
	return names
}

func checkResearchers(c *converter, researchers []*player, costs map[*player]*setting) {
	for _, p := range c.powers {
		if !slices.Contains(researchers, p) {
			c.unsupportedAt(p.turn[0].line, "a player that cannot research while others can (%s)", p.name)
			continue
		}
		cost, line := defaultResearchCost, p.line
		if entry := costs[p]; entry != nil {
			cost, line = c.integer(entry.line, entry.name, entry.value, 1, maxNumber), entry.line
		}
		if c.research.Cost = cmp.Or(c.research.Cost, yamlwrite.Value(cost)); cost != c.research.Cost.Value {
			c.unsupportedAt(line, "a techCost that differs from player to player")
		}
		st := p.stepOf(activating)
		prompt, late := p.stepOf(researching).position < st.position && st.position < p.turnOrder(), st.position > p.stepOf(nonCombatMove).position
		if p == researchers[0] {
			c.research.Delayed = late
		}
		if c.research.Delayed && !late || !c.research.Delayed && !prompt {
			c.unsupportedAt(cmp.Or(st.line, p.turn[0].line), "technology that does not take effect at once, or as the turn ends, for all alike")
		}
	}
	if len(c.research.Technologies) == 0 {
		c.research = nil
	}
}

// readTechnologyProfile reads properties that cannot affect play without technology.
func readTechnologyProfile(c *converter) {
	s, p := c.properties, &c.profile
	p.LowLuckResearch = s.on("Low Luck for Technology")
	p.HeavyBomberDice = max(1, s.numberUpTo("Heavy Bomber Dice Rolls", 2, battle.MaxDice))
	p.HeavyBombersBestDie = s.on("LHTR Heavy Bombers")
	p.SuperSubmarineDefence = s.numberUpTo("Super Sub Defence Bonus", 0, battle.Faces)
	p.RocketsOverImpassable = s.on("Rockets Can Fly Over Impassables")
	p.Technology = c.research != nil || slices.ContainsFunc(c.powers, func(p *player) bool { return p.technologies != nil })
	for _, a := range c.attachments {
		if a.class == abilityClass {
			a.optional, a.used = true, p.Technology
		}
	}
	for _, st := range c.steps {
		if st.kind == airborne && p.Technology {
			c.unsupportedAt(st.line, "airborne moves (SpecialMoveDelegate)")
		}
	}
	s.on("Airborne Attacks Only In Existing Battles", "Rocket Attacks Per Factory Infinite") // for technologies that are the map's own
	checkFixedRule(c, p.Technology, "each territory with a gun may fire a rocket", "All Rockets Attack", revisedRules)
}
