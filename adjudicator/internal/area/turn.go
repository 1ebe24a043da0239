package area

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// turn is one phase of a power's turn being played, or rehearsed on a copy of
// the position.
type turn struct {
	*position
	registry *registry
	power    *power
	options  rules.Options
	orders   []*filed
	// resolution is nil in a rehearsal, which keeps its facts instead.
	resolution *rules.Resolution
	facts      []rules.Fact
	// standing is the power's own. Only a resolution has those of the others.
	standing rules.StandingOrders
	// explains asks a rehearsal for odds and warnings, which take time.
	explains bool
	// ruled is set by a resolution's first ruling, rolled by its first battle, and
	// lapsed once the dice have overtaken an order.
	ruled, rolled, lapsed bool
	// sorties holds each flight that an order began, oldest first.
	sorties []sortie
	// Prelude is set if the phase is the one before round 1.
	Prelude Prelude
	Budget  Budget
}

// Budget keeps a power from spending all of its treasury. The zero value does not.
type Budget struct {
	// Rule is the one that spending more would break.
	Rule string
	// Savings is the part of the treasury that is out of reach.
	Savings int
}

// newTurn opens a power's turn on the position itself, as a dry run with no orders.
func newTurn(r *registry, p *position, pw *power, options rules.Options) *turn {
	t := &turn{position: p, registry: r, power: pw, options: options}
	t.Prelude, _ = r.OpenPrelude(p, options)
	return t
}

// begin opens a dry run on a copy of the position, for a seat or else for the mover.
func begin(r *registry, p *position, b rules.SeatContext) *turn {
	t := newTurn(r, p.clone(), cmp.Or(p.seated(b.Seat), p.mover), b.Options)
	t.standing = b.Standing
	return t
}

// filed is an order with its meaning, and the verdict that the turn gives it.
type filed struct {
	rules.Order
	command command
	stage   StepID
	verdict rules.Verdict
	carried bool
	// targets lists the zones to which it sent units.
	targets []zone
}

// command is the meaning of one order.
type command interface {
	order(*scenario) rules.Order
	// stage says when it is carried out. A move has its own say in that.
	stage() StepID
	// carry works on a copy of the position, so it can refuse half way.
	carry(*turn, *filed) (deed, *rules.Refusal)
}

// deed is what came of an order: a note for the receipt, and a ruling's text.
type deed struct {
	rule, note, text string
	tags             []string
}

func (o *filed) waives(rule string) bool { return slices.Contains(o.Waived, rule) }

func (o *filed) remark(format string, args ...any) {
	o.verdict.Note = strings.TrimSpace(o.verdict.Note + " " + fmt.Sprintf(format, args...))
}

func (t *turn) rehearsing() bool { return t.resolution == nil }

// file takes a phase's orders, and gives each its stage.
func (t *turn) file(orders []*filed) {
	var heading *filed
	for _, o := range orders {
		*o = filed{Order: o.Order, command: o.command, stage: o.command.stage()}
		t.orders = append(t.orders, o)
		switch c := o.command.(type) {
		case part:
			heading = nil
			if c.afterDice {
				heading = o
			}
		case move:
			o.stage = t.timing(c, heading != nil)
		}
		if refusal := t.admit(o, heading); refusal != nil {
			t.refuse(o, refusal)
		}
	}
}

func (t *turn) admit(o, heading *filed) *rules.Refusal {
	if t.Prelude != nil {
		return t.Prelude.Admit(t, o)
	}
	if t.power != t.mover {
		if r := o.Breaks("WC-1", "It is the turn of %s. Until yours comes you can give STANDING orders.", t.mover.name); r != nil {
			return r
		}
	}
	if t.afterDice && t.registry.PeriodOf(o.stage) == BeforeDice {
		return o.Breaks("WC-1", "The dice of this turn have been rolled, so it is too late to buy, declare war or attack. "+
			"You can still MOVE among friends and PLACE.")
	}
	// A line that is sent later, without NONCOMBAT, is filed below that of an earlier mail.
	m, moves := o.command.(move)
	if moves && !t.afterDice && m.timing == unsaid && heading != nil && heading.Number != (rules.Number{}) &&
		o.Number == (rules.Number{}) && len(o.Waived) == 0 && t.provokes(m) {
		return rules.Refuse("WC-1", "NONCOMBAT is on file from an earlier mail, so this line could be meant for before the dice or after. "+
			"Write COMBAT %s, or NONCOMBAT %[1]s.", o.Text)
	}
	return nil
}

// play runs the steps of a period, and reports whether one of them ended the phase.
func (t *turn) play(period Period) (ended bool) {
	for _, step := range t.registry.Steps {
		if step.Period != period {
			continue
		}
		t.segment(string(step.ID))
		t.carryOut(step.ID)
		for _, action := range step.Actions {
			t.segment(action.Segment)
			action.Play(t)
		}
		if step.EndsPhase != nil && step.EndsPhase(t) {
			return true
		}
	}
	return false
}

func (t *turn) segment(name string) {
	if !t.rehearsing() {
		t.resolution.Segment(name)
	}
}

// carryOut goes over a step's orders until no more succeed, since a line may
// rest on one that stands below it.
func (t *turn) carryOut(step StepID) {
	refusals := map[*filed]*rules.Refusal{}
	for progress := true; progress; {
		progress = false
		for _, o := range t.waiting(step) {
			refusals[o] = t.attempt(o)
			progress = progress || refusals[o] == nil
		}
		progress = progress || step == CombatMoveStep && t.bringForward(t.waiting(step))
	}
	for _, o := range t.waiting(step) {
		t.refuse(o, refusals[o])
	}
}

// waiting lists a step's orders that are neither carried out nor refused.
func (t *turn) waiting(step StepID) (orders []*filed) {
	for _, o := range t.orders {
		if o.stage == step && !o.carried && !refused(o) {
			orders = append(orders, o)
		}
	}
	return orders
}

// attempt carries out an order, or leaves the turn as it was.
func (t *turn) attempt(o *filed) *rules.Refusal {
	trial := t.fork()
	execute := o.command.carry
	if t.Prelude != nil {
		execute = t.Prelude.Execute
	}
	d, refusal := execute(trial, o)
	if refusal != nil {
		return refusal
	}
	o.carried, o.verdict, t.sorties = true, rules.Verdict{Rule: d.rule, Note: d.note}, trial.sorties
	for _, f := range trial.facts {
		switch f := f.(type) {
		case moved:
			o.targets = lists.Including(o.targets, t.zones[f.Path[len(f.Path)-1]])
		case bound:
			o.targets = lists.Including(o.targets, t.zones[f.Beach])
		}
	}
	switch {
	case t.rehearsing():
		t.position, t.facts = trial.position, append(t.facts, trial.facts...)
	case d.text != "":
		t.rule(rules.Ruling{Rule: d.rule, Order: o.Number, Text: d.text, Tags: d.tags}, trial.facts...)
	}
	return nil
}

// fork returns a rehearsal that goes on from here, on a copy of the position.
func (t *turn) fork() *turn {
	c := *t
	c.position, c.resolution, c.facts, c.sorties = t.clone(), nil, nil, slices.Clip(t.sorties)
	return &c
}

// do folds facts into a rehearsal.
func (t *turn) do(facts ...rules.Fact) {
	for _, f := range facts {
		_ = t.Apply(f) // made from this very position, so it names nothing unknown
	}
	t.facts = append(t.facts, facts...)
}

// rule records an outcome, by default the power's own.
func (t *turn) rule(ruling rules.Ruling, facts ...rules.Fact) {
	if t.rehearsing() {
		t.do(facts...)
		return
	}
	ruling.Seat, t.ruled = cmp.Or(ruling.Seat, t.power.seat), true
	t.resolution.Rule(ruling, facts...)
}

// record adds facts to the last ruling.
func (t *turn) record(facts ...rules.Fact) {
	if t.rehearsing() {
		t.do(facts...)
	} else {
		t.resolution.Record(facts...)
	}
}

// refuse turns an order down. Orders that are being resolved have passed a
// check, so there it means that the dice have overtaken the order.
func (t *turn) refuse(o *filed, refusal *rules.Refusal) {
	o.verdict, t.lapsed = rules.Verdict{Refusal: refusal}, true
	t.rule(rules.Ruling{
		Rule: cmp.Or(refusal.Rule, "WC-1"), Order: o.Number, Tags: []string{"order lapsed"},
		Text: fmt.Sprintf("%s lapsed. %s", o.Text, refusal.Reason()),
	})
}

// GiveGrants adds to the mover's reserve what it gets for nothing.
func (t *turn) GiveGrants() {
	for _, grant := range t.registry.Hooks.Grants {
		grant.Give(t)
	}
}

// Reminders collects the modules' alerts for the mover, and their lines of the order form.
func (t *turn) Reminders() (alerts, lines []string) {
	for _, remind := range t.registry.Hooks.Reminders {
		moreAlerts, moreLines := remind(t)
		alerts, lines = append(alerts, moreAlerts...), append(lines, moreLines...)
	}
	return alerts, lines
}
