package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Turn is one phase of a power's turn being played, or tried on a copy of
// the position.
type Turn struct {
	Pos      *state.Position
	Registry *Registry
	Power    *state.Power
	Options  rules.Options
	Orders   []*ParsedOrder
	// Resolution is nil in a dry run, which keeps its facts instead.
	Resolution *rules.Resolution
	Facts      []rules.Fact
	// Asker is nil unless somebody may want to be asked.
	Asker *ask.Asker
	// Standing is the power's own. Only a resolution has those of the others.
	Standing rules.StandingOrders
	// Explains asks a dry run for warnings, which take time.
	Explains bool
	// Ruled is set by a resolution's first ruling, rolled by its first battle, and
	// lapsed once the dice have overtaken an order.
	Ruled, Rolled, Lapsed bool
	// Sorties holds each flight that an order began, oldest first.
	Sorties []Sortie
	// Wakes holds each passage that an order gave a ship, oldest first.
	Wakes []Wake
	// Prelude is set if the phase is the one before round 1.
	Prelude Prelude
	Budget  Budget
	// Forecasts has a dry run's fighting.
	Forecasts []Forecast
	// Reactions has what a dry run's defenders could do about it.
	Reactions []Reaction
	// Sampled is set in a sample, and lists the only zones whose fighting it needs.
	Sampled []state.Zone
	// Stages, unless it is nil, is given a fork of a dry run as each step begins.
	Stages map[StepID]*Turn
}

// Budget keeps a power from spending all of its treasury. The zero value does not.
type Budget struct {
	// Rule is the one that spending more would break.
	Rule string
	// Savings is the part of the treasury that is out of reach.
	Savings int
}

// NewTurn opens a power's turn on the position itself, as a dry run with no orders.
func NewTurn(r *Registry, p *state.Position, pw *state.Power, options rules.Options) *Turn {
	t := &Turn{Pos: p, Registry: r.For(pw), Power: pw, Options: options}
	t.Prelude, _ = r.OpenPrelude(p, options)
	return t
}

// NewDryRun opens a dry run on a copy of the position, for a seat or else for the mover.
func NewDryRun(r *Registry, p *state.Position, b rules.SeatContext) *Turn {
	t := NewTurn(r, p.Clone(), cmp.Or(p.Scenario.PowerOf(b.Seat), p.Mover), b.Options)
	t.Standing = b.Standing
	return t
}

// IsDryRun reports whether the turn is only being tried, without dice.
func (t *Turn) IsDryRun() bool { return t.Resolution == nil }

// Segment heads the rulings that follow, and is part of their dice labels.
func (t *Turn) Segment(name string) {
	if !t.IsDryRun() {
		t.Resolution.Segment(name)
	}
}

// Attempt carries out an order, or leaves the turn as it was.
func (t *Turn) Attempt(o *ParsedOrder) *rules.Refusal {
	if refusal := t.RefuseSkipped(o); refusal != nil {
		return refusal
	}
	trial := t.Fork()
	execute := o.Command.Execute
	if t.Prelude != nil {
		execute = t.Prelude.Execute
	}
	d, refusal := execute(trial, o)
	if check, ok := t.Registry.Hooks.Stacking.Get(); ok && refusal == nil {
		refusal = check.Admit(trial, o)
	}
	if refusal != nil {
		return refusal
	}
	o.Executed, o.Verdict, o.Facts, t.Sorties, t.Wakes = true, rules.Verdict{Rule: d.Rule, Note: d.Note}, trial.Facts, trial.Sorties, trial.Wakes
	for _, f := range trial.Facts {
		switch f := f.(type) {
		case state.Moved:
			o.Targets = lists.AppendUnique(o.Targets, t.Pos.Scenario.Board.ByName[f.Path[len(f.Path)-1]])
		case state.Bound:
			o.Targets = lists.AppendUnique(o.Targets, t.Pos.Scenario.Board.ByName[f.Beach])
		}
	}
	switch {
	case t.IsDryRun():
		t.Pos, t.Facts = trial.Pos, append(t.Facts, trial.Facts...)
	case d.Text != "":
		t.Rule(rules.Ruling{Rule: d.Rule, Order: o.Number, Text: d.Text, Tags: d.Tags}, trial.Facts...)
	}
	return nil
}

// Skips reports whether the turn lacks a step (SQ-1).
func (t *Turn) Skips(step StepID) bool { return t.Prelude == nil && t.Pos.Skips(t.Power, string(step)) }

// RefuseSkipped refuses an order that belongs to a part which the turn lacks.
func (t *Turn) RefuseSkipped(o *ParsedOrder) *rules.Refusal {
	part := cmp.Or(o.Step, o.Command.Step())
	if c, ok := o.Command.(interface{ PartOfTurn() StepID }); ok {
		part = c.PartOfTurn()
	}
	if !t.Skips(part) {
		return nil
	}
	return o.Breaks("SQ-1", "In this round your turn has no %s.", part)
}

// Fork returns a dry run that goes on from here, on a copy of the position.
func (t *Turn) Fork() *Turn {
	c := *t
	c.Pos, c.Resolution, c.Facts, c.Sorties, c.Wakes = t.Pos.Clone(), nil, nil, slices.Clip(t.Sorties), slices.Clip(t.Wakes)
	c.Forecasts, c.Reactions, c.Stages, c.Asker = slices.Clip(t.Forecasts), slices.Clip(t.Reactions), nil, nil
	return &c
}

// ActAs makes another the turn's power, until the function that it returns is called.
func (t *Turn) ActAs(pw *state.Power) (restore func()) {
	own := t.Power
	t.Power = pw
	return func() { t.Power = own }
}

// Economies yields the power and each of its treasuries, and acts as each meanwhile (TT-1).
func (t *Turn) Economies(yield func(*state.Power) bool) {
	defer t.ActAs(t.Power)()
	for _, t.Power = range t.Power.Economies() {
		if !yield(t.Power) {
			return
		}
	}
}

// Do folds facts into a dry run.
func (t *Turn) Do(facts ...rules.Fact) {
	for _, f := range facts {
		_ = t.Pos.Apply(f) // made from this very position, so it names nothing unknown
	}
	t.Facts = append(t.Facts, facts...)
}

// Rule records an outcome, by default the power's own.
func (t *Turn) Rule(ruling rules.Ruling, facts ...rules.Fact) {
	if t.IsDryRun() {
		t.Do(facts...)
		return
	}
	ruling.Seat, t.Ruled = cmp.Or(ruling.Seat, t.Power.Leader().Seat), true
	t.Resolution.Rule(ruling, facts...)
}

// Record adds facts to the last ruling.
func (t *Turn) Record(facts ...rules.Fact) {
	if t.IsDryRun() {
		t.Do(facts...)
	} else {
		t.Resolution.Record(facts...)
	}
}

// Refuse turns an order down. Orders that are being resolved have passed a
// check, so there it means that the dice have overtaken the order.
func (t *Turn) Refuse(o *ParsedOrder, refusal *rules.Refusal) {
	o.Verdict, t.Lapsed = rules.Verdict{Refusal: refusal}, true
	t.Rule(rules.Ruling{
		Rule: cmp.Or(refusal.Rule, "WC-1"), Order: o.Number, Tags: []string{rules.TagLapsed},
		Text: fmt.Sprintf("%s lapsed. %s", o.Text, refusal.Reason()),
	})
}

// Begin plays what happens as the power's turn begins.
func (t *Turn) Begin() {
	t.Segment("start of turn")
	for _, play := range t.Registry.Hooks.TurnBegins {
		play(t)
	}
}

// GiveGrants adds to the mover's reserve what it gets for nothing.
func (t *Turn) GiveGrants() {
	if t.Skips(PurchaseStep) {
		return
	}
	for range t.Economies {
		for _, grant := range t.Registry.Hooks.Grants {
			grant.Give(t)
		}
	}
}

// Reminders collects the modules' alerts for the mover, and their lines of the order form.
func (t *Turn) Reminders() (alerts, lines []string) {
	for _, remind := range t.Registry.Hooks.Reminders {
		moreAlerts, moreLines := remind(t)
		alerts, lines = append(alerts, moreAlerts...), append(lines, moreLines...)
	}
	return alerts, lines
}

// SpareTransports is how many of the power's transports in a sea zone no convoy needs.
// It is negative if a convoy is short.
func (t *Turn) SpareTransports(z state.Zone) int {
	needed := 0
	for _, convoy := range t.Registry.Hooks.Convoys {
		needed = max(needed, convoy(t.Pos, t.Power, z))
	}
	return t.Pos.Transports(t.Power, z) - needed
}

// Sortie is what one order sent through the air: aircraft, with the guns that
// they cross and where it said they land, or else a rocket.
type Sortie struct {
	Order    *ParsedOrder
	Units    []int
	Crossed  []state.Zone
	Airfield state.Zone
	Rocket   *RocketShot
	// Target is the facility that a raid or a rocket is for, if the order names one.
	Target *state.UnitType
}

// Wake is a path that a ship has sailed in a step.
type Wake struct {
	Ship  int
	Order *ParsedOrder
	Step  StepID
	Path  []state.Zone
	// Carries is set if the ship has room for troops.
	Carries bool
}

// WakeOf lists the zones through which a transport has sailed in a step.
func (t *Turn) WakeOf(ship int, step StepID) (zones []state.Zone) {
	for _, w := range t.Wakes {
		if w.Ship == ship && w.Step == step {
			zones = append(zones, w.Path...)
		}
	}
	return zones
}

// RocketShot is where a rocket is fired at, and from.
type RocketShot struct{ Target, Site state.Zone }

// AnyOrderWaives reports whether a gamemaster has set a rule aside for any of the turn's orders.
func (t *Turn) AnyOrderWaives(rule string) bool {
	return slices.ContainsFunc(t.Orders, func(o *ParsedOrder) bool { return o.Waives(rule) })
}

// Spend pays the bank. A waiver runs the treasury into debt.
func (t *Turn) Spend(o *ParsedOrder, amount int, what string) *rules.Refusal {
	if have := t.Spendable(); amount > have {
		payer := lo.Ternary(len(t.Power.Leader().Treasuries) == 0, "you have", t.Power.Name+" has")
		if r := o.Breaks(cmp.Or(t.Budget.Rule, "WC-1"), "That costs %s, and %s %d left: %d too little.", t.Pos.Scenario.Cash(amount), payer, have, amount-have); r != nil {
			return r
		}
	}
	t.Do(state.Paid{From: t.Power.Seat, Amount: amount, For: what})
	return nil
}

// Spendable is the money that the power has left, within its budget.
func (t *Turn) Spendable() int { return t.Pos.Money(t.Power) - t.Budget.Savings }
