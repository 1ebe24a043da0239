package triplea

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// cityVictory is one of TripleA's ways to win by cities: the switch, the ending of the
// property that has a side's target, and the target if that is absent.
type cityVictory struct {
	property, ending string
	usual            int
}

var victories = []cityVictory{
	{"Projection of Power", " Projection of Power VCs", 13},
	{"Honorable Surrender", " Honorable Victory VCs", 15},
	{"Total Victory", " Total Victory VCs", 18},
}

func (c *converter) citiesWin() bool {
	return lo.SomeBy(victories, func(v cityVictory) bool { return c.properties.On(v.property) })
}

// readVictory gives each side the lowest of the targets that are switched on.
func readVictory(c *converter) {
	cities := lo.Filter(c.playedZones(), func(z *zone, _ int) bool { return z.city })
	readOtherVictories(c)
	for i, side := range c.sides {
		target, line := 0, 0
		for _, v := range victories {
			if n := c.properties.Number(side+v.ending, v.usual); c.properties.On(v.property) && (line == 0 || n < target) {
				target, line = n, c.properties.Get(v.property).Line
			}
		}
		switch held := lo.CountBy(cities, func(z *zone) bool { return z.owner != nil && z.owner.side == side }); {
		case line == 0 || target > len(cities):
		case target <= held:
			c.UnsupportedAt(line, "a side that starts with the cities that it needs to win (%s)", side)
		default:
			setTarget(&c.sections.Victory.Cities, side, yamlwrite.Ranked(target, i))
		}
	}
}

func readOtherVictories(c *converter) {
	const usualLand = 200
	v := &c.sections.Victory
	for i, side := range c.sides {
		if n := c.properties.Number(side+" Economic Victory", usualLand); c.properties.On("Economic Victory") && n > 0 {
			setTarget(&v.Land, side, yamlwrite.Ranked(n, i))
		}
	}
	// TripleA has Classic's victory for just these players, in a map of no later edition.
	const capitals = 2
	classic := strings.Fields("Russians Germans British Japanese Americans")
	if lo.ElementsMatch(lo.Keys(c.players.ByName), classic) && len(c.sides) == 2 && !c.properties.On(revisedRules, anniversaryRules) {
		for i, side := range c.sides {
			setTarget(&v.Capitals, side, yamlwrite.Ranked(capitals, i))
		}
	}
}

// setTarget makes the map only now, so that no empty one is written.
func setTarget(targets *map[string]schema.Number, side string, n schema.Number) {
	*targets = lo.Assign(*targets, map[string]schema.Number{side: n})
}
