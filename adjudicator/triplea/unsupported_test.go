package triplea

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// Each edit is reported, at its own line unless it is marked as felt elsewhere.
// The scenario must still load, and tell the players.
func TestUnsupported(t *testing.T) {
	const (
		armour, steppe = `<option name="canBlitz" value="true"/>`, `<option name="production" value="2"/>`
		list, units    = "</attachmentList>", "</unitInitialize>"
		properties     = "</propertyList>"
		oldList        = "</attatchmentList>"
		battle         = `<step name="westBattle" delegate="battle" player="Russians"/>`
		objective      = `<option name="objectiveValue" value="4"/>`
	)
	option := func(name, value string) string { return fmt.Sprintf("<option name=%q value=%q/>", name, value) }
	property := func(name, value string) string {
		return fmt.Sprintf("<property name=%q value=%q/>", name, value) + properties
	}
	attachment := func(class, target, options string) string {
		return fmt.Sprintf("<attachment attachTo=%q javaClass=\"a.b.%sAttachment\">%s</attachment>", target, class, options) + list
	}
	placement := func(unit, zone, more string) string {
		return fmt.Sprintf(`<unitPlacement unitType=%q territory=%q quantity="1" %s/>`, unit, zone, more) + units
	}
	for _, c := range []struct {
		sample, from, to, what string
		elsewhere              bool
	}{
		{straits, list, attachment("Weather", "Steppe", ""), "WeatherAttachment", false},
		{straits, list, attachment("Tech", "Russians", option("paratroopers", "true")), "paratroopers", false},
		{straits, list, attachment("Tech", "Highlanders", option("techCost", "6")), "techCost that differs", false},
		{straits, list, attachment("Unit", "factory", option("movement", "1")), "moves in the combat move", true},
		{straits, list, attachment("Unit", "infantry", option("isAAforCombatOnly", "true")), "guns that differ", true},
		{straits, armour, option("isSuicide", "true"), `the unit option "isSuicide"`, false},
		{straits, armour, option("isKamikaze", "true"), `the unit option "isKamikaze"`, false},
		{straits, armour, option("attack", "9"), `"attack" set to 9`, false},
		{straits, armour, option("isMarine", "-1"), `"isMarine" set to -1`, false},
		{straits, armour, option("movement", "-2"), `"movement" set to -2`, false},
		{straits, armour, option("canInvadeOnlyFrom", "none"), "canInvadeOnlyFrom", false},
		{straits, list, attachment("Unit", "aaGun", option("targetsAA", "bomber")), "targetsAA", false},
		{straits, list, attachment("Unit", "submarine", option("canNotTarget", "battleship")), "a submarine whose canNotTarget", true},
		{straits, steppe, option("production", "-1"), `"production" set to -1`, false},
		{straits, properties, property("Land Battle Rounds", "30"), "Land Battle Rounds", false},
		{straits, properties, property("Units Can Load In Hostile Sea Zones", "true"), "Hostile Sea Zones", false},
		{straits, properties, property("Limit Rocket Damage Per Turn", "true"), "Limit Rocket Damage", false},
		{straits, armour, option("isSub", "true"), "isSub", false},
		{straits, armour, option("transportCost", "0"), "transportCost", false},
		{straits, steppe, option("victoryCity", "2"), "victoryCity", false},
		{straits, properties, property("Moon Landings", "true"), `the property "Moon Landings"`, false},
		{straits, properties, property("Russians Income Percentage", "150"), "Income Percentage", false},
		{straits, properties, property("West Projection of Power VCs", "1"), "starts with the cities", true},
		{straits, "<map>", `<diceSides value="12"/><map>`, "dice with 12 sides", false},
		{straits, "<map>", `<weather/><map>`, "the element weather", false},
		{straits, `t2="Glacier"`, `t2="Glacier" toll="2"`, "the attribute toll of <connection>", false},
		{straits, battle, battle + `<step delegate="talks" player="Russians"/>`, "politics that come after the combat move", false},
		{straits, battle, battle + battle, "a second battle", false},
		{straits, battle, "", "a turn with no battle", true},
		{straits, battle, `<step delegate="place" player="Russians"/>` + battle, "a second placement", true},
		{straits, battle, battle + `<step name="airMove" delegate="move" player="Russians"/>`, "neither a combat nor", false},
		{straits, battle, battle + `<step delegate="activate" player="Highlanders"/>`, "woven together", false},
		{straits, `"westBattle"`, `"westBattle" maxRunCount="2"`, "maxRunCount", false},
		{straits, ` maxRunCount="1"`, "", "a bid in more rounds", false},
		{straits, units, placement("aaGun", "Steppe", `owner="Highlanders"`), "that their side does not hold", false},
		{marches, units, placement("forge", "Northmark", `owner="North"`), "a second factory", false},
		{straits, units, placement("battleship", "2 Sea Zone", `owner="Sea_League" hitsTaken="1"`), "start damaged", false},
		{marches, `resource="PUs" quantity="7"`, `resource="timber" quantity="7"`, "not units of one type for money (cog)", false},
		{marches, `"forge" quantity="1"`, `"forge" quantity="2"`, "a repair that does not cost 1", false},
		{marches, `"skipPosting" value="true"`, `"repairUnits" value="false"`, "repairUnits", false},
		{marches, properties, property("Territory Turn Limit", "true"), "Territory Turn Limit", false},
		{marches, properties, property("WW2V2", "true"), "Revised's limit on each bomber", false},
		{marches, oldList, strings.Replace(attachment("Unit", "cog", option("attack", "1")), list, oldList, 1), "half transport", true},
		{marches, objective, objective + option("isAI", "true"), `objective's option "isAI"`, false},
		{marches, `value="$Lands$"`, `value="enemy"`, "alliedOwnershipTerritories", false},
		{marches, `"Place in Any Territory" value="true"`, `"Place in Any Territory" value="false"`, "free units", true},
		{marches, "</PLAYERLIST>", `<alliance player="South" alliance="Pact"/><alliance player="Dalesmen" alliance="Pact"/></PLAYERLIST>`, "overlap", true},
	} {
		t.Run(c.what, func(t *testing.T) {
			xml, line := edited(t, c.sample, c.from, c.to)
			game, s := playable(t)(convertText(xml))
			i := slices.IndexFunc(game.Unsupported, func(f Feature) bool { return strings.Contains(f.What, c.what) })
			if i < 0 || !c.elsewhere && !slices.Contains(game.Unsupported[i].Lines, line) {
				t.Fatalf("got %v; want it on line %d", game.Unsupported, line)
			}
			if summary := s.Describe().Summary; !strings.Contains(summary, game.Unsupported[i].What) {
				t.Errorf("the players are told only: %s", summary)
			}
		})
	}
}

func TestAnObjectiveIsLeftOutWhole(t *testing.T) {
	xml, _ := edited(t, marches, `value="controlled"`, `value="enemy"`)
	if game, _ := playable(t)(convertText(xml)); strings.Contains(string(game.scenarioFile), "no-enemy-warships-in") {
		t.Errorf("the rest of it still pays:\n%s", game.scenarioFile)
	}
}

func TestAPlayerWithoutTurnsIsAMinor(t *testing.T) {
	xml, _ := edited(t, straits, `territory="Steppe" owner="Russians"`, `territory="Steppe" owner="Nomads"`)
	game, _ := playable(t)(convertText(strings.Replace(xml, "<playerList>", `<playerList><player name="Nomads"/>`, 1)))
	mustSay(t, game, "minors: - seat: nomads title: Nomads side: Nomads holds: - {at: Steppe, value: 2}")
}
