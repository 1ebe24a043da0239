package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// gain adds to what a technology does for some types.
func (t *technology) gain(types []schema.Text, g battle.Gain) {
	if len(types) > 0 && g != (battle.Gain{}) {
		t.Gains = append(t.Gains, schema.Gain{Units: types, Gain: g})
	}
}

func (c *converter) typesWith(option string) []schema.Text {
	return c.typesWhere(func(t *unitType) bool { return t.options.On(option) })
}

// readFixedEffects gives one of TripleA's own technologies what no attachment can take from it.
func (t *technology) readFixedEffects(c *converter) {
	on := c.properties.On
	switch t.option {
	case "superSub":
		t.gain(c.typesWhere(func(k *unitType) bool { return k.Submarine }), battle.Gain{Defence: c.profile.SuperSubmarineDefence})
	case "industrialTechnology":
		t.Prices = lowerPrices(c, "productionIndustrialTechnology")
	case "shipyards":
		if on("Use Shipyards") {
			t.Prices = lowerPrices(c, "productionShipyards")
		}
	case "improvedArtillerySupport":
		t.gain(c.typesWhere(func(k *unitType) bool {
			return k.Artillery || slices.ContainsFunc(c.supports, func(s *support) bool { return s.giver == k && s.improves })
		}), battle.Gain{Supports: 1})
	case "mechanizedInfantry":
		if riders, tanks := c.typesWith("isLandTransportable"), c.typesWith("isLandTransport"); len(riders) > 0 && len(tanks) > 0 {
			t.Gains = append(t.Gains, schema.Gain{Units: riders, RidesWith: tanks})
		}
	case "paratroopers":
		c.properties.RefuseIf(true, "Paratroopers Can Move During Non Combat")
		if troops, aircraft := c.typesWith("isAirTransportable"), c.typesWith("isAirTransport"); len(troops) > 0 && len(aircraft) > 0 {
			t.Paratroops = &schema.Paratroops{Units: troops, Aircraft: aircraft, Deep: on("Paratroopers Can Attack Deep Into Enemy Territory")}
		}
	}
}

// lowerPrices returns those of a frontier that are below the types' costs, or nil.
func lowerPrices(c *converter, frontier string) map[string]schema.Number {
	lower := lo.PickBy(offerOf(c, frontier).prices, func(t *unitType, price int) bool { return price < t.Cost })
	return lo.Ternary(len(lower) > 0, c.priceList(lower), nil)
}

// setUsualAbilities gives one of TripleA's own technologies what it does if it has no attachment.
func (t *technology) setUsualAbilities(c *converter) {
	const longRange, moreOutput, leastValue, halfPrice = 2, 2, 3, 50
	switch t.option {
	case "jetPower":
		fighters := c.typesWhere(func(k *unitType) bool { return k.Domain == battle.Air && !k.Bombing })
		t.gain(fighters, lo.Ternary(c.properties.On(anniversaryModel), battle.Gain{Attack: 1, AirAttack: 1}, battle.Gain{Defence: 1, AirDefence: 1}))
	case "superSub":
		t.gain(c.typesWhere(func(k *unitType) bool { return k.Submarine }), battle.Gain{Attack: 1})
	case "longRangeAir":
		t.gain(c.typesWhere(func(k *unitType) bool { return k.Domain == battle.Air }), battle.Gain{Move: longRange})
	case "destroyerBombard":
		t.gain(c.typesWhere(func(k *unitType) bool { return k.Destroyer }), battle.Gain{Bombard: true})
	case "aARadar":
		t.gain(c.typesWhere(func(k *unitType) bool { return k.isGun() || k.flak.atRaids }), battle.Gain{Flak: 1})
	case "heavyBomber":
		best := c.profile.HeavyBombersBestDie
		t.gain(c.typesWhere(func(k *unitType) bool { return k.Bombing }), battle.Gain{AttackDice: c.profile.HeavyBomberDice - 1, BestDie: best, BombBonus: lo.Ternary(best, 1, 0)})
	case "rocket":
		t.setRockets(c, c.typesWhere(func(k *unitType) bool { return k.options.On("isRocket", "isAA") }), 0)
	case "increasedFactoryProduction":
		t.RepairDiscount = yamlwrite.Value(halfPrice)
		t.Gains = append(t.Gains, schema.Gain{Units: c.typesWhere(func(k *unitType) bool { return k.Factory }), Builds: yamlwrite.Value(moreOutput), LeastValue: yamlwrite.Value(leastValue)})
	case "warBonds":
		t.Bonds = yamlwrite.Value(1)
	}
}

func (t *technology) setRockets(c *converter, from []schema.Text, reach int) {
	if len(from) > 0 {
		t.Rockets = &schema.Rockets{From: from, Range: yamlwrite.NonZero(reach), Salvos: c.properties.On("Rocket Attacks Per Factory Infinite")}
	}
}

// readAbilities reads a TechAbilityAttachment. Its options for single types are such as "1:fighter".
func (t *technology) readAbilities(c *converter, a *attachment) {
	best := c.profile.HeavyBombersBestDie
	for _, bonus := range []struct {
		option string
		gain   func(n int) battle.Gain
	}{
		{"attackBonus", func(n int) battle.Gain { return battle.Gain{Attack: n} }},
		{"defenseBonus", func(n int) battle.Gain { return battle.Gain{Defence: n} }},
		{"movementBonus", func(n int) battle.Gain { return battle.Gain{Move: n} }},
		{"airAttackBonus", func(n int) battle.Gain { return battle.Gain{AirAttack: n} }},
		{"airDefenseBonus", func(n int) battle.Gain { return battle.Gain{AirDefence: n} }},
		{"radarBonus", func(n int) battle.Gain { return battle.Gain{Flak: n} }},
		{"bombingBonus", func(n int) battle.Gain { return battle.Gain{BombBonus: n} }},
		{"attackRollsBonus", func(n int) battle.Gain { return battle.Gain{AttackDice: n, BestDie: best} }},
	} {
		for _, share := range readShares(c, a.All(bonus.option)) {
			t.gain(typeNames(share.types), bonus.gain(share.n))
		}
	}
	for _, entry := range a.All("unitAbilitiesGained") {
		unit, gained, _ := strings.Cut(entry.Value, ":")
		t.gain(typeNames(c.typesIn(entry.Line, unit)), battle.Gain{Blitz: strings.Contains(gained, "canBlitz"), Bombard: strings.Contains(gained, "canBombard")})
	}
	least := yamlwrite.NonZero(a.Number("minimumTerritoryValueForProductionBonus", 0))
	for _, share := range readShares(c, a.All("productionBonus")) {
		t.Gains = append(t.Gains, schema.Gain{Units: typeNames(share.types), Builds: yamlwrite.NonZero(max(0, share.n)), LeastValue: least})
		a.RefuseIf(share.n < 0, "productionBonus")
	}
	const mostDiscount = 99
	t.RepairDiscount, t.Bonds = yamlwrite.NonZero(a.NumberUpTo("repairDiscount", 0, mostDiscount)), yamlwrite.NonZero(a.NumberUpTo("warBondDiceNumber", 0, battle.MaxDice))
	for _, share := range readShares(c, a.All("rocketDiceNumber")) {
		a.RefuseIf(share.n != 1, "rocketDiceNumber")
		t.setRockets(c, typeNames(share.types), a.Number("rocketDistance", 0))
	}
	t.readAirborne(c, a)
}

func (t *technology) readAirborne(c *converter, a *attachment) {
	list := func(option string) []schema.Text { return typeNames(c.typesListed(&a.Settings, option)) }
	troops := &schema.Paratroops{
		Units: list("airborneTypes"), Bases: list("airborneBases"), Range: yamlwrite.NonZero(a.Number("airborneDistance", 0)),
		JoinOnly: c.properties.On("Airborne Attacks Only In Existing Battles"), Deep: true,
	}
	shares := readShares(c, a.All("airborneCapacity"))
	a.RefuseIf(len(shares) > 1, "airborneCapacity")
	if a.On("airborneForces") && len(shares) > 0 && shares[0].n > 0 && len(troops.Units) > 0 && len(troops.Bases) > 0 {
		troops.Each, t.Paratroops = yamlwrite.Value(shares[0].n), troops
	}
}
