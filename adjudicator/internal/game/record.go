package game

import (
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Record is the orders and rulings of one phase.
type Record struct {
	// Filings has an entry for each seat that acts.
	Filings []Filing
	// Rulings are in the sequence in which they were made.
	Rulings []Ruling
	// Standing holds every seat's standing orders as the phase was decided.
	Standing map[rules.Seat]rules.StandingOrders

	numbers numbering
	// signOffs has every seat's as the phase was cut short, in case it is carried forward.
	signOffs []seatSignOffs

	// decided is set once the dice are rolled. The first beforeDice rulings came
	// before that, and effects holds what the rest did.
	decided    bool
	beforeDice int
	effects    []Effect
	// asides has what the resolution told single seats.
	asides []rules.Aside
}

// Effect is what one outcome did to a seat.
type Effect struct {
	rules.Effect
	Ruling rules.Number
}

// noteEffects is for a fact of the latest outcome, before it is applied.
func (r *Record) noteEffects(position rules.Position, fact rules.Fact) {
	for _, e := range rules.Effects(position, fact) {
		r.effects = append(r.effects, Effect{e, r.Rulings[len(r.Rulings)-1].Number})
	}
}

// Filing is one seat's part in a phase.
type Filing struct {
	Seat rules.Seat
	// Optional is as in rules.Duty.
	Optional bool
	Orders   []rules.Order
	Done     bool
	// Doubt is set while the seat's last word on its orders went wrong.
	Doubt bool
	// Luck is the seat's contribution to the key of the dice.
	Luck string
}

// Ruling is a verdict on an order, which is its seat's secret, or an outcome of
// play, which is public. An adjustment counts as an outcome.
type Ruling struct {
	Number rules.Number
	// Exactly one of Verdict and Outcome is set.
	Verdict *OrderJudged
	Outcome *rules.Ruling
	// Before is the game's history as the ruling was made.
	Before *History
}

func (r *Record) clone() Record {
	c := *r
	c.Filings, c.Rulings, c.effects = slices.Clone(r.Filings), slices.Clip(r.Rulings), slices.Clip(r.effects)
	c.numbers.used = slices.Clone(r.numbers.used)
	for i := range c.Filings {
		c.Filings[i].Orders = slices.Clone(c.Filings[i].Orders)
	}
	return c
}

// Filing returns nil if the seat does not act in the phase.
func (r *Record) Filing(id rules.Seat) *Filing {
	for i := range r.Filings {
		if r.Filings[i].Seat == id {
			return &r.Filings[i]
		}
	}
	return nil
}

// Outcomes returns the rulings of the resolution, if there has been one.
func (r *Record) Outcomes() []Ruling {
	if !r.decided {
		return nil
	}
	return r.Rulings[r.beforeDice:]
}

// orders returns a copy of what each seat has on file.
func (r *Record) orders() map[rules.Seat][]rules.Order {
	orders := make(map[rules.Seat][]rules.Order, len(r.Filings))
	for _, f := range r.Filings {
		orders[f.Seat] = slices.Clone(f.Orders)
	}
	return orders
}

// Index returns the place of an order on file, or -1.
func (f *Filing) Index(number rules.Number) int {
	return slices.IndexFunc(f.Orders, func(o rules.Order) bool { return o.Number == number })
}

// Rule is the id of the rule behind the ruling, if there is one.
func (r Ruling) Rule() string {
	if r.Verdict != nil {
		return r.Verdict.Rule
	}
	return r.Outcome.Rule
}

// Dice returns what was rolled for the ruling.
func (r Ruling) Dice() []dice.Die {
	if r.Outcome == nil {
		return nil
	}
	return r.Outcome.Dice
}

// Entry returns the ruling as a report lists it.
func (r Ruling) Entry() view.Ruling {
	entry := view.Ruling{Number: r.Number.String(), Rule: r.Rule()}
	if r.Verdict != nil {
		entry.Order, entry.Refused, entry.Text = r.Verdict.Line(), r.Verdict.Refused, r.Verdict.Text
		return entry
	}
	entry.Text = r.Outcome.Text
	for _, die := range r.Outcome.Dice {
		entry.Dice = append(entry.Dice, die.Value)
	}
	return entry
}

// DiceOf returns all that was rolled for some rulings, in sequence.
func DiceOf(rulings []Ruling) []dice.Die {
	var rolled []dice.Die
	for _, r := range rulings {
		rolled = append(rolled, r.Dice()...)
	}
	return rolled
}

// forgetLuck is for a phase with a new secret: a contribution must come after the commitment.
func (r *Record) forgetLuck() {
	for i := range r.Filings {
		r.Filings[i].Luck = ""
	}
}
