package area

import (
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// part is a heading in a mail: NONCOMBAT, or COMBAT to go back.
type part struct{ afterDice bool }

func (h part) order(*scenario) rules.Order {
	return rules.Order{Text: lists.Either(h.afterDice, "NONCOMBAT", "COMBAT"), Heading: true}
}

func (h part) stage() StepID { return lists.Either(h.afterDice, NonCombatStep, CombatMoveStep) }

func (h part) carry(*turn, *filed) (deed, *rules.Refusal) {
	return deed{rule: "WC-1", note: lists.Either(h.afterDice, "The moves below this line wait for the dice.", "The moves below this line come before the dice.")}, nil
}
