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
	repairs := readFrontiers(c, "repairrule", "repairfrontier", "repairrules", "playerrepair")
	purchases := readFrontiers(c, "productionrule", "productionfrontier", "frontierrules", "playerproduction")
	for _, p := range c.powers {
		for _, r := range repairs[p] {
			if c.raidsDamage() && (r.unit == nil || r.price != r.quantity) {
				c.unsupportedAt(r.line, "a repair that does not cost 1 for each point (%s)", r.get("name"))
			}
		}
		p.prices = map[*unitType]int{}
		if class := p.stepOf(purchasing).class; class == "" || class == militiaDelegate {
			continue
		}
		if c.raidsDamage() && repairs[p] == nil {
			c.note("The map gives some players no rule for repairs, but in Umpire all may repair their factories.")
		}
		for _, r := range purchases[p] {
			if r.unit == nil || r.quantity != 1 || r.price == 0 {
				c.unsupportedAt(r.line, "a purchase that is not one unit for money (%s)", r.get("name"))
			} else if old, twice := p.prices[r.unit]; !twice || r.price < old {
				p.prices[r.unit] = r.price
			}
		}
	}
	// A type's cost is what the first power that can buy it pays.
	for _, p := range c.powers {
		for t, price := range p.prices {
			t.Cost = cmp.Or(t.Cost, price)
		}
	}
}

// readFrontiers returns the rules that are open to each player. The others are
// for technologies that nobody can have, or for triggers.
func readFrontiers(c *converter, rule, frontier, entry, grant string) map[*player][]*productionRule {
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
	open := map[*player][]*productionRule{}
	for _, e := range c.root.all("production", grant) {
		open[c.players.named(f, e, "player")] = frontiers.named(f, e, "frontier")
	}
	return open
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
