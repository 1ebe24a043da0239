package core

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

func conditionRules() []rules.Rule {
	return condition.Rules("Raids and searches with a condition come after the others, in the sequence written, and each is judged as it comes up. "+
		"Any other order's condition is judged as the impulse begins.",
		`"Break off" also takes a condition on the combat, which is judged after each round: its rounds, a named unit, and what each side has lost or has left.`)
}

// Vocabulary is what the conditions of orders can ask about.
func (g Game) Vocabulary() condition.Vocabulary {
	return standing.Vocabulary(g.Pos.Scenario, condition.OfOrder)
}

// waits reports whether an order is a raid or search that comes after the others (CO-1).
func (o *ParsedOrder) waits() bool {
	return o.IsConditional() && o.command != nil && o.command.Step() >= RaidStep
}

// tooSoon refuses a condition on a battle that comes after its order.
func (t *Impulse) tooSoon(o *ParsedOrder) *rules.Refusal {
	later := lo.Filter(t.orders, func(other *ParsedOrder, i int) bool {
		return other.command != nil && other.command.Step() >= RaidStep && (!o.waits() || other.waits() && i > slices.Index(t.orders, o))
	})
	foughtLater := func(at *state.Place) bool {
		return at != nil && slices.ContainsFunc(later, func(other *ParsedOrder) bool { return slices.Contains(other.Places, at.Name) })
	}
	for _, test := range o.condition.Tests {
		hurt := test.Quantity == condition.Destroyed || test.Quantity == condition.Damaged
		if test.Result && (!o.waits() || foughtLater(t.Pos.Scenario.Place(test.Place))) || hurt && foughtLater(t.Pos.Piece(t.Pos.Scenario.Unit(test.Name)).At) {
			return rules.Refuse(condition.RuleOrders, "The fighting that would decide this comes after the order. "+
				"Only a raid or a search can depend on a battle of the same impulse, and then on one before it.")
		}
	}
	return nil
}

// decide judges an order's condition on the real position, and reports whether it goes ahead.
func (ph *Phase) decide(s *state.Side, o *ParsedOrder) bool {
	if !o.IsConditional() || o.verdict.Refusal != nil {
		return true
	}
	return o.condition.GoesAhead(ph.Resolution, s.Seat, o.Order, standing.View{Pos: ph.Pos.KnownTo(s, ph.Resolution.Options), Side: s})
}

// playWaiting fights the raids and searches that have a condition, with the moves that the impulse has left.
func (ph *Phase) playWaiting(t *Impulse, waiting []*ParsedOrder, battles *battle.Resolver, segment string) {
	for i, o := range waiting {
		if !ph.foggy() { // the labels of public dice would count the conditions
			ph.Resolution.Segment(fmt.Sprintf("%s on condition %d", segment, i+1))
		}
		if !ph.decide(t.Side, o) {
			continue
		}
		t.Pos, t.orders, t.battles, t.passing = ph.Pos.KnownTo(t.Side, t.Options).Clone(), []*ParsedOrder{o}, nil, nil
		o.verdict.Refusal = t.judge(o)
		ph.recordLapsed(t)
		for _, b := range t.battles {
			b.fight(battles)
		}
	}
}
