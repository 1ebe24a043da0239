package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
)

const maxUnitTypes = 1000

// unitType is a kind of unit, in Umpire's terms.
type unitType struct {
	schema.Unit
	// original is TripleA's name. Orders take it too, since it differs from Name
	// only in case and separators.
	original, short string
	line            int
	options         gamefile.Settings

	// forbidden is set if nobody could place one.
	capturedWithLand, forbidden bool
	flak                        flak
}

// flak is when a unit fires at aircraft, and at how many. 0 shots is at all.
type flak struct {
	inBattle, atRaids, atOverflights bool
	shots                            int
}

func (t *unitType) isGun() bool { return t.flak.inBattle }

var ignorableUnitOptions = gamefile.Ignorable{
	// For technologies, whose readers ask for them.
	"isairtransport": gamefile.AnyValue, "isairtransportable": gamefile.AnyValue, "islandtransport": gamefile.AnyValue, "isrocket": gamefile.AnyValue,
	// It matters only beside giveUnitControl.
	"canbegivenbyterritoryto": gamefile.AnyValue,
	// For TripleA's statistics and its computer players.
	"tuv": gamefile.AnyValue,
	// TripleA's defaults, which are Umpire's rules.
	"attackaa": "1", "attackaamaxdiesides": "6", "maxroundsaa": "1", "typeaa": "AA", "canproducexunits": "-1", "maxoperationaldamage": "-1",
}

func readUnitTypes(c *converter) {
	elements := c.root.All("unitlist", "unit")
	c.types = gamefile.Declare(&c.Findings, "unit type", maxUnitTypes, elements, func(e *gamefile.Element) *unitType {
		return &unitType{original: e.Get("name"), line: e.Line, options: gamefile.Settings{Findings: &c.Findings, Noun: classes[unitClass].noun}}
	})
	if c.CheckNamesDiffer(elements); elements == nil {
		c.Fail(c.root.Line, "the game needs a <unitList> with its types of unit")
	}
	for i, called := range naming.Units(lo.Map(c.types.List, func(t *unitType, _ int) string { return t.original })) {
		c.types.List[i].Name, c.types.List[i].short = called.Name, called.Short
	}
}

func readAbilities(c *converter) {
	for t, a := range attached(c, unitClass, &c.types) {
		t.options.List = append(t.options.List, a.List...)
	}
	twoHits := c.properties.On("Two hit battleship")
	for _, t := range c.types.List {
		t.readNumbers()
		t.readFacilityOrGun()
		t.readSwitches()
		readBombing(c, t)
		if t.original == "battleship" && twoHits != (t.HitPoints > 1) {
			t.HitPoints = hitPoints(twoHits)
		}
	}
	evenOutDecks(c)
	readMunitions(c)
	for _, t := range c.types.List {
		readSubmarineParts(c, t)
		readUsualLists(c, t)
		t.passOverIdleOptions()
	}
}

func hitPoints(twoHits bool) int {
	if twoHits {
		return 2
	}
	return 1
}

func (t *unitType) readNumbers() {
	o := &t.options
	air, sea := o.On("isAir"), o.On("isSea")
	if air && sea {
		o.Fail(t.line, "%s cannot be both isAir and isSea", t.original)
	}
	t.Attack, t.Defence = o.NumberUpTo("attack", 0, battle.Faces), o.NumberUpTo("defense", 0, battle.Faces)
	t.Move = o.Number("movement", 0)
	t.HitPoints = o.NumberUpTo("hitPoints", hitPoints(o.On("isTwoHit")), battle.MaxHitPoints)
	if t.AttackDice = o.NumberUpTo("attackRolls", 1, battle.MaxDice); t.AttackDice == 0 {
		t.Attack = 0
	}
	if t.DefenceDice = o.NumberUpTo("defenseRolls", 1, battle.MaxDice); t.DefenceDice == 0 {
		t.Defence = 0
	}
	if entry := o.Get("isMarine"); entry != nil && strings.EqualFold(entry.Value, "true") {
		t.Marine = 1
	} else if entry != nil && !gamefile.IsOff(entry.Value) {
		t.Marine = o.NumberUpTo("isMarine", 0, battle.Faces)
		o.RefuseNegative("isMarine")
	}
	// All four are read for every unit, since those of another domain matter only
	// with technologies that do not ask for them.
	transportCapacity, carrierCapacity := o.Number("transportCapacity", 0), o.Number("carrierCapacity", 0)
	transportSize, carrierSize := o.Number("transportCost", 0), o.Number("carrierCost", 0)
	switch {
	case air:
		t.Domain, t.CarrierSize = battle.Air, carrierSize
	case sea:
		t.Domain, t.TransportCapacity, t.CarrierCapacity = battle.Sea, transportCapacity, carrierCapacity
	default:
		t.Domain, t.TransportSize = battle.Land, transportSize
	}
	// To Umpire a size of 0 means that it cannot be carried, not that it rides free.
	refuseZero := func(matters bool, name string) {
		if entry := o.Get(name); matters && entry != nil && entry.Value == "0" {
			o.Reject(entry)
		}
	}
	refuseZero(t.Domain == battle.Land && t.Move > 0, "transportCost")
	refuseZero(air, "carrierCost")
	refuseZero(!o.On("isInfrastructure", "isFactory"), "hitPoints")
}

// readFacilityOrGun reads what makes a factory, a base or a gun. An option that is left unread,
// as on a ship, is reported as unsupported.
func (t *unitType) readFacilityOrGun() {
	if t.Domain != battle.Land {
		return
	}
	o := &t.options
	gun := o.On("isAA")
	t.capturedWithLand = o.SwitchOr("isInfrastructure", gun || o.On("isFactory"))
	produces := o.On("isFactory", "canProduceUnits")
	t.Factory, t.Builder = produces && t.capturedWithLand, produces && !t.capturedWithLand
	t.flak.inBattle = !t.Factory && o.SwitchOr("isAAforCombatOnly", gun)
	o.RefuseIf(t.Factory, "isAA")
	t.Facility = t.capturedWithLand && !t.Factory && !t.isGun()
	if !t.IsFacility() && !t.isGun() {
		return
	}
	t.flak.atRaids, t.flak.shots = o.SwitchOr("isAAforBombingThisUnitOnly", gun), o.Number("maxAAattacks", 0)
	if value := o.NumberUpTo("attackAA", 1, battle.Faces); value != 1 {
		t.Flak = value
		o.RefuseIf(value == 0, "attackAA")
	}
	if t.isGun() {
		t.flak.atOverflights = o.SwitchOr("isAAforFlyOverOnly", gun)
		if t.NoCombatMove = o.On("isAA", "isAAmovement", "canNotMoveDuringCombatMove") || t.Move == 0; !t.NoCombatMove && t.Attack == 0 {
			o.UnsupportedAt(t.line, "an anti-aircraft gun that moves in the combat move (%s)", t.original)
		}
		t.NoCombatMove = t.NoCombatMove && t.Attack > 0 // a gun that cannot attack has none anyway
		return
	}
	if t.Munition = t.Facility && t.Attack > 0 && t.Defence == 0 && o.On("isSuicide"); t.Munition {
		return
	}
	if t.Defence > 0 || t.Move > 0 && !o.On("canNotMoveDuringCombatMove", "isAAmovement") {
		o.UnsupportedAt(t.line, "a %s that is captured, and yet defends or moves in the combat move (%s)", lo.Ternary(t.Factory, "factory", "facility"), t.original)
		t.Move = 0
	}
	if t.Attack, t.Defence, t.HitPoints = 0, 0, 1; t.Move == 0 { // boarding takes a move
		t.TransportSize = 0
	}
}

// readMunitions finishes SU-5. A suicide unit that can neither attack nor fire in defence is only proof against them.
// Any other is left unread, as is every one where they would go off in defence or their victims would fire back.
func readMunitions(c *converter) {
	usual := c.properties.On("Suicide and Munition Casualties Restricted") && c.properties.On("Defending Suicide and Munition Units Do Not Fire")
	for _, t := range c.types.List {
		if usual && t.Domain == battle.Land && t.Move == 0 && t.Attack == 0 {
			t.Proof = t.options.On("isSuicide")
		}
		// Hits that a unit survives would not carry over to the battle.
		if t.Munition && (!usual || c.anyType(func(k *unitType) bool {
			return k.Domain != battle.Sea && k.HitPoints > 1 && !k.options.Has("isSuicide")
		})) {
			t.options.Reject(t.options.Get("isSuicide"))
		}
	}
}

// readBombing reads what a bomber or a rocket does in a raid.
func readBombing(c *converter, t *unitType) {
	o := &t.options
	ownDice := c.properties.On("Use Bombing Max Dice Sides And Bonus") && (t.Bombing || o.On("isRocket"))
	sides := o.Number("bombingMaxDieSides", 0)
	o.RefuseIf(ownDice && sides != 0 && sides != battle.Faces, "bombingMaxDieSides")
	if bonus := o.Number("bombingBonus", 0); ownDice {
		t.BombBonus = bonus
	}
	for _, entry := range o.AllIf(t.Bombing, "bombingTargets") {
		t.Bombs = append(t.Bombs, typeNames(c.typesIn(entry.Line, entry.Value))...)
	}
}

func (t *unitType) readSwitches() {
	o := &t.options
	t.Infantry = o.On("isLandTransportable") && t.Domain == battle.Land
	t.Supportable, t.Artillery = o.On("artillerySupportable"), o.On("artillery")
	t.Blitz = o.On("canBlitz") && t.Domain == battle.Land
	t.AntiAircraft = t.isGun()
	t.NoCombatMove = t.NoCombatMove || !t.isGun() && o.On("canNotMoveDuringCombatMove", "isAAmovement")
	if n := o.Number("unitSupportCount", 1); t.Artillery && n > 1 {
		t.Supports = n
	}
	t.BestDie = o.On("chooseBestRoll")
	t.Bombing = t.Domain == battle.Air && o.On("isStrategicBomber")
	if t.Domain != battle.Sea {
		return
	}
	t.Submarine = o.On("isSub")
	t.Destroyer = !t.Submarine && o.On("isDestroyer")
	t.Bombard = o.On("canBombard")
	if strength := o.NumberUpTo("bombard", 0, battle.Faces); strength != t.Attack {
		t.BombardValue = strength
	}
}

func (c *converter) anyType(test func(*unitType) bool) bool {
	return slices.ContainsFunc(c.types.List, test)
}

func (c *converter) typesWhere(test func(*unitType) bool) []schema.Text {
	return typeNames(lo.Filter(c.types.List, func(t *unitType, _ int) bool { return test(t) }))
}
