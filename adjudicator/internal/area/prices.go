package area

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/view"
)

// price is what a power pays for a kind, and 0 if it cannot buy it. A module's
// ware is on every price list that has anything on it.
func (pw *power) price(k *kind) int {
	if price, listed := pw.prices[k]; listed || pw.prices != nil && (!k.OffBoard || len(pw.prices) == 0) {
		return price
	}
	return k.Cost
}

func (l *loader) loadPrices(written map[string]schema.Number) map[*kind]int {
	if written == nil {
		return nil
	}
	prices := map[*kind]int{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		price := written[name]
		prices[l.kind(schema.Text{Value: name, Line: price.Line})] = l.bounded(price, "a price", 1)
	}
	return prices
}

func (s *scenario) forSale(pw *power) []*kind {
	return s.kindsWhere(func(k *kind) bool { return pw.price(k) > 0 })
}

func (s *scenario) priceList(pw *power) string {
	prices := lo.Map(s.forSale(pw), func(k *kind, _ int) string { return fmt.Sprintf("%s %d", k.Name, pw.price(k)) })
	if len(prices) == 0 {
		return "nothing is for sale"
	}
	return strings.Join(prices, ", ")
}

// priceTable has the powers for which the table of units is not the price list.
func (s *scenario) priceTable() []view.Section {
	special := lo.Filter(s.powers, func(pw *power, _ int) bool {
		return slices.ContainsFunc(s.kinds, func(k *kind) bool { return pw.price(k) != k.Cost })
	})
	return titled("Prices", compose.List(lo.Map(special, func(pw *power, _ int) string { return pw.title + ": " + s.priceList(pw) + "." })...))
}
