package condition

import (
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// maxOutcomes bounds the dry runs of one check.
const maxOutcomes = 16

// Check judges orders of which some may have conditions. It has the family's check judge
// each set that could go ahead together, as though all the conditions in it held.
func Check(vocabulary func() Vocabulary, orders []rules.Order, check func([]rules.Order) []rules.Verdict) []rules.Verdict {
	if !slices.ContainsFunc(orders, rules.Order.IsConditional) {
		return check(orders)
	}
	conditions, refusals := readAll(vocabulary, orders)
	var verdicts []rules.Verdict
	for settled := false; !settled; {
		verdicts, settled = make([]rules.Verdict, len(orders)), true
		open := lo.Filter(lo.Range(len(orders)), func(i, _ int) bool { return refusals[i] == nil })
		for _, set := range largestSets(conditions, open) {
			for n, verdict := range check(lo.Map(set, func(i, _ int) rules.Order { return orders[i] })) {
				if i := set[n]; verdict.Refusal != nil {
					refusals[i], settled = verdict.Refusal, false
				} else if verdicts[i] == (rules.Verdict{}) {
					verdicts[i] = verdict
				}
			}
			if !settled {
				break
			}
		}
	}
	for i, c := range conditions {
		if refusals[i] != nil {
			verdicts[i] = rules.Verdict{Refusal: refusals[i]}
		} else if c.Tests != nil {
			verdicts[i].Note = prose.Join(" ", "It goes ahead only if, when its turn comes, "+c.Echo()+".", verdicts[i].Note)
		}
	}
	return verdicts
}

// readAll returns each order's condition, or else its refusal.
func readAll(vocabulary func() Vocabulary, orders []rules.Order) ([]Condition, []*rules.Refusal) {
	conditions, refusals := make([]Condition, len(orders)), make([]*rules.Refusal, len(orders))
	for i, o := range orders {
		if !o.IsConditional() {
			continue
		}
		c, err := Of(vocabulary, o)
		switch conditions[i] = c; {
		case err != nil:
			refusals[i] = rules.AsRefusal(err)
		case len(outcomes(conditions)) > maxOutcomes:
			refusals[i] = rules.Refuse(RuleOrders, "Your orders would branch in more than %d ways. Have fewer things decide between alternatives.", maxOutcomes)
		case !slices.ContainsFunc(outcomes(conditions[i:i+1]), func(o outcome) bool { return c.Holds(o) }):
			refusals[i] = rules.Refuse(RuleOrders, "The parts of this condition can never hold together.")
		}
		if refusals[i] != nil {
			conditions[i] = Condition{}
		}
	}
	return conditions, refusals
}

// LeftOut marks the orders that a single dry run must do without, since they are
// alternatives to others. It keeps as many as can go ahead together.
func LeftOut(vocabulary func() Vocabulary, orders []rules.Order) []bool {
	if !slices.ContainsFunc(orders, rules.Order.IsConditional) {
		return make([]bool, len(orders))
	}
	conditions, refusals := readAll(vocabulary, orders)
	kept := lo.MaxBy(largestSets(conditions, lo.Range(len(orders))), func(a, b []int) bool { return len(a) > len(b) })
	return lo.Map(refusals, func(r *rules.Refusal, i int) bool { return r != nil || !slices.Contains(kept, i) })
}

// outcome is a View of one way that the turn could go.
type outcome map[Measure]int

func (o outcome) Value(m Measure) int { return o[m] }

// outcomes lists enough ways for the turn to go. A measure that all tests want high, or all
// low, needs only that value, since any other lets fewer orders go ahead.
func outcomes(conditions []Condition) []outcome {
	all := []outcome{{}}
	tests := lo.FlatMap(conditions, func(c Condition, _ int) []Test { return c.Tests })
	for _, alike := range lo.PartitionBy(tests, func(t Test) Measure { return t.Measure }) {
		values := []int{math.MaxInt}
		if slices.ContainsFunc(alike, func(t Test) bool { return t.Under }) {
			values = append(lo.Uniq(lo.FilterMap(alike, func(t Test, _ int) (int, bool) { return t.Least, !t.Under })), 0)
		}
		all = lo.FlatMap(all, func(o outcome, _ int) []outcome {
			return lo.Map(values, func(value, _ int) outcome { return lo.Assign(o, outcome{alike[0].Measure: value}) })
		})
	}
	return all
}

// largestSets lists the sets of open orders that could go ahead together, less those that
// are part of another. Those that come first in the mail come first.
func largestSets(conditions []Condition, open []int) [][]int {
	sets := lo.Map(outcomes(conditions), func(o outcome, _ int) []int {
		return lo.Filter(open, func(i, _ int) bool { return conditions[i].Holds(o) })
	})
	slices.SortFunc(sets, slices.Compare)
	sets = slices.CompactFunc(sets, slices.Equal)
	return lo.Reject(sets, func(set []int, _ int) bool {
		return slices.ContainsFunc(sets, func(other []int) bool { return len(other) > len(set) && lo.Every(other, set) })
	})
}
