package adjudicator

import (
	"slices"
	"strconv"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Orders filed ahead wait with their seat. They are only parsed now, and are
// judged when the seat's phase opens.

// filesAhead reports whether orders out of turn are filed ahead without the
// word AHEAD. Between two players they are more likely a mail sent twice.
func (g *Game) filesAhead() bool { return len(g.seats) > 2 }

func (r *reading) goAhead(command) error {
	r.ahead = true
	return nil
}

// listed is the order with its number, which has no phase.
func (o aheadOrder) listed() rules.Order {
	o.Order.Number.Index = o.Number
	return o.Order
}

func (s *sitting) fileAhead(d *draft) filed {
	var result filed
	ahead, ledger := s.g.seat(d.seat).ahead, s.g.position.Ledger()
	batch := sift(lists.Each(ahead.Orders, aheadOrder.listed), d.offered, d.manner, &result)
	var orders []aheadOrder
	for _, old := range ahead.Orders {
		if batch.ousts(old.listed()) {
			batch.tellOusted(old.listed(), &result)
			continue
		}
		if batch.repeated[old.listed().Number] { // the player has seen how things stand now
			old.Seen = seenAt(ledger, old.Order.Places)
		}
		orders = append(orders, old)
	}
	for _, sub := range batch.fresh {
		if sub.refusal != nil {
			result.refused = append(result.refused, view.Ruling{Order: sub.typed, Refused: true, Rule: sub.refusal.Rule, Text: sub.refusal.Text})
			continue
		}
		result.accepted = append(result.accepted, view.Ruling{Order: sub.order.Text, Text: "Filed ahead."})
		ahead.Last++
		orders = slices.Insert(orders, placeAbove(lists.Each(orders, aheadOrder.listed), sub.above),
			aheadOrder{ahead.Last, s.g.length, prose.Clip(sub.typed, longestTyped), *sub.order, seenAt(ledger, sub.order.Places)})
	}
	ahead.Seat, ahead.Orders = d.seat, orders
	s.emit(ahead)
	return result
}

// heldManner is how orders that waited for CONFIRM meet those filed ahead meanwhile.
func (f aheadFiled) heldManner(held *Held) manner {
	m := manner{mayResend: true}
	for _, o := range f.Orders {
		if o.Events >= held.Events && (!m.yields || o.Number <= m.since) {
			m = manner{yields: true, since: o.Number - 1}
		}
	}
	return m
}

// clearAhead spares what the draft yields to.
func (s *sitting) clearAhead(d *draft) {
	ahead := s.g.seat(d.seat).ahead
	newer := lists.Only(ahead.Orders, func(o aheadOrder) bool { return d.manner.yieldsTo(o.listed()) })
	s.emit(aheadFiled{Seat: d.seat, Orders: newer, Last: ahead.Last})
}

func seenAt(ledger []rules.Entry, places []string) []rules.Entry {
	var seen []rules.Entry
	for _, e := range ledger {
		if slices.Contains(places, e.Place) {
			seen = append(seen, e)
		}
	}
	return seen
}

func (r *reading) cancelAhead(d *draft, typed []string) error {
	ahead := r.g.seat(d.seat).ahead
	all := ahead.Orders
	ahead.Orders = nil
	for _, o := range all {
		if number := strconv.Itoa(o.Number); slices.Contains(typed, number) {
			typed = without(typed, number)
			d.result.notef("%s is cancelled.", o.Order.Text)
		} else {
			ahead.Orders = append(ahead.Orders, o)
		}
	}
	if len(typed) > 0 {
		d.result.notes = nil
		return rules.Refuse("", "You have no order %s filed ahead.", typed[0])
	}
	r.emit(ahead)
	return nil
}

func (r *reading) markAhead(d *draft) {
	ahead := r.g.seat(d.seat).ahead
	ahead.Seat = d.seat
	was := ahead
	done, doubt := d.weigh(len(ahead.Orders), false, ahead.Done, r.doubts > 0)
	ahead.Done, ahead.Doubt = done, doubt || ahead.Doubt && d.leavesDoubt()
	if was.empty() && ahead.empty() && d.luck == "" {
		return
	}
	if ahead.Luck == "" {
		ahead.Luck = d.contribution()
	}
	r.emit(ahead)
}

// doubtAhead takes back a DONE that was filed ahead.
func (s *sitting) doubtAhead(id rules.Seat) {
	if ahead := s.g.seat(id).ahead; !ahead.empty() {
		ahead.Done, ahead.Doubt = false, true
		s.emit(ahead)
	}
}

// takeUpAhead files what a seat has sent ahead, now that its phase is open. An
// order runs only if it is legal and the places that it names are unchanged.
func (s *sitting) takeUpAhead(id rules.Seat) {
	ahead := s.g.seat(id).ahead
	if ahead.empty() {
		return
	}
	ledger := s.g.position.Ledger()
	var offered []submission
	for _, o := range ahead.Orders {
		sub := submission{typed: o.Typed, order: &o.Order}
		if !slices.Equal(o.Seen, seenAt(ledger, o.Order.Places)) {
			sub.refusal = rules.Refuse("", "Things have changed at %s since you filed this ahead. Send it again if you still want it.",
				prose.Or(o.Order.Places))
		}
		offered = append(offered, sub)
	}
	s.emit(aheadFiled{Seat: id}, luckGiven{Seat: id, Words: ahead.Luck})
	result := s.file(id, offered, manner{add: true})
	s.mark(s.g.open().filing(id), ahead.Done && !result.doubtful(), ahead.Doubt || result.doubtful())
	s.tellSeat(id, "", compose.Text("The orders that you filed ahead have come up."), compose.Rulings(slices.Concat(result.refused, result.accepted)...))
}

// returnAhead mails back all orders filed ahead, which were written for a
// position that is being abandoned.
func (s *sitting) returnAhead() {
	for _, st := range s.g.seats {
		if !st.ahead.empty() {
			s.tellSeat(st.id, "orders returned", compose.Text("What you filed ahead no longer stands."), compose.Lines(st.ahead.numbered()...))
			s.emit(aheadFiled{Seat: st.id})
		}
	}
}

func (f aheadFiled) numbered() []string {
	list := lists.Each(f.Orders, func(o aheadOrder) string { return numbered(o.listed()) })
	if f.Done {
		list = append(list, lists.Either(len(list) == 0, "PASS", "DONE"))
	}
	return list
}
