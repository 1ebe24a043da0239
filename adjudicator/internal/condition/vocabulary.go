package condition

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// The rules that every family has.
const (
	RuleOrders   = "CO-1"
	RuleStanding = "CO-2"
)

// Scope is what a condition is part of.
type Scope int

// The scopes.
const (
	OfOrder Scope = iota
	OfStanding
	// OfBattle is for the terms on which a side leaves a battle. They count the units in it.
	OfBattle
)

// Vocabulary is what conditions can ask about in one Scope of one scenario.
type Vocabulary struct {
	Scope      Scope
	Quantities []Quantity
	// Attacks is set if "the defender" is sure to be the enemy.
	Attacks bool
	// Place, Unit and Kind find a name in full, or refuse it. Without Kind, only units
	// in general are counted.
	Place, Unit func(typed string) (string, error)
	Kind        func(typed string) (Kind, error)
	Events      []Event
	// Sequel, if set, reports whether an order says what follows the others of its line, as
	// in "MOVE ..., attack on contact". A condition at the line's end is for such orders alone.
	Sequel func(rules.Order) bool
	// Examples are for refusals, each without its "if".
	Examples []string
}

// Event is something that a family knows to have happened or not.
type Event struct {
	// Name states it, with "has" or "is": "Force Z has intercepted".
	Name string
	// Synonyms state it too, and Opposites deny it.
	Synonyms, Opposites []string
}

// Position is a rules.Position whose orders take conditions. Its Parse uses [Read], and
// its Check uses [Check].
type Position interface {
	Vocabulary(rules.Seat) Vocabulary
}

func (v Vocabulary) knows(q Quantity) bool { return slices.Contains(v.Quantities, q) }

func (v Vocabulary) refuse(format string, args ...any) *rules.Refusal {
	return rules.Refuse(lo.Ternary(v.Scope == OfOrder, RuleOrders, RuleStanding), format, args...)
}

func (v Vocabulary) advice() string {
	return "Write it like " + prose.Or(lo.Map(v.Examples, func(example string, _ int) string { return `"if ` + example + `"` })) + "."
}

// IsRefusal reports whether an error finds fault with a condition.
func IsRefusal(err error) bool {
	return err != nil && slices.Contains([]string{RuleOrders, RuleStanding}, rules.AsRefusal(err).Rule)
}

// Rules returns the texts of the rules. A family says when it judges an order's condition,
// and what else its standing orders can depend on.
func Rules(moment, inBattle string) []rules.Rule {
	return []rules.Rule{{
		ID: RuleOrders, Title: "Orders with a condition",
		Text: `An order can end with "if" or "unless" and something that you could see at that moment, and go on with "otherwise" and another order. ` +
			moment + " Orders that could go ahead together must be legal together. A condition that is not understood, or cannot be known in time, " +
			"refuses its order. Your report says whether it held. Nobody else is told of the condition, or of an order that it left out.",
	}, {
		ID: RuleStanding, Title: "Standing orders with a condition",
		Text: strings.TrimSpace(`A standing order can end with a condition on the position, which is judged each time the choice arises. ` +
			`If it does not hold, the answer after "otherwise" counts, or else the one that would without this order. Your report says whether it held, and nobody else is told. ` + inBattle),
	}}
}
