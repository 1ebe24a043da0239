// Package rules is the contract between the engine and a rule family: what a
// family implements, and the orders, rulings and facts that pass between them.
//
// A position holds no secrets. Whatever is secret (filed orders, standing orders,
// the key of the dice) stays with the game, and a family gets only the asker's part
// of it, in a SeatContext. Only Resolve sees it all. So no check, refusal, route
// or stand-in can betray another seat's secrets. Under fog of war the game's position does
// hold secrets, and all but Resolve and Adjust get only what one seat sees of it: see [Fogged].
//
// Nothing here or in a family may do I/O, read a clock, keep global state or
// depend on the order of a map.
package rules

import (
	"time"

	"umpire/adjudicator/view"
)

// Scenario is a parsed scenario. It never changes, and games share it. It may
// also be an OddsCalculator.
type Scenario interface {
	Info() *ScenarioInfo
	// Open returns the position before the first phase.
	Open() Position
	// Decode reads a stored fact, of any version that was ever released.
	Decode(kind string, version int, data []byte) (Fact, error)
}

// Position is a game in progress, as one rule family sees it. These methods are
// all that a family must have; optional.go has the rest. The errors of Parse,
// ParseStanding and Adjust are of type *Refusal.
type Position interface {
	// Apply takes in one fact. Nothing else changes a position. It judges
	// nothing, and fails only on a fact that names something unknown.
	Apply(Fact) error
	Clone() Position
	// Prompt says who is to act, or how the game ended.
	Prompt(Options) Prompt
	// Ledger lists the whole position, in a fixed order. Positions with equal
	// ledgers play alike.
	Ledger() []Entry

	// Parse reads one line as orders, for any seat at any time. A line for
	// several named units may become an order for each. It needs only the
	// manual's spellings, and returns ErrNoOrder for a line with none of its verbs.
	// A player's lines reach it through sentence.Read.
	Parse(seat Seat, line string) ([]Order, error)
	// ParseStanding reads the words after STANDING.
	ParseStanding(seat Seat, line string) (Standing, error)
	// Check judges a seat's orders as a whole, and returns a verdict for each.
	// Of two that conflict, the later is refused. The accepted ones are legal
	// together without the refused ones.
	Check(SeatContext, []Order) []Verdict
	// Resolve plays the open phase to the next prompt. Its orders have passed
	// Check; a seat with none holds its ground.
	Resolve(*Resolution)
	// Adjust reads the words after a gamemaster's ADJUST. It returns what is
	// done, as a sentence, and the facts that do it.
	Adjust(line string) (string, []Fact, error)

	// Describe lays out the position for one seat's report. A turn's report leaves to
	// its attachment each section that has no view.Priority.
	Describe(SeatContext) []view.Section
}

// Seat is a player's part in a game, in lower case: "japan".
type Seat string

// SeatContext is all that one seat knows besides the position.
type SeatContext struct {
	// Seat is empty for the public.
	Seat    Seat
	Options Options
	// Standing and Orders are the seat's own.
	Standing StandingOrders
	Orders   []Order
	// Recent holds the facts that the report covers, oldest first.
	Recent []Fact
	// WantsOdds asks Check to add the chances of the fighting to its notes, which takes time.
	WantsOdds bool
}

// Prompt is the phase that a position waits for.
type Prompt struct {
	Turn int
	// Name is "turn 3, Japan". Date, if any, is the game's own: "18 December 1941".
	Name, Date string
	Acting     []Duty
	// Continues is set when the phase is not the first of its seat's turn, so
	// that it shares the deadline of the one before.
	Continues bool
	// TimeToAnswer is set if the phase is a question in the middle of a battle.
	TimeToAnswer time.Duration
	// TurnsLeft is the most seats' turns that remain, with this one, or 0 if there is no limit.
	TurnsLeft int
	// End is set, and Acting is empty, once the game is decided.
	End *End
}

// Duty is one seat's part in a phase.
type Duty struct {
	Seat Seat
	// Task is a sentence that says what is wanted.
	Task string
	// Optional is set where having no orders is usual, as at set-up, so that
	// DONE with nothing on file raises no doubt.
	Optional bool
}

// End is how a game was decided.
type End struct {
	// Winner is a side, or empty for a draw.
	Winner string `json:"winner,omitempty"`
	Text   string `json:"text"`
}
