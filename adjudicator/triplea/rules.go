package triplea

import (
	"math"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// readRules reads the RulesAttachments. Each is an objective, a player's own
// rules, or a condition, which is read only if something uses it.
func readRules(c *converter) {
	objectives := c.properties.On("National Objectives")
	switches := ruleSwitches{
		movement: c.properties.On("Movement By Territory Restricted"), militia: c.properties.On("Production Per X Territories Restricted"),
		anywhere: c.properties.On("Place in Any Territory"), stacking: c.properties.On("Unit Placement Per Territory Restricted"),
		valued: c.properties.On("Production Per Valued Territory Restricted"),
	}
	surprise := &schema.SurpriseConfig{}
	for p, a := range attached(c, rulesClass, &c.players) {
		switch {
		case strings.HasPrefix(gamefile.Canonical(a.name), "conditionattachment"): // it pays nothing, even if it has a value
			a.optional = true
		case a.Get("objectiveValue") != nil && objectives:
			readObjective(c, p, a)
		case a.Get("objectiveValue") != nil:
			a.optional = true
			c.Note("The map has national objectives, and switches them off.")
		case strings.HasPrefix(gamefile.Canonical(a.name), "objectiveattachment"):
			a.optional = true
		default:
			readLimits(c, p, a, switches.movement)
			readMilitia(c, p, a, switches)
			readMusters(p, a, switches)
			readSurprise(c, p, a, surprise)
		}
	}
	c.sections.Surprise = lo.Ternary(surprise.By == nil, nil, surprise)
	for _, p := range c.powers {
		if st := p.stepOf(purchasing); st.class == militiaDelegate && p.militia == nil {
			c.UnsupportedAt(st.line, "free units other than so many for each territory, placed anywhere (NoPUPurchaseDelegate)")
		}
	}
}

// ruleSwitches are the properties without which a player's own rules have no effect.
type ruleSwitches struct{ movement, militia, valued, anywhere, stacking bool }

// namesZoneGroup reports whether a list begins with one of the words for zones
// that TripleA works out as the game goes.
func (c *converter) namesZoneGroup(list string) bool {
	head, _, _ := strings.Cut(list, ":")
	return hasWord("controlled controlledNoWater original originalNoWater all map enemy each", head) && c.zones.ByName[head] == nil
}

func readLimits(c *converter, p *player, a *attachment, inForce bool) {
	zones, kind := a.Get("movementRestrictionTerritories"), a.Get("movementRestrictionType")
	if zones == nil || kind == nil || !inForce {
		return
	}
	p.limits = []schema.Limit{readLimit(c, a, zones, kind)}
}

// readLimit returns a limit with no zones for one that is lifted or unsupported.
func readLimit(c *converter, a *attachment, zones, kind *gamefile.Setting) (limit schema.Limit) {
	switch {
	case zones.Value == "":
	case c.namesZoneGroup(zones.Value):
		a.Reject(zones)
	case kind.Value == "allowed":
		limit.ConfinedTo = zoneList(c.zonesIn(zones.Line, zones.Value))
	case kind.Value == "disallowed":
		limit.BarredFrom = zoneList(c.zonesIn(zones.Line, zones.Value))
	default:
		c.Fail(kind.Line, "%s must be allowed or disallowed, not %q", kind.Name, kind.Value)
	}
	return limit
}

// readMilitia reads China's kind of production (LG-5).
func readMilitia(c *converter, p *player, a *attachment, switches ruleSwitches) {
	rates := a.All("productionPerXTerritories") // they have no effect without the delegate
	if len(rates) == 0 && switches.valued && c.types.ByName["infantry"] != nil {
		rates, switches.militia = []*gamefile.Setting{{Value: "1"}}, true
	}
	if p.stepOf(purchasing).class != militiaDelegate || len(rates) != 1 || !switches.militia {
		return
	}
	anywhere := switches.anywhere && a.On("placementAnyTerritory")
	// Without that they need a factory, which is the same only where the capital has one that knows no limit.
	inCapital := a.On("placementInCapitalRestricted")
	if !anywhere && (!inCapital || !slices.ContainsFunc(c.zones.List, func(z *zone) bool {
		return z.name == p.capitals.first().Value && z.unlimited && z.hasFactory()
	})) {
		return
	}
	rate, unit, named := strings.Cut(rates[0].Value, ":")
	if !named {
		unit = "infantry"
	}
	t := c.types.Find(&c.Findings, rates[0].Line, unit)
	if t == nil || t.Domain != battle.Land || t.Factory {
		return
	}
	p.militia = &schema.MilitiaConfig{
		Unit:           yamlwrite.Value(t.Name),
		PerTerritories: yamlwrite.Value(c.Integer(rates[0].Line, rates[0].Name, rate, 1, gamefile.MaxNumber)),
		ValuedOnly:     switches.valued, InCapital: inCapital,
	}
	if limit := a.Number("placementPerTerritory", 0); switches.stacking {
		p.militia.StackLimit = yamlwrite.NonZero(limit)
	}
	p.militia.InCaptured = a.On("placementCapturedTerritory")
}

// readMusters reads a player that buys with money and needs no factory (LG-6).
func readMusters(p *player, a *attachment, switches ruleSwitches) {
	if !p.buys() || !switches.anywhere || !a.On("placementAnyTerritory") {
		return
	}
	p.musters = &schema.MusterConfig{InCaptured: a.On("placementCapturedTerritory")}
	if limit := a.NumberUpTo("placementPerTerritory", 0, math.MaxInt32); switches.stacking && limit <= gamefile.MaxNumber {
		p.musters.StackLimit = yamlwrite.NonZero(limit)
	}
}
