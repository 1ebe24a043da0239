package triplea

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// technology is one that the map has.
type technology struct {
	schema.Technology
	// original is what the map calls it, and option is TripleA's own that it stands for, if any.
	original, option string
}

// builtIn has each of TripleA's own technologies by its option: what Umpire calls it, and what TripleA's windows do.
var builtIn = map[string][2]string{
	"jetPower": {"jets", "Jet Power"}, "rocket": {"rockets", "Rockets Advance"}, "superSub": {"super submarines", "Super subs"},
	"longRangeAir": {"long range", "Long Range Aircraft"}, "destroyerBombard": {"destroyer bombardment", "Destroyer Bombard"},
	"heavyBomber": {"heavy bombers", "Heavy Bomber"}, "industrialTechnology": {"industrial technology", "Industrial Technology"},
	"shipyards": {"shipyards", "Improved Shipyards"}, "aARadar": {"radar", "AA Radar"}, "improvedArtillerySupport": {"advanced artillery", "Improved Artillery Support"},
	"paratroopers": {"paratroopers", "Paratroopers"}, "increasedFactoryProduction": {"factory production", "Increased Factory Production"},
	"warBonds": {"war bonds", "War Bonds"}, "mechanizedInfantry": {"mechanised infantry", "Mechanized Infantry"},
}

// The technologies of a map that lists none. Revised's are in the sequence of their die faces.
var (
	classicSix  = strings.Fields("jetPower superSub longRangeAir rocket industrialTechnology heavyBomber")
	revisedSix  = strings.Fields("jetPower rocket superSub longRangeAir destroyerBombard heavyBomber")
	airAndSea   = strings.Fields("superSub jetPower shipyards aARadar longRangeAir heavyBomber")
	landAndArms = strings.Fields("improvedArtillerySupport rocket paratroopers increasedFactoryProduction warBonds mechanizedInfantry")
)

const (
	researchRules    = "Tech Development"
	anniversaryModel = "WW2V3 Tech Model"
)

// declareTechnologies indexes those that the map lists, or else those of its edition.
func declareTechnologies(c *converter) {
	names := naming.Titles{}
	build := func(original, option string) *technology {
		t := &technology{original: original}
		title := strings.ToLower(naming.Titles{}.Of(original))
		if own, ok := builtIn[option]; ok {
			if t.option = option; original == option {
				title, t.Aliases = own[0], lo.Ternary(naming.Folded(own[0]) == naming.Folded(own[1]), nil, own[1:])
			}
		}
		t.Name = yamlwrite.Value(names.Unique(title))
		return t
	}
	elements := c.root.All("technology", "technologies", "techname")
	c.technologies = gamefile.Declare(&c.Findings, "technology", state.MaxTechnologies, elements, func(e *gamefile.Element) *technology {
		return build(e.Get("name"), cmp.Or(e.Get("tech"), e.Get("name")))
	})
	if elements == nil {
		for _, option := range slices.Concat(usualCharts(c)...) {
			c.technologies.ByName[option] = build(option, option)
			c.technologies.List = append(c.technologies.List, c.technologies.ByName[option])
		}
	}
	for _, t := range c.technologies.List {
		if shown := builtIn[t.option][1]; shown != "" && c.technologies.ByName[shown] == nil {
			c.technologies.ByName[shown] = t
		}
	}
}

func usualCharts(c *converter) [][]string {
	switch {
	case c.properties.On(revisedRules):
		return [][]string{revisedSix}
	case c.properties.On(anniversaryRules):
		return [][]string{airAndSea, landAndArms}
	}
	return [][]string{classicSix}
}

// technologiesIn reads a list of them.
func (c *converter) technologiesIn(line int, list string) []schema.Text {
	if t := c.technologies.ByName[list]; t != nil { // some maps' names have a colon
		return []schema.Text{t.Name}
	}
	return lo.FilterMap(strings.Split(list, ":"), func(name string, _ int) (schema.Text, bool) {
		t := c.technologies.Find(&c.Findings, line, name)
		return lo.FromPtr(t).Name, t != nil
	})
}

func (c *converter) hasRockets() bool {
	return c.profile.Technology && (slices.ContainsFunc(c.technologies.List, func(t *technology) bool { return t.option == "rocket" }) ||
		slices.ContainsFunc(c.attachments, func(a *attachment) bool { return a.Has("rocketDiceNumber") }))
}

// readTechnologies reads what each does, if anybody can come to have one.
func readTechnologies(c *converter) {
	s, p := c.properties, &c.profile
	p.LowLuckResearch = s.On("Low Luck for Technology")
	p.HeavyBomberDice = max(1, s.NumberUpTo("Heavy Bomber Dice Rolls", 2, battle.MaxDice))
	p.HeavyBombersBestDie = s.On("LHTR Heavy Bombers")
	p.SuperSubmarineDefence = s.NumberUpTo("Super Sub Defence Bonus", 0, battle.Faces)
	p.RocketsOverImpassable = s.On("Rockets Can Fly Over Impassables")
	p.Technology = c.sections.Research != nil || slices.ContainsFunc(c.powers, func(p *player) bool { return len(p.technologies) > 0 }) ||
		c.usesTriggers() && slices.ContainsFunc(c.attachments, func(a *attachment) bool { return a.class == triggerClass && a.Get("tech") != nil })
	checkFixedRule(c, c.hasRockets(), "each territory with a gun may fire a rocket", "All Rockets Attack", revisedRules)
	abilities := lo.Filter(c.attachments, func(a *attachment, _ int) bool { return a.class == abilityClass })
	for _, a := range abilities {
		a.optional, a.used = true, p.Technology
	}
	// A scenario has Revised's six unless it lists others.
	usual := len(abilities) == 0 && !s.On(anniversaryModel) && lo.EveryBy(c.technologies.List, func(t *technology) bool {
		return t.original == t.option && slices.Contains(revisedSix, t.option)
	})
	if !p.Technology || usual {
		return
	}
	own := maps.Collect(attached(c, abilityClass, &c.technologies))
	for _, t := range c.technologies.List {
		if t.readFixedEffects(c); own[t] != nil {
			t.readAbilities(c, own[t])
		} else {
			t.setUsualAbilities(c)
		}
		c.sections.Technologies = append(c.sections.Technologies, t.Technology)
	}
}
