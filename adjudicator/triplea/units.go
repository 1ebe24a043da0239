package triplea

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/battle"
)

const maxUnitTypes = 300

// unitType is a kind of unit, in Umpire's terms.
type unitType struct {
	battle.Type
	// original is TripleA's name. Orders take it too, since it differs from Name
	// only in case and separators.
	original, short string
	line            int
	options         settings

	capturedWithLand bool
	flak             flak
}

// flak is when a unit fires at aircraft, and at how many. 0 shots is at all.
type flak struct {
	inBattle, atRaids, atOverflights bool
	shots                            int
}

func (t *unitType) isGun() bool { return t.flak.inBattle }

var ignorableUnitOptions = ignorable{
	// For air battles, which only a property that is unsupported brings about.
	"canintercept": anyValue, "canescort": anyValue, "canairbattle": anyValue, "airattack": anyValue, "airdefense": anyValue,
	// For paratroops and mechanised infantry, technologies that nobody can have.
	"isairtransport": anyValue, "isairtransportable": anyValue, "islandtransport": anyValue,
	// For scrambling, which only a property that is unsupported allows.
	"canscramble": anyValue, "maxscrambledistance": anyValue,
	// For TripleA's statistics and its computer players.
	"tuv": anyValue,
	// TripleA's defaults, which are Umpire's rules.
	"defenserolls": "1", "ismarine": "0", "unitsupportcount": "1", "blockade": "0", "bombingbonus": "0", "bombingmaxdiesides": "-1",
	"attackaa": "1", "attackaamaxdiesides": "6", "maxroundsaa": "1", "typeaa": "AA", "maxbuiltperplayer": "-1", "canproducexunits": "-1",
}

// impliedFactoryOptions spell out what isFactory stands for.
var impliedFactoryOptions = ignorable{
	"canBeDamaged": "true", "isConstruction": "true", "constructionType": "factory",
	"constructionsPerTerrPerTypePerTurn": "1", "maxConstructionsPerTypePerTerr": "1",
}

func readUnitTypes(c *converter) {
	elements := c.root.all("unitlist", "unit")
	c.types = declare(&c.findings, "unit type", maxUnitTypes, elements, func(e *element) *unitType {
		return &unitType{original: e.get("name"), line: e.line, options: settings{findings: &c.findings, noun: classes[unitClass].noun}}
	})
	if checkNamesDiffer(&c.findings, elements); elements == nil {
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
		t.readFactoryOrGun()
		t.readSwitches()
		if t.original == "battleship" && twoHits != (t.HitPoints > 1) {
			t.HitPoints = hitPoints(twoHits)
		}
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
	// All four are read for every unit, since those of another domain matter only
	// with technologies that nobody can have.
	transportCapacity, carrierCapacity := o.number("transportCapacity", 0), o.number("carrierCapacity", 0)
	transportSize, carrierSize := o.number("transportCost", 0), o.numberUpTo("carrierCost", 0, 1)
	switch {
	case air:
		t.Domain, t.CarrierSize = battle.Air, carrierSize
	case sea:
		t.Domain, t.TransportCapacity, t.CarrierCapacity = battle.Sea, transportCapacity, carrierCapacity
	default:
		t.Domain, t.TransportSize = battle.Land, transportSize
	}
	// To Umpire a size of 0 means that it cannot be carried, not that it rides free.
	for _, name := range []string{"transportCost", "carrierCost", "hitPoints"} {
		if entry := o.get(name); entry != nil && entry.value == "0" {
			o.reject(entry)
		}
	}
}

// readFactoryOrGun reads what makes a factory or a gun. An option that is left unread,
// as on a ship, is reported as unsupported.
func (t *unitType) readFactoryOrGun() {
	if t.Domain != battle.Land {
		return
	}
	o := &t.options
	gun := o.on("isAA")
	t.Factory = o.on("isFactory", "canProduceUnits")
	t.flak.inBattle = !t.Factory && o.switchOr("isAAforCombatOnly", gun)
	if t.Factory && gun {
		o.reject(o.get("isAA"))
	}
	if !t.Factory && !t.isGun() {
		return
	}
	t.capturedWithLand = o.switchOr("isInfrastructure", gun || o.on("isFactory"))
	t.flak.atRaids, t.flak.shots = o.switchOr("isAAforBombingThisUnitOnly", gun), o.number("maxAAattacks", 0)
	if t.isGun() {
		t.flak.atOverflights = o.switchOr("isAAforFlyOverOnly", gun)
		o.on("isRocket") // marks it as read: with that technology, every gun fires rockets
		if !o.on("isAA", "isAAmovement", "canNotMoveDuringCombatMove") && t.Move > 0 {
			o.unsupportedAt(t.line, "an anti-aircraft gun that moves in the combat move (%s)", t.original)
		}
		return
	}
	for name, value := range impliedFactoryOptions {
		if entry := o.get(name); entry != nil {
			entry.read = strings.EqualFold(entry.value, value)
		}
	}
	if !t.capturedWithLand || t.Move+t.Attack+t.Defence+t.TransportSize > 0 {
		o.unsupportedAt(t.line, "a factory that moves, fights or takes hits (%s)", t.original)
		t.Move, t.Attack, t.Defence, t.TransportSize = 0, 0, 0, 0
	}
}

func (t *unitType) readSwitches() {
	o := &t.options
	t.Infantry = o.on("isLandTransportable") && t.Domain == battle.Land
	t.Supportable, t.Artillery = o.on("artillerySupportable"), o.on("artillery")
	t.Blitz = o.on("canBlitz") && t.Domain == battle.Land
	t.AntiAircraft = t.isGun()
	t.NoCombatMove = !t.isGun() && o.on("canNotMoveDuringCombatMove")
	t.BestDie = o.on("chooseBestRoll")
	t.Bombing = t.Domain == battle.Air && o.on("isStrategicBomber")
	if t.Domain != battle.Sea {
		return
	}
	t.Submarine = o.on("isSub")
	t.Destroyer = !t.Submarine && o.on("isDestroyer")
	t.Bombard = o.on("canBombard")
	if strength := o.number("bombard", 0); t.Bombard && strength != 0 && strength != t.Attack {
		o.reject(o.get("bombard"))
	}
}

func (c *converter) anyType(test func(*unitType) bool) bool {
	return slices.ContainsFunc(c.types.list, test)
}
