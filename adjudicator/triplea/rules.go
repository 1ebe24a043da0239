package triplea

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const mostObjectives = 200

// objective is a national objective (LG-3).
type objective struct {
	name  string
	value int
	needs []mapping
}

// conditions has the scenario's key for each condition of an objective.
var conditions = []struct{ option, key string }{
	{"alliedOwnershipTerritories", "holds"},
	{"directOwnershipTerritories", "holds"},
	{"alliedExclusionTerritories", "no-allies-in"},
	{"enemyExclusionTerritories", "no-enemies-in"},
	{"enemySurfaceExclusionTerritories", "no-enemy-warships-in"},
}

// readRules reads the RulesAttachments. Each is an objective, a player's own
// rules, or a condition for a trigger, whose options are then reported.
func (c *converter) readRules() {
	objectives := c.properties.on("National Objectives")
	switches := ruleSwitches{
		movement: c.properties.on("Movement By Territory Restricted"), militia: c.properties.on("Production Per X Territories Restricted"),
		anywhere: c.properties.on("Place in Any Territory"), stacking: c.properties.on("Unit Placement Per Territory Restricted"),
	}
	for p, a := range attached(c, rulesClass, &c.players) {
		switch {
		case a.get("objectiveValue") != nil && objectives:
			c.readObjective(p, a)
		case a.get("objectiveValue") != nil:
			a.list = nil
			c.note("The map has national objectives, and switches them off.")
		case strings.HasPrefix(canonical(a.name), "conditionattachment"):
			a.list = nil // only a trigger, an action or an objective's "conditions" can use it
		default:
			c.readLimits(p, a, switches.movement)
			c.readMilitia(p, a, switches)
		}
	}
	for _, p := range c.powers {
		if st := p.stepOf(purchasing); st.class == militiaDelegate && p.militia == nil {
			c.lack(st.line, "free units other than so many for each territory, placed anywhere (NoPUPurchaseDelegate)")
		}
	}
}

// ruleSwitches are the properties without which a player's own rules are idle.
type ruleSwitches struct{ movement, militia, anywhere, stacking bool }

// readObjective leaves out the whole of an objective if a part is unsupported,
// since the rest would pay too easily.
func (c *converter) readObjective(p *player, a *attachment) {
	a.noun = "objective's option"
	value := a.get("objectiveValue")
	o := objective{value: c.whole(value.line, value.name, value.value, -mostOfAnything, mostOfAnything)}
	sound := true
	if o.value < 0 {
		a.reject(value)
	}
	for _, condition := range conditions {
		if entry := a.get(condition.option); entry != nil {
			need, summary := c.readNeed(entry, condition.key)
			if need == nil {
				a.reject(entry)
				sound = false
			} else if strings.HasPrefix(condition.option, "direct") {
				need.set("itself", true)
			}
			o.name, o.needs = cmp.Or(o.name, summary), append(o.needs, need)
		}
	}
	if !a.accountFor(harmless{"players": p.name, "uses": "-1", "switch": "true"}) || !sound || o.value <= 0 {
		return
	}
	if entry := a.get("switch"); entry != nil && isOff(entry.value) {
		return // only a trigger could switch it on
	}
	if len(p.objectives) == mostObjectives {
		c.fail(a.line, "a player may have %d objectives at most", mostObjectives)
		return
	}
	if o.needs == nil {
		c.lack(a.line, "an objective with no condition")
		return
	}
	if slices.ContainsFunc(p.objectives, func(other objective) bool { return other.name == o.name }) {
		o.name += fmt.Sprintf(" (%d)", len(p.objectives)+1)
	}
	p.objectives = append(p.objectives, o)
}

// groupNames stand for zones that TripleA works out as the game goes.
const groupNames = "controlled controlledNoWater original originalNoWater all map enemy each"

// readNeed reads "2:A:B:C", and names it. It returns nil for what is unsupported.
func (c *converter) readNeed(entry *setting, key string) (need mapping, summary string) {
	list, count := entry.value, 0
	if head, rest, _ := strings.Cut(list, ":"); c.zones.byName[head] == nil {
		if n, err := strconv.Atoi(head); err == nil {
			list, count = rest, n
		}
	}
	if key == "no-allies-in" && count == 0 && (list == "controlled" || list == "controlledNoWater") {
		need.set("no-allies-in-own-land", true)
		return need, "No allies at home"
	}
	if head, _, _ := strings.Cut(list, ":"); hasWord(groupNames, head) && c.zones.byName[head] == nil {
		return nil, ""
	}
	zones := c.zonesIn(entry.line, list)
	if zones == nil || count < 0 || count > len(zones) || key == "holds" && slices.ContainsFunc(zones, func(z *zone) bool { return z.sea }) {
		return nil, ""
	}
	need.set(key, zoneNames(zones))
	if count > 0 && count < len(zones) {
		need.set("count", count)
	}
	switch len(zones) {
	case 1:
		return need, zones[0].name
	case 2:
		return need, zones[0].name + either(count == 1, " or ", " and ") + zones[1].name
	}
	return need, zones[0].name + " and beyond"
}

func (c *converter) readLimits(p *player, a *attachment, inForce bool) {
	zones, kind := a.get("movementRestrictionTerritories"), a.get("movementRestrictionType")
	if zones == nil || kind == nil || !inForce {
		return
	}
	if head, _, _ := strings.Cut(zones.value, ":"); hasWord(groupNames, head) && c.zones.byName[head] == nil {
		a.reject(zones)
		return
	}
	p.limitZones = c.zonesIn(zones.line, zones.value)
	if p.limit = map[string]string{"allowed": "confined-to", "disallowed": "barred-from"}[kind.value]; p.limit == "" {
		c.fail(kind.line, "%s must be allowed or disallowed, not %q", kind.name, kind.value)
	}
}

// readMilitia reads China's kind of production (LG-5). For a player that buys
// with money, the options on placement are left unread, and so are unsupported.
func (c *converter) readMilitia(p *player, a *attachment, switches ruleSwitches) {
	rates := a.each("productionPerXTerritories") // idle without the delegate
	if p.stepOf(purchasing).class != militiaDelegate || len(rates) != 1 || !switches.militia || !switches.anywhere || !a.on("placementAnyTerritory") {
		return
	}
	rate, unit, named := strings.Cut(rates[0].value, ":")
	t := c.types.find(&c.findings, rates[0].line, either(named, unit, "infantry"))
	if t == nil || t.domain != "land" || t.factory {
		return
	}
	p.militia.set("unit", t.name)
	p.militia.set("per-territories", c.whole(rates[0].line, rates[0].name, rate, 1, mostOfAnything))
	if limit := a.number("placementPerTerritory", 0); switches.stacking {
		p.militia.add("stack-limit", limit)
	}
	p.militia.set("in-captured", a.on("placementCapturedTerritory"))
}
