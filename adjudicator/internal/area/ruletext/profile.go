package ruletext

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// typesThat names the kinds that pass a test, as in "cruiser or battleship".
func typesThat(s *state.Scenario, test func(*state.UnitType) bool) string {
	return prose.Or(lo.Map(s.TypesWhere(test), func(k *state.UnitType, _ int) string { return k.Name }))
}

func battleRule(s *state.Scenario) rules.Rule {
	text := []string{"In each round every unit rolls a die, and hits if it shows no more than its attack or defence. Both sides fire before either removes its losses."}
	supporters, supported := typesThat(s, func(k *state.UnitType) bool { return k.Artillery }), typesThat(s, func(k *state.UnitType) bool { return k.Supportable })
	if supporters != "" && supported != "" {
		text = append(text, "Each attacking "+supporters+" raises the attack of one "+supported+" by 1.")
	}
	sturdy := false
	for _, k := range s.UnitTypes {
		if k.HitPoints > 1 {
			text, sturdy = append(text, fmt.Sprintf("Each %s takes %d hits to destroy.", k.Name, k.HitPoints)), true
		}
		if k.DefenceDice > 1 {
			text = append(text, fmt.Sprintf("Each %s defends with %d dice.", k.Name, k.DefenceDice))
		}
		if k.AttackDice > 1 && k.BestDie {
			text = append(text, fmt.Sprintf("Each %s attacks with the best of %d dice.", k.Name, k.AttackDice))
		} else if k.AttackDice > 1 {
			text = append(text, fmt.Sprintf("Each %s attacks with %d dice.", k.Name, k.AttackDice))
		}
	}
	if sturdy && !s.DamageLasts {
		text = append(text, "Reading: a damaged unit that survives is whole again after the battle.")
	}
	return core.Rule("WC-2", "Battle", text...)
}

func marchRule(s *state.Scenario) rules.Rule {
	tanks := typesThat(s, func(k *state.UnitType) bool { return k.Blitz })
	text := []string{"A land unit must stop in the first enemy territory that it enters."}
	if tanks != "" {
		text = append(text, "Any "+tanks+" may blitz: it takes an empty enemy territory in passing and goes on. "+
			lo.Ternary(s.Profile.BlitzPastFacilities, "What is captured with the ground does not stop it.", "Even a lone factory or gun stops a blitz."))
	}
	text = append(text, "A unit that moved or fought before the dice has no non-combat move.")
	return core.Rule("WC-3", "Land movement", text...)
}

func sailingRule(s *state.Scenario) rules.Rule {
	p := s.Profile
	blocker := "surface warship"
	switch {
	case p.SubmarinesBlock && p.TransportsBlock:
		blocker = "ship, even a transport or a submarine"
	case p.SubmarinesBlock:
		blocker = "warship, even a submarine"
	case p.TransportsBlock:
		blocker = "surface ship, even a transport"
	}
	return core.Rule("WC-5", "Sea movement", "A ship must stop in a zone with an enemy "+blocker+". Ships that begin their turn with one leave in the "+
		"combat move, or fight. A canal is open if your side has held all its banks since the turn began.",
		lo.Ternary(s.Board.AnyCanal, "Where several join the same seas, one is enough.", ""))
}

func transportRule(s *state.Scenario) rules.Rule {
	text := []string{"A transport holds " + s.TransportLoads() + ". In a turn it unloads into a single territory, and after that neither it nor those troops move."}
	if s.Profile.DefencelessTransports {
		text = append(text, "It is the last ship to be hit, and its cargo goes down with it.")
	} else {
		text = append(text, "It defends like any ship and can be lost first, in attack too. Its cargo goes down with it.")
	}
	if !s.Profile.UnloadsLate() {
		text = append(text, "One that sails, unloads or fights before the dice neither loads nor unloads after them.")
	}
	text = append(text, "Troops that board an ally's transport leave it on a later turn.",
		"Our design: the judge shares the troops among the transports so that all your orders can be carried out, in whichever sequence you write them.")
	return core.Rule("WC-6", "Transports", text...)
}

func landingRule(s *state.Scenario) rules.Rule {
	p, ships := s.Profile, typesThat(s, func(k *state.UnitType) bool { return k.Bombard })
	text := []string{"First comes any battle in the sea zone, then the bombardment, then the battle ashore. If the fleet is beaten or retreats, its troops do not land."}
	if ships != "" {
		firing := "each " + ships + " there"
		if p.BombardPerUnit {
			firing = "one " + ships + " for each unit landed"
		}
		answer := "do not"
		if p.BombardedFireBack {
			answer = "still"
		}
		text = append(text, "If there was no sea battle, "+firing+
			" fires once, unless you have given it a non-combat move. Those that it hits "+answer+" fire back.")
	}
	switch {
	case p.OverlandRetreat:
		text = append(text, "Troops that came by sea cannot retreat"+lo.Ternary(p.AircraftStayInLandings, ", and nor can aircraft.", "."))
	case p.AircraftStayInLandings:
		text = append(text, "Nothing can retreat from a landing.")
	default:
		text = append(text, "Only aircraft can retreat from a landing.")
	}
	if p.SubmarinesStopLoneLandings {
		text = append(text, "A landing from a zone with enemy submarines needs a warship of your own there.")
	}
	return core.Rule("WC-7", "Landings", text...)
}

func submarineRule(s *state.Scenario) rules.Rule {
	p := s.Profile
	moment := "after a round"
	if p.SubmergeBeforeDice {
		moment = "before any round"
	}
	text := []string{"Unless the enemy has a destroyer there, submarines fire before other units, may submerge " +
		moment + ", and may pass through enemy ships."}
	if p.SubmarinesWithdraw {
		text = append(text, "To submerge here means to withdraw one zone: an attacker's as in a retreat, and a defender's to a zone with no enemy that no attacker came from.")
	}
	if p.SubmarinesWithdraw && p.CorneredSubmarinesDive {
		text = append(text, "A defender's that have no such zone submerge where they are.")
	}
	if p.DefendingSubmarinesWait {
		text = append(text, "Only an attacker's fire first.")
	}
	if p.SubmarinesAlwaysFire {
		text = append(text, "One that the enemy's first strike sinks still fires.")
	}
	hit := "can always hit them."
	if p.AircraftNeedDestroyer {
		hit = "hit them only with a friendly destroyer in the battle."
	}
	text = append(text, "They cannot hit aircraft, and aircraft "+hit)
	if p.SubmarinesBlock {
		text = append(text, "One that has submerged stops no ship and no landing for the rest of the turn.")
	}
	if p.SubmarinesEndInClearSeas {
		text = append(text, "Their non-combat move cannot end where another ship would have to fight.")
	}
	if p.SubmarinesEndAnywhere {
		text = append(text, "Their non-combat move may end even beside a destroyer.")
	}
	return core.Rule("WC-8", "Submarines", text...)
}

func flakRule(s *state.Scenario) rules.Rule {
	p := s.Profile
	limit := "for all that strike it in a turn."
	if p.RaidCapPerBomber {
		limit = "for each bomber."
	}
	harm := "takes a die's worth of money from its owner: at most the territory's value, " +
		limit
	if p.RaidsUncapped {
		harm = "takes a die's worth of money from its owner."
	}
	if p.RaidsDamageFactories {
		perBomber := ""
		if p.RaidCapPerBomber {
			perBomber = "the territory's value for each bomber and "
		}
		harm = "does a die's worth of damage, up to " + perBomber +
			lo.Ternary(slices.ContainsFunc(s.UnitTypes, func(k *state.UnitType) bool { return k.Works.MaxDamage > 0 }), "the limit in FA-3", "twice the territory's value in all") + ". Each point stops one unit from being placed, until it is repaired for 1."
	}
	var text []string
	if p.ShotsPerGun > 0 {
		text = append(text, fmt.Sprintf("Before a battle each anti-aircraft gun fires at up to %d aircraft, one shot to an aircraft.", p.ShotsPerGun))
	} else {
		text = append(text, "Before a battle a territory's anti-aircraft guns, however many, fire one shot at each aircraft.")
	}
	text = append(text, "A shot hits on a 1.")
	if p.AimedFlak {
		text = append(text, "The aircraft that it was aimed at is lost.")
	} else {
		text = append(text, "The owner's order of losses says which falls.")
	}
	if p.FlakAtOverflights {
		text = append(text, "Guns also fire at aircraft that cross their territory, in "+lo.Ternary(p.NoFlakAfterDice, "the combat move", "any move")+". Our design: the judge takes aircraft round "+
			`guns if they have the range to spare, unless you give their way with "via".`)
	}
	if p.GunsTakeHits {
		text = append(text, "A gun can be taken as a loss.")
	} else {
		text = append(text, "A gun is never a loss, and is captured with its territory.")
	}
	if p.OneGunEach {
		text = append(text, "No gun may join another in a territory.")
	}
	fire := "the fire of any gun there"
	if p.FactoryFlak {
		fire = "one such shot from the factory itself"
	}
	text = append(text, "Guns have no combat move. A bomber may raid a factory instead of fighting: it faces "+
		fire+", and then "+harm)
	return core.Rule("WC-9", "Guns and bombing", text...)
}

func peaceRule(s *state.Scenario) rules.Rule {
	p := s.Profile
	neutrals := "Nothing enters a neutral or flies over it."
	if !p.NeutralsClosed {
		crossing := "cannot be crossed"
		if p.NeutralsBlitzed {
			crossing = "can be blitzed if empty"
		}
		overflight := "cannot"
		if p.NeutralsOverflown {
			overflight = "can"
		}
		charge := ""
		if p.NeutralCharge > 0 {
			charge = " Entering one costs " + s.Cash(p.NeutralCharge) + ", once in a turn."
		}
		neutrals = "Neutrals can be attacked and fight back. They " + crossing +
			", and " + overflight + " be flown over." +
			charge
	}
	impassable := s.Board.Names(s.Board.ZonesWhere(func(z state.Zone) bool { return s.Board.Sites[z].Impassable }))
	var text []string
	if slices.ContainsFunc(s.Powers, func(pw *state.Power) bool { return pw.Joins > 0 }) {
		text = append(text, "A power at peace keeps to its own land and the sea, and its land is closed to its future allies. It joins the war in the round that the "+
			"scenario sets, or as soon as an enemy enters its land or declares war on it. The scenario may let it DECLARE WAR sooner. Reading: a "+
			"power at war is at war with all of the other side that are.")
	} else if !s.HasPolitics() {
		text = append(text, "Every power is at war with all that are not of its side.")
	}
	text = append(text, neutrals)
	if len(impassable) > 0 {
		text = append(text, "These are impassable, even to aircraft: "+prose.And(impassable)+".")
	}
	return core.Rule("WC-14", "War and peace", text...)
}
