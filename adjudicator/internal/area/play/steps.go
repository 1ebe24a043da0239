package play

import (
	"cmp"
	"slices"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/stowage"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
)

// fileOrders takes a phase's orders, and gives each its stage.
func fileOrders(t *core.Turn, orders []*core.ParsedOrder) {
	var heading *core.ParsedOrder
	belowCombat := false
	for _, o := range orders {
		*o = core.ParsedOrder{Order: o.Order, Command: o.Ordered(), Step: o.Command.Step(), Stowage: o.Stowage}
		t.Orders = append(t.Orders, o)
		when, err := condition.Of(t.Vocabulary, o.Order)
		if err != nil {
			t.Refuse(o, rules.AsRefusal(err))
			continue
		}
		switch c := o.Command.(type) {
		case core.Heading:
			heading, belowCombat = nil, !c.AfterDice
			if c.AfterDice {
				heading = o
			}
		case movement.Move:
			if o.Step = movement.StepOf(t, c, heading != nil || awaitsBattles(t, when)); o.Stowage.Early || belowCombat && movement.BarredBeforeDice(t, c) {
				o.Step = core.CombatMoveStep
			}
		}
		if refusal := cmp.Or(admit(t, o, heading), admitCondition(t, o, when)); refusal != nil {
			t.Refuse(o, refusal)
		}
	}
	if t.IsDryRun() {
		leaveOutAlternatives(t)
	}
}

func admit(t *core.Turn, o, heading *core.ParsedOrder) *rules.Refusal {
	if t.Prelude != nil {
		return t.Prelude.Admit(t, o)
	}
	if t.Power != t.Pos.Mover {
		if r := o.Breaks("WC-1", "It is the turn of %s. Until yours comes you can give STANDING orders.", t.Pos.Mover.Name); r != nil {
			return r
		}
	}
	if r := t.RefuseSkipped(o); r != nil {
		return r
	}
	if t.Pos.AfterDice && t.Registry.PeriodOf(o.Step) == core.BeforeDice {
		return o.Breaks("WC-1", "The dice of this turn have been rolled, so it is too late to buy, declare war or attack. "+
			"You can still MOVE among friends and PLACE.")
	}
	// A line that is sent later, without NONCOMBAT, is filed below that of an earlier mail.
	m, moves := o.Command.(movement.Move)
	if moves && !t.Pos.AfterDice && m.Timing == movement.Untimed && heading != nil && heading.Number != (rules.Number{}) &&
		o.Number == (rules.Number{}) && len(o.Waived) == 0 && movement.IsAttack(t, m) {
		return rules.Refuse("WC-1", "NONCOMBAT is on file from an earlier mail, so this line could be meant for before the dice or after. "+
			"Write COMBAT %s, or NONCOMBAT %[1]s.", o.Text)
	}
	return nil
}

// playOrders runs all that takes orders. After the dice only a waiver of WC-1
// can bring the early stages back.
func playOrders(t *core.Turn) {
	if t.Prelude != nil {
		t.Prelude.Play(t)
		return
	}
	if ended := playTurnStart(t); ended {
		return
	}
	late := func(o *core.ParsedOrder) bool {
		return t.Registry.PeriodOf(o.Step) < core.AfterDice && !o.Executed && !core.Refused(o)
	}
	if !t.Pos.AfterDice || slices.ContainsFunc(t.Orders, late) {
		playPeriod(t, core.BeforeDice)
	}
	playPeriod(t, core.AfterDice)
}

func playTurnStart(t *core.Turn) (ended bool) {
	if !t.Pos.AfterDice && t.Power == t.Pos.Mover {
		t.Begin()
	}
	return playPeriod(t, core.TurnStart)
}

// playPeriod runs the steps of a period, and reports whether one of them ended the phase.
func playPeriod(t *core.Turn, period core.Period) (ended bool) {
	again := t.Pos.AfterDice && period == core.BeforeDice // which must not collect a second income
	for _, step := range t.Registry.Steps {
		if step.Period != period || again && step.ID == core.IncomeStep {
			continue
		}
		if playActions(t, step.Openings); t.Stages != nil {
			t.Stages[step.ID] = t.Fork()
		}
		if playStep(t, step); step.EndsPhase != nil && step.EndsPhase(t) {
			return true
		}
	}
	return false
}

func playStep(t *core.Turn, step core.Step) {
	t.Segment(string(step.ID))
	CarryOut(t, step.ID)
	if !t.Skips(step.ID) {
		playActions(t, step.Actions)
	}
}

func playActions(t *core.Turn, actions []core.Action) {
	for _, action := range actions {
		t.Segment(action.Segment)
		action.Play(t)
	}
}

// CarryOut goes over a step's orders until no more succeed, since a line may
// rest on one that stands below it.
func CarryOut(t *core.Turn, step core.StepID) {
	if !t.IsDryRun() {
		decideConditions(t, step)
	}
	refusals := map[*core.ParsedOrder]*rules.Refusal{}
	// stuck has the orders that have failed since the last one succeeded.
	stuck := map[*core.ParsedOrder]bool{}
	for progress := true; progress; {
		progress = false
		for _, o := range waitingOrders(t, step) {
			if stuck[o] {
				continue
			}
			if refusals[o], stuck[o] = t.Attempt(o), true; refusals[o] == nil {
				progress = true
				clear(stuck)
			}
		}
		progress = progress || step == core.CombatMoveStep && movement.BringForward(t, waitingOrders(t, step))
	}
	for _, o := range waitingOrders(t, step) {
		t.Refuse(o, refusals[o])
	}
}

// waitingOrders lists a step's orders that are neither carried out nor refused.
func waitingOrders(t *core.Turn, step core.StepID) (orders []*core.ParsedOrder) {
	for _, o := range t.Orders {
		if o.Step == step && !o.Executed && !core.Refused(o) {
			orders = append(orders, o)
		}
	}
	return stowage.InSequence(orders)
}

// OpenStep plays what comes just before a step's first order, for a dry run that goes order by order.
func OpenStep(t *core.Turn, id core.StepID) {
	playActions(t, t.Registry.Steps[slices.IndexFunc(t.Registry.Steps, func(s core.Step) bool { return s.ID == id })].Openings)
}
