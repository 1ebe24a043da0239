package core

import (
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// Command is the meaning of one order.
type Command interface {
	// Order spells it out. Reading that text gives the same command back.
	Order() rules.Order
	Step() Step
	// Plan judges it and, unless it is refused, enters it in the impulse.
	Plan(*Impulse, *ParsedOrder) *rules.Refusal
}

// ClashAdviser is a [Command] with advice for when an earlier order has already
// claimed its unit.
type ClashAdviser interface {
	ClashAdvice() string
}

// Step is a part of an impulse. Orders run by step, however they are listed (SB-1).
type Step int

// The steps, in the sequence of play.
const (
	ReconStep Step = iota
	MoveStep
	RebaseStep
	YardStep
	RaidStep
	SearchStep
)

// ParsedOrder is an order with its meaning and its verdict.
type ParsedOrder struct {
	rules.Order
	command   Command
	condition condition.Condition
	verdict   rules.Verdict
}

// Action is something that a unit does. It completes "it cannot ...".
type Action string

// The actions, besides raids.
const (
	Moving           Action = "move"
	Searching        Action = "start or aid a search"
	Rebasing         Action = "rebase"
	RebasingToEscort Action = "rebase to an escorting carrier"
	Escorting        Action = "take up escort"
	Reconnoitring    Action = "fly a reconnaissance"
)

// MoveClaim is the claim of any order that uses up a unit's one move.
func MoveClaim(u *state.Unit) []string { return []string{"move of " + u.Name} }
