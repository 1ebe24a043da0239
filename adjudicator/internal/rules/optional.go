package rules

import (
	"math/rand/v2"

	"umpire/adjudicator/view"
)

// Mapper is a Position that can be drawn.
type Mapper interface {
	// Map draws the position, with the context's recent facts and its orders.
	Map(SeatContext) *view.Map
}

// FormWriter is a Position that can list a seat's choices.
type FormWriter interface {
	// Form returns what an acting seat can order, and its view.Report.Form.
	Form(SeatContext) ([]view.Section, []string)
}

// Answerer is a Position that takes questions about a unit, a place or an attack.
type Answerer interface {
	// Answer replies to STATUS, MAP or ODDS with words after it. Its error is a
	// *Refusal.
	Answer(c SeatContext, question Question, words string) ([]view.Section, error)
}

// Question is a command that a family answers.
type Question string

// The questions.
const (
	AskStatus Question = "STATUS"
	AskMap    Question = "MAP"
	AskOdds   Question = "ODDS"
)

// Measurer is a Position that has figures for graphs.
type Measurer interface {
	// Gauges measures the position: strength, income, points.
	Gauges(Options) []Gauge
}

// Gauge is one seat's figure in the graph of that Name.
type Gauge struct {
	Name  string
	Seat  Seat
	Value int
	// Alliance names the figure's owner, if that is several seats. Seat is then the first of them.
	Alliance string
}

// Tracer is a Position whose battles take several rulings.
type Tracer interface {
	// Consequences is given the outcomes of a phase, with their facts, and returns the
	// indexes of the later ones that followed from one of them. It must go by what
	// every release has stored of a ruling.
	Consequences(outcomes []Ruling, of int) []int
}

// Player is a Position that can play a seat.
type Player interface {
	// StandIn writes an acting seat's turn as a player would: order lines and
	// STANDING lines, without DONE.
	StandIn(SeatContext, *rand.Rand) []string
}

// Watcher is a Position that knows which changes matter to an order filed ahead.
type Watcher interface {
	// Upsets is given each change at the order's Places, of which this position is
	// the outcome. It returns a sentence that says what has changed, or "" if that
	// does not matter. It can pass over whatever Check would refuse the order for.
	Upsets(seat Seat, order Order, change Change) string
}

// Owner is a Position whose orders can read alike for several seats.
type Owner interface {
	// Owns reports whether an order is about the seat's own units or land, legal or not.
	Owns(seat Seat, order Order) bool
}

// Wrapper is a Scenario, a Position or a Menu that adds to another.
type Wrapper interface {
	Unwrap() any
}

// As finds an optional interface of a scenario, a position or a menu, or of what that wraps.
func As[T any](v any) (T, bool) {
	found, ok := v.(T)
	if wrapper, wraps := v.(Wrapper); wraps && !ok {
		return As[T](wrapper.Unwrap())
	}
	return found, ok
}

// The functions below ask any position, and give an empty result where it lacks
// the interface.

// Map returns the position's map, or nil if it is no Mapper.
func Map(p Position, c SeatContext) *view.Map {
	if mapper, ok := As[Mapper](p); ok {
		return mapper.Map(c)
	}
	return nil
}

// Form returns a seat's choices and form, or none if the position is no FormWriter.
func Form(p Position, c SeatContext) ([]view.Section, []string) {
	if writer, ok := As[FormWriter](p); ok {
		return writer.Form(c)
	}
	return nil, nil
}

// Answer puts a question to the position, and refuses it if that is no Answerer.
func Answer(p Position, c SeatContext, question Question, words string) ([]view.Section, error) {
	if answerer, ok := As[Answerer](p); ok {
		return answerer.Answer(c, question, words)
	}
	return nil, Refuse("", "This game has no answers to %s about a unit or a place. STATUS alone shows the whole position.", question)
}

// Gauges returns the position's figures, or none if it is no Measurer.
func Gauges(p Position, options Options) []Gauge {
	if measurer, ok := As[Measurer](p); ok {
		return measurer.Gauges(options)
	}
	return nil
}

// Consequences returns what followed from an outcome, or nothing if the position is no Tracer.
func Consequences(p Position, outcomes []Ruling, of int) []int {
	if tracer, ok := As[Tracer](p); ok {
		return tracer.Consequences(outcomes, of)
	}
	return nil
}

// StandIn returns a seat's turn. If the position is no Player there are no
// orders, so that the seat holds its ground.
func StandIn(p Position, c SeatContext, rng *rand.Rand) []string {
	if player, ok := As[Player](p); ok {
		return player.StandIn(c, rng)
	}
	return nil
}

// Upsets says in a sentence how a change upsets an order that was filed ahead, or
// returns "" if it does not. If the position is no Watcher, every change does.
func Upsets(p Position, seat Seat, order Order, change Change) string {
	if watcher, ok := As[Watcher](p); ok {
		return watcher.Upsets(seat, order, change)
	}
	return change.String()
}

// Owns reports whether an order is about a seat's own units or land. It is false
// if the position is no Owner.
func Owns(p Position, seat Seat, order Order) bool {
	owner, ok := As[Owner](p)
	return ok && owner.Owns(seat, order)
}
