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

func (c *converter) readProduction() {
	repairs := c.readFrontiers("repairrule", "repairfrontier", "repairrules", "playerrepair")
	purchases := c.readFrontiers("productionrule", "productionfrontier", "frontierrules", "playerproduction")
	for _, p := range c.powers {
		for _, o := range repairs[p] {
			if c.raidsDamage() && (o.unit == nil || o.price != o.quantity) {
				c.unsupportedAt(o.line, "a repair that does not cost 1 for each point (%s)", o.get("name"))
			}
		}
		p.prices = map[*unitType]int{}
		if class := p.stepOf(purchasing).class; class == "" || class == militiaDelegate {
			continue
		}
		if c.raidsDamage() && repairs[p] == nil {
			c.note("The map gives some players no rule for repairs, but in Umpire all may repair their factories.")
		}
		for _, o := range purchases[p] {
			if o.unit == nil || o.quantity != 1 || o.price == 0 {
				c.unsupportedAt(o.line, "a purchase that is not one unit for money (%s)", o.get("name"))
			} else if old, twice := p.prices[o.unit]; !twice || o.price < old {
				p.prices[o.unit] = o.price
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

// readFrontiers returns the offers that are open to each player. The others are
// for technologies that nobody can have, or for triggers.
func (c *converter) readFrontiers(rule, frontier, entry, grant string) map[*player][]*productionRule {
	f := &c.findings
	rules := declare(f, "rule", maxRules, c.root.all("production", rule), c.readProductionRule)
	frontiers := declare(f, "frontier", maxRules, c.root.all("production", frontier), func(e *element) (offers []*productionRule) {
		for _, listed := range e.all(entry) {
			if o := rules.named(f, listed, "name"); o != nil {
				offers = append(offers, o)
			}
		}
		return offers
	})
	open := map[*player][]*productionRule{}
	for _, e := range c.root.all("production", grant) {
		open[c.players.named(f, e, "player")] = frontiers.named(f, e, "frontier")
	}
	return open
}

func (c *converter) readProductionRule(e *element) *productionRule {
	o, results := &productionRule{element: e}, e.all("result")
	for _, result := range results {
		if !c.isResource(result.get("resourceorunit")) {
			o.unit, o.quantity = c.types.named(&c.findings, result, "resourceorunit"), c.quantity(result)
		}
	}
	plain := len(results) == 1
	for _, cost := range e.all("cost") {
		if n := c.quantity(cost); c.isMoney(cost) {
			o.price = min(o.price+n, maxNumber)
		} else if n > 0 {
			plain = false
		}
	}
	if !plain {
		o.unit = nil
	}
	return o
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

func (c *converter) readResources() {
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
