package triplea

import (
	"slices"
	"strings"
)

const (
	mostUnitTypes = 300
	dieFaces      = 6
	mostHitPoints = 10
	mostDice      = 10
)

// unitType is a kind of unit, in Umpire's terms.
type unitType struct {
	// original is TripleA's name. An order's reader cannot tell name from it.
	original, name, short string
	line                  int
	options               settings

	domain                                                         string
	cost, attack, defence, move, hitPoints, attackDice             int
	transportCapacity, transportSize, carrierCapacity, carrierSize int
	factory, submarine, bombards, blitzes, bombs, capturedWithLand bool
	// switches has the other keys of the scenario that are true of it.
	switches []string
	flak     flak
}

// flak is when a unit fires at aircraft, and at how many. 0 shots is at all.
type flak struct {
	inBattle, atRaids, atOverflights bool
	shots                            int
}

func (t *unitType) gun() bool { return t.flak.inBattle }

var idleUnitOptions = harmless{
	// For air battles, which only a property that is unsupported brings about.
	"canintercept": always, "canescort": always, "canairbattle": always, "airattack": always, "airdefense": always,
	// For paratroops and mechanised infantry, technologies that nobody can have.
	"isairtransport": always, "isairtransportable": always, "islandtransport": always,
	// For scrambling, which only a property that is unsupported allows.
	"canscramble": always, "maxscrambledistance": always,
	// For TripleA's statistics and its computer players.
	"tuv": always,
	// TripleA's defaults, which are Umpire's rules.
	"defenserolls": "1", "ismarine": "0", "unitsupportcount": "1", "blockade": "0", "bombingbonus": "0", "bombingmaxdiesides": "-1",
	"attackaa": "1", "attackaamaxdiesides": "6", "maxroundsaa": "1", "typeaa": "AA", "maxbuiltperplayer": "-1", "canproducexunits": "-1",
}

// idleFactoryOptions spell out what isFactory stands for.
var idleFactoryOptions = harmless{
	"canBeDamaged": "true", "isConstruction": "true", "constructionType": "factory",
	"constructionsPerTerrPerTypePerTurn": "1", "maxConstructionsPerTypePerTerr": "1",
}

func (c *converter) readUnitTypes() {
	elements := c.root.all("unitlist", "unit")
	c.types = declare(&c.findings, "unit type", mostUnitTypes, elements, func(e *element) *unitType {
		return &unitType{original: e.get("name"), line: e.line, options: settings{findings: &c.findings, noun: classes[unitClass].noun}}
	})
	if distinct(&c.findings, elements); elements == nil {
		c.fail(c.root.line, "the game needs a <unitList> with its types of unit")
	}
	nameUnits(c.types.list)
}

func (c *converter) readAbilities() {
	for t, a := range attached(c, unitClass, &c.types) {
		t.options.list = append(t.options.list, a.list...)
	}
	twoHits := c.properties.on("Two hit battleship")
	for _, t := range c.types.list {
		t.readFigures()
		t.readGround()
		t.readSwitches()
		if t.original == "battleship" && twoHits != (t.hitPoints > 1) {
			t.hitPoints = either(twoHits, 2, 1)
		}
	}
}

func (t *unitType) readFigures() {
	o := &t.options
	air, sea := o.on("isAir"), o.on("isSea")
	if air && sea {
		o.fail(t.line, "%s cannot be both isAir and isSea", t.original)
	}
	t.domain = either(air, "air", either(sea, "sea", "land"))
	t.attack, t.defence = o.numberUpTo("attack", 0, dieFaces), o.numberUpTo("defense", 0, dieFaces)
	t.move = o.number("movement", 0)
	t.hitPoints = o.numberUpTo("hitPoints", either(o.on("isTwoHit"), 2, 1), mostHitPoints)
	if t.attackDice = o.numberUpTo("attackRolls", 1, mostDice); t.attackDice == 0 {
		t.attack = 0
	}
	// Only ships carry, but for technologies that nobody can have.
	t.transportCapacity = either(sea, o.number("transportCapacity", 0), 0)
	t.carrierCapacity = either(sea, o.number("carrierCapacity", 0), 0)
	t.transportSize = either(t.domain == "land", o.number("transportCost", 0), 0)
	t.carrierSize = either(air, o.numberUpTo("carrierCost", 0, 1), 0)
	// To Umpire a size of 0 means that it cannot be carried, not that it rides free.
	for _, name := range []string{"transportCost", "carrierCost", "hitPoints"} {
		if entry := o.get(name); entry != nil && entry.value == "0" {
			o.reject(entry)
		}
	}
}

// readGround reads what makes a factory or a gun. An option that is left unread,
// as on a ship, is reported as unsupported.
func (t *unitType) readGround() {
	if t.domain != "land" {
		return
	}
	o := &t.options
	gun := o.on("isAA")
	t.factory = o.on("isFactory", "canProduceUnits")
	t.flak.inBattle = !t.factory && o.switchOr("isAAforCombatOnly", gun)
	if t.factory && gun {
		o.reject(o.get("isAA"))
	}
	if !t.factory && !t.gun() {
		return
	}
	t.capturedWithLand = o.switchOr("isInfrastructure", gun || o.on("isFactory"))
	t.flak.atRaids, t.flak.shots = o.switchOr("isAAforBombingThisUnitOnly", gun), o.number("maxAAattacks", 0)
	if t.gun() {
		t.flak.atOverflights = o.switchOr("isAAforFlyOverOnly", gun)
		o.on("isRocket") // with that technology, every gun is one
		if !o.on("isAA", "isAAmovement", "canNotMoveDuringCombatMove") && t.move > 0 {
			o.lack(t.line, "an anti-aircraft gun that moves in the combat move (%s)", t.original)
		}
		return
	}
	for name, value := range idleFactoryOptions {
		if entry := o.get(name); entry != nil {
			entry.read = strings.EqualFold(entry.value, value)
		}
	}
	if !t.capturedWithLand || t.move+t.attack+t.defence+t.transportSize > 0 {
		o.lack(t.line, "a factory that moves, fights or takes hits (%s)", t.original)
		t.move, t.attack, t.defence, t.transportSize = 0, 0, 0, 0
	}
}

func (t *unitType) readSwitches() {
	o := &t.options
	add := func(key string, on bool) bool {
		if on {
			t.switches = append(t.switches, key)
		}
		return on
	}
	add("infantry", o.on("isLandTransportable") && t.domain == "land")
	add("supportable", o.on("artillerySupportable"))
	add("artillery", o.on("artillery"))
	t.blitzes = add("blitz", o.on("canBlitz") && t.domain == "land")
	add("anti-aircraft", t.gun())
	add("factory", t.factory)
	add("no-combat-move", !t.gun() && o.on("canNotMoveDuringCombatMove"))
	add("best-die", o.on("chooseBestRoll"))
	t.bombs = add("bombing", t.domain == "air" && o.on("isStrategicBomber"))
	if t.domain != "sea" {
		return
	}
	t.submarine = add("submarine", o.on("isSub"))
	add("destroyer", !t.submarine && o.on("isDestroyer"))
	t.bombards = add("bombard", o.on("canBombard"))
	if strength := o.number("bombard", 0); t.bombards && strength != 0 && strength != t.attack {
		o.reject(o.get("bombard"))
	}
}

func (c *converter) anyType(test func(*unitType) bool) bool {
	return slices.ContainsFunc(c.types.list, test)
}
