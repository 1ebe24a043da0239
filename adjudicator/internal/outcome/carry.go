package outcome

import (
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// News of the play that came after an overruled phase.
type (
	// LaterPlay tells what becomes of it, before CONFIRM or after.
	LaterPlay struct {
		// Kept lists the closed phases that the change does not touch.
		Kept []KeptPhase
		// Repeated has the commands of the adjustments that are made again, and
		// NotRepeated the refusals of those that cannot be.
		Repeated    []string
		NotRepeated []view.Ruling
		// Changes is how the position differs, at the point where play goes on.
		Changes []rules.Change
		// Partial is set if fog may hide some.
		Partial bool

		// Open is the phase that waits on as it was, if every phase is kept. NewSecret is
		// set if new dice have revealed its secret.
		Open      *KeptPhase
		NewSecret bool

		// Touch is nil if every phase is kept. Without Open, play Resumes with a new phase,
		// unless the game is over. That has the orders of the phase Redrafted, or of none.
		Touch     *Touch
		Resumes   *game.Phase
		Redrafted int
		Abandoned PhasesAbandoned
	}
	// LaterPlayAtStake stands for LaterPlay in a question that cannot foretell it.
	LaterPlayAtStake struct {
		Closed []int
		Open   *game.Phase
	}
	// OtherRules lists the phases of an OVERRULE that another version of the rules decided.
	OtherRules struct{ Phases []int }
	// DoneAwaited tells a seat whose orders an OVERRULE cut short that the phase waits only for it.
	DoneAwaited struct{ Seat string }
)

// KeptPhase is a phase that is carried forward from one number to another.
type KeptPhase struct {
	Was, Now int
	Name     string
}

// Touch is how a change touches a later phase, as far as one reader may know.
type Touch struct {
	Phase *game.Phase
	Cause TouchCause
	// Seats are those with an order that is no longer legal, and Illegal has the refusals.
	Seats   string
	Illegal []view.Ruling
	// Was has the first rulings that come out otherwise or not at all, and Now those that
	// there would be instead. Either may be empty. Blind is set if they were worked out
	// without some standing orders.
	Was, Now []view.Ruling
	Blind    bool
}

// TouchCause is why a phase cannot be kept.
type TouchCause int

// The causes.
const (
	OtherPhase TouchCause = iota + 1 // the position asks for another phase, or for none
	AdjustmentRefused
	OrderIllegal
	OtherOutcome
)

func (LaterPlay) news()        {}
func (LaterPlayAtStake) news() {}
func (OtherRules) news()       {}
func (DoneAwaited) news()      {}
