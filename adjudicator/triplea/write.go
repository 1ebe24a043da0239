package triplea

import (
	"fmt"
	"reflect"
	"strings"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// writeScenario returns the text of the scenario's main file.
func writeScenario(c *converter, g *Game, title string) []byte {
	var doc yamlwrite.Document
	doc.Comment(provenance(c, title))
	if len(g.Unsupported) > 0 {
		doc.CommentLine("")
		doc.CommentLine("The game needs these features too, and is played without them:")
		for _, feature := range g.Unsupported {
			doc.CommentLine("  " + feature.At(g.Source))
		}
	}
	s := buildScenario(c, g, title)
	doc.Encode(s, layoutOf(s))
	return doc.Bytes()
}

// layoutOf leaves out the switches of the profile that the others make pointless.
func layoutOf(s *schema.Scenario) yamlwrite.Hints {
	hints := yamlwrite.Hints{&s.Summary: yamlwrite.Folded, &s.Powers: yamlwrite.Spaced, &s.Treasuries: yamlwrite.Spaced}
	for i := range s.Units {
		hints[&s.Units[i].Short] = yamlwrite.Second
	}
	omit := func(fields ...any) {
		for _, field := range fields {
			hints[field] = yamlwrite.Omit
		}
	}
	if reflect.ValueOf(s.Victory).IsZero() {
		omit(&s.Victory)
	}
	p := &s.Profile
	if p.NeutralsClosed {
		omit(&p.NeutralCharge, &p.NeutralsOverflown, &p.NeutralsBlitzed)
	}
	if !p.Technology {
		omit(&p.LowLuckResearch, &p.HeavyBomberDice, &p.HeavyBombersBestDie, &p.SuperSubmarineDefence, &p.RocketsOverImpassable)
	}
	return hints
}

func buildScenario(c *converter, g *Game, title string) *schema.Scenario {
	s := &c.sections
	s.Header = yamlfile.Header{
		Format: yamlwrite.Value(1), Family: yamlwrite.Value("area"), Name: yamlwrite.Value(g.name),
		Title: title, Summary: summary(c), Map: yamlwrite.Value(g.mapPath()),
	}
	s.Currency, s.Profile, s.Neutrals = "PU", c.profile, holdings(c, nil)
	s.Switches, s.Politics, s.Triggers = c.switches.list, c.politics.section(c), c.triggers
	for _, t := range c.soldTypes() {
		s.Units = append(s.Units, buildUnit(t))
	}
	for _, p := range c.powers {
		s.Powers = append(s.Powers, buildPower(c, p))
	}
	for _, p := range c.treasuries {
		s.Treasuries = append(s.Treasuries, buildPower(c, p))
	}
	for _, p := range c.minors() {
		s.Minors = append(s.Minors, schema.Minor{
			Seat: p.seatText(), Title: p.Title, Name: p.InSentence, Aliases: p.Aliases, Side: p.side,
			Capital: p.capitals.first(), ClosedSkies: p.closedSkies, Holds: holdings(c, p), Forces: forces(c, p),
		})
	}
	s.Conditions = c.conditions.usedBy(s)
	for _, z := range c.playedZones() {
		if z.impassable {
			s.Impassable = append(s.Impassable, yamlwrite.Value(z.name))
		}
	}
	return s
}

func buildUnit(t *unitType) schema.Unit {
	u := t.Unit
	u.Short = yamlwrite.NonZero(t.short)
	for _, figure := range []*int{&u.HitPoints, &u.AttackDice, &u.DefenceDice} {
		if *figure == 1 { // as it is if left out
			*figure = 0
		}
	}
	return u
}

func buildPower(c *converter, p *player) schema.Power {
	power := schema.Power{
		Seat: yamlwrite.Value(p.Seat), Title: p.Title, Name: p.InSentence, Aliases: p.Aliases, Side: p.side,
		Money: yamlwrite.Value(p.stocks[money]), NoIncome: !p.collects(), Technologies: p.technologies,
		Turn: p.sequence, Skips: p.skips(), Pauses: p.pauses, Reserve: yamlwrite.NonZero(strings.Join(p.reserve, ", ")),
		PriceLists: p.priceLists, PriceChanges: p.priceChanges, Militia: p.militia, Musters: p.musters, Objectives: p.objectives, Holds: holdings(c, p), Forces: forces(c, p),
	}
	for _, limit := range p.limits {
		if limit.While.Value == "" {
			power.ConfinedTo, power.BarredFrom = limit.ConfinedTo, limit.BarredFrom
		} else {
			power.Limits = append(power.Limits, limit)
		}
	}
	if p.capitals.write(&power); p.lead != nil {
		power.Of = p.lead.seatText()
	}
	if p.bid != nil && len(p.prices) > 0 && p.lead == nil { // a bid is spent at the power's own prices
		power.Bid = yamlwrite.Value(*p.bid)
	}
	if !c.hasDefaultPrices(p) {
		power.Prices, power.Bundles = c.priceList(p.prices), p.bundleList()
	}
	return power
}

func (c *converter) priceList(prices map[*unitType]int) map[string]schema.Number {
	list := map[string]schema.Number{}
	for i, t := range c.soldTypes() {
		if price := prices[t]; price > 0 {
			list[t.Name] = yamlwrite.Ranked(price, i)
		}
	}
	return list
}

func forces(c *converter, p *player) (list []schema.Force) {
	for _, z := range c.playedZones() {
		if units := z.unitsOf(p); units != "" && z.owner != p {
			list = append(list, schema.Force{At: yamlwrite.Value(z.name), Units: yamlwrite.Value(units)})
		}
	}
	return list
}

// holdings lists a power's territories or, if owner is nil, those of the neutrals
// that have more to them than a name.
func holdings(c *converter, owner *player) (list []schema.Holding) {
	for _, z := range c.playedZones() {
		if z.sea || z.owner != owner {
			continue
		}
		h := schema.Holding{At: yamlwrite.Value(z.name), Value: yamlwrite.NonZero(z.value), Unlimited: z.unlimited, Units: yamlwrite.NonZero(z.unitsOf(owner))}
		if z.city {
			h.City = z.name
		}
		if z.home != nil && z.home != owner {
			h.Home = yamlwrite.Value(z.home.Seat)
		}
		if z.output != z.value {
			h.Builds = new(yamlwrite.Value(z.output))
		}
		if owner != nil || h != (schema.Holding{At: h.At}) {
			list = append(list, h)
		}
	}
	return list
}

func zoneList(zones []*zone) []schema.Text { return yamlwrite.Values(zoneNames(zones)) }

func (z *zone) unitsOf(owner *player) string {
	var units []string
	for _, f := range z.forces {
		if f.owner == owner {
			units = append(units, fmt.Sprintf("%d %s", f.count, f.unit.Name))
		}
	}
	return strings.Join(units, ", ")
}
