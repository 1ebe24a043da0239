package area

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Each case is a title, ADJUST lines, a post, and below "--" the beginning of each line of its transcript.
const dominionPosts = `
== the steps of two treasuries are one turn
	ADJUST SET damage Westmark 2
	ADJUST SET damage harbour in Westmark 2
	ADJUST SET damage Port 2
	Purchase Units - West
	West repair damage of 2x harbour; Remaining resources: 38 PUs;
	West buy 1 factory_upgrade and 1 infantry; Remaining resources: 15 PUs;
	Purchase Units - Far_West
	Far_West repair damage of 2x factory_minor; Remaining resources: 15 PUs;
	Far_West buy 2 mech_infantrys; Remaining resources: 7 PUs;
	Place Units - West
	1 infantry placed in Westmark
	Turn Complete - West
	Total Cost from Convoy Blockades: 1
	Rolling for Convoy Blockade Damage in Mid Sea. Rolls: 1,5
	West collect 7 PUs (1 lost to blockades); end with 22 PUs
	Place Units - Far_West
	2 mech_infantrys placed in Port
	Turn Complete - Far_West
	Far_West collect 10 PUs; end with 17 PUs
	Some Units in Port change ownership: 2 mech_infantrys
--
	west: REPAIR 2 harbour in Westmark
	west: BUY 1 infantry, 1 factory upgrade
	west: REPAIR 2 factory in Port
	west: BUY 2 mech infantry for Far West
	west: NONCOMBAT
	west: PLACE 1 infantry in Westmark
	west: PLACE 2 mech infantry in Port
== an upgrade's remark is no order
	Purchase Units - West
	West buy 1 factory_upgrade; Remaining resources: 20 PUs;
	Place Units - West
	Units in Westmark being upgraded or consumed: 1 factory_minor
	1 factory_upgrade placed in Westmark
--
	west: BUY 1 factory upgrade
	west: NONCOMBAT
	west: PLACE 1 factory upgrade in Westmark
== a repair that fits two bases is refused
	ADJUST ADD West 1 harbour in Ford
	ADJUST SET damage harbour in Westmark 2
	ADJUST SET damage harbour in Ford 3
	Purchase Units - West
	West repair damage of 1x harbour; Remaining resources: 39 PUs;
--
	refused: The post does not say which facility is repaired
== a political action is taken by its name, also if it is wrapped
	Politics - West
	West takes Political Action: Political Action West To War With
	TrueClans
	West succeeds on action: Political Action West To War With TrueClans: Changing Relationship for West and Clans from Neutrality to War
	Combat Move - West
	1 infantry moved from Ford to Fen
--
	west: POLITICS West To War With True Clans
	west: COMBAT MOVE 1 infantry from Ford to Fen
== an unknown action is named
	Politics - West
	West spend 4 PUs on Political Action: Political Action Bribe
--
	refused: You have no political action "Bribe"
== raids get their facilities and escorts, and the defender's choices are no orders
	Combat Move - West
	2 bombers, 2 fighters and 2 tactical_bombers moved from Ford to Eastmark
	1 mech_infantry and 1 tank moved from Ford to Eastmark
	West take Hill from East
	Combat - West
	East scrambles 1 units out of Eastmark to defend against the attack in East Sea
	Air Battle in Eastmark
	West attacks with 5 units heading to Eastmark
	East launches 1 interceptors out of Eastmark
	Air Battle is over, the remaining bombers go on to their targets
	Strategic bombing raid in Eastmark
	Bombing raid in Eastmark rolls: 2 and causes: 2 damage to unit: harbour
	Bombing raid in Eastmark rolls: 5 and causes: 5 damage to unit: factory_minor
	Bombing raid in Eastmark rolls: 3 and causes: 3 damage to unit:
	airfield
	Battle in Eastmark
	West attack with 1 fighter, 1 mech_infantry and 1 tank
	Moving scrambled unit from East Sea back to originating territory: Eastmark
--
	west: COMBAT MOVE 1 fighter from Ford to Eastmark
	west: BOMB airfield in Eastmark with 1 fighter, 1 tactical bomber from Ford
	west: BOMB harbour in Eastmark with 1 tactical bomber from Ford
	west: BOMB factory in Eastmark with 2 bombers from Ford
	west: COMBAT MOVE 1 mech infantry, 1 tank from Ford to Eastmark via Hill
	note: Scrambles, interceptors and kamikaze in the post count for nothing
== bombers whose targets the dice do not add up to are refused
	ADJUST ADD West 1 tac in Ford
	Combat Move - West
	3 tactical_bombers moved from Ford to Eastmark
	Combat - West
	Strategic bombing raid in Eastmark
	Bombing raid in Eastmark rolls: 2 and causes: 2 damage to unit: harbour
	Bombing raid in Eastmark rolls: 3 and causes: 3 damage to unit: airfield
--
	refused: The post does not say how many tactical bombers went to the airfield and harbour
== aircraft that could either raid or attack get a note
	Combat Move - West
	1 bomber and 1 fighter moved from Ford to Eastmark
--
	west: COMBAT MOVE 1 fighter, 1 bomber from Ford to Eastmark
	note: Only aircraft go to Eastmark
== the airborne step is a drop
	ADJUST SET technology West airborne
	Airborne Attack Move - West
	2 infantry moved from Ford to Cape
--
	west: DROP 2 infantry from Ford to Cape
== two treasuries share research, whose chart the discovery shows
	Research Technology - West
	West spend 7 on tech rolls
	Far_West spend 3 on tech rolls
	West discover Improved Shipyards
--
	west: RESEARCH 2 dice for Sea`

func TestPostsWithTreasuriesBasesAndPolitics(t *testing.T) {
	for _, c := range strings.Split(dominionPosts, "\n== ")[1:] {
		title, c, _ := strings.Cut(c, "\n")
		t.Run(title, func(t *testing.T) {
			g := dominions().Open().(*game)
			post, want, _ := strings.Cut(c, "\n--\n")
			got, wanted := strings.Split(transcript(g, adjusted(t, g, post)), "\n"), mailOf(want)
			for i, line := range got {
				if len(got) != len(wanted) || !strings.HasPrefix(line, wanted[i].Text) || strings.HasPrefix(line, "west") && line != wanted[i].Text {
					t.Fatalf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), want)
				}
			}
			seat := draftOfWest(t, g, strings.Join(lo.FilterMap(got, func(line string, _ int) (string, bool) { return strings.CutPrefix(line, "west: ") }), "; "))
			if r := firstRefusal(g.Check(seat, seat.Orders)); r != nil {
				t.Errorf("of %q, one is refused: %s", rules.OrderTexts(seat.Orders), r.Text)
			}
		})
	}
}

func TestTroopsThatAPostFliesWithTheirBomberAreDropped(t *testing.T) {
	flown := lo.Must(loadMarches(strings.Replace(dominionsText, "bases: [airfield], each: 2, range: 3", "aircraft: [bomber]", 1)))
	got := transcript(openAdjusted(t, flown, "SET technology West airborne"), "Combat Move - West\n2 bombers and 1 infantry moved from Ford to Eastmark")
	if want := "west: DROP 1 infantry from Ford to Eastmark\nwest: COMBAT MOVE 1 bomber from Ford to Eastmark"; got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
