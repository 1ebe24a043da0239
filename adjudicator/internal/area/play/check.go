package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// MaxOrders bounds the work of a check.
const MaxOrders = 250

// parseOrders reads orders that are on file. One that cannot be read is nil,
// and has its refusal in the verdicts.
func parseOrders(r *core.Registry, pw *state.Power, orders []rules.Order) ([]*core.ParsedOrder, []rules.Verdict) {
	return parseWith(func(text string) ([]core.Command, error) { return parse.Commands(r, pw, text) }, orders)
}

func parseWith(read func(string) ([]core.Command, error), orders []rules.Order) ([]*core.ParsedOrder, []rules.Verdict) {
	list, verdicts := make([]*core.ParsedOrder, len(orders)), make([]rules.Verdict, len(orders))
	for i, order := range orders {
		commands, err := read(order.Bare())
		switch {
		case err != nil:
			verdicts[i].Refusal = rules.AsRefusal(err)
		case len(commands) != 1:
			verdicts[i].Refusal = rules.Refuse("", "That is several orders. Write a line for each.")
		case i >= MaxOrders:
			verdicts[i].Refusal = rules.Refuse("", "A phase can have %d orders at most. Put units that travel together on one line.", MaxOrders)
		default:
			list[i] = &core.ParsedOrder{Order: order, Command: commands[0]}
		}
	}
	return list, verdicts
}

// dryRun plays orders on a copy of the position, and gives each its verdict.
// The budget, if any, bounds the search for a stowage.
func dryRun(r *core.Registry, p *state.Position, b rules.SeatContext, orders []*core.ParsedOrder, explains bool, budget *int) *core.Turn {
	t := playStowed(func() *core.Turn {
		t := core.NewDryRun(r, p, b)
		t.Explains = explains
		return t
	}, orders, budget)
	movement.CheckLandings(t, p)
	return t
}

// Check judges a seat's orders as a whole, and returns a verdict for each.
func Check(r *core.Registry, p *state.Position, b rules.SeatContext, orders []rules.Order) []rules.Verdict {
	pw := p.Scenario.PowerOf(b.Seat)
	if pw == nil {
		return lo.Map(orders, func(rules.Order, int) rules.Verdict { return rules.Verdict{Refusal: rules.RefuseUnseated()} })
	}
	list, verdicts := parseOrders(r, pw, orders)
	if legal := KeepLegal(r, p, b, lo.Compact(list)); len(legal) > 0 {
		t := dryRun(r, p, b, legal, true, nil)
		if b.WantsOdds {
			addOdds(p, t)
		}
		advise(t, p.AfterDice)
	}
	return withVerdictsOf(list, verdicts)
}

// withVerdictsOf fills in the verdicts on the orders that could be read.
func withVerdictsOf(list []*core.ParsedOrder, verdicts []rules.Verdict) []rules.Verdict {
	for i, o := range list {
		if o != nil {
			verdicts[i] = o.Verdict
		}
	}
	return verdicts
}

// maxBlameWork bounds the orders that one check plays in search of those at fault. Without
// it, a mail of nothing but mistakes would take minutes.
const maxBlameWork = 3000

// KeepLegal refuses orders one by one, and returns the rest, which are legal together.
// Past maxBlameWork it refuses all that a dry run does, though some may fail only for another's sake.
func KeepLegal(r *core.Registry, p *state.Position, b rules.SeatContext, orders []*core.ParsedOrder) []*core.ParsedOrder {
	budget, work := new(maxStowageTries), 0
	try := func(orders []*core.ParsedOrder) (mayGoOn bool) {
		work += len(orders)
		dryRun(r, p, b, orders, false, budget)
		return work <= maxBlameWork
	}
	for {
		mayGoOn := try(orders)
		switch first := slices.IndexFunc(orders, core.Refused); {
		case first < 0:
			return orders
		case !mayGoOn:
			orders = slices.DeleteFunc(slices.Clone(orders), core.Refused)
		default:
			culprit, refusal := orderAtFault(orders, first, try)
			orders[culprit].Verdict = rules.Verdict{Refusal: refusal}
			orders = slices.Delete(slices.Clone(orders), culprit, culprit+1)
		}
	}
}

// orderAtFault finds the order to refuse. Stages run in their own sequence, so an
// order can fail for one below it, and then the later must give way.
func orderAtFault(orders []*core.ParsedOrder, failed int, try func([]*core.ParsedOrder) (mayGoOn bool)) (int, *rules.Refusal) {
	victim := orders[failed]
	refusal, mayGoOn := victim.Verdict.Refusal, true
	passes := func(n int) bool {
		mayGoOn = try(orders[:n])
		return !core.Refused(victim)
	}
	if failed == len(orders)-1 || !passes(failed+1) {
		return failed, refusal
	}
	culprit := len(orders) - 1
	for culprit > failed+1 && !passes(culprit) {
		if culprit--; !mayGoOn {
			return failed, refusal
		}
	}
	return culprit, rules.Refuse(refusal.Rule, "It would spoil your order %s. %s", victim.Text, refusal.Text)
}

// advise adds to the notes of a dry run what the player may have forgotten.
func advise(t *core.Turn, second bool) {
	last := t.Orders[len(t.Orders)-1]
	if t.Prelude != nil {
		t.Prelude.Advise(t, last)
	}
	adviseOnConvoys(t)
	if !t.Pos.AfterDice { // a prelude, or a phase that ended early
		return
	}
	if i := slices.IndexFunc(t.Orders, func(o *core.ParsedOrder) bool { return o.Command == core.Heading{AfterDice: true} }); i >= 0 {
		last = t.Orders[i]
	} else if !second {
		return
	}
	waiting := economy.Placeable(t)
	switch {
	case second && len(waiting) > 0:
		last.AddNote("You have not placed %s, which will wait for your next turn.", state.NameLots(waiting))
	case second:
	case t.Pos.HasBought(t.Power) && len(waiting) > 0:
		last.AddNote("You have not placed %s, so the turn will need a second mail.", state.NameLots(waiting))
	default:
		last.AddNote("If all of them are still legal then, the turn ends with this mail.")
	}
	alerts, _ := t.Reminders()
	for _, alert := range alerts {
		last.AddNote("%s", alert)
	}
}

// DryRunOnFile plays the orders that a seat has on file, on a copy of the position.
// If it explains, their notes have the warnings.
func DryRunOnFile(r *core.Registry, p *state.Position, b rules.SeatContext, explains bool) *core.Turn {
	orders, _ := parseOrders(r, p.Scenario.PowerOf(b.Seat), b.Orders)
	return dryRun(r, p, b, lo.Compact(orders), explains, new(maxStowageTries))
}
