package adjudicator

import (
	"slices"
	"strconv"

	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/lists"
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

func (s *sitting) fileAhead(d *draft) filed {
	var result filed
	ahead := s.g.seat(d.seat).ahead
	ahead.Seat = d.seat
	resend := d.manner.resends(lists.Each(ahead.Orders, func(o aheadOrder) kernel.Order { return o.Order }), d.offered)
	ahead.Orders = slices.DeleteFunc(slices.Clone(ahead.Orders), func(old aheadOrder) bool {
		repeated, replaced := repeats(d.offered, old.Order), replaced(old.Order, d.offered)
		if resend && !repeated && !replaced {
			result.dropped = append(result.dropped, old.Order.Text)
		}
		return resend || replaced && (!repeated || d.manner.add)
	})
	ledger := s.g.position.Ledger()
	for _, sub := range d.offered {
		if sub.refusal != nil {
			result.refused = append(result.refused, view.Ruling{Order: sub.typed, Refused: true, Rule: sub.refusal.Rule, Text: sub.refusal.Text})
			continue
		}
		result.accepted = append(result.accepted, view.Ruling{Order: sub.order.Text, Text: "Filed ahead."})
		if d.manner.add || !slices.ContainsFunc(ahead.Orders, func(old aheadOrder) bool { return old.Order.Text == sub.order.Text }) {
			ahead.Orders = append(ahead.Orders, aheadOrder{kernel.Clip(sub.typed, longestTyped), *sub.order, seenAt(ledger, sub.order.Places)})
		}
	}
	s.emit(ahead)
	return result
}

func seenAt(ledger []kernel.Entry, places []string) []kernel.Entry {
	var seen []kernel.Entry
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
	for i, o := range all {
		if number := strconv.Itoa(i + 1); slices.Contains(typed, number) {
			typed = without(typed, number)
			d.result.notef("%s is cancelled.", o.Order.Text)
		} else {
			ahead.Orders = append(ahead.Orders, o)
		}
	}
	if len(typed) > 0 {
		d.result.notes = nil
		return kernel.Refuse("", "You have no order %s filed ahead.", typed[0])
	}
	r.emit(ahead)
	return nil
}

func (r *reading) markAhead(d *draft) {
	ahead := r.g.seat(d.seat).ahead
	ahead.Seat = d.seat
	was := ahead
	if ahead.Done, _ = d.weigh(len(ahead.Orders), false, ahead.Done, r.doubts > 0); was.empty() && ahead.empty() && d.luck == "" {
		return
	}
	if ahead.Luck == "" {
		ahead.Luck = d.contribution()
	}
	r.emit(ahead)
}

// takeUpAhead files what a seat has sent ahead, now that its phase is open. An
// order runs only if it is legal and the places that it names are unchanged.
func (s *sitting) takeUpAhead(id kernel.Seat) {
	ahead := s.g.seat(id).ahead
	if ahead.empty() {
		return
	}
	ledger := s.g.position.Ledger()
	var offered []submission
	for _, o := range ahead.Orders {
		sub := submission{typed: o.Typed, order: &o.Order}
		if !slices.Equal(o.Seen, seenAt(ledger, o.Order.Places)) {
			sub.refusal = kernel.Refuse("", "Things have changed at %s since you filed this ahead. Send it again if you still want it.",
				kernel.Or(o.Order.Places))
		}
		offered = append(offered, sub)
	}
	s.emit(aheadFiled{Seat: id}, luckGiven{Seat: id, Words: ahead.Luck})
	result := s.file(id, offered, manner{add: true})
	s.mark(s.g.open().filing(id), ahead.Done && !result.doubtful(), result.doubtful())
	s.tellSeat(id, "", text("The orders that you filed ahead have come up."), rulings(slices.Concat(result.refused, result.accepted)...))
}

// returnAhead mails back all orders filed ahead, which were written for a
// position that is being abandoned.
func (s *sitting) returnAhead() {
	for _, st := range s.g.seats {
		if !st.ahead.empty() {
			s.tellSeat(st.id, "orders returned", text("What you filed ahead no longer stands."), lines(st.ahead.numbered()...))
			s.emit(aheadFiled{Seat: st.id})
		}
	}
}

func (f aheadFiled) numbered() []string {
	var numbered []string
	for i, o := range f.Orders {
		numbered = append(numbered, strconv.Itoa(i+1)+". "+o.Order.Text)
	}
	if f.Done {
		numbered = append(numbered, lists.Either(numbered == nil, "PASS", "DONE"))
	}
	return numbered
}
