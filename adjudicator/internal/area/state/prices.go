package state

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// PriceList has all that a power may buy, while a switch is on.
type PriceList struct {
	While   *Switch
	Prices  map[*UnitType]int
	Bundles []Bundle
}

// Bundle is a number of units for one price.
type Bundle struct {
	Lot
	Price int
}

// PriceChange puts an offer on a power's list, or takes it off, while a switch is on.
type PriceChange struct {
	Bundle
	While     *Switch
	Withdrawn bool
}

// Offers lists the ways in which a power can buy a type, the fewest units first. A module's
// purchasable is on every price list that has anything on it.
func (p *Position) Offers(pw *Power, k *UnitType) (offers []Bundle) {
	list, has := lo.Find(pw.PriceLists, func(l PriceList) bool { return p.IsOn(l.While) })
	price, listed := list.Prices[k]
	if !listed && (!has || k.OffBoard && len(list.Prices) > 0) {
		price = k.Cost
	}
	if price > 0 {
		offers = append(offers, Bundle{Lot{k, 1}, price})
	}
	for _, b := range list.Bundles {
		if b.Type == k {
			offers = append(offers, b)
		}
	}
	if offers = p.amend(pw, k, offers); len(offers) > 0 && offers[0].Count == 1 {
		for t := range p.Technologies(pw) {
			offers[0].Price = min(offers[0].Price, cmp.Or(t.Prices[k], math.MaxInt))
		}
	}
	return offers
}

// amend applies a power's changes to the offers of a type. Of two for the same number, the cheaper stays.
func (p *Position) amend(pw *Power, k *UnitType, offers []Bundle) []Bundle {
	if len(pw.PriceChanges) == 0 {
		return offers
	}
	for _, ch := range pw.PriceChanges {
		switch {
		case ch.Type != k || !p.IsOn(ch.While):
		case ch.Withdrawn:
			offers = lo.Without(offers, ch.Bundle)
		default:
			offers = append(offers, ch.Bundle)
		}
	}
	slices.SortFunc(offers, func(a, b Bundle) int { return cmp.Or(a.Count-b.Count, a.Price-b.Price) })
	return slices.CompactFunc(offers, func(a, b Bundle) bool { return a.Count == b.Count })
}

// Smallest is the least that a power can buy of a type. It is the zero Bundle if that is not for sale.
func (p *Position) Smallest(pw *Power, k *UnitType) Bundle { return lo.FirstOrEmpty(p.Offers(pw, k)) }

// Price is what a power pays for one unit, rounded up if it comes in bundles, and 0 if it cannot buy it.
func (p *Position) Price(pw *Power, k *UnitType) int {
	if b := p.Smallest(pw, k); b.Count > 0 {
		return (b.Price + b.Count - 1) / b.Count
	}
	return 0
}

// PriceOf is the least that a lot costs. It reports false if no offers add up to it.
func (p *Position) PriceOf(pw *Power, l Lot) (price int, ok bool) {
	offers := p.Offers(pw, l.Type)
	least := make([]int, l.Count+1) // 0 where there is no way
	for n := range least {
		for _, b := range offers {
			if rest := n - b.Count; rest == 0 || rest > 0 && least[rest] > 0 {
				least[n] = min(cmp.Or(least[n], math.MaxInt), least[rest]+b.Price)
			}
		}
	}
	return least[l.Count], least[l.Count] > 0
}

// ForSale lists the types that a power can buy in its present turn, or else in its next.
func (p *Position) ForSale(pw *Power) []*UnitType {
	if p.Skips(pw, Purchases) {
		return nil
	}
	return p.Priced(pw)
}

// Priced lists the types that are on a power's price list.
func (p *Position) Priced(pw *Power) []*UnitType {
	return p.Scenario.TypesWhere(func(k *UnitType) bool { return len(p.Offers(pw, k)) > 0 })
}

// String is "tank 5", or "2 artillery for 7".
func (b Bundle) String() string {
	if b.Count == 1 {
		return fmt.Sprintf("%s %d", b.Type.Name, b.Price)
	}
	return fmt.Sprintf("%s for %d", b.Lot, b.Price)
}

// PriceList words a power's prices: "infantry 3, tank 5".
func (p *Position) PriceList(pw *Power) string {
	offers := lo.FlatMap(p.Scenario.UnitTypes, func(k *UnitType, _ int) []Bundle { return p.Offers(pw, k) })
	return cmp.Or(strings.Join(lo.Map(offers, func(b Bundle, _ int) string { return b.String() }), ", "), "nothing is for sale")
}
