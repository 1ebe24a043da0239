// Package condition lets orders and standing orders depend on what their player could
// see at that moment (CO-1, CO-2). It serves every family.
//
// A family says in a [Vocabulary] what its players can ask about, and answers through a
// [View]. This package has the rest:
//
//   - parse.go, phrases.go and amount.go read a condition, and wording.go writes it.
//   - line.go parts a line into an order and its condition.
//   - check.go has the family judge each set of orders that could go ahead together.
//
// A View is made of a position or a battle, which hold no secret. So no condition can
// test one.
package condition

import (
	"slices"

	"github.com/samber/lo"
)

// View is what one side can see at one moment.
type View interface {
	// Value is asked only for what the family's Vocabulary allows.
	Value(Measure) int
}

// Quantity is a kind of thing to ask about.
type Quantity int

// The quantities. Those that are so or not have the values of Truth.
const (
	// Holder is who holds a Place: HeldByEnemy, HeldByNobody or HeldByUs.
	Holder Quantity = iota
	// Units counts those of a Kind in a Place, or else in the battle.
	Units
	// Losses counts those of a Kind that the battle has cost.
	Losses
	// Rounds counts those that the battle has had.
	Rounds
	// Chance is that of winning the battle, in per cent.
	Chance
	// Column is the odds of the order's own attack, as Ratio gives them.
	Column
	// Destroyed, Damaged and Located are about the unit of a Name, the last at a Place.
	Destroyed
	Damaged
	Located
	// Happened is about the Event of a Name.
	Happened
)

// The values of Holder.
const (
	HeldByEnemy = iota
	HeldByNobody
	HeldByUs
)

// Measure is one thing that a View knows.
type Measure struct {
	Quantity    Quantity
	Place, Name string
	// Enemy is set if the units counted are the enemy's.
	Enemy bool
	Kind  Kind
}

// Kind is a kind of unit, in the singular and the plural.
type Kind struct{ One, Many string }

// AnyUnit is the Kind that all units are of.
var AnyUnit = Kind{"unit", "units"}

// Truth is the value of a quantity that is so or not.
func Truth(so bool) int { return lo.Ternary(so, 1, 0) }

const (
	maxDefence = 10
	// ratioScale can be divided by every number up to maxDefence.
	ratioScale = 2520
)

// Ratio is the value of odds such as 3-2.
func Ratio(attack, defence int) int { return attack * ratioScale / defence }

// Test compares a measure with a figure.
type Test struct {
	Measure
	// It holds if the value is at least Least or, with Under set, if it is not.
	Least int
	Under bool
	// Result is set if it speaks of how this turn's fighting for its Place ends, as
	// "falls" does. A family refuses it for an order that comes before that.
	Result bool
}

func (t Test) holds(v View) bool { return (v.Value(t.Measure) >= t.Least) != t.Under }

func (t Test) negated() Test {
	t.Under = !t.Under
	return t
}

// Condition is some tests that must all hold, or with Any set one of them. The zero
// Condition always holds.
type Condition struct {
	Tests []Test
	Any   bool
}

// Holds reports whether the condition is met.
func (c Condition) Holds(v View) bool {
	if c.Any {
		return slices.ContainsFunc(c.Tests, func(t Test) bool { return t.holds(v) })
	}
	return lo.EveryBy(c.Tests, func(t Test) bool { return t.holds(v) })
}

// Highest is the greatest figure that a quantity is compared with, or 0.
func (c Condition) Highest(q Quantity) int {
	return lo.Max(lo.FilterMap(c.Tests, func(t Test, _ int) (int, bool) { return t.Least, t.Quantity == q }))
}

func (c Condition) negated() Condition {
	return Condition{Tests: lo.Map(c.Tests, func(t Test, _ int) Test { return t.negated() }), Any: !c.Any && len(c.Tests) > 1}
}
