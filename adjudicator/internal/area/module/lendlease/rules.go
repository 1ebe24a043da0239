package lendlease

import (
	"fmt"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// ruleTexts has, on another map than the world's, the scenario's own powers and sums.
func (t *config) ruleTexts(s *state.Scenario) []rules.Rule {
	texts := map[string]string{
		"IN-13": fmt.Sprintf("Money passes between powers only by LEND. It is set aside when you buy, %d a turn at most, and goes aboard at one of your "+
			"factories, %d to a transport, which carries nothing else. The judge sails it with whatever movement you leave it. It is the ally's once it "+
			"is unloaded at that ally's factory, and is lost if the ship sinks.", t.maxPerTurn, t.perShip),
		"IN-14": "Your land units may not enter an ally's territory, and your aircraft may cross it but not land.",
		"IN-16": "An ally's territory that you retake returns to its first owner, who may not enter while your land units are there, unless you are " +
			"open to each other. There is no choice about it, and the liberator may stay or leave but bring in nothing more.",
		"IN-17": "", "IN-18": "",
	}
	if len(t.partners) > 1 {
		texts["IN-14"] += " But allies among these are open to each other: " + prose.And(module.PowerNames(t.partners)) + "."
	}
	if t.keeper != nil {
		texts["IN-17"] = t.keeper.Subject() + " keeps whatever it takes, even what began as an ally's."
		texts["IN-18"] = "Land that began with " + t.keeper.Name + " goes back to it whichever ally retakes it."
	}
	return module.Retell(s, worldRules(), texts, map[string]string{"IN-17": "Conquests kept", "IN-18": "Land given back"})
}

// lendingExample is a LEND between the first allies that have factories on a coast.
func (t *config) lendingExample(p *state.Position) string {
	const world = "LEND 12 from Eastern USA to UK"
	if module.IsWorld(p.Scenario) {
		return world
	}
	for _, from := range coastalFactories(p, func(*state.Power) bool { return true }) {
		if to := coastalFactories(p, func(pw *state.Power) bool { return pw != p.Owner(from) && p.SameSide(pw, p.Owner(from)) }); len(to) > 0 {
			return lendOrder{t.perShip, from, to[0]}.Order(p.Scenario).Text
		}
	}
	return world
}

func worldRules() []rules.Rule {
	return []rules.Rule{
		core.Rule("IN-13", "Lend lease", "Money passes between powers only by LEND. It is set aside when you buy, 12 a turn at most, and goes aboard at "+
			"one of your factories, 6 to a transport. It is the ally's once it is unloaded at that ally's factory, and is lost if the ship sinks. Our "+
			"design: such a transport carries nothing else, and the judge sails it with whatever movement you leave it. If the factory falls, "+
			"it makes for the nearest one of your side."),
		core.Rule("IN-14", "Closed borders", "Your land units may not enter an ally's territory, and your aircraft may cross it but not land. Only the UK "+
			"and the USA are open to each other."),
		core.Rule("IN-15", "Allies at sea", "Allied ships may share a zone, but nobody boards an ally's transport or lands on its carrier."),
		core.Rule("IN-16", "Liberation", "An ally's territory that you retake returns to its first owner, who may not enter while your land units are "+
			"there; the UK and the USA may mix. If Japan retakes the Ukraine it is German again, and closed to Germany until the Japanese go. "+
			"Reading: there is no choice about it, and the liberator may stay or leave but bring in nothing more."),
		core.Rule("IN-17", "Soviet conquests", "The USSR keeps whatever it takes. If Germany takes Persia from the UK and the USSR takes it from Germany, "+
			"it is Soviet, though it gives the USSR no manpower."),
		core.Rule("IN-18", "Soviet soil", "Land that began Soviet goes back to the USSR whichever Ally retakes it, as when the UK drives Germany from Archangel."),
	}
}
