package area

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// purchase is BUY. A later mail's replaces it whole.
type purchase struct{ lots []lot }

func (b purchase) order(*scenario) rules.Order {
	return rules.Order{Text: "BUY " + listed(b.lots), Claims: []string{"purchase"}}
}

func (purchase) stage() StepID { return PurchaseStep }

func (b purchase) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	d, r := b.ExecuteWith(t, o, procure)
	if r != nil {
		return d, r
	}
	if waiting, room := lo.SumBy(t.reserve(t.power), func(l lot) int { return l.count }), t.capacity(); waiting > room {
		d.note += fmt.Sprintf(" You can place at most %d of your %d this turn; the rest will wait.", room, waiting)
	}
	return d, nil
}

// LotFunc buys or places one lot of an order, and returns a note.
type LotFunc func(*turn, *filed, lot) (string, *rules.Refusal)

// ExecuteWith pays for the purchase, and leaves it to procure what becomes of each lot.
func (b purchase) ExecuteWith(t *turn, o *filed, procure LotFunc) (deed, *rules.Refusal) {
	if !t.holdsCapital(t.power) {
		if r := o.Breaks("WC-13", "You cannot buy while the enemy holds your capital, %s.", t.name(t.power.capital)); r != nil {
			return deed{}, r
		}
	}
	price := lo.SumBy(b.lots, func(l lot) int { return l.count * t.power.price(l.kind) })
	var notes []string
	for _, l := range b.lots {
		note, r := procure(t, o, l)
		if r != nil {
			return deed{}, r
		}
		notes = append(notes, note)
	}
	// What a module sells can bring money of its own, so the price is paid last.
	if r := t.spend(o, price, "units"); r != nil {
		return deed{}, r
	}
	note := fmt.Sprintf("It costs %s, and leaves %d. %s", t.cash(price), t.Spendable(), strings.Join(notes, " "))
	return deed{
		rule: "WC-1", note: strings.Join(strings.Fields(note), " "),
		text: fmt.Sprintf("%s bought %s for %s.", t.power.Name(), speltLots(b.lots), t.cash(price)),
	}, nil
}

func procure(t *turn, o *filed, l lot) (string, *rules.Refusal) {
	if r := CheckForSale(t, l.kind); r != nil {
		return "", r
	}
	if l.kind.OffBoard {
		return t.registry.Hooks.Purchasables[l.kind].buy(t, o, l.count)
	}
	t.do(reserved{Power: t.power.seat, Unit: l.kind.Name, Count: l.count})
	if recruitment, ok := t.registry.Hooks.Recruitment.Get(); ok {
		return recruitment.enlist(t, o, l)
	}
	return "", nil
}

// CheckForSale refuses a type of unit that is not on the mover's price list.
func CheckForSale(t *turn, k *kind) *rules.Refusal {
	switch {
	case len(t.forSale(t.power)) == 0:
		sentences := []string{t.power.Name() + " buys nothing in this game."}
		for _, grant := range t.registry.Hooks.Grants {
			sentences = append(sentences, grant.Hint(t.power))
		}
		return rules.Refuse("WC-1", "%s", prose.Join(" ", sentences...))
	case t.power.price(k) == 0:
		return rules.Refuse("WC-1", "%s are not for sale to you. Your prices: %s.", prose.Capitalise(k.Plural), t.priceList(t.power))
	}
	return nil
}

// Spendable is the money that the power has left, within its budget.
func (t *turn) Spendable() int { return t.money(t.power) - t.Budget.Savings }

// spend pays the bank. A waiver runs the treasury into debt.
func (t *turn) spend(o *filed, amount int, what string) *rules.Refusal {
	if have := t.Spendable(); amount > have {
		if r := o.Breaks(cmp.Or(t.Budget.Rule, "WC-1"), "That costs %s, and you have %d left: %d too little.", t.cash(amount), have, amount-have); r != nil {
			return r
		}
	}
	t.do(paid{From: t.power.seat, Amount: amount, For: what})
	return nil
}
