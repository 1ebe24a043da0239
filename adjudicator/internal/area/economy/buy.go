package economy

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Purchase is BUY. A later mail's replaces it whole.
type Purchase struct{ Lots []state.Lot }

// Order implements core.Command.
func (b Purchase) Order(*state.Scenario) rules.Order {
	return rules.Order{Text: "BUY " + state.ListLots(b.Lots), Claims: []string{"purchase"}}
}

// Step implements core.Command.
func (Purchase) Step() core.StepID { return core.PurchaseStep }

// Execute implements core.Command.
func (b Purchase) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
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
	price := lo.SumBy(b.Lots, func(l state.Lot) int { return l.Count * t.Pos.Price(t.Power, l.Type) })
	var notes []string
	for _, l := range b.Lots {
		note, r := procure(t, o, l)
		if r != nil {
			return core.Result{}, r
		}
		notes = append(notes, note)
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
	if r := CheckForSale(t, l.Type); r != nil {
		return "", r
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

// CheckForSale refuses a type of unit that is not on the mover's price list.
func CheckForSale(t *core.Turn, k *state.UnitType) *rules.Refusal {
	switch {
	case len(t.Pos.ForSale(t.Power)) == 0:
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
