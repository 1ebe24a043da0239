package core

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Prompt says who is to act, or how the game ended.
func (r *Registry) Prompt(p *state.Position, options rules.Options) rules.Prompt {
	last, calendar := p.Scenario.LastTurn(options), p.Scenario.Calendar
	if end := p.Outcome(options); end != nil {
		turn := min(p.Turn, last)
		return rules.Prompt{Turn: turn, Name: fmt.Sprintf("turn %d, the end", turn), Date: calendar.Date(turn), End: end}
	}
	prompt := rules.Prompt{
		Turn:      p.Turn,
		Name:      fmt.Sprintf("turn %d, %s", p.Turn, p.Mover.Title),
		Date:      calendar.Date(p.Turn),
		Acting:    []rules.Duty{{Seat: p.Mover.Seat, Task: "Give all your orders for the turn."}},
		TurnsLeft: 2*(last-p.Turn+1) - int(p.Mover.ID),
	}
	if pause, _ := r.Hooks.Pause.Get(); p.Paused {
		prompt.Name, prompt.Continues = prompt.Name+", "+pause.Name, true
		prompt.Acting[0].Task, prompt.Acting[0].Optional = pause.Task, true
	}
	if p.SettingUp() {
		task := "Set your standing orders, before the first die is rolled."
		if len(p.Scenario.Choices) > 0 {
			task = "Choose your options and set your standing orders, before the first die is rolled."
		}
		prompt.Acting = append(prompt.Acting, rules.Duty{Seat: p.Mover.Enemy.Seat, Task: task, Optional: true})
	}
	return prompt
}

// Check judges a seat's orders. A refused order can have swayed the verdict on
// another, so the rest get another dry run until all of them pass.
func (r *Registry) Check(p *state.Position, c rules.SeatContext, orders []rules.Order) []rules.Verdict {
	verdicts := make([]rules.Verdict, len(orders))
	s := p.Scenario.Side(c.Seat)
	if s == nil {
		for i := range verdicts {
			verdicts[i].Refusal = rules.RefuseUnseated()
		}
		return verdicts
	}
	for open := lo.Range(len(orders)); len(open) > 0; {
		c.Orders = lo.Map(open, func(i, _ int) rules.Order { return orders[i] })
		t := r.DryRun(p, s, c.Options, c.Orders, AfterCombat)
		if c.WantsOdds && len(t.Forecasts) > 0 && !t.Refuses() {
			addOdds(p, c, t)
		}
		for n, i := range open {
			verdicts[i] = t.Orders[n].Verdict
		}
		open = slices.DeleteFunc(open, func(i int) bool { return verdicts[i].Refusal != nil })
		if len(open) == len(t.Orders) {
			break
		}
	}
	return verdicts
}

// DryRun plays a side's orders on a copy of the position, up to a timing. Of alternatives it plays one.
func (r *Registry) DryRun(p *state.Position, s *state.Side, options rules.Options, orders []rules.Order, last Timing) *Turn {
	return r.Trial(p, s, options)(orders, last)
}

// Trial returns a DryRun for many drafts that are much alike, which reads each order once.
func (r *Registry) Trial(p *state.Position, s *state.Side, options rules.Options) func([]rules.Order, Timing) *Turn {
	read := family.ReadOnce(r.newTurn(p, s, options, nil).Parser().Parse)
	return func(orders []rules.Order, last Timing) *Turn {
		t := r.newTurn(p.Clone(), s, options, nil)
		takeOrders(t, orders, read)
		for i, out := range condition.LeftOut(t.vocabulary, orders) {
			if out && t.Orders[i].Pending() {
				t.Orders[i].leaveOut()
			}
		}
		t.Play(firstTiming(p), last)
		return t
	}
}

// Resolve plays the open phase, and the next side's turn as far as it needs no orders.
func (r *Registry) Resolve(p *state.Position, resolution *rules.Resolution, asker *ask.Asker) {
	own := r.newTurn(p, p.Mover, resolution.Options, resolution)
	other := r.newTurn(p, p.Mover.Enemy, resolution.Options, resolution)
	own.Asker, other.Asker = asker, asker
	if resolution.Options.Fog() && p.Fog == nil {
		own.fog, other.fog = &fog{known: p.SeenBy(own.Side)}, &fog{known: p.SeenBy(other.Side)}
	}
	takeOrders(own, resolution.Orders[own.Side.Seat], own.Parser().Parse)
	takeOrders(other, resolution.Orders[other.Side.Seat], other.Parser().Parse)
	resumed := p.Paused
	other.Play(SetUp, SetUp)
	own.Play(firstTiming(p), TurnEnd)
	// The other side has further orders on file only if a gamemaster has waived HX-1.
	other.Play(SetUp+1, TurnEnd)
	if p.Paused && !resumed {
		return
	}

	resolution.Segment("end of turn")
	if early := p.AheadOfTime(); !p.Mover.First() && len(early) > 0 {
		first := p.Scenario.Sides[0]
		resolution.Rule(rules.Ruling{Rule: "HX-9", Seat: first.Seat, Text: fmt.Sprintf("%s scored %s for holding %s ahead of time.",
			prose.Capitalise(first.Name), prose.Count(len(early), "point"), prose.And(p.Map.Names(early)))}, state.Scored{Points: len(early)})
	}
	next := state.TurnBegan{Turn: p.Turn + int(p.Mover.ID), Seat: p.Mover.Enemy.Seat}
	own.Announce(nil, rules.Ruling{Rule: "HX-1", Text: fmt.Sprintf("%s finished turn %d.", prose.Capitalise(p.Mover.Name), p.Turn)}, next)
	if end := p.Outcome(resolution.Options); end != nil {
		resolution.Rule(rules.Ruling{Rule: "HX-9", Text: end.Text})
		return
	}
	own.lookAbout()
	other.Play(TurnStart, Arrivals)
}

// firstTiming is where the open phase takes up the turn.
func firstTiming(p *state.Position) Timing {
	if p.Paused {
		return AfterCombat
	}
	return SetUp
}

// takeOrders parses the orders on file, and refuses those that are not for this phase.
func takeOrders(t *Turn, orders []rules.Order, read func(string) ([]order.Command, error)) {
	for _, filed := range orders {
		o := &ParsedOrder{Order: filed}
		t.Orders = append(t.Orders, o)
		if refusal := admit(t, o, read); refusal != nil {
			t.Refuse(o, refusal)
		}
	}
}

func admit(t *Turn, o *ParsedOrder, read func(string) ([]order.Command, error)) *rules.Refusal {
	commands, err := read(o.Bare())
	if err != nil {
		return rules.AsRefusal(err)
	}
	if len(commands) != 1 {
		return rules.Refuse("", "That is several orders. Write a line for each.")
	}
	o.Command = commands[0]
	if refusal := admitCondition(t, o); refusal != nil {
		return refusal
	}
	if pause, ok := t.registry.Hooks.Pause.Get(); ok && t.Pos.Paused {
		if refusal := pause.Admit(o.Command); refusal != nil {
			return refusal
		}
	}
	if _, choosing := o.Command.(order.Choose); choosing || t.Side == t.Pos.Mover {
		return nil
	}
	meanwhile := "give STANDING orders"
	if t.Pos.SettingUp() && len(t.Scenario.Choices) > 0 {
		meanwhile = "CHOOSE options and give STANDING orders"
	}
	return o.Breaks("HX-1", "It is the turn of %s, and yours comes when its orders have been carried out. Until then you can %s.",
		t.Pos.Mover.Name, meanwhile)
}
