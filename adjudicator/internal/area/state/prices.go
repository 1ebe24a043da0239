package state

import (
	"fmt"
	"strings"

	"github.com/samber/lo"
)

// PriceList has all that a power may buy, while a switch is on.
type PriceList struct {
	While  *Switch
	Prices map[*UnitType]int
}

// Price is what a power pays for a kind, and 0 if it cannot buy it. A module's
// purchasable is on every price list that has anything on it.
func (p *Position) Price(pw *Power, k *UnitType) int {
	list, has := lo.Find(pw.PriceLists, func(l PriceList) bool { return p.IsOn(l.While) })
	if price, listed := list.Prices[k]; listed || has && (!k.OffBoard || len(list.Prices) == 0) {
		return price
	}
	return k.Cost
}

// ForSale lists the types that a power can buy.
func (p *Position) ForSale(pw *Power) []*UnitType {
	return p.Scenario.TypesWhere(func(k *UnitType) bool { return p.Price(pw, k) > 0 })
}

// PriceList words a power's prices: "infantry 3, tank 5".
func (p *Position) PriceList(pw *Power) string {
	prices := lo.Map(p.ForSale(pw), func(k *UnitType, _ int) string { return fmt.Sprintf("%s %d", k.Name, p.Price(pw, k)) })
	if len(prices) == 0 {
		return "nothing is for sale"
	}
	return strings.Join(prices, ", ")
}
