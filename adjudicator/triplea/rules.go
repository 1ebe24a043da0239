package triplea

import (
	"math"
	"strings"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// readRules reads the RulesAttachments. Each is an objective, a player's own
// rules, or a condition, which is read only if something uses it.
func readRules(c *converter) {
	objectives := c.properties.on("National Objectives")
	switches := ruleSwitches{
		movement: c.properties.on("Movement By Territory Restricted"), militia: c.properties.on("Production Per X Territories Restricted"),
		anywhere: c.properties.on("Place in Any Territory"), stacking: c.properties.on("Unit Placement Per Territory Restricted"),
	}
	for p, a := range attached(c, rulesClass, &c.players) {
		switch {
		case strings.HasPrefix(canonical(a.name), "conditionattachment"): // it pays nothing, even if it has a value
			a.optional = true
		case a.get("objectiveValue") != nil && objectives:
			readObjective(c, p, a)
		case a.get("objectiveValue") != nil:
			a.optional = true
			c.note("The map has national objectives, and switches them off.")
		case strings.HasPrefix(canonical(a.name), "objectiveattachment"):
			a.optional = true
		default:
			readLimits(c, p, a, switches.movement)
			readMilitia(c, p, a, switches)
			readMusters(p, a, switches)
		}
	}
	for _, p := range c.powers {
		if st := p.stepOf(purchasing); st.class == militiaDelegate && p.militia == nil {
			c.unsupportedAt(st.line, "free units other than so many for each territory, placed anywhere (NoPUPurchaseDelegate)")
		}
	}
}

// ruleSwitches are the properties without which a player's own rules have no effect.
type ruleSwitches struct{ movement, militia, anywhere, stacking bool }

// namesZoneGroup reports whether a list begins with one of the words for zones
// that TripleA works out as the game goes.
func (c *converter) namesZoneGroup(list string) bool {
	head, _, _ := strings.Cut(list, ":")
	return hasWord("controlled controlledNoWater original originalNoWater all map enemy each", head) && c.zones.byName[head] == nil
}

func readLimits(c *converter, p *player, a *attachment, inForce bool) {
	zones, kind := a.get("movementRestrictionTerritories"), a.get("movementRestrictionType")
	if zones == nil || kind == nil || !inForce {
		return
	}
	p.limits = []schema.Limit{readLimit(c, a, zones, kind)}
}

// readLimit returns a limit with no zones for one that is lifted or unsupported.
func readLimit(c *converter, a *attachment, zones, kind *setting) (limit schema.Limit) {
	switch {
	case zones.value == "":
	case c.namesZoneGroup(zones.value):
		a.reject(zones)
	case kind.value == "allowed":
		limit.ConfinedTo = zoneList(c.zonesIn(zones.line, zones.value))
	case kind.value == "disallowed":
		limit.BarredFrom = zoneList(c.zonesIn(zones.line, zones.value))
	default:
		c.fail(kind.line, "%s must be allowed or disallowed, not %q", kind.name, kind.value)
	}
	return limit
}

// readMilitia reads China's kind of production (LG-5).
func readMilitia(c *converter, p *player, a *attachment, switches ruleSwitches) {
	rates := a.all("productionPerXTerritories") // they have no effect without the delegate
	if p.stepOf(purchasing).class != militiaDelegate || len(rates) != 1 || !switches.militia || !switches.anywhere || !a.on("placementAnyTerritory") {
		return
	}
	rate, unit, named := strings.Cut(rates[0].value, ":")
	if !named {
		unit = "infantry"
	}
	t := c.types.find(&c.findings, rates[0].line, unit)
	if t == nil || t.Domain != battle.Land || t.Factory {
		return
	}
	p.militia = &schema.MilitiaConfig{
		Unit:           yamlwrite.Value(t.Name),
		PerTerritories: yamlwrite.Value(c.integer(rates[0].line, rates[0].name, rate, 1, maxNumber)),
	}
	if limit := a.number("placementPerTerritory", 0); switches.stacking {
		p.militia.StackLimit = yamlwrite.NonZero(limit)
	}
	p.militia.InCaptured = a.on("placementCapturedTerritory")
}

// readMusters reads a player that buys with money and needs no factory (LG-6).
func readMusters(p *player, a *attachment, switches ruleSwitches) {
	if !p.buys() || !switches.anywhere || !a.on("placementAnyTerritory") {
		return
	}
	p.musters = &schema.MusterConfig{InCaptured: a.on("placementCapturedTerritory")}
	if limit := a.numberUpTo("placementPerTerritory", 0, math.MaxInt32); switches.stacking && limit <= maxNumber {
		p.musters.StackLimit = yamlwrite.NonZero(limit)
	}
}
