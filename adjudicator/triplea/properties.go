package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/triplea/internal/gamefile"
)

var ignorableProperties = gamefile.Ignorable{
	// They describe the game, or TripleA's windows.
	"mapname": gamefile.AnyValue, "notes": gamefile.AnyValue, "selectable zero movement units": gamefile.AnyValue, "display sea names": gamefile.AnyValue,
	"display units as counters": gamefile.AnyValue, "editmode": gamefile.AnyValue,

	// TripleA itself no longer reads them.
	"allied air dependents": gamefile.AnyValue, "hari-kari units": gamefile.AnyValue, "unescorted transport dies": gamefile.AnyValue,
	"previous units fight": gamefile.AnyValue, "rocket attack per factory restricted": gamefile.AnyValue, "occupied territories": gamefile.AnyValue,
	"naval bombard casualties return fire restricted": gamefile.AnyValue, "rockets can violate neutrality": gamefile.AnyValue,
	"sbr affects unit production": gamefile.AnyValue, "no economic victory": gamefile.AnyValue, "unconditional surrender": gamefile.AnyValue,

	// Umpire has rulings of its own here (WC-12, WC-6), which docs/games/triplea.md lists.
	"unplaced units live when not placed": gamefile.AnyValue,

	// Aimed flak gives each aircraft the same chance either way.
	"roll aa individually": gamefile.AnyValue, "random aa casualties": gamefile.AnyValue,

	// They matter only with a technology, whose reader asks for them.
	"use shipyards": gamefile.AnyValue, "paratroopers can move during non combat": gamefile.AnyValue, "paratroopers can attack deep into enemy territory": gamefile.AnyValue,
	"airborne attacks only in existing battles": gamefile.AnyValue, "rocket attacks per factory infinite": gamefile.AnyValue,

	// Paratroops land only in enemy territory (TE-9).
	"airborne attacks only in enemy territories": gamefile.AnyValue,

	// With politics these are read.
	"relationships last extra rounds": gamefile.AnyValue, "alliances can chain together": gamefile.AnyValue,

	// By mail every rocket has its target before any die is rolled.
	"target rockets sequentially and after sbr": gamefile.AnyValue,

	// They only give effect to something else, which is read or reported itself.
	"sbr victory points": gamefile.AnyValue, "territories are assigned randomly": gamefile.AnyValue,
	"enter territories with higher movement costs then remaining moves": gamefile.AnyValue,
	"suicide and munition casualties restricted":                        gamefile.AnyValue, "defending suicide and munition units do not fire": gamefile.AnyValue,

	// Every seat is played, by a person or a stand-in.
	"disabled players assets deleted": gamefile.AnyValue,

	// TripleA's default, which is Umpire's rule.
	"multiply pus": "1",
}

// ignorableSuffixes is for the properties that begin with a player's or a side's name.
var ignorableSuffixes = gamefile.Ignorable{
	// A target that is not read belongs to a kind of victory that is off or
	// unsupported, or to an alliance that is no side.
	" vcs": gamefile.AnyValue, " economic victory": gamefile.AnyValue,
	// A bid that is not read has no step in which to be spent.
	" bid":               gamefile.AnyValue,
	" income percentage": "100", " pu income bonus": "0",
}

func readProperties(c *converter) {
	c.properties = &gamefile.Settings{Findings: &c.Findings, Noun: "property", Exact: true}
	// In TripleA one that players can edit overrides a constant, wherever they stand.
	editable, constant := lo.FilterReject(c.root.All("propertylist", "property"), func(e *gamefile.Element, _ int) bool { return strings.EqualFold(e.Get("editable"), "true") })
	for _, e := range slices.Concat(constant, editable) {
		value, given := e.Lookup("value")
		if child := e.First("value"); child != nil && (!given || value == "") {
			value = gamefile.Printable(string(child.Text))
		}
		c.properties.List = append(c.properties.List, gamefile.NewSetting(e.Get("name"), value, e.Line))
	}
}

// checkLackingRules refuses the rules that Umpire lacks only in a game that has something for them to apply to.
func checkLackingRules(c *converter) {
	s := c.properties
	s.RefuseIf(c.anyType(func(t *unitType) bool { return t.CarrierCapacity > 0 }), "Allied Air Independent")
	s.RefuseIf(c.anyType(func(t *unitType) bool { return t.TransportCapacity > 0 }), "Units Can Load In Hostile Sea Zones")
	s.RefuseIf(c.raidsDamage() && c.hasBombers(), perTurnLimit, "Limit SBR Damage Per Turn", "Limit SBR Damage To Factory Production")
	s.RefuseIf(c.hasRockets() && (c.raidsDamage() || !s.On(perTurnLimit, "Limit SBR Damage Per Turn")), "Limit Rocket Damage Per Turn")
	s.RefuseIf(c.anyType(func(t *unitType) bool { return t.Proof }) && c.profile.LandRounds > 0, "Land Battle Rounds") // it would blow up in its own attack
	// Only the set-up, a limit on rounds, a declaration or a trigger can leave enemies in one territory.
	s.RefuseIf(c.profile.HasContests() || c.politics != nil || c.triggers != nil, "Contested Territories Produce No Income", "All Units Can Attack From Contested Territories",
		"Abandoned Territories May Be Taken Over Immediately", "Land Battles May Be Ignored")
}

func rejectUnreadProperties(c *converter) {
	for _, entry := range c.properties.List {
		entry.Read = entry.Read || strings.HasPrefix(entry.Key, "ai bonus ") // for TripleA's computer players
		for ending, value := range ignorableSuffixes {
			if strings.HasSuffix(entry.Key, ending) && (value == gamefile.AnyValue || value == entry.Value) {
				entry.Read = true
			}
		}
	}
	c.properties.RejectUnread(ignorableProperties)
}
