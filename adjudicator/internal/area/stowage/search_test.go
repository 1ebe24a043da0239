package stowage

import (
	"slices"
	"testing"

	"github.com/samber/lo"
)

func TestOmissionsComeOnceEachAndCheapestFirst(t *testing.T) {
	for orders := range 8 {
		sets := slices.Collect(omissions(orders))
		costs := lo.Map(sets, func(set []int, _ int) int { return lo.SumBy(set, func(i int) int { return refusalCost(i, orders) }) })
		distinct := lo.UniqBy(sets, func(set []int) int { return lo.SumBy(set, func(i int) int { return 1 << i }) })
		if want := 1 + orders + orders*(orders-1)/2; len(sets) != want || len(distinct) != want || !slices.IsSorted(costs) {
			t.Errorf("%d orders have the omissions %v, at the costs %v", orders, sets, costs)
		}
	}
}
