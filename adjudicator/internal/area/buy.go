package area

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// purchase is BUY. A later mail's replaces it whole.
type purchase struct{ lots []lot }

func (b purchase) order(*scenario) rules.Order {
	return rules.Order{Text: "BUY " + listed(b.lots), Claims: []string{"purchase"}}
}

func (purchase) stage() stage { return buyStage }

func (b purchase) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	if !t.holdsCapital(t.power) {
		if r := o.Breaks("WC-13", "You cannot buy while the enemy holds your capital, %s.", t.name(t.power.capital)); r != nil {
			return deed{}, r
		}
	}
	price := lists.Sum(b.lots, func(l lot) int { return l.count * t.power.price(l.kind) })
	var notes []string
	for _, l := range b.lots {
		note, r := t.procure(o, l)
		if r != nil {
			return deed{}, r
		}
		notes = append(notes, note)
	}
	// A ware can bring money of its own, so the price is paid last.
	if r := t.spend(o, price, "units"); r != nil {
		return deed{}, r
	}
	note := fmt.Sprintf("It costs %s, and leaves %d. %s", t.cash(price), t.money(t.power)-t.savings, strings.Join(notes, " "))
	if waiting, room := lists.Sum(t.reserve(t.power), func(l lot) int { return l.count }), t.capacity(t.power); waiting > room && !t.bidding() {
		note += fmt.Sprintf(" You can place at most %d of your %d this turn; the rest will wait.", room, waiting)
	}
	return deed{
		rule: "WC-1", note: strings.Join(strings.Fields(note), " "),
		text: fmt.Sprintf("%s bought %s for %s.", t.power.Name(), speltLots(b.lots), t.cash(price)),
	}, nil
}

func (t *turn) procure(o *filed, l lot) (string, *rules.Refusal) {
	switch {
	case t.forSale(t.power) == nil:
		return "", rules.Refuse("WC-1", "%s buys nothing in this game.%s", t.power.Name(), lists.Either(t.power.militia == nil, "", " Your militia is free: just PLACE it (LG-5)."))
	case t.power.price(l.kind) == 0:
		return "", rules.Refuse("WC-1", "%s are not for sale to you. Your prices: %s.", prose.Capitalise(l.kind.plural), t.priceList(t.power))
	case l.kind.ware != nil && t.bidding():
		return "", rules.Refuse("LG-1", "%s cannot be part of a bid. Buy them in your turn.", prose.Capitalise(l.kind.plural))
	case l.kind.ware != nil:
		return l.kind.ware.buy(t, o, l.count)
	}
	t.do(reserved{Power: t.power.seat, Unit: l.kind.name, Count: l.count})
	if t.book.levy != nil && !t.bidding() {
		return t.book.levy.enlist(t, o, l)
	}
	return "", nil
}

// spend pays the bank. A waiver runs the treasury into debt.
func (t *turn) spend(o *filed, amount int, what string) *rules.Refusal {
	if have := t.money(t.power) - t.savings; amount > have {
		if r := o.Breaks(lists.Either(t.bidding(), "LG-1", "WC-1"), "That costs %s, and you have %d left: %d too little.", t.cash(amount), have, amount-have); r != nil {
			return r
		}
	}
	t.do(paid{From: t.power.seat, Amount: amount, For: what})
	return nil
}
