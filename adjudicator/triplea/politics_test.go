package triplea

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// attach writes an attachment. Each option is "name=value".
func attach(class, name, target string, options ...string) string {
	var text strings.Builder
	for _, option := range options {
		key, value, _ := strings.Cut(option, "=")
		fmt.Fprintf(&text, "<option name=%q value=%q/>", key, value)
	}
	return fmt.Sprintf(`<attachment name=%q attachTo=%q javaClass="%sAttachment">%s</attachment>`, name, target, class, &text)
}

// withPolitics is the Marches with North and South at peace, a player without turns, and some attachments.
func withPolitics(t *testing.T, attachments ...string) string {
	t.Helper()
	return strings.NewReplacer(
		`<player name="South"/>`, `<player name="South"/><player name="Nomads"/>`,
		"<gamePlay>", `<relationshipTypes><relationshipType name="War"/><relationshipType name="Armed_Peace"/></relationshipTypes><gamePlay>
			<delegate name="talks" javaClass="PoliticsDelegate"/><delegate name="first" javaClass="InitializationDelegate"/><delegate name="last" javaClass="EndRoundDelegate"/>`,
		"<sequence>", `<sequence><step name="init" delegate="first" maxRunCount="1"/>`,
		`<step name="northCombatMove"`, `<step name="northTalks" delegate="talks" player="North"/><step name="northCombatMove"`,
		"</sequence>", `<step name="endRound" delegate="last"/></sequence>`,
		`<productionFrontier name="arms">`, `<productionFrontier name="siege"><frontierRules name="pike"/></productionFrontier><productionFrontier name="arms">`,
		"</attatchmentList>", attach("RelationshipType", "r", "Armed_Peace", "archeType=neutral", "canMoveAirUnitsOverOwnedLand=true")+
			attach("Rules", "conditionAttachment_Late", "North", "rounds=3-+")+strings.Join(attachments, "\n")+"</attatchmentList>",
		"</initialize>", `<relationshipInitialize><relationship type="Armed_Peace" player1="North" player2="South" roundValue="-2"/></relationshipInitialize></initialize>`,
		"</propertyList>", `<property name="Use Politics" value="true"/><property name="Use Triggers" value="true"/><property name="Triggered Victory" value="true"/>
			<property name="Capture Units On Entering Territory" value="true"/><property name="Hard Winter" value="false"/></propertyList>`,
	).Replace(text(t, marches))
}

func TestPoliticsAndTriggers(t *testing.T) {
	const late = "conditions=conditionAttachment_Late"
	trigger := func(options ...string) string {
		return attach("Trigger", "triggerAttachment_Thaw", "North", append([]string{late}, options...)...)
	}
	for name, c := range map[string]struct{ attachments, says []string }{
		"pairs that are not listed follow their sides": {nil, []string{
			"{name: Armed Peace, is: peace, overflight: true}", "{power: south, with: [north], are: Armed Peace, since: -2}", "{power: south, with: [dalesmen], are: At war}",
		}},
		"edits of a frontier that add up": {
			[]string{trigger("productionRule=arms:-horse"), attach("Trigger", "triggerAttachment_Remount", "North", late, "productionRule=arms:horse")},
			[]string{"price-changes: - {while: South lacks 1 heavy horse for 6, units: 1 heavy horse, price: 6, withdrawn: true}", "{turns-off: South lacks 1 heavy horse for 6}"},
		},
		"a treaty": {
			[]string{attach("PoliticalAction", "politicalActionAttachment_Feud", "North", "relationshipChange=North:South:War", "actionAccept=South")},
			[]string{"name: Feud power: north consent: [south]"},
		},
		"a condition on what has been destroyed": {
			[]string{attach("Rules", "conditionAttachment_Blood", "North", "destroyedTUV=5:currentRound"), trigger("conditions=conditionAttachment_Blood", "purchase=1:pikeman")},
			[]string{"{destroyed: 5}"},
		},
		"a trigger that changes a type of unit": {
			[]string{trigger("unitType=pikeman", "unitProperty=3:movement", "unitProperty=true:canBlitz")},
			[]string{"{units: [pikeman], move: 2, while: pikeman movement 3}", "{units: [pikeman], blitz: true,", "{turns-on: pikeman movement 3}"},
		},
		"an action": {
			[]string{attach("PoliticalAction", "politicalActionAttachment_To_War", "North", late, "relationshipChange=North:South:War", "costPU=2")},
			[]string{"name: To War power: north cost: 2 needs: - {conditions: [Late]} changes: - {power: north, with: [south], are: War}", `{name: Late, needs: [{rounds: "3-"}]}`},
		},
		"before politics is as the turn starts, and after them is before the moves": {
			[]string{trigger("when=before:northTalks", "when=after:northTalks", "when=after:northBattle", "when=after:init", "placement=2:Fen:pikeman:pikeman:warKite")},
			[]string{"{at: turn-start, of: north,", "{at: before-combat-move, of: north,", "{at: after-battles, of: north,", "{at: game-start,", `places: "4 pikeman, 2 war kite", in: [Fen], to: north`},
		},
		"with no when, each effect has its usual time": {
			[]string{trigger("frontier=siege", "resource=PUs", "resourceCount=-3", "victory=x")},
			[]string{"{at: turn-start, of: north,", "{while: North siege, prices: {pikeman: 3}}", "{has-capital: true}], does: [{pays: -3, to: north}]", "{at: round-end,", "{wins: League}"},
		},
		"prices change before purchases that follow the combat move": {
			[]string{attach("Trigger", "triggerAttachment_Siege", "South", late, "frontier=siege")},
			[]string{"{name: Siege, when: [{at: before-purchases, of: south,"},
		},
		"so does money, and all that precedes that move, but nothing else": {
			[]string{
				attach("Trigger", "triggerAttachment_Loan", "South", late, "when=after:southCombatMove", "resource=PUs", "resourceCount=3"),
				attach("Trigger", "triggerAttachment_Levy", "South", late, "when=before:southCombatMove", "when=after:southCombatMove", "placement=Wold:pikeman"),
			},
			[]string{"{name: Loan, when: [{at: before-purchases, of: south,", "{name: Levy, when: [{at: before-purchases, of: south,", "{at: before-battles, of: south,"},
		},
		"both spellings name one attachment": {
			[]string{
				attach("Rules", "conditionAttatchment_Frozen", "North", "switch=false"),
				trigger("conditions=conditionAttatchment_Late", "playerAttachmentName=conditionAttachment_Frozen:RulesAttachment", "playerProperty=true:switch"),
			},
			[]string{"{turns-on: Frozen}"},
		},
		"a rule that a trigger takes from a frontier": {
			[]string{trigger("productionRule=arms:-horse", "productionRule=arms:-kite")},
			[]string{"{while: North new units, prices: {pikeman: 3, cog: 7}}", "{turns-on: South new units}"},
		},
		"friendly neutrals bring rules that are left to the players": {
			[]string{attach("RelationshipType", "r", "Armed_Peace", "canTakeOverOwnedTerritory=true", "canMoveIntoDuringCombatMove=false", "upkeepCost=default")},
			[]string{"The judge leaves one rule to you"},
		},
		"a condition's switch": {
			[]string{
				attach("Rules", "conditionAttachment_Frozen", "North", "switch=false"),
				attach("Rules", "objectiveAttachment_Ice_Road", "North", "objectiveValue=2", "uses=1", "conditions=conditionAttachment_Frozen"),
				trigger("playerAttachmentName=conditionAttachment_Frozen:RulesAttachment", "playerProperty=true:switch"),
			},
			[]string{"switches: - {name: Frozen}", "{turns-on: Frozen}", "name: Ice Road value: 2 uses: 1 needs: - {conditions: [Frozen]}"},
		},
		"a condition whose rounds are replaced holds in either version": {
			[]string{
				attach("Rules", "objectiveAttachment_Ice_Road", "North", "objectiveValue=2", "turns=1"),
				trigger("playerAttachmentName=objectiveAttachment_Ice_Road:RulesAttachment", "playerProperty=5-+:turns"),
			},
			[]string{
				"{name: Ice Road unedited, not: true, needs: [{switch: Ice Road edited}]}", "{name: Ice Road version, needs: [{conditions: [Ice Road unedited]}, {conditions: [Ice Road terms]}]}",
				`{name: Ice Road terms (2), needs: [{rounds: "5-"}]}`, "needs: [{switch: Ice Road edited}, {conditions: [Ice Road terms (2)]}]", "{turns-on: Ice Road edited}",
				"{conditions: [Ice Road version, Ice Road version (2)], count: 1}",
			},
		},
		"a trigger that is never met until a condition is added to it": {
			[]string{
				attach("Rules", "conditionAttachment_No", "North", "switch=false"),
				attach("Trigger", "triggerAttachment_Flood", "North", "conditions=conditionAttachment_No", "conditionType=OR", "when=after:northEnd", "resource=PUs", "resourceCount=1"),
				trigger("playerAttachmentName=triggerAttachment_Flood:TriggerAttachment", "playerProperty=conditionAttachment_Late:conditions"),
			},
			[]string{"{name: Flood version, needs: [{switch: Flood edited}, {conditions: [Flood terms]}]}", "{name: Flood terms, needs: [{conditions: [Late]}]}", "{pays: 1, to: north}"},
		},
		"a limit that is lifted": {
			[]string{trigger("players=Dalesmen", "playerAttachmentName=rulesAttachment:RulesAttachment", "playerProperty=-reset-:movementRestrictionTerritories")},
			[]string{"{while: Limits of Dalesmen, confined-to: [Dale, Fen, Wold]}", "{turns-off: Limits of Dalesmen}"},
		},
		"a trigger that is never met can still be fired": {
			[]string{
				attach("Rules", "conditionAttachment_No", "North", "switch=false"),
				attach("Trigger", "triggerAttachment_Flood", "North", "conditions=conditionAttachment_No", "when=after:northEnd", "changeOwnership=Fen:any:Nomads:false"),
				trigger("when=after:northEnd", "activateTrigger=triggerAttachment_Flood:1:true:true:false:false"),
			},
			[]string{"{fires: Flood}", "{name: Flood, does: [{gives: [Fen], to: nomads}]}", "minors: - seat: nomads"},
		},
		"exactly one of two, of which one is known": {
			[]string{
				attach("Rules", "conditionAttachment_Mild", "North", "gameProperty=Hard Winter", "invert=true"),
				trigger("conditions=conditionAttachment_Mild", "conditionType=1", "when=after:northEnd", "resource=PUs", "resourceCount=1"),
			},
			[]string{"needs: [{conditions: [Late], count: 0, most: 0}]"},
		},
		"units join only an entrant whom all three lists name": {
			[]string{
				attach("Territory", "t", "Wold", "captureUnitOnEnteringBy=North:Dalesmen"), attach("Unit", "u", "pikeman", "canBeCapturedOnEnteringBy=North:South:Dalesmen"),
				attach("Player", "p", "South", "captureUnitOnEnteringBy=North"),
			},
			[]string{"{in: [Wold], of: south, units: [pikeman], to: [north]}"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			game, _ := playable(t)(convertText(withPolitics(t, c.attachments...)))
			if mustSay(t, game, c.says...); game.Unsupported != nil {
				t.Errorf("unsupported: %v", game.Unsupported)
			}
		})
	}
}

func TestATriggerBlocksAMapOnlyIfItCanFire(t *testing.T) {
	for property, blocks := range map[string]bool{"Hard Winter": false, "Use Triggers": true} {
		game, _ := playable(t)(convertText(withPolitics(t,
			attach("Rules", "conditionAttachment_Option", "North", "gameProperty="+property),
			attach("Trigger", "triggerAttachment_Skis", "North", "conditions=conditionAttachment_Option", "unitProperty=2:movement", "territories=Fen", "territoryProperty=true:isImpassable"))))
		for _, want := range []string{"a trigger that changes movement", "a trigger that changes isImpassable"} {
			if slices.ContainsFunc(game.Unsupported, func(f Feature) bool { return strings.Contains(f.What, want) }) != blocks {
				t.Errorf("with %s, got %v", property, game.Unsupported)
			}
		}
	}
}

func TestTriggeredVictoryNeedsNoOtherTriggers(t *testing.T) {
	const late = "conditions=conditionAttachment_Late"
	xml := withPolitics(t, attach("Trigger", "triggerAttachment_End", "North", late, "victory=x", "resource=PUs", "resourceCount=3"),
		attach("Trigger", "triggerAttachment_Aid", "North", late, "when=after:northEnd", "resource=PUs", "resourceCount=5"))
	game, _ := playable(t)(convertText(strings.Replace(xml, `"Use Triggers" value="true"`, `"Use Triggers" value="false"`, 1)))
	if mustSay(t, game, "{at: round-end,", "{wins: League}"); strings.Contains(string(game.scenarioFile), "pays") {
		t.Errorf("other effects are played too:\n%s", game.scenarioFile)
	}
}

func TestEditsOfAFrontierThatIsReplacedAreUnsupported(t *testing.T) {
	edit := func(rule string) string {
		return attach("Trigger", "triggerAttachment_"+rule, "North", "conditions=conditionAttachment_Late", "productionRule=arms:-"+rule)
	}
	if game, _ := playable(t)(convertText(withPolitics(t, edit("horse"), attach("Trigger", "triggerAttachment_Siege", "North", "conditions=conditionAttachment_Late", "frontier=siege")))); len(game.Unsupported) != 1 || !strings.Contains(game.Unsupported[0].What, "productionRule") {
		t.Errorf("got %v", game.Unsupported)
	}
}

func TestAChangeToNoAttachmentIsReported(t *testing.T) {
	game, _ := playable(t)(convertText(withPolitics(t, attach("Trigger", "triggerAttachment_Thaw", "South",
		"conditions=conditionAttachment_Late", "playerAttachmentName=conditionAttachment_Late:RulesAttachment", "playerProperty=false:switch"))))
	if len(game.Unsupported) != 1 || !strings.Contains(game.Unsupported[0].What, "which its players lack") {
		t.Errorf("got %v", game.Unsupported)
	}
}

func TestAConditionThatRestsOnItselfIsAMistake(t *testing.T) {
	_, err := convertText(withPolitics(t, attach("Rules", "conditionAttachment_A", "North", "conditions=conditionAttachment_A"),
		attach("Trigger", "triggerAttachment_B", "North", "conditions=conditionAttachment_A")))
	mustFail(t, err, "rests on itself")
}

func TestNeutralsCloseTheirSkiesWhereTheNotesSaySo(t *testing.T) {
	xml := withPolitics(t, attach("RelationshipType", "r", "Armed_Peace", "canTakeOverOwnedTerritory=true", "canMoveIntoDuringCombatMove=false"),
		attach("PoliticalAction", "politicalActionAttachment_Court", "North", "relationshipChange=North:Nomads:Armed_Peace"))
	for notes, want := range map[string]bool{"You can not fly over unfriendly neutrals.": true, "Have fun.": false} {
		game, _ := playable(t)(convertText(strings.Replace(xml, "</propertyList>", fmt.Sprintf(`<property name="notes" value=%q/></propertyList>`, notes), 1)))
		if strings.Contains(string(game.scenarioFile), "closed-skies: true") != want {
			t.Errorf("with the notes %q:\n%s", notes, game.scenarioFile)
		}
	}
}
