package core

import (
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// Heading is a heading in a mail: NONCOMBAT, or COMBAT to go back.
type Heading struct{ AfterDice bool }

// Order implements Command.
func (h Heading) Order(*state.Scenario) rules.Order {
	text := "COMBAT"
	if h.AfterDice {
		text = "NONCOMBAT"
	}
	return rules.Order{Text: text, Heading: true}
}

// Step implements Command.
func (h Heading) Step() StepID {
	if h.AfterDice {
		return NonCombatStep
	}
	return CombatMoveStep
}

// PartOfTurn is none, so that any turn can have a heading.
func (Heading) PartOfTurn() StepID { return "" }

// Execute implements Command.
func (h Heading) Execute(*Turn, *ParsedOrder) (Result, *rules.Refusal) {
	note := "The moves below this line come before the dice."
	if h.AfterDice {
		note = "The moves below this line wait for the dice."
	}
	return Result{Rule: "WC-1", Note: note}, nil
}
