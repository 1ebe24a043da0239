package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"
)

var ignorableProperties = ignorable{
	// They describe the game, or TripleA's windows.
	"mapname": anyValue, "notes": anyValue, "selectable zero movement units": anyValue, "display sea names": anyValue,
	"display units as counters": anyValue, "editmode": anyValue,

	// TripleA itself no longer reads them.
	"allied air dependents": anyValue, "hari-kari units": anyValue, "unescorted transport dies": anyValue,
	"previous units fight": anyValue, "rocket attack per factory restricted": anyValue, "occupied territories": anyValue,
	"naval bombard casualties return fire restricted": anyValue, "rockets can violate neutrality": anyValue,
	"sbr affects unit production": anyValue, "no economic victory": anyValue, "unconditional surrender": anyValue,

	// Umpire has rulings of its own here (WC-12, WC-6), which docs/games/triplea.md lists.
	"unplaced units live when not placed": anyValue,

	// Aimed flak gives each aircraft the same chance either way.
	"roll aa individually": anyValue, "random aa casualties": anyValue,

	// They matter only with a technology, whose reader asks for them.
	"use shipyards": anyValue, "paratroopers can move during non combat": anyValue, "paratroopers can attack deep into enemy territory": anyValue,
	"airborne attacks only in existing battles": anyValue, "rocket attacks per factory infinite": anyValue,

	// Paratroops land only in enemy territory (TE-9).
	"airborne attacks only in enemy territories": anyValue,

	// With politics these are read.
	"relationships last extra rounds": anyValue, "alliances can chain together": anyValue,

	// By mail every rocket has its target before any die is rolled.
	"target rockets sequentially and after sbr": anyValue,

	// They only give effect to something else that is unsupported.
	"sbr victory points": anyValue, "territories are assigned randomly": anyValue,
	"enter territories with higher movement costs then remaining moves": anyValue,
	"suicide and munition casualties restricted":                        anyValue, "defending suicide and munition units do not fire": anyValue,

	// Every seat is played, by a person or a stand-in.
	"disabled players assets deleted": anyValue,

	// TripleA's default, which is Umpire's rule.
	"multiply pus": "1",
}

// ignorableSuffixes is for the properties that begin with a player's or a side's name.
var ignorableSuffixes = ignorable{
	// A target that is not read belongs to a kind of victory that is off or
	// unsupported, or to an alliance that is no side.
	" vcs": anyValue, " economic victory": anyValue,
	// A bid that is not read has no step in which to be spent.
	" bid":               anyValue,
	" income percentage": "100", " pu income bonus": "0",
}

func readProperties(c *converter) {
	c.properties = &settings{findings: &c.findings, noun: "property", exact: true}
	// In TripleA one that players can edit overrides a constant, wherever they stand.
	editable, constant := lo.FilterReject(c.root.all("propertylist", "property"), func(e *element, _ int) bool { return strings.EqualFold(e.get("editable"), "true") })
	for _, e := range slices.Concat(constant, editable) {
		value, given := e.lookup("value")
		if child := e.first("value"); child != nil && (!given || value == "") {
			value = printable(string(child.text))
		}
		c.properties.list = append(c.properties.list, newSetting(e.get("name"), value, e.line))
	}
}

// checkLackingRules refuses the rules that Umpire lacks only in a game that has something for them to apply to.
func checkLackingRules(c *converter) {
	s := c.properties
	s.refuseIf(c.anyType(func(t *unitType) bool { return t.CarrierCapacity > 0 }), "Allied Air Independent")
	s.refuseIf(c.anyType(func(t *unitType) bool { return t.TransportCapacity > 0 }), "Units Can Load In Hostile Sea Zones")
	s.refuseIf(c.raidsDamage() && c.hasBombers(), perTurnLimit, "Limit SBR Damage Per Turn", "Limit SBR Damage To Factory Production")
	s.refuseIf(c.hasRockets() && (c.raidsDamage() || !s.on(perTurnLimit, "Limit SBR Damage Per Turn")), "Limit Rocket Damage Per Turn")
	s.refuseIf(slices.ContainsFunc(c.powers, func(p *player) bool { return p.militia != nil }), "Production Per Valued Territory Restricted")
	// Every battle is fought out, so only a declaration or a trigger can leave enemies in one territory.
	s.refuseIf(c.politics != nil || c.triggers != nil, "Contested Territories Produce No Income", "All Units Can Attack From Contested Territories",
		"Abandoned Territories May Be Taken Over Immediately", "Land Battles May Be Ignored")
	for _, name := range []string{"Land Battle Rounds", "Sea Battle Rounds"} {
		s.numberUpTo(name, 0, 0)
	}
}

func rejectUnreadProperties(c *converter) {
	for _, entry := range c.properties.list {
		entry.read = entry.read || strings.HasPrefix(entry.key, "ai bonus ") // for TripleA's computer players
		for ending, value := range ignorableSuffixes {
			if strings.HasSuffix(entry.key, ending) && (value == anyValue || value == entry.value) {
				entry.read = true
			}
		}
	}
	c.properties.rejectUnread(ignorableProperties)
}
