package triplea

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const (
	money      = "PUs"
	techTokens = "techTokens"
	maxRules   = 10_000
)

// productionRule is a production or repair rule. Its unit is nil unless it trades money
// for one type of unit.
type productionRule struct {
	*gamefile.Element
	unit            *unitType
	quantity, price int
}

func readProduction(c *converter) {
	repairs, repairers := readFrontiers(c, declareRules(c, "repairrule"), "repairfrontier", "repairrules", "playerrepair")
	var buyers map[*player]string
	c.rules = declareRules(c, "productionrule")
	c.frontiers, buyers = readFrontiers(c, c.rules, "productionfrontier", "frontierrules", "playerproduction")
	addClassicExtras(c)
	for _, p := range c.economies() {
		for _, r := range repairs.ByName[repairers[p]] {
			if c.raidsDamage() && c.hasBombers() && (r.unit == nil || r.price != r.quantity) {
				c.UnsupportedAt(r.Line, "a repair that does not cost 1 for each point (%s)", r.Get("name"))
			}
		}
		p.frontier, p.offer, p.repairs = buyers[p], offerTo(c, p, buyers[p]), repairs.ByName[repairers[p]] != nil
	}
	// A type's cost is what the first power that can buy it pays.
	for _, p := range c.economies() {
		p.setCosts()
	}
}

// noteRepairs is about the players that start with a factory, or can buy one.
func noteRepairs(c *converter) {
	for _, p := range c.economies() {
		hasFactory := c.anyType(func(t *unitType) bool { return t.Factory && p.prices[t] > 0 }) ||
			slices.ContainsFunc(c.zones.List, func(z *zone) bool { return z.owner == p && z.hasFactory() })
		if hasFactory && p.buys() && !p.repairs && c.raidsDamage() && c.hasBombers() {
			c.Note("The map gives some players no rule for repairs, but in Umpire all may repair their factories.")
		}
	}
}

// offer is what a player can buy.
type offer struct {
	prices  map[*unitType]int
	bundles []*productionRule
}

// setCosts gives a cost to the types that have none yet.
func (o offer) setCosts() {
	for t, price := range o.prices {
		t.setCost(price)
	}
	for _, r := range o.bundles {
		r.setCost()
	}
}

func (r *productionRule) setCost() { r.unit.setCost((r.price + r.quantity - 1) / r.quantity) }

// setCost leaves a token without one, which would put it on every power's list.
func (t *unitType) setCost(price int) {
	if t.line > 0 {
		t.Cost = cmp.Or(t.Cost, price)
	}
}

func (r *productionRule) bundle() schema.Bundle {
	return schema.Bundle{Units: yamlwrite.Value(fmt.Sprintf("%d %s", r.quantity, r.unit.Name)), Price: yamlwrite.Value(r.price)}
}

func (o offer) bundleList() []schema.Bundle {
	return lo.Map(o.bundles, func(r *productionRule, _ int) schema.Bundle { return r.bundle() })
}

// addClassicExtras does what TripleA does for Classic's optional destroyers and artillery.
func addClassicExtras(c *converter) {
	if !c.properties.On("Use Destroyers and Artillery") || c.properties.On(revisedRules) {
		return
	}
	for _, e := range c.root.All("production", "productionrule") {
		for _, name := range []string{"buyArtillery", "buyDestroyer"} {
			if ending, found := strings.CutPrefix(e.Get("name"), name); found && c.frontiers.ByName["production"+ending] != nil {
				c.frontiers.ByName["production"+ending] = append(c.frontiers.ByName["production"+ending], readProductionRule(c, e))
			}
		}
	}
}

func (p *player) buys() bool {
	class := p.stepOf(purchasing).class
	return class != "" && class != militiaDelegate
}

// offerTo returns what a player can buy under a frontier.
func offerTo(c *converter, p *player, frontier string) offer {
	if !p.buys() {
		return offer{prices: map[*unitType]int{}}
	}
	return offerOf(c, frontier)
}

func offerOf(c *converter, frontier string) offer {
	o := offer{prices: map[*unitType]int{}}
	for _, r := range c.frontiers.ByName[frontier] {
		switch old, twice := o.prices[r.unit]; {
		case !c.sells(r):
		case r.quantity > 1:
			o.bundles = append(o.bundles, r)
		case !twice || r.price < old:
			o.prices[r.unit] = r.price
		}
	}
	return o
}

// sells reports a rule that Umpire cannot play, and is false of that and of one whose units nobody could place.
func (c *converter) sells(r *productionRule) bool {
	if r.unit == nil || r.quantity == 0 || r.quantity > battle.MaxUnitCount || r.price == 0 {
		c.UnsupportedAt(r.Line, "a purchase that is not units of one type for money (%s)", r.Get("name"))
		return false
	}
	return !r.unit.forbidden
}

func declareRules(c *converter, kind string) gamefile.Index[*productionRule] {
	return gamefile.Declare(&c.Findings, "rule", maxRules, c.root.All("production", kind), func(e *gamefile.Element) *productionRule { return readProductionRule(c, e) })
}

// readFrontiers returns the lists of rules, and the name of the one that each player starts with.
func readFrontiers(c *converter, rules gamefile.Index[*productionRule], frontier, entry, grant string) (gamefile.Index[[]*productionRule], map[*player]string) {
	f := &c.Findings
	frontiers := gamefile.Declare(f, "frontier", maxRules, c.root.All("production", frontier), func(e *gamefile.Element) (listedRules []*productionRule) {
		for _, listed := range e.All(entry) {
			if r := rules.Named(f, listed, "name"); r != nil {
				listedRules = append(listedRules, r)
			}
		}
		return listedRules
	})
	open := map[*player]string{}
	for _, e := range c.root.All("production", grant) {
		frontiers.Named(f, e, "frontier")
		open[c.players.Named(f, e, "player")] = e.Get("frontier")
	}
	return frontiers, open
}

func readProductionRule(c *converter, e *gamefile.Element) *productionRule {
	r, results := &productionRule{Element: e}, e.All("result")
	for _, result := range results {
		if name := result.Get("resourceorunit"); !c.isResource(name) {
			r.unit, r.quantity = c.types.Named(&c.Findings, result, "resourceorunit"), c.Quantity(result)
		} else if token := c.tokenFor(name); token != nil {
			r.unit, r.quantity = token, c.Quantity(result)
		}
	}
	plain := len(results) == 1
	for _, cost := range e.All("cost") {
		if n := c.Quantity(cost); c.isMoney(cost) {
			r.price = min(r.price+n, gamefile.MaxNumber)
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

// isIdle is true of a resource that nothing in Umpire spends. A purchase that costs one is reported itself.
func (c *converter) isIdle(resource string) bool {
	return resource != money && !c.hasKamikaze() && (resource != techTokens || !c.properties.On(researchRules))
}

// isMoney reads the element's resource, which must be one of the game's.
func (c *converter) isMoney(e *gamefile.Element) bool {
	name := e.Get("resource")
	if !c.isResource(name) {
		c.Fail(e.Line, "there is no resource called %q", name)
	}
	return name == money
}

func readResources(c *converter) {
	c.resources = map[string]bool{}
	for _, e := range c.root.All("resourcelist", "resource") {
		c.resources[e.Get("name")] = true
	}
}

// hasDefaultPrices reports whether a power buys every type, each at its cost.
func (c *converter) hasDefaultPrices(p *player) bool {
	costs := map[*unitType]int{}
	for _, t := range c.types.List {
		costs[t] = t.Cost
	}
	return p.bundles == nil && maps.Equal(p.prices, costs)
}
