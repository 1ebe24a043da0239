package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/triplea/internal/chart"
)

// zone is a territory or a sea zone.
type zone struct {
	name    string
	line    int
	sea     bool
	touches []string

	value      int
	city       bool
	impassable bool
	// output is how many units a factory there places in a turn.
	output int
	// owner is nil for a neutral, and home unless the map names a first owner.
	owner, home *player
	forces      []force
	// unlimited is set if its first owner places any number of units there.
	unlimited bool
	lane      lane
}

// onMap is false of the boxes that some maps draw as zones, to hold a legend.
func (z *zone) onMap() bool { return len(z.touches) > 0 }

func readZones(c *converter) {
	elements := c.root.all("map", "territory")
	c.zones = declare(&c.findings, "territory", atlas.MaxZones, elements, func(e *element) *zone {
		return &zone{name: e.get("name"), line: e.line, sea: c.boolean(e.line, "water", e.get("water"))}
	})
	checkNamesDiffer(&c.findings, elements, spelling)
}

func readConnections(c *converter) {
	for _, e := range c.root.all("map", "connection") {
		a, b := c.zones.named(&c.findings, e, "t1"), c.zones.named(&c.findings, e, "t2")
		if a != nil && b != nil && a != b && !slices.Contains(a.touches, b.name) {
			a.touches, b.touches = append(a.touches, b.name), append(b.touches, a.name)
		}
	}
	if c.mistakes == nil && !slices.ContainsFunc(c.zones.list, func(z *zone) bool { return z.onMap() && !z.sea }) {
		c.fail(c.root.line, "the game needs a <map> with territories and their connections")
	}
}

// playedZones leaves out those that no unit could reach.
func (c *converter) playedZones() []*zone {
	return lo.Filter(c.zones.list, func(z *zone, _ int) bool { return z.onMap() })
}

func (c *converter) chartZones() []chart.Zone {
	return lo.Map(c.playedZones(), func(z *zone, _ int) chart.Zone { return chart.Zone{Name: z.name, Sea: z.sea, Touches: z.touches} })
}

// zonesIn reads a list of zones, and leaves out those that are not played.
func (c *converter) zonesIn(line int, list string) (zones []*zone) {
	seen := map[*zone]bool{}
	for name := range strings.SplitSeq(list, ":") {
		if z := c.zones.find(&c.findings, line, name); z != nil && z.onMap() && !seen[z] {
			zones, seen[z] = append(zones, z), true
		}
	}
	return zones
}

func zoneNames(zones []*zone) []string {
	return lo.Map(zones, func(z *zone, _ int) string { return z.name })
}

func readTerritories(c *converter) {
	limited := c.properties.on("Placement Restricted By Factory", "Unit Placement Per Territory Restricted")
	for z, a := range attached(c, territoryClass, &c.zones) {
		z.impassable = a.switchOr("isImpassable", z.impassable)
		if z.sea {
			readSea(c, z, a)
			continue
		}
		z.unlimited = a.on("originalFactory") && !limited
		readValue(c, z, a)
		if entry := a.get("victoryCity"); entry != nil { // a switch in old files, and now a count
			z.city = strings.EqualFold(entry.value, "true") || !isOff(entry.value) && a.numberUpTo(entry.key, 0, lo.Ternary(c.citiesWin(), 1, maxNumber)) > 0
		}
		if entry := a.get("originalOwner"); entry != nil {
			z.home = c.ownerNamed(entry.line, entry.value)
		}
		if entry := a.get("capital"); entry != nil {
			if p := c.ownerNamed(entry.line, entry.value); p != nil {
				p.capitals.zones = lo.Union(p.capitals.zones, []*zone{z})
			}
		}
	}
}

// readValue goes by the options' sequence, since production sets a factory's
// output too. TripleA heeds that output only where raids damage factories.
func readValue(c *converter, z *zone, a *attachment) {
	for _, entry := range a.list {
		switch entry.key {
		case "production":
			z.value = a.parseNumber(entry, maxNumber)
			z.output = z.value
		case "productiononly":
			z.value = a.parseNumber(entry, maxNumber)
		case "unitproduction":
			z.output = a.parseNumber(entry, maxNumber)
		}
	}
	a.refuseNegative("production", "productionOnly")
	for _, entry := range a.all("resources") {
		if _, resource, _ := cutCount(entry.value); !c.isIdle(resource) {
			a.reject(entry)
		}
	}
	if !c.raidsDamage() {
		z.output = z.value
	}
}

func readSea(c *converter, z *zone, a *attachment) {
	a.noun = "sea zone's option"
	readValue(c, z, a)
	if entry := a.get("originalOwner"); entry != nil {
		z.lane.home = c.players.byName[entry.value]
	}
	if entry := a.get("victoryCity"); entry != nil && entry.value != "0" && !isOff(entry.value) && c.citiesWin() {
		a.reject(entry)
	}
}
