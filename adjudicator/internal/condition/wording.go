package condition

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// voice is how a text speaks of the side whose condition it is.
type voice struct{ has, holds, doesNotHold, falls, doesNotFall string }

var (
	// ordering is the voice of an order's own text, which Parse reads back.
	ordering = voice{"I have", "I hold", "I do not hold", "falls", "does not fall"}
	telling  = voice{"you have", "your side holds", "your side does not hold", "has fallen to your side", "has not fallen to your side"}
)

// String is the condition as it ends an order: "if Poland falls", "unless Force Z has intercepted".
func (c Condition) String() string {
	if lo.EveryBy(c.Tests, Test.isDenial) {
		return "unless " + c.negated().Clause()
	}
	return "if " + c.Clause()
}

// Clause is the condition without an "if".
func (c Condition) Clause() string { return c.words(ordering) }

// Echo is Clause as a receipt says it back.
func (c Condition) Echo() string { return c.words(telling) }

func (c Condition) words(v voice) string {
	return strings.Join(lo.Map(c.Tests, func(t Test, _ int) string { return t.words(v) }), lo.Ternary(c.Any, " or ", " and "))
}

// isDenial reports whether the test's words have a "not".
func (t Test) isDenial() bool {
	switch t.Quantity {
	case Holder:
		return t.Under == (t.Least == HeldByUs)
	case Units:
		return t.Result && !t.Under
	case Losses, Chance, Column:
		return false
	default:
		return t.Under
	}
}

func (t Test) words(v voice) string {
	either := func(so, notSo string) string { return lo.Ternary(t.isDenial(), notSo, so) }
	is, has := either(" is ", " is not "), lo.Ternary(t.Enemy, "the enemy has", v.has)
	switch q := t.Quantity; {
	case q == Holder && t.Result:
		return t.Place + " " + either(v.falls, v.doesNotFall)
	case q == Holder && t.Least == HeldByUs:
		return either(v.holds, v.doesNotHold) + " " + t.Place
	case q == Holder:
		return "the enemy " + either("holds ", "does not hold ") + t.Place
	case q == Units && t.Result:
		return t.Place + is + "cleared"
	case q == Units && t.Place != "":
		return has + " " + t.amount() + " in " + t.Place
	case q == Units:
		return has + " " + t.amount() + " left"
	case q == Losses:
		return has + " lost " + t.amount()
	case q == Rounds:
		return fmt.Sprintf("round %d%sover", t.Least, is)
	case q == Chance:
		return fmt.Sprintf("the odds are %s %d%%", lo.Ternary(t.Under, "below", "at least"), t.Least)
	case q == Column && ratioWords(t.Least) != "":
		return "the odds are " + lo.Ternary(t.Under, "below ", "at least ") + ratioWords(t.Least)
	case q == Column:
		return "the odds are " + lo.Ternary(t.Under, "at most ", "better than ") + ratioWords(t.Least-1)
	case q == Destroyed:
		return t.Name + is + "destroyed"
	case q == Damaged:
		return t.Name + is + "damaged"
	case q == Located:
		return t.Name + is + "at " + t.Place
	}
	return strings.NewReplacer(" is ", is, " has ", either(" has ", " has not ")).Replace(t.Name)
}

func (t Test) amount() string {
	how, n := "at least", t.Least
	if t.Under {
		how, n = "at most", t.Least-1
	}
	if n == 0 {
		return "no " + t.Kind.Many
	}
	return fmt.Sprintf("%s %d %s", how, n, lo.Ternary(n == 1, t.Kind.One, t.Kind.Many))
}

// ratioWords undoes Ratio. It is empty for a value that no odds have.
func ratioWords(value int) string {
	for defence := 1; defence <= maxDefence; defence++ {
		if value*defence%ratioScale == 0 {
			return fmt.Sprintf("%d-%d", value*defence/ratioScale, defence)
		}
	}
	return ""
}

// Findings says of each test whether it held, with the figure that it found:
// `"the odds are below 40%" held (31%)`.
func (c Condition) Findings(v View) string {
	return prose.And(lo.Map(c.Tests, func(t Test, _ int) string {
		finding := fmt.Sprintf(`"%s" %s`, t.words(ordering), lo.Ternary(t.holds(v), "held", "did not hold"))
		switch value := v.Value(t.Measure); {
		case t.Quantity == Chance:
			return fmt.Sprintf("%s (%d%%)", finding, value)
		case t.Quantity == Column && value > 0:
			return fmt.Sprintf("%s (%s)", finding, ratioWords(value))
		case t.Quantity == Units, t.Quantity == Losses:
			return fmt.Sprintf("%s (%d)", finding, value)
		}
		return finding
	}))
}

// GoesAhead judges the condition of a seat's order whose turn has come, and tells that seat alone.
func (c Condition) GoesAhead(r *rules.Resolution, seat rules.Seat, o rules.Order, v View) bool {
	finding, goesAhead := c.Decide(o, v)
	r.Confide(seat, finding.Rule, finding.Text)
	return goesAhead
}

// Confide tells a seat what was found of the condition in one of its standing orders.
func Confide(r *rules.Resolution, seat rules.Seat, standing, findings string) {
	r.Confide(seat, RuleStanding, "STANDING "+standing+": "+findings+".")
}

// Decide is GoesAhead, but returns what was found. That quotes the order, so it is secret.
func (c Condition) Decide(o rules.Order, v View) (ruling rules.Ruling, goesAhead bool) {
	goesAhead = c.Holds(v)
	text := fmt.Sprintf("%s %s: %s.", o.Bare(), lo.Ternary(goesAhead, "went ahead", "was left out"), c.Findings(v))
	return rules.Ruling{Rule: RuleOrders, Order: o.Number, Text: text}, goesAhead
}
