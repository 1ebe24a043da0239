package area

import "umpire/adjudicator/internal/rules"

// part is a heading in a mail: NONCOMBAT, or COMBAT to go back.
type part struct{ afterDice bool }

func (h part) order(*scenario) rules.Order {
	text := "COMBAT"
	if h.afterDice {
		text = "NONCOMBAT"
	}
	return rules.Order{Text: text, Heading: true}
}

func (h part) stage() StepID {
	if h.afterDice {
		return NonCombatStep
	}
	return CombatMoveStep
}

func (h part) carry(*turn, *filed) (deed, *rules.Refusal) {
	note := "The moves below this line come before the dice."
	if h.afterDice {
		note = "The moves below this line wait for the dice."
	}
	return deed{rule: "WC-1", note: note}, nil
}
