package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
)

// Orders with a condition (CO-1).

// awaitsBattles reports whether a condition hangs on ground that is still to be won, so
// that a move which leaves its timing open is made after the dice.
func awaitsBattles(t *core.Turn, c condition.Condition) bool {
	return slices.ContainsFunc(c.Tests, func(test condition.Test) bool {
		return test.Result || test.Quantity == condition.Holder && test.Least == condition.HeldByUs && t.Pos.Foreign(t.Power, t.Pos.Scenario.Board.ByName[test.Place])
	})
}

// admitCondition refuses a condition that means nothing at its order's step.
func admitCondition(t *core.Turn, o *core.ParsedOrder, c condition.Condition) *rules.Refusal {
	if a, ok := o.Command.(combat.AttackOrder); ok && o.IsConditional() && !a.Terms.Given && !t.Pos.Scenario.Board.IsSea(a.At) {
		return rules.Refuse(condition.RuleOrders, "Units that are sent to %s fight there, whatever this line says. Put the condition on the orders that send them.",
			t.Pos.Scenario.Board.Name(a.At))
	}
	for _, test := range c.Tests {
		switch z := t.Pos.Scenario.Board.ByName[test.Place]; {
		case !test.Result:
		case t.Prelude != nil || t.Registry.PeriodOf(o.Step) < core.AfterDice:
			return rules.Refuse(condition.RuleOrders, "How the fight for %s ends is not known when this order is carried out: purchases and all attacks come before the first die. "+
				"Non-combat moves and PLACE can depend on it.", test.Place)
		case test.Quantity == condition.Holder && !t.Pos.Scenario.Board.IsSea(z) && t.Pos.HeldAllTurn(t.Power, z):
			return rules.Refuse(condition.RuleOrders, `%s is your side's already, so it cannot fall to you. Write "if I hold %[1]s" or "if the enemy holds %[1]s".`, test.Place)
		}
	}
	return nil
}

// leaveOutAlternatives has a dry run follow one branch of its orders.
func leaveOutAlternatives(t *core.Turn) {
	for i, out := range condition.LeftOut(t.Vocabulary, lo.Map(t.Orders, func(o *core.ParsedOrder, _ int) rules.Order { return o.Order })) {
		if o := t.Orders[i]; out && !core.Refused(o) {
			o.LeaveOut()
		}
	}
}

// decideConditions judges those of a step's orders together, as the step begins.
func decideConditions(t *core.Turn, step core.StepID) {
	for _, o := range waitingOrders(t, step) {
		if !o.IsConditional() {
			continue
		}
		c, _ := condition.Of(t.Vocabulary, o.Order) // fileOrders has read it
		if !c.GoesAhead(t.Resolution, t.Power.Seat, o.Order, core.View{Pos: t.Pos, Power: t.Power}) {
			o.LeaveOut()
		}
	}
}
