package triplea

import (
	"cmp"
	"maps"
)

const (
	money    = "PUs"
	maxRules = 10_000
)

// productionRule is a production or repair rule. Its unit is nil unless it trades money
// for one type of unit.
type productionRule struct {
	*element
	unit            *unitType
	quantity, price int
}

func readProduction(c *converter) {
	repairs, repairers := readFrontiers(c, "repairrule", "repairfrontier", "repairrules", "playerrepair")
	var buyers map[*player]string
	c.frontiers, buyers = readFrontiers(c, "productionrule", "productionfrontier", "frontierrules", "playerproduction")
	for _, p := range c.powers {
		for _, r := range repairs.byName[repairers[p]] {
			if c.raidsDamage() && (r.unit == nil || r.price != r.quantity) {
				c.unsupportedAt(r.line, "a repair that does not cost 1 for each point (%s)", r.get("name"))
			}
		}
		if p.frontier, p.prices = buyers[p], pricesOf(c, p, buyers[p]); p.buys() && c.raidsDamage() && repairs.byName[repairers[p]] == nil {
			c.note("The map gives some players no rule for repairs, but in Umpire all may repair their factories.")
		}
	}
	// A type's cost is what the first power that can buy it pays.
	for _, p := range c.powers {
		for t, price := range p.prices {
			t.Cost = cmp.Or(t.Cost, price)
		}
	}
}

func (p *player) buys() bool {
	class := p.stepOf(purchasing).class
	return class != "" && class != militiaDelegate
}

// pricesOf returns what a player pays under a frontier.
func pricesOf(c *converter, p *player, frontier string) map[*unitType]int {
	prices := map[*unitType]int{}
	if !p.buys() {
		return prices
	}
	for _, r := range c.frontiers.byName[frontier] {
		if r.unit == nil || r.quantity != 1 || r.price == 0 {
			c.unsupportedAt(r.line, "a purchase that is not one unit for money (%s)", r.get("name"))
		} else if old, twice := prices[r.unit]; !twice || r.price < old {
			prices[r.unit] = r.price
		}
	}
	return prices
}

// readFrontiers returns the lists of rules, and the name of the one that each player starts with.
func readFrontiers(c *converter, rule, frontier, entry, grant string) (index[[]*productionRule], map[*player]string) {
	f := &c.findings
	rules := declare(f, "rule", maxRules, c.root.all("production", rule), func(e *element) *productionRule { return readProductionRule(c, e) })
	frontiers := declare(f, "frontier", maxRules, c.root.all("production", frontier), func(e *element) (listedRules []*productionRule) {
		for _, listed := range e.all(entry) {
			if r := rules.named(f, listed, "name"); r != nil {
				listedRules = append(listedRules, r)
			}
		}
		return listedRules
	})
	open := map[*player]string{}
	for _, e := range c.root.all("production", grant) {
		frontiers.named(f, e, "frontier")
		open[c.players.named(f, e, "player")] = e.get("frontier")
	}
	return frontiers, open
}

func readProductionRule(c *converter, e *element) *productionRule {
	r, results := &productionRule{element: e}, e.all("result")
	for _, result := range results {
		if !c.isResource(result.get("resourceorunit")) {
			r.unit, r.quantity = c.types.named(&c.findings, result, "resourceorunit"), c.quantity(result)
		}
	}
	plain := len(results) == 1
	for _, cost := range e.all("cost") {
		if n := c.quantity(cost); c.isMoney(cost) {
			r.price = min(r.price+n, maxNumber)
		} else if n > 0 {
			plain = false
		}
	}
	if !plain {
		r.unit = nil
	}
	return r
}

func (c *converter) isResource(name string) bool { return name == money || c.resources[name] }

// isMoney reads the element's resource, which must be one of the game's.
func (c *converter) isMoney(e *element) bool {
	name := e.get("resource")
	if !c.isResource(name) {
		c.fail(e.line, "there is no resource called %q", name)
	}
	return name == money
}

func readResources(c *converter) {
	c.resources = map[string]bool{}
	for _, e := range c.root.all("resourcelist", "resource") {
		c.resources[e.get("name")] = true
	}
}

// hasDefaultPrices reports whether a power buys every type, each at its cost.
func (c *converter) hasDefaultPrices(p *player) bool {
	costs := map[*unitType]int{}
	for _, t := range c.types.list {
		costs[t] = t.Cost
	}
	return maps.Equal(p.prices, costs)
}
