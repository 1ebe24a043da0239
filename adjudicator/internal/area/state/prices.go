package state

import (
	"fmt"
	"strings"

	"github.com/samber/lo"
)

// Price is what a power pays for a kind, and 0 if it cannot buy it. A module's
// purchasable is on every price list that has anything on it.
func (pw *Power) Price(k *UnitType) int {
	if price, listed := pw.Prices[k]; listed || pw.Prices != nil && (!k.OffBoard || len(pw.Prices) == 0) {
		return price
	}
	return k.Cost
}

// ForSale lists the types that a power can buy.
func (s *Scenario) ForSale(pw *Power) []*UnitType {
	return s.TypesWhere(func(k *UnitType) bool { return pw.Price(k) > 0 })
}

// PriceList words a power's prices: "infantry 3, tank 5".
func (s *Scenario) PriceList(pw *Power) string {
	prices := lo.Map(s.ForSale(pw), func(k *UnitType, _ int) string { return fmt.Sprintf("%s %d", k.Name, pw.Price(k)) })
	if len(prices) == 0 {
		return "nothing is for sale"
	}
	return strings.Join(prices, ", ")
}
