package core

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
)

// Vocabulary is what conditions can ask about the position.
func Vocabulary(s *state.Scenario, scope condition.Scope) condition.Vocabulary {
	v := condition.Vocabulary{
		Scope: scope, Attacks: scope == condition.OfOrder, Quantities: []condition.Quantity{condition.Holder, condition.Units},
		Examples: []string{"I hold Egypt", "the enemy has at most 2 units in Egypt"},
		Kind:     s.UnitNames.FindKind,
		Place: func(typed string) (string, error) {
			z, err := s.Board.Atlas.Find(typed)
			if err != nil {
				return "", err
			}
			return s.Board.Name(z), nil
		},
	}
	if scope == condition.OfOrder {
		v.Examples = append([]string{"Egypt falls"}, v.Examples...)
	}
	return v
}

// Vocabulary is what the conditions of the turn's orders can ask about.
func (t *Turn) Vocabulary() condition.Vocabulary {
	return Vocabulary(t.Pos.Scenario, condition.OfOrder)
}

// View is a position as one power sees it.
type View struct {
	Pos   *state.Position
	Power *state.Power
}

// Value implements condition.View. A sea zone is held by the side that alone has units in it.
func (v View) Value(m condition.Measure) int {
	z := v.Pos.Scenario.Board.ByName[m.Place]
	switch {
	case m.Quantity == condition.Units:
		units := lo.Ternary(m.Enemy, v.Pos.Foes(v.Power, z), v.Pos.UnitsOf(v.Power, z))
		return lo.CountBy(units, func(u state.Unit) bool { return battle.IsOfKind(u.Type.Type, m.Kind) })
	case !v.Pos.Scenario.Board.IsSea(z):
		return lo.Ternary(v.Pos.Foreign(v.Power, z), condition.HeldByEnemy, condition.HeldByUs)
	case v.Pos.HasFoes(v.Power, z):
		return condition.HeldByEnemy
	case v.Pos.Has(z, func(u state.Unit) bool { return v.Pos.Friends(v.Power, u.Owner) }):
		return condition.HeldByUs
	}
	return condition.HeldByNobody
}

// leftOut takes the place of a command whose condition does not hold, so that no rule
// mistakes the order for one that is carried out.
type leftOut struct{ Command }

func (leftOut) Execute(*Turn, *ParsedOrder) (Result, *rules.Refusal) {
	return Result{Rule: condition.RuleOrders}, nil
}

// LeaveOut settles an order without carrying it out (CO-1).
func (o *ParsedOrder) LeaveOut() {
	o.Command, o.Executed, o.Verdict = leftOut{o.Command}, true, rules.Verdict{Rule: condition.RuleOrders}
}

// IsLeftOut reports whether LeaveOut has been called.
func (o *ParsedOrder) IsLeftOut() bool {
	_, is := o.Command.(leftOut)
	return is
}

// Ordered is the order's command, even if that is left out.
func (o *ParsedOrder) Ordered() Command {
	if c, is := o.Command.(leftOut); is {
		return c.Command
	}
	return o.Command
}
