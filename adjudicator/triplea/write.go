package triplea

import (
	"strconv"
	"strings"
)

// write lays out the scenario. docs/authoring/scenarios.md explains its keys.
func (c *converter) write(g *Game, title string) []byte {
	var p page
	p.wrap("# ", c.provenance(title))
	if g.Unsupported != nil {
		p.line(0, "#\n# The game needs these features too, and is played without them:")
		for _, feature := range g.Unsupported {
			p.line(0, "#   "+feature.At(g.Source))
		}
	}
	var head, tail mapping
	head.set("format", 1)
	head.set("family", "area")
	head.set("name", g.name)
	head.set("title", title)
	p.block(0, head)
	p.prose("summary", c.summary())
	tail.set("map", g.mapPath())
	tail.set("currency", "PU")
	p.block(0, tail)

	p.line(0, "\nvictory:")
	p.block(2, c.victory())
	p.line(0, "\nprofile:")
	p.block(2, c.profile)
	if r := c.research; r != nil {
		var m mapping
		m.set("cost", r.cost)
		m.set("technologies", r.technologies)
		m.add("delayed", r.delayed)
		p.line(0, "\nresearch:")
		p.block(2, m)
	}
	p.line(0, "")
	p.rows(0, "units", each(c.types.list, (*unitType).row))
	p.line(0, "\npowers:")
	for _, power := range c.powers {
		c.writePower(&p, power)
		p.line(0, "")
	}
	p.rows(0, "neutrals", c.holdings(nil))
	var closed mapping
	closed.add("impassable", zoneNames(only(c.playedZones(), func(z *zone) bool { return z.impassable })))
	p.block(0, closed)
	return p.Bytes()
}

func (c *converter) victory() (m mapping) {
	var cities mapping
	for _, side := range c.sides {
		cities.add(side, c.citiesToWin[side])
	}
	m.add("cities", cities)
	m.set("last-round", lastRound)
	return m
}

func (t *unitType) row() (m mapping) {
	m.set("name", t.name)
	m.add("short", t.short)
	m.set("domain", t.domain)
	m.add("cost", t.cost)
	m.add("attack", t.attack)
	m.add("defence", t.defence)
	m.add("move", t.move)
	m.add("hit-points", either(t.hitPoints > 1, t.hitPoints, 0))
	m.add("attack-dice", either(t.attackDice > 1, t.attackDice, 0))
	for _, key := range t.switches {
		m.set(key, true)
	}
	m.add("transport-capacity", t.transportCapacity)
	m.add("transport-size", t.transportSize)
	m.add("carrier-capacity", t.carrierCapacity)
	m.add("carrier-size", t.carrierSize)
	return m
}

func (c *converter) writePower(p *page, power *player) {
	const indent = 4
	var m mapping
	m.set("title", power.title)
	m.add("name", power.inSentence)
	m.add("aliases", power.aliases)
	m.set("side", power.side)
	if power.capital != nil {
		m.set("capital", power.capital.name)
	}
	m.set("money", power.money)
	m.add("no-income", !power.collects())
	if power.bid != nil && len(power.prices) > 0 { // a bid is spent at the power's own prices
		m.set("bid", *power.bid)
	}
	if !c.paysCosts(power) {
		var prices mapping
		for _, t := range c.types.list {
			prices.add(t.name, power.prices[t])
		}
		m.set("prices", prices)
	}
	m.add("technologies", power.technologies)
	m.add(power.limit, zoneNames(power.limitZones))
	m.add("militia", power.militia)
	p.line(2, "- seat: "+scalar(power.seat))
	p.block(indent, m)

	if power.objectives != nil {
		p.line(indent, "objectives:")
	}
	for _, o := range power.objectives {
		p.line(indent+2, "- name: "+scalar(o.name))
		p.line(indent+4, "value: "+strconv.Itoa(o.value))
		p.rows(indent+4, "needs", o.needs)
	}
	p.rows(indent, "holds", c.holdings(power))
	var forces []mapping
	for _, z := range c.playedZones() {
		if units := z.unitsOf(power); units != "" && z.owner != power {
			var row mapping
			row.set("at", z.name)
			row.set("units", units)
			forces = append(forces, row)
		}
	}
	p.rows(indent, "forces", forces)
}

// holdings lists a power's territories, or the neutrals that have anything to list.
func (c *converter) holdings(owner *player) (rows []mapping) {
	for _, z := range only(c.playedZones(), func(z *zone) bool { return !z.sea && z.owner == owner }) {
		var m mapping
		m.set("at", z.name)
		m.add("value", z.value)
		m.add("city", either(z.city, z.name, ""))
		if z.home != nil && z.home != owner {
			m.set("home", z.home.seat)
		}
		if z.output != z.value {
			m.set("builds", z.output)
		}
		if m.add("units", z.unitsOf(owner)); owner != nil || len(m) > 1 {
			rows = append(rows, m)
		}
	}
	return rows
}

func (z *zone) unitsOf(owner *player) string {
	own := only(z.forces, func(f force) bool { return f.owner == owner })
	return strings.Join(each(own, func(f force) string { return strconv.Itoa(f.count) + " " + f.unit.name }), ", ")
}
