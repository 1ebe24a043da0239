package area

import "umpire/adjudicator/internal/rules"

// rulesVersion rises whenever the same orders and dice could end otherwise.
const rulesVersion = 3

// ruleChanges is what running games are told.
func ruleChanges() []rules.RuleChange {
	return []rules.RuleChange{
		{Version: 3, Rule: "WC-6", Text: "Troops are shared among the transports so that all your orders work, in any sequence. " +
			"Except in Revised, a transport that sails or unloads before the dice neither loads nor unloads after them."},
		{Version: 3, Rule: "WC-10", Text: "Transports follow an order to retreat even if only transports are left against them."},
		{Version: 3, Rule: "WC-12", Text: "New aircraft cannot be placed on an ally's carrier."},
		{Version: 3, Rule: "MM-2", Text: "Each route's number of freighters binds. A new ship goes to a route that is short, and only a spare or a prize changes its route at will."},
		{Version: 3, Rule: "MM-12", Text: "Every freighter that is lost costs its share of income at least once, even if it is replaced at once."},
		{Version: 3, Rule: "MM-14", Text: "Arms are unloaded as the sender's next turn after their arrival begins, and can be sunk until then. " +
			"Except as aid, they wait until all powers are at war, unless the gamemaster sets arms-need-all-at-war off."},
	}
}
