package triplea

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const maxObjectives = 200

// condition is an option of a national objective (LG-3), and the need that it
// becomes for a list of zones.
type condition struct {
	option string
	need   func(zones []schema.Text) schema.Need
}

const alliedExclusion = "alliedExclusionTerritories"

var conditions = []condition{
	{"alliedOwnershipTerritories", func(zones []schema.Text) schema.Need { return schema.Need{Holds: zones} }},
	{"directOwnershipTerritories", func(zones []schema.Text) schema.Need { return schema.Need{Holds: zones, Itself: true} }},
	{alliedExclusion, func(zones []schema.Text) schema.Need { return schema.Need{NoAlliesIn: zones} }},
	{"enemyExclusionTerritories", func(zones []schema.Text) schema.Need { return schema.Need{NoEnemiesIn: zones} }},
	{"enemySurfaceExclusionTerritories", func(zones []schema.Text) schema.Need { return schema.Need{NoEnemyWarshipsIn: zones} }},
}

// readObjective leaves out the whole of an objective if a part is unsupported,
// since the rest would pay too easily.
func readObjective(c *converter, p *player, a *attachment) {
	a.noun = "objective's option"
	valueOption := a.get("objectiveValue")
	value := c.integer(valueOption.line, valueOption.name, valueOption.value, -maxNumber, maxNumber)
	if value < 0 {
		a.reject(valueOption)
	}
	var needs []schema.Need
	name, supported := "", true
	for _, cond := range conditions {
		entry := a.get(cond.option)
		if entry == nil {
			continue
		}
		need, needName, ok := readNeed(c, entry, cond)
		if !ok {
			a.reject(entry)
			supported = false
		}
		name, needs = cmp.Or(name, needName), append(needs, need)
	}
	if !a.rejectUnread(ignorable{"players": p.name, "uses": "-1", "switch": "true"}) || !supported || value <= 0 {
		return
	}
	if entry := a.get("switch"); entry != nil && isOff(entry.value) {
		return // only a trigger could switch it on
	}
	if len(p.objectives) == maxObjectives {
		c.fail(a.line, "a player may have %d objectives at most", maxObjectives)
		return
	}
	if len(needs) == 0 {
		c.unsupportedAt(a.line, "an objective with no condition")
		return
	}
	if slices.ContainsFunc(p.objectives, func(other schema.ObjectiveConfig) bool { return other.Name.Value == name }) {
		name += fmt.Sprintf(" (%d)", len(p.objectives)+1)
	}
	p.objectives = append(p.objectives, schema.ObjectiveConfig{Name: yamlwrite.Value(name), Value: yamlwrite.Value(value), Needs: needs})
}

// readNeed reads a value such as "2:A:B:C", and makes up a name for an objective
// that has this need. It returns false for what is unsupported.
func readNeed(c *converter, entry *setting, cond condition) (need schema.Need, name string, ok bool) {
	list, count := entry.value, 0
	if head, rest, _ := strings.Cut(list, ":"); c.zones.byName[head] == nil {
		if n, err := strconv.Atoi(head); err == nil {
			list, count = rest, n
		}
	}
	if cond.option == alliedExclusion && count == 0 && (list == "controlled" || list == "controlledNoWater") {
		return schema.Need{NoAlliesInOwnLand: true}, "No allies at home", true
	}
	if c.namesZoneGroup(list) {
		return need, "", false
	}
	zones := c.zonesIn(entry.line, list)
	need = cond.need(zoneList(zones))
	if len(zones) == 0 || count < 0 || count > len(zones) || len(need.Holds) > 0 && slices.ContainsFunc(zones, func(z *zone) bool { return z.sea }) {
		return need, "", false
	}
	if count < len(zones) {
		need.Count = yamlwrite.NonZero(count)
	}
	switch name = zones[0].name; {
	case len(zones) > 2:
		name += " and beyond"
	case len(zones) == 2 && count == 1:
		name += " or " + zones[1].name
	case len(zones) == 2:
		name += " and " + zones[1].name
	}
	return need, name, true
}
