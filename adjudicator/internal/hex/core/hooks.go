package core

import (
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// Hooks are the points at which modules bear on the core's rules for a turn.
// Those in a list are called in the sequence of the list of modules.
type Hooks struct {
	// TraceSupply replaces what comes of being in or out of supply (HX-8).
	TraceSupply family.Single[func(*Turn)]
	// MarkFront changes the front of the turn's side, as the game's options have it.
	MarkFront []func(*Turn, terrain.Front)
	// UnitStatus says what a module lets a unit do, and where that takes it.
	// Refusals quote it too, for a unit that cannot walk.
	UnitStatus []func(*Turn, *state.Unit) (text string, places []terrain.Place)

	// Supports add to the strengths in a battle.
	Supports []func(*Turn, Battle) Support
	// Modifiers each add to a battle's die. The battle has the modifiers so far.
	Modifiers []func(*Turn, Battle) Modifier
	// ForecastNotes each say what the enemy's standing orders could do to a battle, or nothing.
	ForecastNotes []func(*Turn, Battle) string
	// BeforeRoll lets the defender react to a battle, which is then weighed again.
	// It is not called in a dry run.
	BeforeRoll []func(*Turn, *ParsedOrder, Battle)
	// BattleTags gives the tag of a battle that has a modifier, by its reason.
	BattleTags map[string]string

	// Events are what else conditions can ask about (CO-1).
	Events []Event

	// Pause describes the phase that follows when a step sets Position.Paused.
	Pause family.Single[Pause]
}

// Pause is a second phase in a side's turn, which plays it on from AfterCombat.
type Pause struct {
	// Name and Task are for the prompt.
	Name, Task string
	// Admit refuses the orders that do not belong in the phase.
	Admit func(order.Command) *rules.Refusal
}
