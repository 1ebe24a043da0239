package core

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Event is something of a module's that a condition can ask about.
type Event struct {
	condition.Event
	Happened func(*Turn) bool
	// TooSoon, if set, says in a dry run why it cannot be known yet, or returns "".
	TooSoon func(*Turn) string
}

func conditionRules() []rules.Rule {
	return condition.Rules("The condition is judged as its order comes up, so a voyage can depend on those written above it, and an attack on the moves, "+
		"on the attacks above it and on its own odds before the defender reacts. All moves are decided together, before any battle.", "")
}

// Vocabulary is what a side's conditions can ask about.
func (r *Registry) Vocabulary(s *state.Scenario, side *state.Side, scope condition.Scope) condition.Vocabulary {
	goal := s.Map.Name(s.Victory.Goal)
	v := condition.Vocabulary{
		Scope: scope, Attacks: scope == condition.OfOrder,
		Quantities: []condition.Quantity{condition.Holder, condition.Units, condition.Destroyed, condition.Damaged, condition.Located},
		Events:     lo.Map(r.Hooks.Events, func(e Event, _ int) condition.Event { return e.Event }),
		Examples:   []string{"I hold " + goal, "the enemy has at most 2 units in " + goal},
		Sequel: func(o rules.Order) bool {
			return slices.ContainsFunc(r.Grammar.Verbs, func(v order.Verb) bool { return v.Sequel && strings.HasPrefix(o.Text, v.Word+" ") })
		},
		Place: func(typed string) (string, error) {
			at, err := order.ReadHex(s.Map, syntax.Split(typed))
			if err != nil {
				return "", err
			}
			return s.Map.Name(at), nil
		},
		Unit: func(typed string) (string, error) {
			u, err := s.FindUnit(typed)
			if err != nil && side != nil {
				u, err = side.UnitIndex.Find(typed)
			}
			if err != nil {
				return "", err
			}
			return u.Name, nil
		},
	}
	if scope == condition.OfOrder {
		v.Quantities, v.Examples = append(v.Quantities, condition.Column), append(v.Examples, "the odds are at least 3-1")
	}
	if len(v.Events) > 0 {
		v.Examples = append(v.Examples, v.Events[0].Name)
	}
	return v
}

func (t *Turn) vocabulary() condition.Vocabulary {
	return t.registry.Vocabulary(t.Scenario, t.Side, condition.OfOrder)
}

// sideView is a turn as one side sees it. The order is nil for a standing order.
type sideView struct {
	turn  *Turn
	side  *state.Side
	order *ParsedOrder
}

func (v sideView) Value(m condition.Measure) int {
	t := v.turn
	at, u := t.placeOf(m), t.Scenario.Unit(m.Name)
	if m.Quantity == condition.Column {
		at = v.order.Command.(order.Attack).Target
	}
	p := t.SeenBy(v.side).Presumed(state.MaxTurns, lo.Without([]terrain.Place{at}, terrain.Nowhere)...) // FW-3

	switch m.Quantity {
	case condition.Holder:
		switch {
		case p.Hostile(v.side, at):
			return condition.HeldByEnemy
		case p.Hostile(v.side.Enemy, at):
			return condition.HeldByUs
		}
		return condition.HeldByNobody
	case condition.Units:
		return len(p.Stack(lo.Ternary(m.Enemy, v.side.Enemy, v.side), at))
	case condition.Column:
		seen := *t
		seen.Pos = p
		return columnOf(&seen, v.order)
	case condition.Destroyed:
		return condition.Truth(p.Piece(u).Steps == 0)
	case condition.Damaged:
		return condition.Truth(p.Reduced(u))
	case condition.Located:
		return condition.Truth(p.At(u) == at)
	default:
		return condition.Truth(t.event(m).Happened(t))
	}
}

func (t *Turn) placeOf(m condition.Measure) terrain.Place {
	if m.Place == "" {
		return terrain.Nowhere
	}
	at, _ := t.Map.Find(m.Place) // the vocabulary has found it already
	return at
}

func (t *Turn) event(m condition.Measure) Event {
	e, _ := lo.Find(t.registry.Hooks.Events, func(e Event) bool { return e.Name == m.Name })
	return e
}

// columnOf gives the odds of an attack by those of its units that can still make it.
func columnOf(t *Turn, o *ParsedOrder) int {
	a := withGroups(t, o.Command.(order.Attack))
	b := NewBattle(t, a.Target, lo.Filter(t.Pos.Fielded(a.Units), func(u *state.Unit, _ int) bool { return checkAttacker(t, o.Order, u, a.Target) == nil }))
	if b.Hopeless || len(b.Attackers) == 0 {
		return 0
	}
	column := t.Scenario.Combat.Columns[b.Column]
	return condition.Ratio(column.Attack, column.Defence)
}

// admitCondition reads an order's condition, and refuses what is wrong with it whenever it is judged.
func admitCondition(t *Turn, o *ParsedOrder) *rules.Refusal {
	c, err := condition.Of(t.vocabulary, o.Order)
	if err != nil {
		return rules.AsRefusal(err)
	}
	_, attacks := o.Command.(order.Attack)
	_, mayAttack := o.Command.(order.PendingAttack)
	for _, test := range c.Tests {
		switch {
		case test.Quantity == condition.Column && !attacks && !mayAttack:
			return rules.Refuse(condition.RuleOrders, "Only an ATTACK has odds to go by. Give this order another condition, on a line of its own.")
		case test.Quantity == condition.Holder && test.Result && !t.Pos.Paused && (sideView{t, t.Side, o}).Value(test.Measure) == condition.HeldByUs:
			return rules.Refuse(condition.RuleOrders, `%s is yours already, so it cannot fall to you. Write "if I hold %[1]s" or "if the enemy holds %[1]s".`, test.Place)
		}
	}
	o.undecided = c
	return nil
}

// GoesAhead judges the condition, if any, of an order whose turn has come (CO-1). A dry run
// takes it to hold, unless it could not be known yet.
func (t *Turn) GoesAhead(o *ParsedOrder) bool {
	c := o.undecided
	o.undecided = condition.Condition{}
	if c.Tests != nil && !t.DryRun() {
		goesAhead := c.GoesAhead(t.resolution, t.Side.Seat, o.Order, sideView{t, t.Side, o})
		if !goesAhead {
			o.leaveOut()
		}
		return goesAhead
	}
	for _, test := range c.Tests {
		if why := tooSoon(t, o, test); why != "" {
			t.Refuse(o, rules.Refuse(condition.RuleOrders, "%s", why))
			return false
		}
	}
	return true
}

func (o *ParsedOrder) leaveOut() {
	o.leftOut, o.Verdict = true, rules.Verdict{Rule: condition.RuleOrders}
}

// tooSoon says why a test is about something that comes after its order, or returns "".
func tooSoon(t *Turn, o *ParsedOrder, test condition.Test) string {
	const sequence = " Voyages come first, then all moves together, and then the attacks in the sequence written."
	at, u := t.placeOf(test.Measure), t.Scenario.Unit(test.Name)
	later := func(concerns func(*ParsedOrder) bool) bool {
		return slices.ContainsFunc(t.Orders, func(other *ParsedOrder) bool { return other.Pending() && concerns(other) })
	}
	assaulted := slices.ContainsFunc(t.Landings, func(l Landing) bool { return l.To == at })
	settled := slices.ContainsFunc(t.Forecasts, func(f Forecast) bool { return f.Battle != nil && f.At == at })
	awaited := !settled && (assaulted || later(func(other *ParsedOrder) bool { return slices.Contains(other.Places, test.Place) }))
	switch q := test.Quantity; {
	case q == condition.Happened && t.event(test.Measure).TooSoon != nil:
		return t.event(test.Measure).TooSoon(t)
	case test.Result && test.Quantity == condition.Holder && (sideView{t, t.Side, o}).Value(test.Measure) == condition.HeldByUs:
	case test.Result && (awaited || t.Now < Combat):
		return "How the fight for " + test.Place + " ends is not known when this order is carried out." + sequence
	case q == condition.Located && u.Side == t.Side && t.Pos.At(u) != at && awaited:
		return "Whether " + u.Name + " gets to " + test.Place + " is not known when this order is carried out." + sequence
	case (q == condition.Destroyed || q == condition.Damaged) && later(func(other *ParsedOrder) bool {
		a, attacks := other.Command.(order.Attack)
		return attacks && other != o && (a.Target == t.Pos.At(u) || slices.Contains(a.Units, u) && !t.Limited(u))
	}):
		return "The battle of " + u.Name + " comes after this order." + sequence
	}
	return ""
}
