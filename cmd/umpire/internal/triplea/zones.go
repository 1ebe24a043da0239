package triplea

import (
	"slices"
	"strings"

	"umpire/cmd/umpire/internal/triplea/chart"
)

const mostZones = 2000

// zone is a territory or a sea zone.
type zone struct {
	name    string
	line    int
	sea     bool
	touches []string

	value      int
	city       bool
	impassable bool
	// builds is a factory's output, if the map gives one.
	builds *int
	// owner is nil for a neutral, and home unless the map names a first owner.
	owner, home *player
	forces      []force
}

// onMap is false of the boxes that some maps draw as zones, to hold a legend.
func (z *zone) onMap() bool { return len(z.touches) > 0 }

func (c *converter) readZones() {
	elements := c.root.all("map", "territory")
	c.zones = declare(&c.findings, "territory", mostZones, elements, func(e *element) *zone {
		return &zone{name: e.get("name"), line: e.line, sea: c.boolean(e.line, "water", e.get("water"))}
	})
	distinct(&c.findings, elements)
}

func (c *converter) readConnections() {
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
func (c *converter) playedZones() []*zone { return only(c.zones.list, (*zone).onMap) }

func (c *converter) chartZones() []chart.Zone {
	return each(c.playedZones(), func(z *zone) chart.Zone { return chart.Zone{Name: z.name, Sea: z.sea, Touches: z.touches} })
}

// zonesIn reads a list of zones, and leaves out those that are not played.
func (c *converter) zonesIn(line int, list string) (zones []*zone) {
	for name := range strings.SplitSeq(list, ":") {
		if z := c.zones.find(&c.findings, line, name); z != nil && z.onMap() && !slices.Contains(zones, z) {
			zones = append(zones, z)
		}
	}
	return zones
}

func zoneNames(zones []*zone) []string { return each(zones, func(z *zone) string { return z.name }) }

func (c *converter) readTerritories() {
	for z, a := range attached(c, territoryClass, &c.zones) {
		z.impassable = a.switchOr("isImpassable", z.impassable)
		if z.sea {
			c.readSea(a)
			continue
		}
		// Setting production sets a factory's output too; productionOnly does not.
		z.value = a.number("production", z.value)
		if entry := a.get("productionOnly"); entry != nil {
			z.builds, z.value = new(z.value), a.number(entry.key, 0)
		}
		if a.get("unitProduction") != nil {
			z.builds = new(a.number("unitProduction", 0))
		}
		if entry := a.get("victoryCity"); entry != nil { // a switch in old files, and now a count
			z.city = strings.EqualFold(entry.value, "true") || !isOff(entry.value) && a.numberUpTo(entry.key, 0, 1) > 0
		}
		if entry := a.get("originalOwner"); entry != nil {
			z.home = c.ownerCalled(entry.line, entry.value)
		}
		if entry := a.get("capital"); entry != nil {
			if p := c.ownerCalled(entry.line, entry.value); p != nil && p.capital != nil && p.capital != z {
				c.lack(entry.line, "a second capital for one player")
			} else if p != nil {
				p.capital = z
			}
		}
	}
}

// readSea accepts the options of a sea zone that make it worth nothing.
func (c *converter) readSea(a *attachment) {
	a.noun = "sea zone's option"
	for _, name := range []string{"production", "unitProduction", "victoryCity"} {
		if entry := a.get(name); entry != nil && entry.value != "0" && !isOff(entry.value) {
			a.reject(entry)
		}
	}
}

// readCanals pairs the two attachments that each canal has, one in each sea.
func (c *converter) readCanals() {
	type end struct {
		zone  *zone
		banks []*zone
		line  int
	}
	var names []string
	ends := map[string][]end{}
	for z, a := range attached(c, canalClass, &c.zones) {
		name, banks := a.get("canalName"), a.get("landTerritories")
		if name == nil || banks == nil || name.value == "" {
			c.fail(a.line, "a canal needs the options canalName and landTerritories")
			continue
		}
		if ends[name.value] == nil {
			names = append(names, name.value)
		}
		ends[name.value] = append(ends[name.value], end{z, c.zonesIn(banks.line, banks.value), a.line})
	}
	for _, name := range names {
		switch pair := ends[name]; {
		case len(pair) != 2:
			c.lack(pair[0].line, "a canal that does not have two ends (%s)", name)
		case !pair[0].zone.sea || !pair[1].zone.sea || pair[0].banks == nil || slices.ContainsFunc(pair[0].banks, func(z *zone) bool { return z.sea }):
			c.lack(pair[0].line, "a canal that does not join two seas between banks of land (%s)", name)
		case !slices.Equal(slices.Sorted(slices.Values(zoneNames(pair[0].banks))), slices.Sorted(slices.Values(zoneNames(pair[1].banks)))):
			c.lack(pair[0].line, "a canal with other banks at each end (%s)", name)
		case !slices.Contains(pair[0].zone.touches, pair[1].zone.name): // no move could use it
		case c.hasCanal(pair[0].zone.name, pair[1].zone.name):
			c.lack(pair[0].line, "a second canal between the same seas (%s)", name)
		default:
			c.canals = append(c.canals, chart.Canal{Name: name, Between: [2]string{pair[0].zone.name, pair[1].zone.name}, Banks: zoneNames(pair[0].banks)})
		}
	}
}

func (c *converter) hasCanal(a, b string) bool {
	return slices.ContainsFunc(c.canals, func(known chart.Canal) bool {
		return known.Between == [2]string{a, b} || known.Between == [2]string{b, a}
	})
}
