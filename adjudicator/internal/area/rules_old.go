package area

import "umpire/adjudicator/internal/kernel"

func coreClauses() []kernel.Rule {
	return []kernel.Rule{
		ruleText("WC-1", "The turn", "The powers take turns. A turn runs: purchases, combat moves, battles, non-combat moves, placement, income. Every "+
			"attack is ordered before the first die. Our own design: a turn has two phases, one before the dice and one after. Moves below NONCOMBAT, "+
			"moves of troops and aircraft among friends, and PLACE orders wait for the dice, and those that are still legal are then carried out. The "+
			"second phase is left out if the first mail had a NONCOMBAT line, nothing lapsed and nothing was forgotten; if nothing is left to do; or "+
			"if there were no orders at all."),
		ruleText("WC-2", "Battle", "In each round every unit rolls a die, and hits if it shows no more than its attack or defence. Both sides fire before "+
			"either removes its losses. Each attacking artillery raises one infantry's attack by 1. A battleship sinks at its second hit. "+
			"Reading: one that survives is whole again after the battle."),
		ruleText("WC-3", "Land movement", "A land unit must stop in the first enemy territory that it enters. A tank may blitz: it takes an empty enemy "+
			"territory in passing and goes on. Even a lone factory or gun stops a blitz. A unit that moved or fought before the dice has no non-combat move."),
		ruleText("WC-4", "Aircraft", "An aircraft's move covers both the way out and the way home. It must be able to land in a territory that its side "+
			"has held since the turn began, or on a carrier with a free deck, and all your aircraft must be able to land together. Our own design: the "+
			"judge lands those that you leave in the air, and sails an idle carrier to meet them if it must. An ally's aircraft on your carrier are cargo."),
		ruleText("WC-5", "Sea movement", "A ship must stop in a zone with an enemy surface warship. Ships that begin their turn with one leave in the "+
			"combat move, or fight. A canal is open if your side has held all its banks since the turn began."),
		ruleText("WC-6", "Transports", "A transport holds one infantry and one other land unit. In a turn it unloads into a single territory, and after "+
			"that neither it nor those troops move. It is the last ship to be hit, and its cargo goes down with it. Troops that board an ally's "+
			"transport leave it on a later turn."),
		ruleText("WC-7", "Landings", "First comes any battle in the sea zone, then the bombardment, then the battle ashore. If the fleet is beaten or "+
			"retreats, its troops do not land. If there was no sea battle, one battleship or cruiser for each unit landed fires once, unless you have "+
			"given it a non-combat move. Troops that came by sea cannot retreat."),
		ruleText("WC-8", "Submarines", "Unless the enemy has a destroyer there, submarines fire before other units, may submerge, and may pass through "+
			"enemy ships. They cannot hit aircraft, and aircraft hit them only with a friendly destroyer in the battle."),
		ruleText("WC-9", "Guns and bombing", "Before a battle each anti-aircraft gun fires at up to three aircraft, one shot to an aircraft, and hits on "+
			"a 1. Guns have no combat move. A bomber may raid a factory instead of fighting: it faces one such shot, and then does a die's worth of "+
			"damage, up to twice the territory's value in all. Each point stops one unit from being placed, until it is repaired for 1."),
		ruleText("WC-10", "Retreat", "After any round the attacker may break off. Its land units or ships all go to one neighbouring place from which "+
			"at least one of them came. Aircraft fly home afterwards."),
		ruleText("WC-11", "Standing orders", "Nobody is asked anything during a battle. Secret standing orders, for everywhere or for one place, decide "+
			"losses, retreats, submerging, and where stranded aircraft go. Without any, the cheapest unit is lost first and a loaded ship last, and an "+
			"attacker saves one land unit to take the territory. Defending aircraft whose carrier sinks may fly one zone."),
		ruleText("WC-12", "Placement", "A factory that you have held since the turn began places as many units as its territory is worth. Ships go into "+
			"a sea zone beside it, and count against it. Our own design: what you do not place is never lost, and waits for a later turn. "+
			"If you give no order at all in a phase, as when you miss its deadline, the judge places all but factories, in your capital first."),
		ruleText("WC-13", "Capitals and allies", "Whoever takes a capital gets its owner's treasury. Reading: until it is freed, that power neither buys "+
			"nor collects. An ally's territory that you retake goes back to that ally, at once if it has its capital, and otherwise when the capital "+
			"is freed. Allies in one place defend as one force, but each attacks alone on its own turn."),
		ruleText("WC-14", "War and peace", "A power at peace keeps to its own land and the sea, and its land is closed to its future allies. It joins "+
			"the war in the round that the scenario sets, or as soon as an enemy enters its land or declares war on it. The scenario may let it "+
			"DECLARE WAR sooner. Reading: a power at war is at war with all of the other side that are. Neutrals can be attacked and fight back, but "+
			"cannot be crossed or flown over."),
		ruleText("WC-15", "Victory", "As a round ends, a side that holds the scenario's number of victory cities wins. After the last round, the side "+
			"that holds more of them wins."),
	}
}
