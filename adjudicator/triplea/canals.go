package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/chart"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// canalEnd is the attachment that a canal has in one of its seas.
type canalEnd struct {
	zone  *zone
	banks []string
	// openTo is nil unless the map lists the units that pass freely.
	openTo []schema.Text
	line   int
}

// readCanals makes a canal of each two seas that touch and have an attachment of the same name.
func readCanals(c *converter) {
	var names []string
	ends := map[string][]canalEnd{}
	for z, a := range attached(c, canalClass, &c.zones) {
		name, list := a.Get("canalName"), a.Get("landTerritories")
		if name == nil || list == nil || name.Value == "" {
			c.Fail(a.line, "a canal needs the options canalName and landTerritories")
			continue
		}
		banks := c.zonesIn(list.Line, list.Value)
		end := canalEnd{z, zoneNames(banks), readExcluded(c, a), a.line}
		if !z.sea || banks == nil || slices.ContainsFunc(banks, func(z *zone) bool { return z.sea }) {
			c.UnsupportedAt(a.line, "a canal that does not join two seas between banks of land (%s)", name.Value)
			continue
		}
		names, ends[name.Value] = append(names, name.Value), append(ends[name.Value], end)
	}
	taken := naming.Titles{}
	for _, name := range lo.Uniq(names) {
		for i, a := range ends[name] {
			for _, b := range ends[name][i+1:] {
				if slices.Contains(a.zone.touches, b.zone.name) { // or else no move could use it
					addCanal(c, taken.Unique(name), a, b)
				}
			}
		}
	}
	if all := c.properties.On("Control All Canals Between Territories To Pass"); len(lo.UniqBy(c.canals, seasOf)) < len(c.canals) {
		c.sections.AnyCanal = !all
	}
}

func seasOf(canal chart.Canal) [2]string {
	return [2]string{min(canal.Between[0], canal.Between[1]), max(canal.Between[0], canal.Between[1])}
}

func addCanal(c *converter, name string, a, b canalEnd) {
	if !lo.ElementsMatch(a.banks, b.banks) || !lo.ElementsMatch(a.openTo, b.openTo) {
		c.UnsupportedAt(a.line, "a canal with other banks or exceptions at each end (%s)", name)
		return
	}
	c.canals = append(c.canals, chart.Canal{Name: name, Between: [2]string{a.zone.name, b.zone.name}, Banks: a.banks})
	if a.openTo != nil {
		c.sections.Canals = append(c.sections.Canals, schema.CanalTerms{Name: yamlwrite.Value(name), OpenTo: a.openTo})
	}
}

func readExcluded(c *converter, a *attachment) (openTo []schema.Text) {
	for _, entry := range a.All("excludedUnits") {
		switch {
		case strings.EqualFold(entry.Value, "none"):
			openTo = []schema.Text{}
		case strings.EqualFold(entry.Value, "all"):
			openTo = typeNames(c.types.List)
		default:
			openTo = append(openTo, typeNames(c.typesIn(entry.Line, entry.Value))...)
		}
	}
	return openTo
}
