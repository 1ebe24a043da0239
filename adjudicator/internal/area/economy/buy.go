package economy

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Purchase is BUY. A later mail's replaces it whole.
type Purchase struct {
	Lots []state.Lot
	// For is the treasury that buys, or nil for the power itself (TT-1).
	For *state.Power
}

// Order implements core.Command.
func (b Purchase) Order(*state.Scenario) rules.Order {
	whose := ""
	if b.For != nil {
		whose = " for " + b.For.Title
	}
	return rules.Order{Text: "BUY " + state.ListLots(b.Lots) + whose, Claims: []string{"purchase" + whose}}
}

// Step implements core.Command.
func (Purchase) Step() core.StepID { return core.PurchaseStep }

// Execute implements core.Command.
func (b Purchase) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	defer t.ActAs(cmp.Or(b.For, t.Power))()
	d, r := b.ExecuteWith(t, o, buyLot)
	if r != nil {
		return d, r
	}
	if waiting, room := lo.SumBy(t.Pos.Reserve(t.Power), func(l state.Lot) int { return l.Count }), placingCapacity(t); waiting > room {
		d.Note += fmt.Sprintf(" You can place at most %d of your %d this turn; the rest will wait.", room, waiting)
	}
	return d, nil
}

// LotFunc buys or places one lot of an order, and returns a note.
type LotFunc func(*core.Turn, *core.ParsedOrder, state.Lot) (string, *rules.Refusal)

// ExecuteWith pays for the purchase, and leaves it to procure what becomes of each lot.
func (b Purchase) ExecuteWith(t *core.Turn, o *core.ParsedOrder, procure LotFunc) (core.Result, *rules.Refusal) {
	if !t.Pos.HoldsCapital(t.Power) {
		if r := o.Breaks("WC-13", "You cannot buy while the enemy holds your capital, %s.", t.Pos.Scenario.Board.Name(t.Power.Capital)); r != nil {
			return core.Result{}, r
		}
	}
	if b.For != nil && b.For != t.Power {
		return core.Result{}, rules.Refuse("TT-1", "%s buys nothing in this phase.", b.For.Subject())
	}
	price := 0
	var notes []string
	for _, l := range b.Lots {
		cost, r := PriceOf(t, l)
		if r != nil {
			return core.Result{}, r
		}
		note, r := procure(t, o, l)
		if r != nil {
			return core.Result{}, r
		}
		price, notes = price+cost, append(notes, note)
	}
	// What a module sells can bring money of its own, so the price is paid last.
	if r := t.Spend(o, price, "units"); r != nil {
		return core.Result{}, r
	}
	note := fmt.Sprintf("It costs %s, and leaves %d. %s", t.Pos.Scenario.Cash(price), t.Spendable(), strings.Join(notes, " "))
	return core.Result{
		Rule: "WC-1", Note: strings.Join(strings.Fields(note), " "),
		Text: fmt.Sprintf("%s bought %s for %s.", t.Power.Subject(), state.NameLots(b.Lots), t.Pos.Scenario.Cash(price)),
	}, nil
}

func buyLot(t *core.Turn, o *core.ParsedOrder, l state.Lot) (string, *rules.Refusal) {
	if most := l.Type.Site.MostOwned; most > 0 && Owned(t.Pos, t.Power, l.Type)+l.Count > most {
		if r := o.Breaks("FA-2", "You may have %s at most, and have %d.", state.Lot{Type: l.Type, Count: most}, Owned(t.Pos, t.Power, l.Type)); r != nil {
			return "", r
		}
	}
	if l.Type.OffBoard {
		return t.Registry.Hooks.Purchasables[l.Type].Buy(t, o, l.Count)
	}
	t.Do(state.Reserved{Power: t.Power.Seat, Unit: l.Type.Name, Count: l.Count})
	if recruitment, ok := t.Registry.Hooks.Recruitment.Get(); ok {
		return recruitment.Enlist(t, o, l)
	}
	return "", nil
}

// Owned counts a power's units of a type, with those that it has yet to place.
func Owned(p *state.Position, pw *state.Power, k *state.UnitType) int {
	return state.CountOf(p.Reserve(pw), k) + lo.SumBy(p.Stacks, func(stack []state.Unit) int {
		return lo.CountBy(stack, func(u state.Unit) bool { return u.Owner == pw && u.Type == k })
	})
}

// PriceOf is what the mover pays for a lot, unless it cannot buy just that.
func PriceOf(t *core.Turn, l state.Lot) (int, *rules.Refusal) {
	if price, ok := t.Pos.PriceOf(t.Power, l); ok {
		return price, nil
	}
	offers := lo.Map(t.Pos.Offers(t.Power, l.Type), func(b state.Bundle, _ int) string { return b.String() })
	return 0, cmp.Or(checkForSale(t, l.Type), rules.Refuse("WC-1", "You cannot buy %s. They are sold as %s.", l, prose.Or(offers)))
}

func checkForSale(t *core.Turn, k *state.UnitType) *rules.Refusal {
	switch {
	case len(t.Pos.Priced(t.Power)) == 0:
		sentences := []string{t.Power.Subject() + " buys nothing in this game."}
		for _, grant := range t.Registry.Hooks.Grants {
			sentences = append(sentences, grant.Hint(t.Power))
		}
		return rules.Refuse("WC-1", "%s", prose.Join(" ", sentences...))
	case t.Pos.Price(t.Power, k) == 0:
		return rules.Refuse("WC-1", "%s are not for sale to you. Your prices: %s.", prose.Capitalise(k.Plural), t.Pos.PriceList(t.Power))
	}
	return nil
}
