package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// mostOrders bounds the work of a check.
const mostOrders = 250

// understand reads orders that are on file. One that cannot be read is nil,
// and has its refusal in the verdicts.
func understand(r *registry, pw *power, orders []rules.Order) ([]*filed, []rules.Verdict) {
	list, verdicts := make([]*filed, len(orders)), make([]rules.Verdict, len(orders))
	for i, order := range orders {
		commands, err := r.read(pw, order.Text)
		switch {
		case err != nil:
			verdicts[i].Refusal = rules.AsRefusal(err)
		case len(commands) != 1:
			verdicts[i].Refusal = rules.Refuse("", "That is several orders. Write a line for each.")
		case i >= mostOrders:
			verdicts[i].Refusal = rules.Refuse("", "A phase can have %d orders at most. Put units that travel together on one line.", mostOrders)
		default:
			list[i] = &filed{Order: order, command: commands[0]}
		}
	}
	return list, verdicts
}

// rehearse plays orders on a copy of the position, and gives each its verdict.
func rehearse(r *registry, p *position, b rules.SeatContext, orders []*filed, explains bool) *turn {
	t := begin(r, p, b)
	t.explains = explains
	t.file(orders)
	t.playOrders()
	t.vetLandings(p)
	return t
}

// Check judges a seat's orders as a whole, and returns a verdict for each.
func Check(r *registry, p *position, b rules.SeatContext, orders []rules.Order) []rules.Verdict {
	pw := p.seated(b.Seat)
	if pw == nil {
		return lo.Map(orders, func(rules.Order, int) rules.Verdict { return rules.Verdict{Refusal: rules.RefuseUnseated()} })
	}
	list, verdicts := understand(r, pw, orders)
	if legal := sift(r, p, b, lo.Compact(list)); len(legal) > 0 {
		rehearse(r, p, b, legal, true).advise(p.afterDice)
	}
	for i, o := range list {
		if o != nil {
			verdicts[i] = o.verdict
		}
	}
	return verdicts
}

func refused(o *filed) bool { return o.verdict.Refusal != nil }

// sift refuses orders one by one, and returns the rest, which are legal together.
func sift(r *registry, p *position, b rules.SeatContext, orders []*filed) []*filed {
	for {
		rehearse(r, p, b, orders, false)
		first := slices.IndexFunc(orders, refused)
		if first < 0 {
			return orders
		}
		culprit, refusal := blame(r, p, b, orders, first)
		orders[culprit].verdict = rules.Verdict{Refusal: refusal}
		orders = slices.Delete(slices.Clone(orders), culprit, culprit+1)
	}
}

// blame finds the order to refuse. Stages run in their own sequence, so an
// order can fail for one below it, and then the later must give way.
func blame(r *registry, p *position, b rules.SeatContext, orders []*filed, failed int) (int, *rules.Refusal) {
	victim := orders[failed]
	refusal := victim.verdict.Refusal
	passes := func(n int) bool {
		rehearse(r, p, b, orders[:n], false)
		return !refused(victim)
	}
	if failed == len(orders)-1 || !passes(failed+1) {
		return failed, refusal
	}
	culprit := len(orders) - 1
	for !passes(culprit) {
		culprit--
	}
	return culprit, rules.Refuse(refusal.Rule, "It would spoil your order %s. %s", victim.Text, refusal.Text)
}

// advise adds to the notes of a rehearsal what the player may have forgotten.
func (t *turn) advise(second bool) {
	last := t.orders[len(t.orders)-1]
	if t.Prelude != nil {
		t.Prelude.Advise(t, last)
	}
	if !t.afterDice { // a prelude, or a phase that ended early
		return
	}
	if i := slices.IndexFunc(t.orders, func(o *filed) bool { return o.command == part{afterDice: true} }); i >= 0 {
		last = t.orders[i]
	} else if !second {
		return
	}
	waiting := t.placeable()
	switch {
	case second && len(waiting) > 0:
		last.remark("You have not placed %s, which will wait for your next turn.", speltLots(waiting))
	case second:
	case t.states[t.power.id].bought && len(waiting) > 0:
		last.remark("You have not placed %s, so the turn will need a second mail.", speltLots(waiting))
	default:
		last.remark("If all of them are still legal then, the turn ends with this mail.")
	}
	alerts, _ := t.Reminders()
	for _, alert := range alerts {
		last.remark("%s", alert)
	}
}

// DryRunOnFile plays the orders that a seat has on file, on a copy of the position.
// If it explains, their notes have the odds and the warnings.
func DryRunOnFile(r *registry, p *position, b rules.SeatContext, explains bool) *turn {
	orders, _ := understand(r, p.seated(b.Seat), b.Orders)
	return rehearse(r, p, b, lo.Compact(orders), explains)
}
