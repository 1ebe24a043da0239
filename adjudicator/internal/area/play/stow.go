package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/stowage"
	"umpire/adjudicator/internal/lists"
)

// maxStowageTries bounds the moves that one check tries in search of a stowage.
const maxStowageTries = 12000

// playStowed tries orders on a turn, and once more with another stowage if that
// saves any of them. Each call of open gives the turn afresh.
func playStowed(open func() *core.Turn, orders []*core.ParsedOrder, budget *int) *core.Turn {
	play := func() *core.Turn {
		t := open()
		fileOrders(t, orders)
		playOrders(t)
		return t
	}
	for _, o := range orders {
		o.Stowage = core.Stowage{}
	}
	t := play()
	failed := func(o *core.ParsedOrder) bool { return core.Refused(o) && stowage.Concerns(t.Pos.Scenario, o) }
	if t.Prelude != nil || t.Power != t.Pos.Mover || !slices.ContainsFunc(orders, failed) {
		return t
	}
	better, unsure := stowage.Planner{Start: untilCombatMove(open(), orders), RollDice: rollDice, Budget: budget}.Plan()
	if better {
		t = play()
	}
	for _, o := range lo.Filter(unsure, func(o *core.ParsedOrder, _ int) bool { return core.Refused(o) }) {
		o.Verdict.Refusal.Text += ` The judge could not try every way to load so many transports. If you see one, give each ship's load a "by sea" line of its own.`
	}
	return t
}

// untilCombatMove plays what comes before the moves, such as a declaration of
// war, and leaves the orders' verdicts as they are.
func untilCombatMove(t *core.Turn, orders []*core.ParsedOrder) *core.Turn {
	t.Explains = false
	fileOrders(t, copyOrders(orders))
	if !t.Pos.AfterDice {
		playPeriod(t, core.TurnStart)
		playUntilCombatMove(t)
	}
	t.Orders = orders
	return t
}

// playUntilCombatMove goes on from the start of the turn.
func playUntilCombatMove(t *core.Turn) {
	for _, step := range t.Registry.Steps[:combatMove(t)] {
		if step.Period == core.BeforeDice {
			playActions(t, step.Openings)
			playStep(t, step)
		}
	}
	OpenStep(t, core.CombatMoveStep)
}

// copyOrders is for playing orders again, and keeping their verdicts.
func copyOrders(orders []*core.ParsedOrder) []*core.ParsedOrder {
	return lo.Map(orders, func(o *core.ParsedOrder, _ int) *core.ParsedOrder { return new(*o) })
}

func rollDice(t *core.Turn) {
	for _, step := range t.Registry.Steps[combatMove(t):] {
		if step.Period == core.BeforeDice {
			playStep(t, step)
		}
	}
}

func combatMove(t *core.Turn) int {
	return slices.IndexFunc(t.Registry.Steps, func(s core.Step) bool { return s.ID == core.CombatMoveStep })
}

// adviseOnConvoys warns on each order that sails a transport away from a convoy that is then short.
func adviseOnConvoys(t *core.Turn) {
	type departure struct {
		order *core.ParsedOrder
		from  state.Zone
	}
	firstLegs := lo.UniqBy(lo.Filter(t.Wakes, func(w core.Wake, _ int) bool { return w.Carries }), func(w core.Wake) int { return w.Ship })
	for _, d := range lists.UniqMap(firstLegs, func(w core.Wake, _ int) departure { return departure{w.Order, w.Path[0]} }) {
		if t.SpareTransports(d.from) < 0 {
			d.order.AddNote("That leaves your convoy in %s short of a transport.", t.Pos.Scenario.Board.Name(d.from))
		}
	}
}
