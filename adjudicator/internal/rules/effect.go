package rules

import "umpire/adjudicator/view"

// TagLapsed is the tag of a ruling on an order that the dice made impossible.
const TagLapsed = "order lapsed"

// Effect is what a fact does to one seat. A report opens with the reader's.
type Effect struct {
	Seat Seat
	Kind EffectKind
	// Name is a unit's own, if Count is 0. Otherwise it is what is counted, and
	// Plural is for more than one. A place that changes hands has neither. For a
	// Milestone, Name says what the seat did: "went to war".
	Name, Plural string
	// Unit tells a counted unit from others of its Name, if its damage lasts.
	Unit int
	// For is what Money is paid for, if that is known.
	For string
	// ForGround is set where a battle is Fought to take its place, as a raid or one at sea is not.
	ForGround bool
	// Count is below 0 for money that is paid, and for units that arrive from a place
	// which the same ruling has taken them from, and so are not Destroyed after all.
	Count int
	// Place is where it happened, if anywhere, and At is that place on the map.
	Place string
	At    view.Point
}

// EffectKind is what becomes of the subject of an Effect.
type EffectKind int

// The kinds, in the sequence in which a report tells them.
const (
	Milestone EffectKind = iota
	PlaceLost
	Destroyed
	Damaged
	Retreated
	PlaceWon
	Arrived
	// PlacedUnasked is Arrived, for purchases that no order placed. A report tells the
	// two apart, by Deployed.
	PlacedUnasked
	Money

	// The rest are no gain or loss. They let a report sum up battles and moves.

	// Fought is a seat's part in a battle, on either side. The ruling's seat is the attacker.
	Fought
	// Moved has the place that a unit reaches, and Departed one that it leaves for its base.
	Moved
	Departed
	// Deployed is a purchase that stops waiting to be placed.
	Deployed
)

// Reporter is a Position that can say what a fact means to the seats.
type Reporter interface {
	// Effects is given a fact that is about to be applied, and may name something unknown.
	Effects(Fact) []Effect
}

// Effects returns what a fact is about to do, or nothing if the position is no Reporter.
func Effects(p Position, fact Fact) []Effect {
	if reporter, ok := As[Reporter](p); ok {
		return reporter.Effects(fact)
	}
	return nil
}
