package hex

import (
	"fmt"
	"iter"
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// turn is one side's turn being played, or rehearsed on a copy of the position.
// It holds what the segments tell each other, none of which outlives the phase.
type turn struct {
	*position
	side    *side
	options rules.Options
	orders  []*filed
	// resolution is nil in a rehearsal, which rolls no dice and so assumes that
	// every unit gets where it is sent.
	resolution *rules.Resolution
	// rehearsed holds a rehearsal's facts, for the map of the orders.
	rehearsed []rules.Fact

	stage stage
	// rolls counts the dice under each label, for a unit that rolls again.
	rolls map[dice.Label]int

	// curbs and engaged are indexed by unit.
	curbs    []curb
	engaged  []bool
	landings []landing
	fought   []place
	// notes holds what each module remembers for the length of the turn.
	notes map[module]any
}

// filed is an order with its meaning, and the verdict that the turn gives it.
type filed struct {
	rules.Order
	command command
	verdict rules.Verdict
}

// curb cuts a unit's movement allowance for the turn. With no rule there is none.
type curb struct {
	allowance    int
	rule, reason string
}

// landing is a unit in transit that has to attack a hex from off the map.
type landing struct {
	order    *filed
	unit     *unit
	from, to place
	rule     string
	modifier modifier
}

func (p *position) begin(s *side, options rules.Options, orders []rules.Order, r *rules.Resolution) *turn {
	t := &turn{
		position: p, side: s, options: options, resolution: r,
		curbs: make([]curb, len(p.units)), engaged: make([]bool, len(p.units)), notes: map[module]any{},
	}
	for _, order := range orders {
		o := &filed{Order: order}
		t.orders = append(t.orders, o)
		if refusal := t.admit(o); refusal != nil {
			t.refuse(o, refusal)
		}
	}
	return t
}

func (t *turn) admit(o *filed) *rules.Refusal {
	commands, err := t.read(t.side, o.Text)
	if err != nil {
		return rules.AsRefusal(err)
	}
	if len(commands) != 1 {
		return rules.Refuse("", "That is several orders. Write a line for each.")
	}
	o.command = commands[0]
	if _, exploiting := o.command.(exploit); t.paused && !exploiting {
		return rules.Refuse("HX-1", "Movement and combat are over for this turn. All that is left is EXPLOIT unit to place, or EXPLOIT unit attack place.")
	}
	if _, choosing := o.command.(choose); choosing || t.side == t.mover {
		return nil
	}
	return o.Breaks("HX-1", "It is the turn of %s, and yours comes when its orders have been carried out. Until then you can %s.",
		t.mover.name, lists.Either(t.settingUp() && len(t.choices) > 0, "CHOOSE options and give STANDING orders", "give STANDING orders"))
}

// ordersOf yields the orders of one kind that have not been refused.
func ordersOf[C command](t *turn) iter.Seq2[*filed, C] {
	return func(yield func(*filed, C) bool) {
		for _, o := range t.orders {
			if c, ok := o.command.(C); ok && o.verdict.Refusal == nil && !yield(o, c) {
				return
			}
		}
	}
}

func (t *turn) play(first, last stage) {
	for _, s := range t.book.segments {
		if first <= s.stage && s.stage <= last {
			if !t.rehearsing() {
				t.resolution.Segment(s.name)
			}
			t.stage = s.stage
			s.play(t)
		}
	}
}

// rehearse plays a side's orders on a copy of the position, up to a stage.
func (p *position) rehearse(s *side, options rules.Options, orders []rules.Order, last stage) *turn {
	t := p.clone().begin(s, options, orders, nil)
	t.play(p.firstStage(), last)
	return t
}

// roll rolls a die for a unit in a place.
func (t *turn) roll(rule string, at place, unit string) int {
	label := dice.Label{Rule: rule, Seat: string(t.side.seat), Place: t.code(at), Unit: unit}
	if t.rolls == nil {
		t.rolls = map[dice.Label]int{}
	}
	t.rolls[label]++
	label.Round = t.rolls[label] - 1
	return t.resolution.Roll(label, faces)
}

// firstStage is where the open phase takes up the turn.
func (p *position) firstStage() stage { return lists.Either(p.paused, exploitationStage, setUpStage) }

func (t *turn) rehearsing() bool { return t.resolution == nil }

func (t *turn) accept(o *filed, rule, note string) {
	if o != nil {
		o.verdict = rules.Verdict{Rule: rule, Note: note}
	}
}

// refuse turns an order down. Orders that are being resolved have passed a
// check, so there it means that the dice have overtaken the order.
func (t *turn) refuse(o *filed, refusal *rules.Refusal) {
	o.verdict = rules.Verdict{Refusal: refusal}
	rule := lists.Either(refusal.Rule == "", "HX-1", refusal.Rule)
	t.rule(o, rules.Ruling{Rule: rule, Text: fmt.Sprintf("%s lapsed. %s", o.Text, refusal.Reason())})
}

// unless is Breaks for a rule that is broken unless a condition holds.
func (o *filed) unless(holds bool, rule, format string, args ...any) *rules.Refusal {
	if holds {
		return nil
	}
	return o.Breaks(rule, format, args...)
}

// spent refuses a special move to a unit that an earlier segment has used.
func (t *turn) spent(o *filed, u *unit, rule string) *rules.Refusal {
	c := t.curbs[u.id]
	return o.unless(c.rule == "", rule, "%s already %s. Keep one of the two orders.", u.name, c.reason)
}

// rule records an outcome of the side's order, which may be nil.
func (t *turn) rule(o *filed, ruling rules.Ruling, facts ...rules.Fact) {
	if t.rehearsing() {
		for _, f := range facts {
			_ = t.Apply(f) // made from this very position, so it names nothing unknown
		}
		t.rehearsed = append(t.rehearsed, facts...)
		return
	}
	if o != nil {
		ruling.Order = o.Number
	}
	if ruling.Seat == "" {
		ruling.Seat = t.side.seat
	}
	t.resolution.Rule(ruling, facts...)
}

// travel returns the facts of a unit's going along a path, which takes the
// enemy's towns on it, and a sentence that names them.
func (p *position) travel(u *unit, how string, path []place) ([]rules.Fact, string) {
	facts := []rules.Fact{moved{Unit: u.name, How: how, Path: lists.Each(path, p.code)}}
	var taken []string
	for _, at := range path[1:] {
		if onMap(at) && p.holder(at) == u.side.enemy && !slices.Contains(taken, p.name(at)) {
			taken = append(taken, p.name(at))
			facts = append(facts, captured{Hex: p.code(at), Seat: u.side.seat})
		}
		if p.book.entering != nil {
			more, names := p.book.entering(p, u, at)
			facts, taken = append(facts, more...), append(taken, names...)
		}
	}
	if taken == nil {
		return facts, ""
	}
	return facts, " It took " + prose.And(taken) + "."
}

// halt returns the fact that ends a unit's march, if it is on one.
func (p *position) halt(u *unit) []rules.Fact {
	if p.pieces[u.id].goal == nowhere {
		return nil
	}
	return []rules.Fact{marchSet{Unit: u.name}}
}
