package hex

import "umpire/adjudicator/internal/rules"

// rulesVersion rises whenever the same orders and dice could give other rulings or facts.
const rulesVersion = 2

// ruleChanges is what running games are told.
func ruleChanges() []rules.RuleChange {
	return []rules.RuleChange{
		{Version: 2, Rule: "EF-10", Text: "A unit next to a supply source cannot trace straight to it if both are in an enemy zone of control, even with a friendly unit in the source."},
		{Version: 2, Rule: "NM-15", Text: "Voyages are made in the sequence written, so one that makes room in a port must stand above the one that needs it."},
	}
}
