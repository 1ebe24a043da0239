package triplea

import "strings"

var idleProperties = harmless{
	// They describe the game, or TripleA's windows.
	"mapname": always, "notes": always, "selectable zero movement units": always, "display sea names": always,
	"display units as counters": always,

	// TripleA itself no longer reads them.
	"allied air dependents": always, "hari-kari units": always, "unescorted transport dies": always,
	"previous units fight": always, "rocket attack per factory restricted": always, "occupied territories": always,

	// Umpire has rulings of its own here (WC-12, WC-6), which docs/games/triplea.md lists.
	"unplaced units live when not placed": always, "transport restricted unload": always,

	// It limits only an originalFactory, which is unsupported.
	"placement restricted by factory": always,

	// Aimed flak gives each aircraft the same chance either way.
	"roll aa individually": always, "random aa casualties": always,

	// They matter only if a sea zone has a value, which is unsupported.
	"sub control sea zone restricted": always, "transport control sea zone": always,

	// They matter only with a technology that nobody can have.
	"use shipyards": always, "paratroopers can move during non combat": always,
	"paratroopers can attack deep into enemy territory": always, "remove all tech tokens at end of turn": always,

	// They refine air battles, scrambling, kamikaze and politics, each of which is
	// unsupported if it is switched on.
	"air battle rounds": always, "air battle attackers can retreat": always, "air battle defenders can retreat": always,
	"can scramble into air battles": always, "scrambled units return to base": always, "scramble to sea only": always,
	"scramble from island only": always, "scramble to any amphibious assault": always,
	"kamikaze suicide attacks done by current territory owner": always, "kamikaze suicide attacks only where battles are": always,
	"relationships last extra rounds": always, "alliances can chain together": always,

	// They only give effect to options of units and territories that are unsupported.
	"unit placement restrictions": always, "give units by territory": always, "units may give bonus movement": always,
	"units can be destroyed instead of captured": always, "units can be changed on capture": always, "use fuel cost": always,
	"capture units on entering territory": always, "on entering units destroyed instead of captured": always,
	"suicide and munition casualties restricted": always, "defending suicide and munition units do not fire": always,
	"convoy blockades roll dice for cost": always, "use bombing max dice sides and bonus": always,
	"more constructions with factory": always, "more constructions without factory": always, "unlimited constructions": always,

	// Every seat is played, by a person or a stand-in.
	"disabled players assets deleted": always,

	// TripleA's defaults, which are Umpire's rules.
	"maxfactoriesperterritory": "1", "multiply pus": "1", "land battle rounds": "-1", "sea battle rounds": "-1",
}

// idleEndings is for the properties that begin with a player's or a side's name.
var idleEndings = harmless{
	// A target that is not read belongs to a kind of victory that is off or
	// unsupported, or to an alliance that is no side.
	" vcs": always, " economic victory": always,
	// A bid that is not read has no step in which to be spent.
	" bid":               always,
	" income percentage": "100", " pu income bonus": "0",
}

func (c *converter) readProperties() {
	c.properties = &settings{findings: &c.findings, noun: "property"}
	for _, e := range c.root.all("propertylist", "property") {
		value, given := e.lookup("value")
		if child := e.first("value"); child != nil && (!given || value == "") {
			value = printable(string(child.text))
		}
		c.properties.list = append(c.properties.list, newSetting(e.get("name"), value, e.line))
	}
}

func (c *converter) accountForProperties() {
	for _, entry := range c.properties.list {
		for ending, value := range idleEndings {
			if strings.HasSuffix(entry.key, ending) && (value == always || value == entry.value) {
				entry.read = true
			}
		}
	}
	c.properties.accountFor(idleProperties)
}
