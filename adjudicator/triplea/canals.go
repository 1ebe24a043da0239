package triplea

import (
	"slices"

	"umpire/adjudicator/triplea/internal/chart"
)

// readCanals pairs the two attachments that each canal has, one in each sea.
func readCanals(c *converter) {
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
			c.unsupportedAt(pair[0].line, "a canal that does not have two ends (%s)", name)
		case !pair[0].zone.sea || !pair[1].zone.sea || pair[0].banks == nil || slices.ContainsFunc(pair[0].banks, func(z *zone) bool { return z.sea }):
			c.unsupportedAt(pair[0].line, "a canal that does not join two seas between banks of land (%s)", name)
		case !slices.Equal(slices.Sorted(slices.Values(zoneNames(pair[0].banks))), slices.Sorted(slices.Values(zoneNames(pair[1].banks)))):
			c.unsupportedAt(pair[0].line, "a canal with other banks at each end (%s)", name)
		case !slices.Contains(pair[0].zone.touches, pair[1].zone.name): // no move could use it
		case c.hasCanal(pair[0].zone.name, pair[1].zone.name):
			c.unsupportedAt(pair[0].line, "a second canal between the same seas (%s)", name)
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
