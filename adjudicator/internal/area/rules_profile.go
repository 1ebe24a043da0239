package area

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// kindsThat names the kinds that pass a test, as in "cruiser or battleship".
func (s *scenario) kindsThat(test func(*kind) bool) string {
	return prose.Or(lists.Each(lists.Only(s.kinds, test), func(k *kind) string { return k.name }))
}

func (s *scenario) battleRule() rules.Rule {
	lifts, lifted := s.kindsThat(func(k *kind) bool { return k.fights.Artillery }), s.kindsThat(func(k *kind) bool { return k.fights.Supportable })
	sentences := []string{
		"In each round every unit rolls a die, and hits if it shows no more than its attack or defence. Both sides fire before either removes its losses.",
		when(lifts != "" && lifted != "", "Each attacking "+lifts+" raises the attack of one "+lifted+" by 1."),
	}
	sturdy := false
	for _, k := range s.kinds {
		t := k.fights
		sturdy = sturdy || t.HitPoints > 1
		sentences = append(sentences, when(t.HitPoints > 1, fmt.Sprintf("Each %s takes %d hits to destroy.", k.name, t.HitPoints)),
			when(t.AttackDice > 1, fmt.Sprintf("Each %s attacks with %s%d dice.", k.name, when(t.BestDie, "the best of "), t.AttackDice)))
	}
	return ruleOf("WC-2", "Battle", append(sentences, when(sturdy, "Reading: a damaged unit that survives is whole again after the battle."))...)
}

func (s *scenario) marchRule() rules.Rule {
	tanks := s.kindsThat(func(k *kind) bool { return k.blitzes })
	return ruleOf("WC-3", "Land movement", "A land unit must stop in the first enemy territory that it enters.",
		when(tanks != "", "Any "+tanks+" may blitz: it takes an empty enemy territory in passing and goes on. Even a lone factory or gun stops a blitz."),
		"A unit that moved or fought before the dice has no non-combat move.")
}

func (s *scenario) sailingRule() rules.Rule {
	p := s.profile
	blocker := lists.Either(p.SubmarinesBlock, "", "surface ") + lists.Either(p.TransportsBlock, "ship, even a transport", "warship") +
		when(p.SubmarinesBlock, lists.Either(p.TransportsBlock, " or a submarine", ", even a submarine"))
	return ruleOf("WC-5", "Sea movement", "A ship must stop in a zone with an enemy "+blocker+". Ships that begin their turn with one leave in the "+
		"combat move, or fight. A canal is open if your side has held all its banks since the turn began.")
}

// holdsText says what a transport carries: in the customary words, where the
// scenario's sizes come to those.
func (s *scenario) holdsText() string {
	ships, troops := lists.Only(s.kinds, func(k *kind) bool { return k.hold > 0 }), lists.Only(s.kinds, func(k *kind) bool { return k.domain == land && k.size > 0 })
	if !slices.ContainsFunc(ships, func(k *kind) bool { return k.hold != 5 }) &&
		!slices.ContainsFunc(troops, func(k *kind) bool { return k.size != lists.Either(k.fights.Infantry, 2, 3) }) {
		return "one infantry and one other land unit"
	}
	return fmt.Sprintf("as much as its room (%s) allows of land units, by their sizes (%s)",
		strings.Join(lists.Each(ships, func(k *kind) string { return fmt.Sprintf("%s %d", k.name, k.hold) }), ", "),
		strings.Join(lists.Each(troops, func(k *kind) string { return fmt.Sprintf("%s %d", k.name, k.size) }), ", "))
}

func (s *scenario) transportRule() rules.Rule {
	return ruleOf("WC-6", "Transports",
		"A transport holds "+s.holdsText()+". In a turn it unloads into a single territory, and after that neither it nor those troops move.",
		lists.Either(s.profile.DefencelessTransports, "It is the last ship to be hit, and its cargo goes down with it.",
			"It defends like any ship and can be lost first, in attack too. Its cargo goes down with it."),
		"Troops that board an ally's transport leave it on a later turn.")
}

func (s *scenario) landingRule() rules.Rule {
	p, ships := s.profile, s.kindsThat(func(k *kind) bool { return k.bombards })
	return ruleOf("WC-7", "Landings",
		"First comes any battle in the sea zone, then the bombardment, then the battle ashore. If the fleet is beaten or retreats, its troops do not land.",
		when(ships != "", "If there was no sea battle, "+lists.Either(p.BombardPerUnit, "one "+ships+" for each unit landed", "each "+ships+" there")+
			" fires once, unless you have given it a non-combat move. Those that it hits "+lists.Either(p.BombardedFireBack, "still", "do not")+" fire back."),
		lists.Either(p.OverlandRetreat, "Troops that came by sea cannot retreat.", "Only aircraft can retreat from a landing."))
}

func (s *scenario) submarineRule() rules.Rule {
	p := s.profile
	return ruleOf("WC-8", "Submarines",
		"Unless the enemy has a destroyer there, submarines fire before other units, may submerge "+
			lists.Either(p.SubmergeBeforeDice, "before any round", "after a round")+", and may pass through enemy ships.",
		when(p.SubmarinesAlwaysFire, "One that the enemy's first strike sinks still fires."),
		"They cannot hit aircraft, and aircraft "+lists.Either(p.AircraftNeedDestroyer, "hit them only with a friendly destroyer in the battle.", "can always hit them."),
		when(p.SubmarinesBlock, "One that has submerged stops no ship and no landing for the rest of the turn."),
		when(p.SubmarinesEndInClearSeas, "Their non-combat move cannot end where another ship would have to fight."),
		when(p.SubmarinesEndAnywhere, "Their non-combat move may end even beside a destroyer."))
}

func (s *scenario) flakRule() rules.Rule {
	p := s.profile
	harm := "takes a die's worth of money from its owner: at most the territory's value, " +
		lists.Either(p.RaidCapPerBomber, "for each bomber.", "for all that strike it in a turn.")
	if p.RaidsDamageFactories {
		harm = "does a die's worth of damage, up to " + when(p.RaidCapPerBomber, "the territory's value for each bomber and ") +
			"twice the territory's value in all. Each point stops one unit from being placed, until it is repaired for 1."
	}
	return ruleOf("WC-9", "Guns and bombing",
		lists.Either(p.ShotsPerGun > 0, fmt.Sprintf("Before a battle each anti-aircraft gun fires at up to %d aircraft, one shot to an aircraft.", p.ShotsPerGun),
			"Before a battle a territory's anti-aircraft guns, however many, fire one shot at each aircraft."), "A shot hits on a 1.",
		lists.Either(p.AimedFlak, "The aircraft that it was aimed at is lost.", "The owner's order of losses says which falls."),
		when(p.FlakAtOverflights, "Guns also fire at aircraft that cross their territory, in any move. Our design: the judge takes aircraft round "+
			`guns if they have the range to spare, unless you give their way with "via".`),
		lists.Either(p.GunsTakeHits, "A gun can be taken as a loss.", "A gun is never a loss, and is captured with its territory."),
		"Guns have no combat move. A bomber may raid a factory instead of fighting: it faces "+
			lists.Either(p.FactoryFlak, "one such shot from the factory itself", "the fire of any gun there")+", and then "+harm)
}

func (s *scenario) peaceRule() rules.Rule {
	p := s.profile
	neutrals := "Nothing enters a neutral or flies over it."
	if !p.NeutralsClosed {
		neutrals = "Neutrals can be attacked and fight back. They " + lists.Either(p.NeutralsBlitzed, "can be blitzed if empty", "cannot be crossed") +
			", and " + lists.Either(p.NeutralsOverflown, "can", "cannot") + " be flown over." +
			when(p.NeutralCharge > 0, " Entering one costs "+s.cash(p.NeutralCharge)+", once in a turn.")
	}
	impassable := s.names(lists.Only(slices.Collect(s.everywhere), func(z zone) bool { return s.sites[z].impassable }))
	return ruleOf("WC-14", "War and peace",
		lists.Either(slices.ContainsFunc(s.powers, func(pw *power) bool { return pw.joins > 0 }),
			"A power at peace keeps to its own land and the sea, and its land is closed to its future allies. It joins the war in the round that the "+
				"scenario sets, or as soon as an enemy enters its land or declares war on it. The scenario may let it DECLARE WAR sooner. Reading: a "+
				"power at war is at war with all of the other side that are.", "Every power is at war with all that are not of its side."),
		neutrals, when(len(impassable) > 0, "These are impassable, even to aircraft: "+prose.And(impassable)+"."))
}
