package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
)

const maxUnitTypes = 1000

// unitType is a kind of unit, in Umpire's terms.
type unitType struct {
	schema.Unit
	// original is TripleA's name. Orders take it too, since it differs from Name
	// only in case and separators.
	original, short string
	line            int
	options         settings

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

var ignorableUnitOptions = ignorable{
	// For technologies, whose readers ask for them.
	"isairtransport": anyValue, "isairtransportable": anyValue, "islandtransport": anyValue, "isrocket": anyValue,
	// It matters only beside giveUnitControl.
	"canbegivenbyterritoryto": anyValue,
	// For TripleA's statistics and its computer players.
	"tuv": anyValue,
	// TripleA's defaults, which are Umpire's rules.
	"attackaa": "1", "attackaamaxdiesides": "6", "maxroundsaa": "1", "typeaa": "AA", "canproducexunits": "-1", "maxoperationaldamage": "-1",
}

func readUnitTypes(c *converter) {
	elements := c.root.all("unitlist", "unit")
	c.types = declare(&c.findings, "unit type", maxUnitTypes, elements, func(e *element) *unitType {
		return &unitType{original: e.get("name"), line: e.line, options: settings{findings: &c.findings, noun: classes[unitClass].noun}}
	})
	if checkNamesDiffer(&c.findings, elements, spelling); elements == nil {
		c.fail(c.root.line, "the game needs a <unitList> with its types of unit")
	}
	nameUnits(c.types.list)
}

func readAbilities(c *converter) {
	for t, a := range attached(c, unitClass, &c.types) {
		t.options.list = append(t.options.list, a.list...)
	}
	twoHits := c.properties.on("Two hit battleship")
	for _, t := range c.types.list {
		t.readNumbers()
		t.readFacilityOrGun()
		t.readSwitches()
		readBombing(c, t)
		if t.original == "battleship" && twoHits != (t.HitPoints > 1) {
			t.HitPoints = hitPoints(twoHits)
		}
	}
	evenOutDecks(c)
	for _, t := range c.types.list {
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
	air, sea := o.on("isAir"), o.on("isSea")
	if air && sea {
		o.fail(t.line, "%s cannot be both isAir and isSea", t.original)
	}
	t.Attack, t.Defence = o.numberUpTo("attack", 0, battle.Faces), o.numberUpTo("defense", 0, battle.Faces)
	t.Move = o.number("movement", 0)
	t.HitPoints = o.numberUpTo("hitPoints", hitPoints(o.on("isTwoHit")), battle.MaxHitPoints)
	if t.AttackDice = o.numberUpTo("attackRolls", 1, battle.MaxDice); t.AttackDice == 0 {
		t.Attack = 0
	}
	if t.DefenceDice = o.numberUpTo("defenseRolls", 1, battle.MaxDice); t.DefenceDice == 0 {
		t.Defence = 0
	}
	if entry := o.get("isMarine"); entry != nil && strings.EqualFold(entry.value, "true") {
		t.Marine = 1
	} else if entry != nil && !isOff(entry.value) {
		t.Marine = o.numberUpTo("isMarine", 0, battle.Faces)
		o.refuseNegative("isMarine")
	}
	// All four are read for every unit, since those of another domain matter only
	// with technologies that do not ask for them.
	transportCapacity, carrierCapacity := o.number("transportCapacity", 0), o.number("carrierCapacity", 0)
	transportSize, carrierSize := o.number("transportCost", 0), o.number("carrierCost", 0)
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
		if entry := o.get(name); matters && entry != nil && entry.value == "0" {
			o.reject(entry)
		}
	}
	refuseZero(t.Domain == battle.Land && t.Move > 0, "transportCost")
	refuseZero(air, "carrierCost")
	refuseZero(!o.on("isInfrastructure", "isFactory"), "hitPoints")
}

// readFacilityOrGun reads what makes a factory, a base or a gun. An option that is left unread,
// as on a ship, is reported as unsupported.
func (t *unitType) readFacilityOrGun() {
	if t.Domain != battle.Land {
		return
	}
	o := &t.options
	gun := o.on("isAA")
	t.Factory = o.on("isFactory", "canProduceUnits")
	t.flak.inBattle = !t.Factory && o.switchOr("isAAforCombatOnly", gun)
	o.refuseIf(t.Factory, "isAA")
	t.capturedWithLand = o.switchOr("isInfrastructure", gun || o.on("isFactory"))
	t.Facility = t.capturedWithLand && !t.Factory && !t.isGun()
	if !t.IsFacility() && !t.isGun() {
		return
	}
	t.flak.atRaids, t.flak.shots = o.switchOr("isAAforBombingThisUnitOnly", gun), o.number("maxAAattacks", 0)
	if value := o.numberUpTo("attackAA", 1, battle.Faces); value != 1 {
		t.Flak = value
		o.refuseIf(value == 0, "attackAA")
	}
	if t.isGun() {
		t.flak.atOverflights = o.switchOr("isAAforFlyOverOnly", gun)
		if t.NoCombatMove = o.on("isAA", "isAAmovement", "canNotMoveDuringCombatMove") || t.Move == 0; !t.NoCombatMove && t.Attack == 0 {
			o.unsupportedAt(t.line, "an anti-aircraft gun that moves in the combat move (%s)", t.original)
		}
		t.NoCombatMove = t.NoCombatMove && t.Attack > 0 // a gun that cannot attack has none anyway
		return
	}
	if !t.capturedWithLand || t.Move+t.Attack+t.Defence+t.TransportSize > 0 {
		o.unsupportedAt(t.line, "a %s that moves, fights or takes hits (%s)", lo.Ternary(t.Factory, "factory", "facility"), t.original)
		t.Move, t.Attack, t.Defence, t.TransportSize = 0, 0, 0, 0
	}
}

// readBombing reads what a bomber or a rocket does in a raid.
func readBombing(c *converter, t *unitType) {
	o := &t.options
	ownDice := c.properties.on("Use Bombing Max Dice Sides And Bonus") && (t.Bombing || o.on("isRocket"))
	sides := o.number("bombingMaxDieSides", 0)
	o.refuseIf(ownDice && sides != 0 && sides != battle.Faces, "bombingMaxDieSides")
	if bonus := o.number("bombingBonus", 0); ownDice {
		t.BombBonus = bonus
	}
	for _, entry := range o.allIf(t.Bombing, "bombingTargets") {
		t.Bombs = append(t.Bombs, typeNames(c.typesIn(entry.line, entry.value))...)
	}
}

func (t *unitType) readSwitches() {
	o := &t.options
	t.Infantry = o.on("isLandTransportable") && t.Domain == battle.Land
	t.Supportable, t.Artillery = o.on("artillerySupportable"), o.on("artillery")
	t.Blitz = o.on("canBlitz") && t.Domain == battle.Land
	t.AntiAircraft = t.isGun()
	t.NoCombatMove = t.NoCombatMove || !t.isGun() && o.on("canNotMoveDuringCombatMove", "isAAmovement")
	if n := o.number("unitSupportCount", 1); t.Artillery && n > 1 {
		t.Supports = n
	}
	t.BestDie = o.on("chooseBestRoll")
	t.Bombing = t.Domain == battle.Air && o.on("isStrategicBomber")
	if t.Domain != battle.Sea {
		return
	}
	t.Submarine = o.on("isSub")
	t.Destroyer = !t.Submarine && o.on("isDestroyer")
	t.Bombard = o.on("canBombard")
	if strength := o.numberUpTo("bombard", 0, battle.Faces); strength != t.Attack {
		t.BombardValue = strength
	}
}

func (c *converter) anyType(test func(*unitType) bool) bool {
	return slices.ContainsFunc(c.types.list, test)
}

func (c *converter) typesWhere(test func(*unitType) bool) []schema.Text {
	return typeNames(lo.Filter(c.types.list, func(t *unitType, _ int) bool { return test(t) }))
}
