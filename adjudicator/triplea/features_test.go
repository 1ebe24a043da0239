package triplea

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"
)

// with adds elements to a sample, each at the end of the list that it belongs in. A part that
// is no element is a property: "name=value", or a name alone for one that is on.
func with(t *testing.T, sample string, parts ...string) string {
	t.Helper()
	game := strings.NewReplacer("attatchmentList", "attachmentList", "PLAYERLIST", "playerList").Replace(text(t, sample))
	lists := map[string]string{
		"attachment": "attachmentList", "property": "propertyList", "unit": "unitList", "unitPlacement": "unitInitialize", "heldUnits": "unitInitialize", "step": "sequence",
		"territory": "map", "connection": "map", "territoryOwner": "ownerInitialize", "player": "playerList", "alliance": "playerList",
		"resource": "resourceList", "resourceGiven": "resourceInitialize", "delegate": "gamePlay", "technology": "game", "territoryEffectList": "game",
		"productionRule": "production", "productionFrontier": "production", "playerProduction": "production",
	}
	for _, part := range parts {
		if name, value, given := strings.Cut(part, "="); part[0] != '<' {
			part = fmt.Sprintf("<property name=%q value=%q/>", name, lo.Ternary(given, value, "true"))
		}
		end := "</" + lists[part[1:strings.IndexAny(part, " >")]] + ">"
		if !strings.Contains(game, end) {
			t.Fatalf("%s has no place for %s", sample, part)
		}
		game = strings.Replace(game, end, part+"\n"+end, 1)
	}
	return game
}

func unitOptions(name string, options ...string) string { return attach("Unit", "u", name, options...) }
func zoneOptions(name string, options ...string) string {
	return attach("Territory", "t", name, options...)
}

// newUnit gives the two parts that a type of unit needs.
func newUnit(name string, options ...string) []string {
	return []string{fmt.Sprintf("<unit name=%q/>", name), unitOptions(name, options...)}
}

func parts(first []string, more ...string) []string { return slices.Concat(first, more) }

var (
	base    = newUnit("dock", "isInfrastructure=true", "isConstruction=true", "constructionType=dock", "canBeDamaged=true", "maxDamage=6", "maxOperationalDamage=2")
	carrier = newUnit("barge", "isSea=true", "movement=2", "defense=2", "hitPoints=2", "carrierCapacity=2")
	falcon  = newUnit("falcon", "isAir=true", "movement=4", "attack=3", "defense=4", "carrierCost=1")
)

func TestFeatures(t *testing.T) {
	const everyone = "players=North:South:Dalesmen"
	support := func(options ...string) string {
		return attach("UnitSupport", "s", "heavy_horse", parts([]string{"unitType=pikeman", "faction=allied", "dice=strength", "number=1", "bonusType=charge"}, options...)...)
	}
	canal := func(sea string, options ...string) string {
		return attach("Canal", "c", sea, parts([]string{"canalName=Ditch", "landTerritories=Steppe"}, options...)...)
	}
	for name, c := range map[string]struct {
		sample      string
		parts, says []string
	}{
		"a munition, and what it cannot hit": {
			straits, slices.Concat(newUnit("gas", "isSuicide=true", "isInfrastructure=true", "attack=4", "movement=3"), newUnit("ditch", "isSuicide=true", "hitPoints=2"),
				[]string{"Suicide and Munition Casualties Restricted", "Defending Suicide and Munition Units Do Not Fire"}),
			[]string{"attack: 4, move: 3, facility: true, munition: true}", "hit-points: 2, munition-proof: true}"},
		},
		"troops on enemy ground":   {marches, []string{`<unitPlacement unitType="pikeman" territory="Southmark" quantity="2" owner="North"/>`}, []string{"contested-land: true", "{at: Southmark, units: 2 pikeman}"}},
		"a capital in other hands": {straits, []string{zoneOptions("Steppe", "capital=Highlanders")}, []string{"home: highlanders", "where TripleA lets the ally keep it"}},
		"a limit on rounds":        {marches, []string{"Land Battle Rounds=3", "Sea Battle Rounds=-1"}, []string{"land-rounds: 3 raids-damage"}},
		"a support":                {marches, []string{support("side=offence", "bonus=1", everyone)}, []string{"{from: [heavy horse], to: [pikeman], bonus: 1, role: attack, number: 1, name: charge}"}},
		"a support of one power, against the enemy's dice": {
			marches, []string{support("side=offence:defence", "bonus=-1", "faction=enemy", "dice=roll", "bonusType=2:fear", "players=South")},
			[]string{"dice: -1, enemy: true, number: 1, name: fear, per-name: 2, for: [south]}"},
		},
		"a pair that blitzes, and a marine": {marches, []string{unitOptions("pikeman", "receivesAbilityWhenWith=canBlitz:heavy_horse", "isMarine=true")}, []string{"marine: 1", "blitzes-with: [heavy horse]"}},
		"a base": {
			marches, parts(base, unitOptions("dock", "givesMovement=1:cog", "isAAforBombingThisUnitOnly=true"), "Units May Give Bonus Movement"),
			[]string{"facility: true, max-damage: 6, disabled-at: 3, own-flak: true, site: {construction: dock, per-turn: 1, most: 1}", "{base: dock, units: [cog], moves: 1}"},
		},
		"an upgrade, with its sites": {
			marches, parts(newUnit("foundry", "isFactory=true", "isAAforBombingThisUnitOnly=true", "canProduceXUnits=10", "maxDamage=20", "consumesUnits=1:forge",
				"whenCapturedChangesInto=any:any:true:forge:1", "canOnlyBePlacedInTerritoryValuedAtX=3", "unitPlacementRestrictions=Fen", "special=canOnlyPlaceInOriginalTerritories"),
				"Unit Placement Restrictions", "Units Can Be Changed On Capture"),
			[]string{"builds: 10, max-damage: 20, captured-as: forge, site: {least-value: 3, not-in: [Fen], home-only: true, replaces: forge}"},
		},
		"damage that only a base mends": {
			marches, slices.Concat(base, carrier, []string{
				unitOptions("dock", "repairsUnits=barge"), unitOptions("barge", "whenCombatDamaged=1:2:unitsMayNotLandOnCarrier"),
				"Units Repair Hits End Turn=false", "Units repair at beginning of round", "Two HitPoint Units Require Repair Facilities",
			}),
			[]string{"hit-closes-deck: true", "lasting-damage: {mends: turn-start, yards: [{base: dock, units: [barge], hits: 1}]}"},
		},
		"damage that nothing mends": {marches, []string{"Units repair at end of round=false"}, []string{"lasting-damage: {mends: never}"}},
		"a blockade": {
			marches, []string{zoneOptions("The Sound", "blockadeZone=true"), unitOptions("cog", "blockade=2"), attach("Player", "p", "North", "immuneToBlockade=true"), "Convoy Blockades Roll Dice For Cost"},
			[]string{"blockades: zones: [The Sound] units: {cog: 2} dice: true immune: [north]"},
		},
		"a convoy zone and its route": {
			marches, []string{
				zoneOptions("The Sound", "production=3", "convoyRoute=true"), zoneOptions("Fen", "convoyRoute=true", "convoyAttached=The Sound"),
				`<territoryOwner territory="The Sound" owner="North"/>`,
			},
			[]string{"{at: The Sound, value: 3, holder: north}", "{at: Fen, through: [The Sound]}"},
		},
		"scrambling": {
			marches, slices.Concat(base, falcon, []string{
				unitOptions("dock", "isAirBase=true", "maxScrambleCount=3"), unitOptions("falcon", "canScramble=true", "maxScrambleDistance=1"),
				"Scramble Rules In Effect", "Scramble To Sea Only", "Scrambled Units Return To Base", "Scramble To Any Amphibious Assault",
			}),
			[]string{"scrambling: {bases: {dock: 3}, aircraft: {falcon: 1}}"},
		},
		"interception": {
			marches, parts(falcon, unitOptions("falcon", "canIntercept=true", "canEscort=true", "airAttack=1", "airDefense=2"), "Raids May Be Preceeded By Air Battles"),
			[]string{"air-attack: 1, air-defence: 2", "interception: {interceptors: [falcon], escorts: [falcon]}"},
		},
		"kamikaze, which spare transports": {
			marches, parts(carrier, attach("Player", "p", "South", "suicideAttackResources=2:timber"), zoneOptions("The Sound", "kamikazeZone=true", "originalOwner=South"),
				"Use Kamikaze Suicide Attacks", "Kamikaze Suicide Attacks Only Where Battles Are"),
			[]string{"{power: south, tokens: 50, hits-on: 2, targets: [barge], zones: [{in: [The Sound]}]}"},
		},
		"a second treasury": {
			marches, []string{
				`<player name="Colony"/>`, `<alliance player="Colony" alliance="League"/>`, `<playerProduction player="Colony" frontier="arms"/>`,
				`<step delegate="buy" player="Colony"/>`, `<step delegate="place" player="Colony"/>`, `<step delegate="end" player="Colony"/>`,
				`<territoryOwner territory="Fen" owner="Colony"/>`, attach("Player", "p", "Colony", "giveUnitControl=North"),
				zoneOptions("Wold", "whenCapturedByGoesTo=North:Colony"), "Give Units By Territory",
			},
			[]string{"treasuries: - seat: colony title: Colony side: League of: north", "{in: [Wold], by: north, go-to: colony}"},
		},
		"two capitals, of which either is plundered": {straits, []string{zoneOptions("Steppe", "capital=Russians")}, []string{"more-capitals: [Steppe] guarded-by-capitals: 2"}},
		"two capitals, which are both needed": {
			straits, []string{zoneOptions("Steppe", "capital=Russians"), attach("Player", "p", "Russians", "retainCapitalProduceNumber=2", "destroysPUs=true", "takeUnitControl=true", "giveUnitControl=true")},
			[]string{"more-capitals: [Steppe] needs-capitals: 2 burns-money: {}"},
		},
		"several units for one price": {
			straits, []string{
				`<productionRule name="pair"><cost resource="PUs" quantity="7"/><result resourceOrUnit="armour" quantity="2"/></productionRule>`,
				`<productionFrontier name="pairs"><frontierRules name="pair"/></productionFrontier>`, `<playerProduction player="Russians" frontier="pairs"/>`,
			},
			[]string{"prices: {} bundles: - {units: 2 armour, price: 7}"},
		},
		"a canal that submarines pass": {
			straits, []string{canal("1 Sea Zone", "excludedUnits=submarine"), canal("2 Sea Zone", "excludedUnits=submarine")}, []string{"{name: Ditch, open-to: [submarine]}"},
		},
		"Anniversary's technologies": {
			straits, []string{"WW2V2=false", "WW2V3", "WW2V3 Tech Model", "All Rockets Attack"},
			[]string{"{name: Air and sea, technologies: [super submarines, jets, shipyards, radar, long range, heavy bombers]}", "keeps-dice: true", "{name: war bonds, bonds: 1}"},
		},
		"a technology of the map's own": {
			straits, []string{
				`<technology><technologies><techname name="superSub"/><techname name="Skis"/></technologies></technology>`,
				attach("TechAbility", "a", "Skis", "movementBonus=1:infantry", "repairDiscount=50"), attach("Tech", "t", "Russians", "Skis=true"),
			},
			[]string{"{name: skis, gains: [{units: [infantry], move: 1}], repair-discount: 50}", "technologies: [skis]"},
		},
		"aircraft that all take two places on a deck": {
			marches, slices.Concat(carrier, falcon, []string{unitOptions("barge", "carrierCapacity=5"), unitOptions("falcon", "carrierCost=2")}),
			[]string{"carrier-capacity: 2", "carrier-size: 1"},
		},
		"a submarine that is given in parts": {
			marches, newUnit("eel", "isSea=true", "attack=2", "isFirstStrike=true", "canEvade=true", "canBeMovedThroughByEnemies=true", "canNotTarget=warKite", "canNotBeTargetedBy=warKite"),
			[]string{"{name: eel, domain: sea, attack: 2, submarine: true}"},
		},
		"defending submarines that may submerge": {
			straits, []string{"Submersible Subs=false", "Submarines Defending May Submerge Or Retreat"}, []string{"submarines-withdraw: true cornered-submarines-dive: true"},
		},
		"scrambling from a ship": {
			marches, slices.Concat(carrier, falcon, []string{unitOptions("barge", "isAirBase=true", "maxScrambleCount=1"), unitOptions("falcon", "canScramble=true", "maxScrambleDistance=1"), "Scramble Rules In Effect"}),
			[]string{"bases: {barge: 1}"},
		},
		"submarines that fire at passing transports": {
			straits, []string{
				unitOptions("submarine", "isAAforFlyOverOnly=true", "targetsAA=transport", "willNotFireIfPresent=battleship", "mayOverStackAA=true", "maxAAattacks=1", "attackAA=2", "typeAA=x"),
				unitOptions("aaGun", "isAAforFlyOverOnly=false"), "Always on AA", "Force AA Attacks For Last Step Of Fly Over",
			},
			[]string{"{by: [submarine], at: [transport], hits-on: 2, shots: 1, unless: [battleship]}"},
		},
		"territory effects": {
			marches, []string{
				`<territoryEffectList><territoryEffect name="bog"/><territoryEffect name="ice"/></territoryEffectList>`, zoneOptions("Fen", "territoryEffect=bog"),
				attach("TerritoryEffect", "e", "bog", "combatDefenseEffect=1:pikeman", "combatOffenseEffect=-2:heavy_horse", "noBlitz=heavy_horse", "unitsNotAllowed=ballista"),
				attach("TerritoryEffect", "e", "ice", "movementCostModifier=1:pikeman"),
			},
			[]string{"terrain: - {name: bog, attack: {heavy horse: -2}, defence: {pikeman: 1}, no-blitz: [heavy horse], bars: [ballista], in: [Fen]}"},
		},
		"stacking limits": {
			marches, []string{
				unitOptions("ballista", "movementLimit=1:allied", "placementLimit=1:allied"),
				attach("Player", "p", "North", "attackingLimit=5:owned:pikeman:cog"), attach("Player", "p", "South", "attackingLimit=5:owned:pikeman:cog"),
			},
			[]string{"{units: [ballista], most: 1, counting: side,", "[move, placement]}", "{units: [pikeman, cog], most: 5, counting: own,", "for: [north, south]}"},
		},
		"a unit that creates others":         {marches, []string{unitOptions("forge", "createsUnitsList=2:pikeman", "createsUnitsList=1:cog")}, []string{`raises: "2 pikeman, 1 cog"`}},
		"players that differ only in spaces": {marches, []string{`<player name="Dales_men"/>`, `<territoryOwner territory="Fen" owner="Dales_men"/>`}, []string{"title: Dales men 2"}},
		"a factory that moves, beside another": {
			straits, parts(newUnit("general", "isFactory=true", "movement=1", "transportCost=3", "canNotMoveDuringCombatMove=true"),
				`<unitPlacement unitType="general" territory="Isthmus" quantity="1" owner="Sea_League"/>`, "maxFactoriesPerTerritory=2"),
			[]string{"factories-each: 2", "move: 1, factory: true, no-combat-move: true, transport-size: 3", "1 general"},
		},
		"a factory with no move to board with":       {marches, []string{unitOptions("forge", "transportCost=6", "attack=1")}, []string{"domain: land, factory: true}"}},
		"a soldier that builds":                      {straits, []string{unitOptions("infantry", "canProduceUnits=true", "canProduceXUnits=1")}, []string{"builder: true", "builds: 1"}},
		"a transport that defends, and is lost last": {marches, []string{unitOptions("cog", "defense=1")}, []string{"defence: 1, move: 2, lost-last: true"}},
		"ships with no owner": {
			straits, []string{`<unitPlacement unitType="submarine" territory="3 Sea Zone" quantity="1"/>`},
			[]string{"minors: - seat: neutral-ships title: Neutral ships side: Neutral ships forces: - {at: 3 Sea Zone, units: 1 submarine}"},
		},
		"units that start off the map": {marches, []string{`<heldUnits unitType="forge" player="North" quantity="1"/>`}, []string{"reserve: 1 forge"}},
		"a capital that nothing can reach": {
			marches, []string{zoneOptions("Legend", "capital=North"), `<territoryOwner territory="Legend" owner="North"/>`}, []string{"more-capitals: [Legend]"},
		},
		"a fixed loss of income": {marches, []string{attach("Rules", "objectiveAttachment_Court_Upkeep", "South", "objectiveValue=-4")}, []string{`name: Court Upkeep value: -4 needs: - {rounds: "1-"}`}},
	} {
		t.Run(name, func(t *testing.T) {
			game, _ := playable(t)(convertText(with(t, c.sample, c.parts...)))
			if mustSay(t, game, c.says...); game.Unsupported != nil {
				t.Errorf("unsupported: %v", game.Unsupported)
			}
		})
	}
}

// Each of these needs a property that is off, or something that the map lacks.
func TestWhatCannotAffectPlayChangesNothing(t *testing.T) {
	plain, _ := playable(t)(convertText(with(t, marches)))
	for _, part := range []string{
		unitOptions("warKite", "canScramble=true", "maxScrambleDistance=1", "canEscort=true", "canIntercept=true", "airAttack=1", "canAirBattle=true", "fuelCost=1:PUs"),
		unitOptions("forge", "givesMovement=1:cog", "repairsUnits=cog", "whenCapturedChangesInto=North:any:false:cog:2", "unitPlacementRestrictions=Fen", "createsResourcesList=2:timber"),
		unitOptions("pikeman", "attackAA=2", "typeAA=nets", "maxDamage=4", "isCombatTransport=true", "canInvadeOnlyFrom=cog"),
		zoneOptions("The Sound", "kamikazeZone=true", "victoryCity=2"), zoneOptions("Fen", "resources=2:timber"),
		attach("Player", "p", "South", "suicideAttackResources=2:timber", "giveUnitControl=North", "shareTechnology=North"),
		attach("UnitSupport", "s", "cog", "unitType=cog", "faction=allied", "side=offence", "dice=strength", "bonus=1", "number=1"),
		attach("Rules", "conditionAttachment_Unpaid", "South", "objectiveValue=5", "directOwnershipTerritories=Wold"),
		attach("Trigger", "triggerAttachment_Off", "South", "unitProperty=2:movement"),
		attach("TechAbility", "a", "rocket", "rocketDiceNumber=3:ballista"),
		`<step delegate="buy" player="South" maxRunCount="0"/>`,
		"Allied Air Independent", "Submarines Defending May Submerge Or Retreat", "Limit Rocket Damage Per Turn", "Contested Territories Produce No Income",
		"Naval Bombard Casualties Return Fire Restricted", "ww2v2",
	} {
		game, _ := playable(t)(convertText(with(t, marches, part)))
		if game.Unsupported != nil || string(game.scenarioFile) != string(plain.scenarioFile) {
			t.Errorf("%s gives %v and:\n%s", part, game.Unsupported, game.scenarioFile)
		}
	}
}

func TestWhatIsInForceAndUnsupportedIsNamed(t *testing.T) {
	for want, additions := range map[string][]string{
		"canScramble":            {unitOptions("pikeman", "canScramble=true", "maxScrambleDistance=1"), "Scramble Rules In Effect"},
		"canEscort":              {unitOptions("cog", "canEscort=true"), "Raids May Be Preceeded By Air Battles"},
		"canAirBattle":           {unitOptions("warKite", "canAirBattle=true"), "Battles May Be Preceeded By Air Battles"},
		"fuelCost":               {unitOptions("warKite", "fuelCost=1:PUs"), "Use Fuel Cost"},
		"Current Territory":      {"Use Kamikaze Suicide Attacks", "Kamikaze Suicide Attacks Done By Current Territory Owner"},
		"AAroll":                 {attach("UnitSupport", "s", "cog", "unitType=cog", "faction=allied", "side=offence", "dice=AAroll", "bonus=1", "number=1")},
		"Allied Air Independent": parts(carrier, "Allied Air Independent"),
		"carrierCost":            parts(falcon, unitOptions("warKite", "carrierCost=2")),
		"canBeDamaged":           {unitOptions("warKite", "canBeDamaged=true")},
	} {
		game, _ := playable(t)(convertText(with(t, marches, additions...)))
		if !slices.ContainsFunc(game.Unsupported, func(f Feature) bool { return strings.Contains(f.What, want) }) {
			t.Errorf("got %v; want %s", game.Unsupported, want)
		}
	}
}

func TestASequenceOfItsOwn(t *testing.T) {
	xml := text(t, straits)
	for _, p := range [][2]string{{"west", "Russians"}, {"league", "Sea_League"}, {"east", "Highlanders"}} {
		buy := fmt.Sprintf(`<step name="%sPurchase" delegate="buy" player=%q/>`, p[0], p[1])
		place := fmt.Sprintf(`<step name="%sPlace"`, p[0])
		xml = strings.Replace(strings.Replace(xml, buy, "", 1), place, buy+place, 1)
	}
	game, _ := playable(t)(convertText(xml))
	if mustSay(t, game, "turn: [combat move, non-combat move, purchases, placement, income]"); game.Unsupported != nil {
		t.Errorf("unsupported: %v", game.Unsupported)
	}
}

func TestDiscoveriesTakeEffectAsForMostPowers(t *testing.T) {
	xml := text(t, straits)
	for i, p := range [][3]string{{"west", "Russians", "at once for all"}, {"league", "Sea_League", "as the turn ends for all"}} {
		activation, end := fmt.Sprintf(`<step name="%sActivation" delegate="activate" player=%q/>`, p[0], p[1]), fmt.Sprintf(`<step name="%sEndTurn"`, p[0])
		xml = strings.Replace(strings.Replace(xml, activation, "", 1), end, activation+end, 1)
		game, s := playable(t)(convertText(xml))
		if delayed := strings.Contains(string(game.scenarioFile), "delayed: true"); delayed != (i == 1) || game.Unsupported != nil || !strings.Contains(s.Describe().Summary, p[2]) {
			t.Errorf("with %d of 3 late, got %v and:\n%s", i+1, game.Unsupported, game.scenarioFile)
		}
	}
}

func TestFivePowersOfNoLaterEditionPlayForCapitals(t *testing.T) {
	five := strings.NewReplacer("Sea_League", "British", "Highlanders", "Germans").Replace(with(t, straits,
		`<player name="Americans"/>`, `<player name="Japanese"/>`, `<alliance player="Sea_League" alliance="West"/>`, "Total Victory=false", "Projection of Power=false", "All Rockets Attack"))
	for xml, want := range map[string]bool{
		five: false,
		strings.Replace(five, "WW2V2", "WW2V3", 1):                                  false,
		strings.Replace(five, "WW2V2", "ww2v2", 1):                                  true,
		strings.NewReplacer("WW2V2", "ww2v2", "Japanese", "Italians").Replace(five): false,
	} {
		if game, _ := playable(t)(convertText(xml)); strings.Contains(string(game.scenarioFile), "capitals: {West: 2, East: 2}") != want {
			t.Errorf("want %v:\n%s", want, game.scenarioFile)
		}
	}
}

func TestFourHundredUnitTypes(t *testing.T) {
	var units, options strings.Builder
	for i := range 400 {
		unit := newUnit(fmt.Sprintf("guard_%c%c", 'a'+i/20, 'a'+i%20), "attack=1", "defense=2", "movement=1")
		units.WriteString(unit[0])
		options.WriteString(unit[1])
	}
	if _, s := playable(t)(convertText(with(t, marches, units.String(), options.String()))); s.Describe().Counts["unit_types"] != 406 {
		t.Errorf("got %v", s.Describe().Counts)
	}
}

func TestOnlyAPowerWithAFactoryMissesARuleForRepairs(t *testing.T) {
	for player, want := range map[string]bool{"Dalesmen": false, "South": true} {
		xml := with(t, marches, `<playerProduction player="Dalesmen" frontier="arms"/>`)
		xml = strings.NewReplacer(`delegate="levy"`, `delegate="buy"`, fmt.Sprintf(`<playerRepair player=%q frontier="mending"/>`, player), "").Replace(xml)
		if _, s := playable(t)(convertText(xml)); strings.Contains(s.Describe().Summary, "no rule for repairs") != want {
			t.Errorf("without one for %s: %s", player, s.Describe().Summary)
		}
	}
}

func TestStepsThatDifferByPowerOrByRound(t *testing.T) {
	const buy, march = `<step name="westPurchase" delegate="buy" player="Russians"/>`, `<step name="westNonCombatMove"`
	var spring strings.Builder
	for _, p := range []string{"Russians", "Sea_League", "Highlanders"} {
		fmt.Fprintf(&spring, `<step name="aCombatMove" delegate="move" player=%q/><step delegate="battle" player=%[1]q/><step name="aNonCombatMove" delegate="move" player=%[1]q/>`, p)
	}
	for name, c := range map[string]struct{ edits, says []string }{
		"one power buys after its battles": {[]string{buy, "", march, buy + march}, []string{"turn: [combat move, purchases, non-combat move, placement, income]"}},
		"a step for two rounds":            {[]string{`"westPlace"`, `"westPlace" maxRunCount="2"`}, []string{"pauses: - {skips: [placement], from: 3, every: 1}"}},
		"all move twice in a round": {
			[]string{`<step name="westTech"`, spring.String() + `<step name="westTech"`},
			[]string{"rounds-in-cycle: 2", "pauses: - {skips: [research, purchases, placement, income], from: 1, every: 2}"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			game, _ := playable(t)(convertText(strings.NewReplacer(c.edits...).Replace(text(t, straits))))
			if mustSay(t, game, c.says...); game.Unsupported != nil {
				t.Errorf("unsupported: %v", game.Unsupported)
			}
		})
	}
}

func TestTheFirstPacificsRules(t *testing.T) {
	game := strings.NewReplacer("South", "Japanese").Replace(with(t, marches, parts(newUnit("sloop", "isSea=true", "isDestroyer=true", "attack=2", "transportCapacity=2"),
		attach("Player", "playerAttachment", "South", "vps=0"), attach("Rules", "rulesAttachment", "South", "dominatingFirstRoundAttack=true"),
		attach("Rules", "rulesAttachment", "North", "negateDominatingFirstRoundAttack=true"), "Pacific Theater", "Production Per Valued Territory Restricted",
		"Damage From Bombing Done To Units Instead Of Territories=false", "Transport Casualties Restricted=false", "Ignore Transport In Movement=false")...))
	converted, _ := playable(t)(convertText(game))
	written := strings.Join(strings.Fields(string(converted.scenarioFile)), " ")
	for _, want := range []string{"surprise: {by: [japanese], spares: [north]}", "victory-points: {power: japanese, per: 10, wins: 22}", "carries-for: [japanese]", "valued-only: true"} {
		if !strings.Contains(written, want) || converted.Unsupported != nil {
			t.Errorf("the scenario lacks %q; unsupported: %v", want, converted.Unsupported)
		}
	}
}

func TestKamikazeForSale(t *testing.T) {
	game := with(t, marches, parts(carrier, attach("Player", "p", "South", "suicideAttackResources=2:timber"), "Use Kamikaze Suicide Attacks",
		`<productionRule name="wind"><cost resource="PUs" quantity="4"/><result resourceOrUnit="timber" quantity="1"/></productionRule>`)...)
	converted, _ := playable(t)(convertText(strings.Replace(game, `<productionFrontier name="arms">`, `<productionFrontier name="arms"><frontierRules name="wind"/>`, 1)))
	for _, want := range []string{"{name: kamikaze token, aliases: [timber], domain: land}", "kamikaze token: 4", "sold-as: kamikaze token"} {
		if !strings.Contains(string(converted.scenarioFile), want) || converted.Unsupported != nil {
			t.Errorf("the scenario lacks %q; unsupported: %v", want, converted.Unsupported)
		}
	}
}
