// Package ruletext words the base rules and their tables for RULE and HELP, as a
// scenario's profile makes them true.
package ruletext

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/victory"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// baseRules are the core's rules, each in the words that the profile makes true.
func baseRules(s *state.Scenario) []rules.Rule {
	return []rules.Rule{
		core.Rule("WC-1", "The turn", "The powers take turns. A turn runs: purchases, combat moves, battles, non-combat moves, placement, income. Every "+
			"attack is ordered before the first die. Our design: a turn has two phases, one before the dice and one after. Moves below NONCOMBAT, "+
			"moves of troops and aircraft among friends, and PLACE orders wait for the dice, and those that are still legal are then carried out. The "+
			"second phase is left out if the first mail had a NONCOMBAT line, nothing lapsed and nothing was forgotten; if nothing is left to do; or "+
			"if there were no orders at all."),
		battleRule(s), marchRule(s),
		core.Rule("WC-4", "Aircraft", "An aircraft's move covers both the way out and the way home. It must be able to land in a territory that its side "+
			"has held since the turn began, or on a carrier with a free deck, and all your aircraft must be able to land together. Our design: the "+
			"judge lands those that you leave in the air, and sails an idle carrier to meet them if it must. An ally's aircraft on your carrier are cargo.",
			lo.Ternary(s.Profile.OneWayFlights, "In this game an attack may go where it cannot land, and those aircraft are then lost.", "")),
		sailingRule(s), transportRule(s), landingRule(s), submarineRule(s), flakRule(s),
		core.Rule("WC-10", "Retreat", "After any round the attacker may break off. Its land units or ships all go to one neighbouring place from which "+
			"at least one of them came. Aircraft fly home afterwards."),
		core.Rule("WC-11", "Standing orders", "Nobody is asked anything during a battle. Secret standing orders, for everywhere or for one place, decide "+
			"losses, retreats, submerging, and where stranded aircraft go. Without any, the cheapest unit is lost first and a loaded ship last, and an "+
			"attacker saves one land unit to take the territory.",
			"Defending aircraft whose carrier sinks "+lo.Ternary(s.Profile.StrandedDefendersLost, "are lost, unless another has room.", "may fly one zone.")),
		core.Rule("WC-12", "Placement", "A factory that you have held since the turn began places as many units as its territory is worth. Ships go into "+
			"a sea zone beside it, and count against it. Our design: what you do not place is never lost, and waits for a later turn. "+
			"If you give no order at all in a phase, as when you miss its deadline, the judge places all but factories, in your capital first."+placementTerms(s)),
		core.Rule("WC-13", "Capitals and allies", "Whoever takes a capital gets its owner's treasury. Reading: until it is freed, that power neither buys "+
			"nor collects. An ally's territory that you retake goes back to that ally, at once if it has its capital, and otherwise when the capital "+
			"is freed. Allies in one place defend as one force, but each attacks alone on its own turn.", capitalTerms(s)),
		peaceRule(s),
		core.Rule("WC-15", "Victory", victoryTerms(s)),
	}
}

func conditionRules() []rules.Rule {
	return condition.Rules("The conditions of a step's orders are judged together, as that step begins. So only non-combat moves and PLACE can depend on this turn's "+
		"battles, and a MOVE that does waits for the dice.",
		"The terms of a retreat, in an order or a standing order, also take a condition on the battle, which is judged after each round: "+
			"the round, what each side has lost or has left, and the odds. Those are the chance, in whole points, of winning by fighting to the end with the default "+
			"losses, and with a land unit left if the attack began with one. The odds on a receipt allow for the terms.")
}

// Register adds the texts of the base rules, and the tables of units, prices and canals.
func Register(r *core.Registry) {
	r.AddRules(append(baseRules(r.Scenario), conditionRules()...)...)
	r.AddTables(slices.Concat(unitTable(r.Scenario), priceTable(r.Scenario), canalTable(r.Scenario))...)
}

// capitalTerms is the part of WC-13 for the powers that do not simply have one capital.
func capitalTerms(s *state.Scenario) string {
	var sentences []string
	for _, pw := range s.Economies {
		if len(pw.Capitals) > 1 || pw.NeedsCapitals == 0 && pw.Capitals != nil {
			sentences = append(sentences, fmt.Sprintf("%s has %s. It buys and collects with %d of them, and is plundered when one falls and leaves fewer than %d.",
				pw.Subject(), prose.And(s.Board.Names(pw.Capitals)), pw.NeedsCapitals, pw.GuardedByCapitals))
		}
	}
	if burners := lo.Filter(s.Economies, func(pw *state.Power, _ int) bool { return pw.BurnsMoney }); len(burners) > 0 {
		sentences = append(sentences, "The scenario can have the treasury of "+prose.Or(state.NamePowers(burners))+" destroyed, and not taken.")
	}
	return strings.Join(sentences, " ")
}

// placementTerms is the profile's part of WC-12.
func placementTerms(s *state.Scenario) string {
	p, terms := s.Profile, ""
	switch {
	case p.NoNewFightersAtSea:
		terms += " New aircraft are placed only on land."
	case !p.NewFightersOnOldCarriers:
		terms += " New aircraft may be placed on a new carrier, but not on an old one."
	default:
		terms += " New aircraft may be placed on a carrier of your own, never on an ally's."
	}
	if p.NewCarriersTakeFromLand {
		terms += ` Aircraft in the factory's territory may board a new carrier: end its PLACE as in "with 2 fighters".`
	}
	if !p.NewCarriersTakeAtSea {
		terms += " Aircraft cannot wait at sea for a new carrier."
	}
	if p.NoNewShipsInEnemySeas {
		terms += " Nothing is placed in a sea zone with enemy units."
	}
	if unlimited := s.Board.ZonesWhere(func(z state.Zone) bool { return s.Board.Sites[z].Unlimited }); unlimited != nil {
		terms += " For its first owner, a factory in " + prose.Or(s.Board.Names(unlimited)) + " places any number."
	}
	if slices.ContainsFunc(s.UnitTypes, func(k *state.UnitType) bool { return k.Works.Builds > 0 }) {
		terms += " FA-3 has the factories whose output does not go by the territory."
	}
	for z := range s.Board.Zones {
		if builds := s.Board.Sites[z].Builds; builds != nil && *builds != s.Opening.Value(z) {
			terms += " A factory in " + s.Board.Name(z) + " places " + prose.Count(*builds, "unit") + ", whatever its value."
		}
	}
	return terms
}

// victoryTerms is the text of WC-15.
func victoryTerms(s *state.Scenario) string {
	if len(s.CitiesToWin) >= len(s.Sides) && len(s.LandToWin)+len(s.CapitalsToWin) == 0 {
		return "As a round ends, a side that holds the scenario's number of victory cities wins. After the last round, the side that holds more of them wins."
	}
	goal := "every enemy capital"
	if len(s.CitiesToWin) > 0 {
		goal = "its number of victory cities or, if the scenario gives it none, " + goal
	}
	var others strings.Builder
	for _, side := range s.Sides {
		if lo.HasKey(s.LandToWin, side) || lo.HasKey(s.CapitalsToWin, side) {
			others.WriteString("The " + side + " win with " + prose.Or(victory.Goals(s.Opening, side)) + ". ")
		}
	}
	return "As a round ends, a side wins if it holds " + goal + ". If its enemies have no capital, it must take all their land. " + others.String() +
		"After the last round, the side that holds most " + victory.Measure(s) + " wins."
}
