package triplea

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// lastRound ends a game that TripleA would let run for ever. It is meant to be
// more than people need.
const lastRound = 30

// victories has TripleA's ways to win by cities: the switch, the ending of the
// property that has a side's target, and the target if that is absent.
var victories = []struct {
	property, ending string
	usual            int
}{
	{"Projection of Power", " Projection of Power VCs", 13},
	{"Honorable Surrender", " Honorable Victory VCs", 15},
	{"Total Victory", " Total Victory VCs", 18},
}

// readVictory gives each side the lowest of the targets that are switched on.
func readVictory(c *converter) {
	cities := lo.Filter(c.playedZones(), func(z *zone, _ int) bool { return z.city })
	c.victory = schema.Victory{Cities: map[string]schema.Number{}, LastRound: yamlwrite.Value(lastRound)}
	for i, side := range c.sides {
		target, line := 0, 0
		for _, v := range victories {
			if n := c.properties.number(side+v.ending, v.usual); c.properties.on(v.property) && (line == 0 || n < target) {
				target, line = n, c.properties.get(v.property).line
			}
		}
		switch held := lo.CountBy(cities, func(z *zone) bool { return z.owner != nil && z.owner.side == side }); {
		case line == 0 || target > len(cities):
			c.note("A side for which the map sets no victory by cities that it could reach wins by holding every enemy capital.")
		case target <= held:
			c.unsupportedAt(line, "a side that starts with the cities that it needs to win (%s)", side)
		default:
			c.victory.Cities[side] = yamlwrite.Ranked(target, i)
		}
	}
	if len(c.victory.Cities) == 0 {
		c.victory.Cities = nil // so that no "cities: {}" is written
	}
	c.note("TripleA has no last round. Here it is round %d, unless the gamemaster sets the option last-round.", lastRound)
}
