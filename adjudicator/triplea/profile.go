package triplea

import (
	"math"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/triplea/internal/gamefile"
)

// The properties that each switch several rules on.
const (
	revisedRules     = "WW2V2"
	anniversaryRules = "WW2V3"
)

const perTurnLimit = "Territory Turn Limit"

func (c *converter) hasBombers() bool { return c.anyType(func(t *unitType) bool { return t.Bombing }) }

func (c *converter) raidsDamage() bool {
	return c.properties.On("Damage From Bombing Done To Units Instead Of Territories")
}

// factoriesTakeDamage reports whether anything could do it. Umpire then has one to a territory.
func (c *converter) factoriesTakeDamage() bool {
	return c.raidsDamage() && (c.hasBombers() || c.properties.On(researchRules) && c.anyType(func(t *unitType) bool { return t.options.Has("isRocket") || t.options.Has("isAA") }))
}

// readProfile sets every switch, so that none is left to a scenario's defaults.
func readProfile(c *converter) {
	on, p := c.properties.On, &c.profile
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
	// Umpire has these limits only for raids that take money.
	perTurn := !c.raidsDamage() && on(perTurnLimit, "Limit SBR Damage Per Turn")
	capped := on(revisedRules) || !c.raidsDamage() && on("Limit SBR Damage To Factory Production")
	p.RaidCapPerBomber = !c.raidsDamage() && !perTurn && capped
	bombers := c.hasBombers()
	p.RaidsUncapped = !c.raidsDamage() && !perTurn && !capped && bombers
	if c.raidsDamage() && bombers && capped {
		c.UnsupportedAt(c.properties.Get(revisedRules).Line, "Revised's limit on each bomber, in raids that damage factories")
	}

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
	readOlderRules(c)
	checkTransports(c)
}

func readNeutrals(c *converter) {
	on, p := c.properties.On, &c.profile
	// Old maps close the neutrals with a charge that nobody could pay.
	charge := c.properties.NumberUpTo("neutralCharge", 0, math.MaxInt32)
	closed := on("Neutrals Are Impassable") || charge > gamefile.MaxNumber
	overflown, blitzed := on("Neutral Flyover Allowed"), on("Neutrals Are Blitzable")
	if p.NeutralsClosed = closed; !closed {
		p.NeutralCharge = charge
		p.NeutralsOverflown = overflown
		p.NeutralsBlitzed = blitzed
	} else if overflown && !on("Neutrals Are Impassable") {
		c.properties.Reject(c.properties.Get("Neutral Flyover Allowed"))
	}
}

// readFlak takes the rules of all guns from the first, since Umpire has one set.
func readFlak(c *converter) {
	on, p := c.properties.On, &c.profile
	gun := representativeGun(c)
	p.FactoryFlak = c.anyType(func(t *unitType) bool { return t.Factory }) && !c.anyType(func(t *unitType) bool { return t.Factory && !t.flak.atRaids })
	if gun.isGun() && !gun.flak.atRaids && !p.FactoryFlak && c.hasBombers() {
		c.UnsupportedAt(gun.line, "an anti-aircraft gun that does not fire at raids, where factories do not either")
	}
	for _, t := range c.types.List {
		t.OwnFlak = t.IsFacility() && t.flak.atRaids && (!t.Factory || !p.FactoryFlak)
	}
	p.ShotsPerGun = gun.flak.shots
	p.AimedFlak = !on("Choose AA Casualties")
	p.GunsTakeHits = gun.isGun() && !gun.capturedWithLand

	alwaysOn, restricted := on("Always on AA"), on("AA Territory Restricted")
	overflights := gun.flak.atOverflights && (alwaysOn || !restricted)
	p.FlakAtOverflights = overflights
	p.NoFlakAfterDice = overflights && !alwaysOn
	c.properties.RefuseIf(overflights, "Force AA Attacks For Last Step Of Fly Over")
	p.OneGunEach = !on("Multiple AA Per Territory", revisedRules, anniversaryRules) && gun.isGun()
}

// representativeGun returns a blank type if there is none.
func representativeGun(c *converter) *unitType {
	types := lo.Filter(c.types.List, func(t *unitType, _ int) bool { return t.isGun() })
	if len(types) == 0 {
		return &unitType{}
	}
	for _, t := range types[1:] {
		if t.flak != types[0].flak || t.capturedWithLand != types[0].capturedWithLand {
			c.UnsupportedAt(t.line, "anti-aircraft guns that differ in their flak (%s and %s)", types[0].original, t.original)
		}
	}
	return types[0]
}

// readOlderRules reads the switches whose usual setting is the later editions'. It leaves them
// so in a game that lacks the units that they are about.
func readOlderRules(c *converter) {
	on, p := c.properties.On, &c.profile
	submarines := c.anyType(func(t *unitType) bool { return t.Submarine })
	carriers := c.anyType(func(t *unitType) bool { return t.CarrierCapacity > 0 })
	aircraft := c.anyType(func(t *unitType) bool { return t.Domain == battle.Air })
	p.SubmarinesWithdraw = !on("Submersible Subs") && submarines
	p.CorneredSubmarinesDive = on("Submarines Defending May Submerge Or Retreat") && p.SubmarinesWithdraw
	if p.CorneredSubmarinesDive {
		c.Note("Defending submarines that leave a battle withdraw if they can, and submerge only if they cannot.")
	}
	p.DefendingSubmarinesWait = !on("Defending Subs Sneak Attack", revisedRules) && submarines
	p.SubmarinesStopLoneLandings = on("Submarines Prevent Unescorted Amphibious Assaults") && submarines
	p.NoNewFightersAtSea = !on("Produce fighters on carriers", "LHTR Carrier production rules") && !p.NewFightersOnOldCarriers && carriers
	p.StrandedDefendersLost = !on("Surviving Air Move To Land", revisedRules) && carriers
	p.AircraftStayInLandings = !on("Attacker Retreat Planes", "Partial Amphibious Retreat", revisedRules) && aircraft
	p.OneWayFlights = on("Kamikaze Airplanes") && aircraft
	p.BlitzPastFacilities = !on("Blitz Through Factories And AA Restricted", revisedRules) && c.anyType(func(t *unitType) bool { return t.Blitz })
}

// checkTransports finds the ships that Umpire would rank otherwise than TripleA.
// To Umpire a transport is a ship that carries troops and has no attack.
func checkTransports(c *converter) {
	spared, ignored := c.properties.On("Transport Casualties Restricted"), c.properties.On("Ignore Transport In Movement")
	for _, t := range c.types.List {
		if t.TransportCapacity == 0 {
			continue
		}
		warship := t.options.On("isCombatTransport")
		t.LostLast = spared && !warship && t.Attack+t.Defence > 0
		if ignored && warship != (t.Attack > 0) || spared && warship && t.Attack == 0 {
			c.UnsupportedAt(t.line, "a ship that is half transport and half warship (%s)", t.original)
		}
	}
}

// checkFixedRule is for a rule that Umpire always plays, and TripleA only if one of the
// switches is on. A map that switches the first off asks for what Umpire lacks.
// Where a map says nothing, the players are told what Umpire does.
func checkFixedRule(c *converter, matters bool, rule string, switches ...string) {
	if c.properties.On(switches...) || !matters {
		return
	}
	if entry := c.properties.Get(switches[0]); entry != nil {
		c.UnsupportedAt(entry.Line, "the property %q switched off: in Umpire, %s", entry.Name, rule)
	} else {
		c.Note("The map does not set %q, but in Umpire %s.", switches[0], rule)
	}
}
