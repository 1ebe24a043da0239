package triplea

import "strings"

var ignorableProperties = ignorable{
	// They describe the game, or TripleA's windows.
	"mapname": anyValue, "notes": anyValue, "selectable zero movement units": anyValue, "display sea names": anyValue,
	"display units as counters": anyValue,

	// TripleA itself no longer reads them.
	"allied air dependents": anyValue, "hari-kari units": anyValue, "unescorted transport dies": anyValue,
	"previous units fight": anyValue, "rocket attack per factory restricted": anyValue, "occupied territories": anyValue,

	// Umpire has rulings of its own here (WC-12, WC-6), which docs/games/triplea.md lists.
	"unplaced units live when not placed": anyValue,

	// It limits only an originalFactory, which is unsupported.
	"placement restricted by factory": anyValue,

	// Aimed flak gives each aircraft the same chance either way.
	"roll aa individually": anyValue, "random aa casualties": anyValue,

	// They matter only if a sea zone has a value, which is unsupported.
	"sub control sea zone restricted": anyValue, "transport control sea zone": anyValue,

	// They matter only with a technology that nobody can have.
	"use shipyards": anyValue, "paratroopers can move during non combat": anyValue,
	"paratroopers can attack deep into enemy territory": anyValue, "remove all tech tokens at end of turn": anyValue,

	// They refine air battles, scrambling and kamikaze, each of which is
	// unsupported if it is switched on.
	"air battle rounds": anyValue, "air battle attackers can retreat": anyValue, "air battle defenders can retreat": anyValue,
	"can scramble into air battles": anyValue, "scrambled units return to base": anyValue, "scramble to sea only": anyValue,
	"scramble from island only": anyValue, "scramble to any amphibious assault": anyValue,
	"kamikaze suicide attacks done by current territory owner": anyValue, "kamikaze suicide attacks only where battles are": anyValue,

	// With politics these are read.
	"relationships last extra rounds": anyValue, "alliances can chain together": anyValue,

	// They only give effect to options of units and territories that are unsupported.
	"unit placement restrictions": anyValue, "give units by territory": anyValue, "units may give bonus movement": anyValue,
	"units can be destroyed instead of captured": anyValue, "units can be changed on capture": anyValue, "use fuel cost": anyValue,
	"capture units on entering territory": anyValue, "on entering units destroyed instead of captured": anyValue,
	"suicide and munition casualties restricted": anyValue, "defending suicide and munition units do not fire": anyValue,
	"convoy blockades roll dice for cost": anyValue, "use bombing max dice sides and bonus": anyValue,
	"more constructions with factory": anyValue, "more constructions without factory": anyValue, "unlimited constructions": anyValue,

	// Every seat is played, by a person or a stand-in.
	"disabled players assets deleted": anyValue,

	// TripleA's defaults, which are Umpire's rules.
	"maxfactoriesperterritory": "1", "multiply pus": "1", "land battle rounds": "-1", "sea battle rounds": "-1",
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
	c.properties = &settings{findings: &c.findings, noun: "property"}
	for _, e := range c.root.all("propertylist", "property") {
		value, given := e.lookup("value")
		if child := e.first("value"); child != nil && (!given || value == "") {
			value = printable(string(child.text))
		}
		c.properties.list = append(c.properties.list, newSetting(e.get("name"), value, e.line))
	}
}

func rejectUnreadProperties(c *converter) {
	for _, entry := range c.properties.list {
		for ending, value := range ignorableSuffixes {
			if strings.HasSuffix(entry.key, ending) && (value == anyValue || value == entry.value) {
				entry.read = true
			}
		}
	}
	c.properties.rejectUnread(ignorableProperties)
}
