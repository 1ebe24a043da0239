package triplea

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// capitals is what a player's money depends on (WC-13).
type capitals struct {
	zones []*zone
	// needed is how many it must hold to buy and collect, and guarding how many to keep its money.
	needed, guarding int
	burns            *schema.While
}

func readCapitals(c *converter) {
	for _, p := range c.players.List {
		// Without an attachment of its own, a player is plundered at the fall of any.
		p.capitals.needed, p.capitals.guarding = 1, max(1, len(p.capitals.zones))
	}
	for p, a := range attached(c, playerClass, &c.players) {
		p.capitals.needed, p.capitals.guarding = a.Number("retainCapitalProduceNumber", 1), a.Number("retainCapitalNumber", 1)
		if a.On("destroysPUs") {
			p.capitals.burns = &schema.While{}
		}
	}
	for _, p := range c.economies() {
		p.capitals.zones = lo.Filter(p.capitals.zones, func(z *zone, _ int) bool {
			if z.onMap() && !z.sea && !z.impassable && z.owner != p && z.home == nil {
				z.home = p
				c.Note("%s goes back to %s if an ally takes it, where TripleA lets the ally keep it.", z.name, p.DisplayName())
			}
			held := z.onMap() && (z.owner == p || z.home == p && !z.impassable)
			// A map gives a power with no income an unreachable capital to say that it has none.
			if !held && (p.collects() || z.onMap() && !z.impassable) {
				c.UnsupportedAt(z.line, "a capital that its player does not hold at the start (%s)", z.name)
			}
			return held
		})
	}
}

func (all capitals) first() schema.Text {
	if z, found := lo.Find(all.zones, (*zone).onMap); found {
		return yamlwrite.Value(z.name)
	}
	return schema.Text{}
}

func (all capitals) write(power *schema.Power) {
	if len(all.zones) == 0 {
		return
	}
	unlessOne := func(n int) schema.Number { return lo.Ternary(n == 1, schema.Number{}, yamlwrite.Value(n)) }
	power.Capital, power.MoreCapitals, power.BurnsMoney = all.first(), zoneList(all.zones[1:]), all.burns
	power.NeedsCapitals, power.GuardedByCapitals = unlessOne(all.needed), unlessOne(all.guarding)
}

// burningSwitch returns the switch under which a player's money vanishes in place of being plundered.
func burningSwitch(c *converter, p *player) schema.Text {
	name, _ := c.switches.of(property{p, "burns"}, schema.Switch{Name: yamlwrite.Value("Money of " + p.Title + " is destroyed"), StartsOn: p.capitals.burns != nil})
	p.capitals.burns = &schema.While{While: name}
	return name
}
