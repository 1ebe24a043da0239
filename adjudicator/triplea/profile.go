package triplea

import (
	"math"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
)

// The properties that each switch several rules on.
const (
	revisedRules     = "WW2V2"
	anniversaryRules = "WW2V3"
)

func (c *converter) raidsDamage() bool {
	return c.properties.on("Damage From Bombing Done To Units Instead Of Territories")
}

// readProfile sets every switch, so that none is left to a scenario's defaults.
func readProfile(c *converter) {
	on, p := c.properties.on, &c.profile
	readFlak(c)
	p.DefencelessTransports = on("Transport Casualties Restricted")
	p.TransportsBlock = !on("Ignore Transport In Movement")
	p.SubmarinesBlock = !on("Ignore Sub In Movement")
	p.SubmarinesAlwaysFire = on(revisedRules)
	p.SubmergeBeforeDice = on("Sub Retreat Before Battle")
	p.AircraftNeedDestroyer = on("Air Attack Sub Restricted")
	p.SubmarinesEndAnywhere = on("Subs Can End NonCombat Move With Enemies")
	p.SubmarinesEndInClearSeas = !p.SubmarinesEndAnywhere
	p.BombardPerUnit = on("Shore Bombard Per Ground Unit Restricted")
	p.BombardedFireBack = on("Naval Bombard Casualties Return Fire")
	p.OverlandRetreat = on("Partial Amphibious Retreat")

	p.RaidsDamageFactories = c.raidsDamage()
	// Umpire has these limits only for raids that take money, so they are left unread otherwise.
	perTurn := !c.raidsDamage() && on("Territory Turn Limit", "Limit SBR Damage Per Turn")
	p.RaidCapPerBomber = !c.raidsDamage() && !perTurn

	late := on("LHTR Carrier production rules")
	p.NewCarriersTakeFromLand = on("Move existing fighters to new carriers") && !late
	p.NewCarriersTakeAtSea = on("Land existing fighters on new carriers") || late
	p.NewFightersOnOldCarriers = on("Produce new fighters on old carriers") || late
	p.LateUnloading = new(!on(anniversaryRules, "Transport Restricted Unload") && !late)
	p.NoNewShipsInEnemySeas = !on(revisedRules, "Unit Placement In Enemy Seas")

	readNeutrals(c)
	p.LowLuck = on("Low Luck")
	p.LowLuckFlak = on("Low Luck for AntiAircraft")
	p.LowLuckRaids = on("Low Luck for Bombing and Territory Damage")
	readTechnologyProfile(c)
	checkFixedRules(c, perTurn)
	checkTransports(c)
}

func readNeutrals(c *converter) {
	on, p := c.properties.on, &c.profile
	// Old maps close the neutrals with a charge that nobody could pay.
	charge := c.properties.numberUpTo("neutralCharge", 0, math.MaxInt32)
	closed := on("Neutrals Are Impassable") || charge > maxNumber
	overflown, blitzed := on("Neutral Flyover Allowed"), on("Neutrals Are Blitzable")
	if p.NeutralsClosed = closed; !closed {
		p.NeutralCharge = charge
		p.NeutralsOverflown = overflown
		p.NeutralsBlitzed = blitzed
	} else if overflown && !on("Neutrals Are Impassable") {
		c.properties.reject(c.properties.get("Neutral Flyover Allowed"))
	}
}

// readFlak takes the rules of all guns from the first, since Umpire has one set.
func readFlak(c *converter) {
	on, p := c.properties.on, &c.profile
	gun, factory := representativeType(c, "anti-aircraft guns", (*unitType).isGun), representativeType(c, "factories", func(t *unitType) bool { return t.Factory })
	if gun.isGun() && !gun.flak.atRaids && !factory.flak.atRaids {
		c.unsupportedAt(gun.line, "an anti-aircraft gun that does not fire at raids, where factories do not either")
	}
	p.ShotsPerGun = gun.flak.shots
	p.AimedFlak = !on("Choose AA Casualties")
	p.GunsTakeHits = gun.isGun() && !gun.capturedWithLand
	p.FactoryFlak = factory.flak.atRaids
	alwaysOn, restricted := on("Always on AA"), on("AA Territory Restricted")
	overflights := gun.flak.atOverflights && (alwaysOn || !restricted)
	p.FlakAtOverflights = overflights
	checkFixedRule(c, overflights, "guns fire at overflights in the non-combat move too", "Always on AA")
}

// representativeType returns a blank type if none passes the test.
func representativeType(c *converter, plural string, test func(*unitType) bool) *unitType {
	types := lo.Filter(c.types.list, func(t *unitType, _ int) bool { return test(t) })
	if len(types) == 0 {
		return &unitType{}
	}
	for _, t := range types[1:] {
		if t.flak != types[0].flak || t.capturedWithLand != types[0].capturedWithLand {
			c.unsupportedAt(t.line, "%s that differ in their flak (%s and %s)", plural, types[0].original, t.original)
		}
	}
	return types[0]
}

// checkFixedRules covers the rules that both editions have, and for which Umpire
// therefore has no switch.
func checkFixedRules(c *converter, raidsCapped bool) {
	submarines := c.anyType(func(t *unitType) bool { return t.Submarine })
	carriers := c.anyType(func(t *unitType) bool { return t.CarrierCapacity > 0 })
	landings := c.anyType(func(t *unitType) bool { return t.TransportCapacity > 0 }) && c.anyType(func(t *unitType) bool { return t.Domain == battle.Air })
	checkFixedRule(c, submarines, "submarines submerge and do not retreat", "Submersible Subs")
	checkFixedRule(c, submarines, "defending submarines strike first", "Defending Subs Sneak Attack", revisedRules)
	checkFixedRule(c, carriers, "new fighters may be placed on new carriers", "Produce fighters on carriers", "LHTR Carrier production rules")
	checkFixedRule(c, carriers, "aircraft whose carrier sinks may fly one zone", "Surviving Air Move To Land", revisedRules)
	checkFixedRule(c, landings, "aircraft may retreat from a landing", "Attacker Retreat Planes", "Partial Amphibious Retreat", revisedRules)
	checkFixedRule(c, c.anyType(func(t *unitType) bool { return t.Blitz }), "a lone factory or gun stops a blitz",
		"Blitz Through Factories And AA Restricted", revisedRules)
	checkFixedRule(c, c.anyType((*unitType).isGun), "a territory may hold several guns", "Multiple AA Per Territory", revisedRules, anniversaryRules)

	multiHit := c.anyType(func(t *unitType) bool { return t.HitPoints > 1 })
	checkFixedRule(c, multiHit, "damaged units are whole again after the battle", "Units Repair Hits End Turn")
	if !multiHit || c.properties.on("Units Repair Hits End Turn") {
		c.properties.on("Units Repair Hits Start Turn") // marks it as read: no damage lasts until then
	}

	bombers := c.anyType(func(t *unitType) bool { return t.Bombing })
	if !c.raidsDamage() {
		checkFixedRule(c, bombers && !raidsCapped, "a bomber takes no more than the territory's value", "Limit SBR Damage To Factory Production", revisedRules)
	} else if bombers && c.properties.on(revisedRules) {
		c.unsupportedAt(c.properties.get(revisedRules).line, "Revised's limit on each bomber, in raids that damage factories")
	}
}

// checkTransports finds the ships that Umpire would rank otherwise than TripleA.
// To Umpire a transport is a ship that carries troops and has no attack.
func checkTransports(c *converter) {
	spared, ignored := c.properties.on("Transport Casualties Restricted"), c.properties.on("Ignore Transport In Movement")
	for _, t := range c.types.list {
		if t.TransportCapacity == 0 {
			continue
		}
		warship := t.options.on("isCombatTransport")
		if (spared || ignored) && warship != (t.Attack > 0) || spared && !warship && t.Defence > 0 {
			c.unsupportedAt(t.line, "a ship that is half transport and half warship (%s)", t.original)
		}
	}
}

// checkFixedRule is for a rule that Umpire always plays, and TripleA only if one of the
// switches is on. A map that switches the first off asks for what Umpire lacks.
// Where a map says nothing, the players are told what Umpire does.
func checkFixedRule(c *converter, matters bool, rule string, switches ...string) {
	if c.properties.on(switches...) || !matters {
		return
	}
	if entry := c.properties.get(switches[0]); entry != nil {
		c.unsupportedAt(entry.line, "the property %q switched off: in Umpire, %s", entry.name, rule)
	} else {
		c.note("The map does not set %q, but in Umpire %s.", switches[0], rule)
	}
}
