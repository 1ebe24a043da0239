package area

import (
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func ruleText(id, title, text string) rules.Rule {
	return rules.Rule{ID: id, Title: title, Text: text}
}

// ruleOf makes a rule of those of its sentences that are not empty.
func ruleOf(id, title string, sentences ...string) rules.Rule {
	return ruleText(id, title, prose.Join(" ", sentences...))
}

// clauses are the core's rules, each in the words that the profile makes true.
func (s *scenario) clauses() []rules.Rule {
	return []rules.Rule{
		ruleText("WC-1", "The turn", "The powers take turns. A turn runs: purchases, combat moves, battles, non-combat moves, placement, income. Every "+
			"attack is ordered before the first die. Our design: a turn has two phases, one before the dice and one after. Moves below NONCOMBAT, "+
			"moves of troops and aircraft among friends, and PLACE orders wait for the dice, and those that are still legal are then carried out. The "+
			"second phase is left out if the first mail had a NONCOMBAT line, nothing lapsed and nothing was forgotten; if nothing is left to do; or "+
			"if there were no orders at all."),
		s.battleRule(), s.marchRule(),
		ruleText("WC-4", "Aircraft", "An aircraft's move covers both the way out and the way home. It must be able to land in a territory that its side "+
			"has held since the turn began, or on a carrier with a free deck, and all your aircraft must be able to land together. Our design: the "+
			"judge lands those that you leave in the air, and sails an idle carrier to meet them if it must. An ally's aircraft on your carrier are cargo."),
		s.sailingRule(), s.transportRule(), s.landingRule(), s.submarineRule(), s.flakRule(),
		ruleText("WC-10", "Retreat", "After any round the attacker may break off. Its land units or ships all go to one neighbouring place from which "+
			"at least one of them came. Aircraft fly home afterwards."),
		ruleText("WC-11", "Standing orders", "Nobody is asked anything during a battle. Secret standing orders, for everywhere or for one place, decide "+
			"losses, retreats, submerging, and where stranded aircraft go. Without any, the cheapest unit is lost first and a loaded ship last, and an "+
			"attacker saves one land unit to take the territory. Defending aircraft whose carrier sinks may fly one zone."),
		ruleText("WC-12", "Placement", "A factory that you have held since the turn began places as many units as its territory is worth. Ships go into "+
			"a sea zone beside it, and count against it. Our design: what you do not place is never lost, and waits for a later turn. "+
			"If you give no order at all in a phase, as when you miss its deadline, the judge places all but factories, in your capital first."+s.placementTerms()),
		ruleText("WC-13", "Capitals and allies", "Whoever takes a capital gets its owner's treasury. Reading: until it is freed, that power neither buys "+
			"nor collects. An ally's territory that you retake goes back to that ally, at once if it has its capital, and otherwise when the capital "+
			"is freed. Allies in one place defend as one force, but each attacks alone on its own turn."),
		s.peaceRule(),
		ruleText("WC-15", "Victory", s.victoryTerms()),
	}
}
