package core

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// Turn is one side's turn being played, or a dry run of it on a copy of the
// position. It holds what the steps tell each other, none of which outlives the phase.
type Turn struct {
	Pos      *state.Position
	Map      *terrain.Map
	Scenario *state.Scenario
	Side     *state.Side
	Options  rules.Options
	Orders   []*ParsedOrder
	// Now is the timing of the step being played.
	Now Timing

	// Limits and Engaged are indexed by unit. An engaged unit cannot attack again.
	Limits   []MoveLimit
	Engaged  []bool
	Landings []Landing
	// Fought lists the hexes that have been attacked.
	Fought []terrain.Place
	// Contacts lists the units that have met a hidden enemy.
	Contacts []Contact
	// Forecasts has the fighting of a dry run.
	Forecasts []Forecast
	// Asker is nil unless somebody may want to be asked.
	Asker *ask.Asker

	registry *Registry
	// resolution is nil in a dry run, which rolls no dice and so assumes that
	// every unit gets where it is sent.
	resolution  *rules.Resolution
	dryRunFacts []rules.Fact
	// rolls counts the dice under each label, for a unit that rolls again.
	rolls  map[dice.Label]int
	locals []any
	// fog is nil unless the turn is played on the true position of a game with fog.
	fog *fog
}

// ParsedOrder is an order with its meaning, and the verdict that the turn gives it.
type ParsedOrder struct {
	rules.Order
	Command order.Command
	Verdict rules.Verdict

	// undecided is its condition, until that is judged. If it does not hold, leftOut is set.
	undecided condition.Condition
	leftOut   bool
}

// Require is Breaks for a rule that is broken unless a condition holds.
func (o *ParsedOrder) Require(holds bool, rule, format string, args ...any) *rules.Refusal {
	if holds {
		return nil
	}
	return o.Breaks(rule, format, args...)
}

// Pending reports whether no step has judged the order yet.
func (o *ParsedOrder) Pending() bool { return o.Verdict == rules.Verdict{} }

// MoveLimit is what an earlier step has left of a unit's turn.
type MoveLimit struct {
	// Rule imposes the limit. With no rule there is none.
	Rule string
	// Reason follows the unit's name in a refusal: "sails this turn".
	Reason string
	// Allowance is the movement points that it has left.
	Allowance int
	// Overland is set if the unit has only spent points on a move across country,
	// which is no bar to a second move after combat.
	Overland bool
	// AttackRule and AttackReason, if set, say why the unit is Engaged without having attacked.
	AttackRule, AttackReason string
}

// Landing is a unit in transit that has to attack a hex from off the map.
type Landing struct {
	Order    *ParsedOrder
	Unit     *state.Unit
	From, To terrain.Place
	Rule     string
	// Modifier counts if no attacker has an easier way in.
	Modifier Modifier
}

func (r *Registry) newTurn(p *state.Position, s *state.Side, options rules.Options, resolution *rules.Resolution) *Turn {
	units := len(p.Scenario.Units)
	return &Turn{
		Pos: p, Map: p.Map, Scenario: p.Scenario, Side: s, Options: options,
		Limits: make([]MoveLimit, units), Engaged: make([]bool, units), registry: r, resolution: resolution,
	}
}

// Draft begins a dry run on a copy of the turn's position, with no orders.
func (t *Turn) Draft() *Turn {
	draft := t.registry.newTurn(t.Pos.Clone(), t.Side, t.Options, nil)
	draft.fog = t.fog
	return draft
}

// Play plays the steps from one timing to another. A forecast leaves a side that fog hides as it is.
func (t *Turn) Play(first, last Timing) {
	if t.Pos.Hides(t.Side) {
		return
	}
	for _, s := range t.registry.steps {
		if first <= s.When && s.When <= last && !t.Answered() {
			if !t.DryRun() {
				t.resolution.Segment(s.Name)
			}
			t.Now = s.When
			s.Play(t)
			t.lookAbout()
		}
	}
}

// OrdersOf yields the orders of one kind that have not been refused, for the step that carries
// them out. It judges each one's condition as it comes to it.
func OrdersOf[C order.Command](t *Turn) iter.Seq2[*ParsedOrder, C] {
	return func(yield func(*ParsedOrder, C) bool) {
		for o, c := range Planned[C](t) {
			if t.GoesAhead(o) && !yield(o, c) {
				return
			}
		}
	}
}

// Planned is OrdersOf for looking ahead. It takes in the orders whose conditions are still to be judged.
func Planned[C order.Command](t *Turn) iter.Seq2[*ParsedOrder, C] {
	return func(yield func(*ParsedOrder, C) bool) {
		for _, o := range t.Orders {
			if c, ok := o.Command.(C); ok && o.Verdict.Refusal == nil && !o.leftOut && !yield(o, c) {
				return
			}
		}
	}
}

// Local returns the turn's one value of a type, which is zero at first. A module
// keeps there, under a type of its own, what it remembers for the length of a turn.
func Local[T any](t *Turn) *T {
	for _, local := range t.locals {
		if value, ok := local.(*T); ok {
			return value
		}
	}
	value := new(T)
	t.locals = append(t.locals, value)
	return value
}

// DryRun reports whether the turn is played without dice or standing orders.
func (t *Turn) DryRun() bool { return t.resolution == nil }

// DryRunFacts lists what a dry run has applied so far, for the map of the orders.
func (t *Turn) DryRunFacts() []rules.Fact { return t.dryRunFacts }

// Roll rolls a die. It is not for a dry run.
func (t *Turn) Roll(label dice.Label, faces int) int { return t.resolution.Roll(label, faces) }

// RollFor is Roll for a unit in a place, which may roll there more than once.
func (t *Turn) RollFor(rule string, at terrain.Place, unit string) int {
	label := dice.Label{Rule: rule, Seat: string(t.Side.Seat), Place: t.Map.Code(at), Unit: unit}
	if t.rolls == nil {
		t.rolls = map[dice.Label]int{}
	}
	t.rolls[label]++
	label.Round = t.rolls[label] - 1
	return t.Roll(label, state.Faces)
}

// Standing returns a side's secret answer on a topic. It is not for a dry run.
func (t *Turn) Standing(s *state.Side, topic string) string {
	now := func() (condition.Vocabulary, condition.View) {
		return t.registry.Vocabulary(t.Scenario, s, condition.OfStanding), sideView{turn: t, side: s}
	}
	if text, ok := condition.Consult(t.resolution, s.Seat, t.resolution.Standing[s.Seat], topic, now); ok {
		return text
	}
	found, _ := lo.Find(t.registry.Grammar.Topics, func(other order.Topic) bool { return other.Side == s && other.Topic == topic })
	return found.Default
}

// Accept gives an order, which may be nil, the verdict that a receipt shows.
func (t *Turn) Accept(o *ParsedOrder, rule, note string) {
	if o != nil {
		o.Verdict = rules.Verdict{Rule: rule, Note: note}
	}
}

// Refuse turns an order down. Orders that are being resolved have passed a
// check, so there it means that the dice have made the order impossible.
func (t *Turn) Refuse(o *ParsedOrder, refusal *rules.Refusal) {
	o.Verdict = rules.Verdict{Refusal: refusal}
	t.Rule(o, rules.Ruling{Rule: cmp.Or(refusal.Rule, "HX-1"), Text: fmt.Sprintf("%s lapsed. %s", o.Text, refusal.Reason()), Tags: []string{rules.TagLapsed}})
}

// Refuses reports whether any of the turn's orders has been turned down.
func (t *Turn) Refuses() bool {
	return slices.ContainsFunc(t.Orders, func(o *ParsedOrder) bool { return o.Verdict.Refusal != nil })
}

// Rule records an outcome of an order, which may be nil, and applies its facts.
func (t *Turn) Rule(o *ParsedOrder, ruling rules.Ruling, facts ...rules.Fact) {
	if t.DryRun() {
		t.Record(facts...)
		return
	}
	if o != nil {
		ruling.Order = o.Number
	}
	ruling.Seat = cmp.Or(ruling.Seat, t.Side.Seat)
	if t.fog != nil {
		t.ruleInFog(ruling, facts)
		return
	}
	t.resolution.Rule(ruling, facts...)
}

// Record applies facts that need no ruling of their own. They join the one before.
func (t *Turn) Record(facts ...rules.Fact) {
	if !t.DryRun() {
		t.resolution.Record(facts...)
		return
	}
	for _, f := range facts {
		_ = t.Pos.Apply(f) // made from this very position, so it names nothing unknown
	}
	t.dryRunFacts = append(t.dryRunFacts, facts...)
}

// Parser reads names as the side's orders would.
func (t *Turn) Parser() order.Parser { return t.registry.Grammar.Parser(t.Pos, t.Side) }

// Front is the position's for the side, as the game's options change it. Under fog it is what the side plans by.
func (t *Turn) Front() terrain.Front {
	if t.fog != nil {
		return t.planned().Front()
	}
	f := t.Pos.Front(t.Side)
	for _, mark := range t.registry.Hooks.MarkFront {
		mark(t, f)
	}
	return f
}

// Fielded lists the side's units on the map.
func (t *Turn) Fielded() []*state.Unit { return t.Pos.Fielded(t.Side.Units) }

// Limited reports whether an earlier step has used a unit.
func (t *Turn) Limited(u *state.Unit) bool { return t.Limits[u.ID].Rule != "" }

// Allowance is the movement points that a unit has for its move.
func (t *Turn) Allowance(u *state.Unit) int {
	if t.Limited(u) {
		return t.Limits[u.ID].Allowance
	}
	return t.Pos.Strength(u).Movement
}

// Destinations searches for every hex where a unit could end its move.
func (t *Turn) Destinations(u *state.Unit, f terrain.Front) terrain.Reach {
	allowance, goal := t.Allowance(u), terrain.Nowhere
	if allowance == 0 {
		goal = t.Pos.At(u) // without points it has not even the one hex of HX-3
	}
	return t.Pos.Walker(u, f).Search(t.Pos.At(u), goal, allowance)
}
