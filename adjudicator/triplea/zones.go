package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/triplea/internal/chart"
	"umpire/adjudicator/triplea/internal/gamefile"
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
	// kept is set for one that touches no other, and bears on play all the same.
	kept bool
}

// onMap is false of the boxes that some maps draw as zones, to hold a legend.
func (z *zone) onMap() bool { return len(z.touches) > 0 || z.kept }

// keepBoxes finds the zones out of everybody's reach that have units, or that give their owner income, a city or a capital that cannot fall.
func keepBoxes(c *converter) {
	for _, e := range c.root.All("initialize", "unitinitialize", "unitplacement") {
		if z := c.zones.ByName[e.Get("territory")]; z != nil {
			z.kept = true
		}
	}
	owned := map[string]bool{}
	for _, e := range c.root.All("initialize", "ownerinitialize", "territoryowner") {
		owned[e.Get("territory")] = !c.isNeutral(e.Get("owner"))
	}
	for z, a := range attached(c, territoryClass, &c.zones) {
		z.kept = z.kept || owned[z.name] && slices.ContainsFunc(a.List, func(entry *gamefile.Setting) bool {
			return hasWord("production productiononly victorycity capital", entry.Key) && entry.Value != "0" && !gamefile.IsOff(entry.Value)
		})
	}
}

func readZones(c *converter) {
	elements := c.root.All("map", "territory")
	c.zones = gamefile.Declare(&c.Findings, "territory", atlas.MaxZones, elements, func(e *gamefile.Element) *zone {
		return &zone{name: e.Get("name"), line: e.Line, sea: c.Boolean(e.Line, "water", e.Get("water"))}
	})
	c.CheckNamesDiffer(elements)
}

func readConnections(c *converter) {
	for _, e := range c.root.All("map", "connection") {
		a, b := c.zones.Named(&c.Findings, e, "t1"), c.zones.Named(&c.Findings, e, "t2")
		if a != nil && b != nil && a != b && !slices.Contains(a.touches, b.name) {
			a.touches, b.touches = append(a.touches, b.name), append(b.touches, a.name)
		}
	}
	if c.Mistakes == nil && !slices.ContainsFunc(c.zones.List, func(z *zone) bool { return len(z.touches) > 0 && !z.sea }) {
		c.Fail(c.root.Line, "the game needs a <map> with territories and their connections")
	}
}

// playedZones leaves out those that no unit could reach.
func (c *converter) playedZones() []*zone {
	return lo.Filter(c.zones.List, func(z *zone, _ int) bool { return z.onMap() })
}

func (c *converter) chartZones() []chart.Zone {
	return lo.Map(c.playedZones(), func(z *zone, _ int) chart.Zone { return chart.Zone{Name: z.name, Sea: z.sea, Touches: z.touches} })
}

// zonesIn reads a list of zones, and leaves out those that are not played.
func (c *converter) zonesIn(line int, list string) (zones []*zone) {
	seen := map[*zone]bool{}
	for name := range strings.SplitSeq(list, ":") {
		if z := c.zones.Find(&c.Findings, line, name); z != nil && z.onMap() && !seen[z] {
			zones, seen[z] = append(zones, z), true
		}
	}
	return zones
}

func zoneNames(zones []*zone) []string {
	return lo.Map(zones, func(z *zone, _ int) string { return z.name })
}

func readTerritories(c *converter) {
	limited := c.properties.On("Placement Restricted By Factory", "Unit Placement Per Territory Restricted")
	for z, a := range attached(c, territoryClass, &c.zones) {
		z.impassable = a.SwitchOr("isImpassable", z.impassable)
		if z.sea {
			readSea(c, z, a)
			continue
		}
		z.unlimited = a.On("originalFactory") && !limited
		readValue(c, z, a)
		if entry := a.Get("victoryCity"); entry != nil { // a switch in old files, and now a count
			z.city = strings.EqualFold(entry.Value, "true") || !gamefile.IsOff(entry.Value) && a.NumberUpTo(entry.Key, 0, lo.Ternary(c.citiesWin(), 1, gamefile.MaxNumber)) > 0
		}
		if entry := a.Get("originalOwner"); entry != nil {
			z.home = c.ownerNamed(entry.Line, entry.Value)
		}
		if entry := a.Get("capital"); entry != nil {
			if p := c.ownerNamed(entry.Line, entry.Value); p != nil {
				p.capitals.zones = lo.Union(p.capitals.zones, []*zone{z})
			}
		}
	}
}

// readValue goes by the options' sequence, since production sets a factory's
// output too. TripleA heeds that output only where raids damage factories.
func readValue(c *converter, z *zone, a *attachment) {
	for _, entry := range a.List {
		switch entry.Key {
		case "production":
			z.value = a.ParseNumber(entry, gamefile.MaxNumber)
			z.output = z.value
		case "productiononly":
			z.value = a.ParseNumber(entry, gamefile.MaxNumber)
		case "unitproduction":
			z.output = a.ParseNumber(entry, gamefile.MaxNumber)
		}
	}
	a.RefuseNegative("production", "productionOnly")
	for _, entry := range a.All("resources") {
		if _, resource, _ := cutCount(entry.Value); !c.isIdle(resource) {
			a.Reject(entry)
		}
	}
	if !c.raidsDamage() {
		z.output = z.value
	}
}

func readSea(c *converter, z *zone, a *attachment) {
	a.Noun = "sea zone's option"
	readValue(c, z, a)
	if entry := a.Get("originalOwner"); entry != nil {
		z.lane.home = c.players.ByName[entry.Value]
	}
	if entry := a.Get("victoryCity"); entry != nil && entry.Value != "0" && !gamefile.IsOff(entry.Value) && c.citiesWin() {
		a.Reject(entry)
	}
}
