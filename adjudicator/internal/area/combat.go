package area

import "umpire/adjudicator/internal/rules"

// combatRules is what the profile, Low Luck and the technologies add to the core.
func (s *scenario) combatRules() rulebook {
	book := rulebook{options: []rules.Option{s.lowLuckSwitch()}, rules: []rules.Rule{s.lowLuckClause()}}
	if s.profile.FlakAtOverflights {
		for _, at := range []stage{combatMoveStage, nonCombatStage} {
			book.segments = append(book.segments, segment{stageNames[at], at, func(t *turn) { t.runGauntlets(at) }})
		}
	}
	if s.profile.Technology {
		book.verbs, book.rules = []verb{rocketVerb()}, append(book.rules, s.technologyClauses()...)
	}
	return book
}
