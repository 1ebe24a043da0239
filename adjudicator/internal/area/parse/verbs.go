package parse

import (
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
)

func baseVerbs() []core.Verb {
	return []core.Verb{
		{Verb: core.NewVerb("BUY", "Buys units, to be placed at the end of the turn. A BUY in a later mail replaces it.", []string{"PURCHASE", "BUILD", "BOUGHT"},
			"BUY 3 infantry, 1 tank"), Read: readPurchase},
		{Verb: core.NewVerb("MOVE", `Moves units. A move to the enemy is an attack. The judge finds the way, the transports ("by sea") and the landing `+
			`places, unless you give them with "via" and "land". Troops board by moving to a sea zone, and land by moving from it.`,
			[]string{"SEND", "FLY", "SAIL", "LOAD", "UNLOAD", "BLITZ"},
			"MOVE 3 inf, 1 art from Poland to Ukraine", "MOVE 2 fighters from East Germany to Ukraine via Poland land Poland",
			"MOVE 1 inf, 1 tank from UK to Norway by sea", "3 infantry moved from Karelia to West Russia"), Read: ReadMove},
		{Verb: core.NewVerb("ATTACK", "Says when an attack breaks off, and can name its units too.", []string{"INVADE"},
			"ATTACK Ukraine retreat when 2 land units left", "ATTACK Ukraine with 3 inf from Poland and 1 tank from Romania"), Read: StrikeVerb(state.Attacking)},
		{Verb: core.NewVerb("BOMB", "Sends bombers against a factory.", []string{"SBR"}, "BOMB UK with 2 bombers from West Germany"), Read: StrikeVerb(state.Bombing)},
		{Verb: core.NewVerb("NONCOMBAT", "On a line of its own, makes the moves below it wait for the dice; COMBAT goes back. Before a MOVE, either "+
			"word applies to that move alone.", []string{"NCM", "COMBAT"}, "NONCOMBAT"), Read: nil},
		{Verb: core.NewVerb("PLACE", "Places what you have bought. Ships go into a sea zone beside a factory.", []string{"DEPLOY", "MOBILISE", "MOBILIZE", "PUT"},
			"PLACE 3 infantry, 1 tank in East Germany"), Read: readLaunch},
		{Verb: core.NewVerb("REPAIR", "Mends a bombed factory, at 1 for each point of damage. REPAIR all mends every one.", nil, "REPAIR 3 in West Germany"), Read: readRepair},
		{Verb: core.NewVerb("DECLARE", "Ends your own peace, or that of a power of the other side.", nil, "DECLARE WAR", "DECLARE WAR on USA"), Read: readDeclaration},
	}
}

// Register adds the orders of the base rules.
func Register(r *core.Registry) {
	r.AddVerbs(baseVerbs()...)
	r.NearMisses = append(r.NearMisses, baseNearMisses()...)
}

// RocketVerb is ROCKET, for a profile that has technologies.
func RocketVerb() core.Verb {
	return core.Verb{Verb: core.NewVerb("ROCKET", "Fires a gun's rocket at an enemy factory, once you have the technology.", []string{"LAUNCH"},
		"ROCKET Germany from United Kingdom"), Read: readRocket}
}
