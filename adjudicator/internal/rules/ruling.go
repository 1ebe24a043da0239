package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
)

// Number names a ruling: 12.3 is one of phase 12.
type Number struct{ Phase, Index int }

func (n Number) String() string { return strconv.Itoa(n.Phase) + "." + strconv.Itoa(n.Index) }

// MarshalText implements encoding.TextMarshaler.
func (n Number) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *Number) UnmarshalText(text []byte) error {
	before, after, _ := strings.Cut(string(text), ".")
	phase, err1 := strconv.Atoi(before)
	index, err2 := strconv.Atoi(after)
	if err1 != nil || err2 != nil || phase < 1 || index < 1 {
		return fmt.Errorf("%q is not the number of a ruling, such as 12.3", text)
	}
	*n = Number{phase, index}
	return nil
}

// Ruling is one outcome of a resolution. Unless fog hides it, it is public, so its text
// never quotes a standing order.
type Ruling struct {
	Segment string `json:"segment,omitempty"`
	Rule    string `json:"rule"`
	Seat    Seat   `json:"seat,omitempty"`
	// Secret is set if fog hides it, with its dice and facts, from all but its Seat.
	Secret bool `json:"secret,omitempty"`
	// Order is the number of the order that led to it, if one did.
	Order Number `json:"order,omitzero"`
	// Text is a short sentence or two in the past tense.
	Text string `json:"text"`
	// Dice and Facts are filled in by Resolution.Rule.
	Dice  []dice.Die `json:"dice,omitempty"`
	Facts []Fact     `json:"-"`
	Luck  []Luck     `json:"luck,omitempty"`
	// Tags name notable events, such as "landing", which self-play counts.
	Tags []string `json:"tags,omitempty"`
	// Asides, which are not public, only travel with the ruling. See Resolution.Confide.
	Asides []Aside `json:"asides,omitempty"`
}

// Aside tells one seat what became of a secret of its own, such as a condition. It
// has no number, since a gap among the rulings' numbers would give it away.
type Aside struct {
	Seat Seat   `json:"seat"`
	Rule string `json:"rule"`
	Text string `json:"text"`
}

// Same compares what happened: the rule, the seat, the order, the dice and the facts.
// It leaves out the sentences, so that a release may reword them.
func (r Ruling) Same(other Ruling) bool {
	// Not every family tagged a lapse in the first release.
	tags := func(r Ruling) []string { return lo.Without(r.Tags, TagLapsed) }
	return r.Segment == other.Segment && r.Rule == other.Rule && r.Seat == other.Seat && r.Secret == other.Secret && r.Order == other.Order &&
		slices.Equal(r.Dice, other.Dice) && slices.Equal(r.Luck, other.Luck) && slices.Equal(tags(r), tags(other)) &&
		slices.EqualFunc(r.Facts, other.Facts, SameFact)
}

// Luck compares the hits that a seat scored in a ruling with the mean over
// all rolls. It counts in hundredths, to be the same on every machine.
type Luck struct {
	Seat     Seat `json:"seat"`
	Expected int  `json:"expected"`
	Scored   int  `json:"scored"`
}

// Resolution is one phase being played out. The family rolls and rules
// through it, and it keeps the record.
type Resolution struct {
	Options  Options
	Orders   map[Seat][]Order
	Standing map[Seat]StandingOrders
	// Earlier is for the answer to a question. It has the phase that was interrupted, and
	// then that of each question before this one.
	Earlier []Played

	position Applier
	sample   *Sample
	dice     dice.Roller
	segment  string
	used     map[string]bool
	rolled   []dice.Die
	// asides has all that were confided, of which the first attached have joined a ruling.
	asides   []Aside
	attached int
	rulings  []Ruling
	err      error
}

// Played is what a phase was resolved with.
type Played struct {
	Options  Options
	Orders   map[Seat][]Order
	Standing map[Seat]StandingOrders
	Dice     []dice.Die
}

// Play resolves the open phase of a position, which it changes, and returns
// the rulings. An error is a fault in the family, and spoils the position.
func (r Resolution) Play(position Position, roller dice.Roller) ([]Ruling, error) {
	r.position, r.dice, r.used = position, roller, map[string]bool{}
	position.Resolve(&r)
	if len(r.rolled) > 0 {
		r.fail(fmt.Errorf("the die %q belongs to no ruling", r.rolled[0].Label))
	}
	if last := len(r.rulings) - 1; last >= 0 {
		r.attachAsides(&r.rulings[last])
	}
	return r.rulings, r.err
}

// Segment names the step that the next rulings and dice belong to.
func (r *Resolution) Segment(name string) { r.segment = name }

// Roll rolls one die, from 1 to sides. It joins the next ruling.
func (r *Resolution) Roll(label dice.Label, sides int) int {
	if r.IsSample() {
		return r.sample.roll(r.segment, label, sides)
	}
	name := label.In(r.segment)
	if r.used[name] {
		r.fail(fmt.Errorf("the die %q was rolled twice", name))
	}
	r.used[name] = true
	die := r.dice.Roll(name, sides)
	r.rolled = append(r.rolled, die)
	return die.Value
}

// Rule records an outcome with the dice rolled since the last one, and applies
// its facts to the position.
func (r *Resolution) Rule(ruling Ruling, facts ...Fact) {
	if r.IsSample() {
		r.sample.Work++
		r.Record(facts...)
		return
	}
	ruling.Segment, ruling.Dice, r.rolled = r.segment, r.rolled, nil
	ruling.Text = prose.DropDoubleStops(ruling.Text)
	r.attachAsides(&ruling)
	r.rulings = append(r.rulings, ruling)
	r.Record(facts...)
}

// HasRuled reports whether the phase has had a ruling.
func (r *Resolution) HasRuled() bool { return len(r.rulings) > 0 }

// Confide tells a seat something in secret, once in a phase. It does nothing in a sample,
// or on a dry run's nil resolution.
func (r *Resolution) Confide(seat Seat, rule, text string) {
	if r == nil || r.IsSample() {
		return
	}
	if aside := (Aside{Seat: seat, Rule: rule, Text: prose.DropDoubleStops(text)}); !slices.Contains(r.asides, aside) {
		r.asides = append(r.asides, aside)
	}
}

func (r *Resolution) attachAsides(to *Ruling) {
	to.Asides, r.attached = append(to.Asides, r.asides[r.attached:]...), len(r.asides)
}

// Record applies facts that are too plain to need a ruling of their own,
// such as whose turn comes next. They are kept with the ruling before them.
func (r *Resolution) Record(facts ...Fact) {
	if r.IsSample() {
		for _, fact := range facts {
			r.fail(r.position.Apply(fact))
		}
		return
	}
	if len(r.rulings) == 0 {
		r.fail(fmt.Errorf("%d facts come before any ruling", len(facts)))
		return
	}
	last := &r.rulings[len(r.rulings)-1]
	for _, fact := range facts {
		r.fail(r.position.Apply(fact))
		last.Facts = append(last.Facts, fact)
	}
}

// Roller returns the phase's dice, for playing it on a copy of the position.
func (r *Resolution) Roller() dice.Roller { return r.dice }

// Adopt takes over what Play has returned for such a copy.
func (r *Resolution) Adopt(rulings []Ruling, err error) {
	r.fail(err)
	for _, ruling := range rulings {
		facts := ruling.Facts
		ruling.Facts = nil
		r.rulings = append(r.rulings, ruling)
		r.Record(facts...)
	}
}

func (r *Resolution) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}
