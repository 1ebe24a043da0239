package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/rules"
)

// These bound the checks that one batch's refused orders can cause. A board's draft
// gets fewer, since anyone may send one, and does so with each tap.
const (
	maxRetries      = 20
	maxDraftRetries = 2
)

// checker judges one seat's orders on one position. It changes no game.
type checker struct {
	position rules.Position
	seat     rules.SeatContext
	retries  int
}

func newChecker(position rules.Position, seat rules.SeatContext) checker {
	seat.Orders = nil
	return checker{position, seat, maxRetries}
}

// judgePlan marks the plan's fresh orders that are refused. It returns the orders
// on file that the plan keeps, and the verdicts on those and then on the other fresh ones.
func (c checker) judgePlan(onFile []rules.Order, plan *merge.Plan) ([]rules.Order, []rules.Verdict) {
	var judged []int
	for i, sub := range plan.Fresh {
		if sub.Refusal == nil && sub.Question != nil && c.accepts(onFile, sub, plan) {
			plan.Fresh[i].Refusal = sub.Question
		} else if sub.Refusal == nil {
			judged = append(judged, i)
		}
	}
	kept, verdicts := c.settle(onFile, plan)

	// A check can refuse an order for want of a unit that another had taken, and
	// then refuse that other too. A refused order must use up nothing.
	retries := rivalsAmongRefused(plan.Fresh, judged)
	for _, i := range retries[:min(len(retries), c.retries)] {
		before := slices.Clone(plan.Fresh)
		plan.Fresh[i].Refusal = nil
		nowKept, nowVerdicts := c.settle(onFile, plan)
		if countRefused(plan.Fresh, nowVerdicts) < countRefused(before, verdicts) {
			kept, verdicts = nowKept, nowVerdicts
			continue
		}
		if refusal := plan.Fresh[i].Refusal; refusal != nil {
			before[i].Refusal = refusal
		}
		plan.Fresh = before
	}
	return kept, verdicts
}

// addOdds returns a plan's verdicts with the odds of its fighting. Those take time, so
// they wait until it is settled which orders stand.
func (c checker) addOdds(kept []rules.Order, plan *merge.Plan, verdicts []rules.Verdict) []rules.Verdict {
	if len(verdicts) == len(kept) { // only fresh orders are answered
		return verdicts
	}
	c.seat.WantsOdds = true
	verdicts, _ = c.judge(kept, plan.Fresh, plan)
	return verdicts
}

// rivalsAmongRefused picks the refused orders that share a place or a claim with another such.
func rivalsAmongRefused(fresh []merge.Submission, judged []int) []int {
	refused := lo.Filter(judged, func(i, _ int) bool { return fresh[i].Refusal != nil })
	wants := func(i, _ int) []string { return lo.Union(fresh[i].Order.Places, fresh[i].Order.Claims) }
	wanted := lo.CountValues(lo.FlatMap(refused, wants))
	return lo.Filter(refused, func(i, _ int) bool {
		return slices.ContainsFunc(wants(i, 0), func(thing string) bool { return wanted[thing] > 1 })
	})
}

func countRefused(fresh []merge.Submission, verdicts []rules.Verdict) int {
	return lo.CountBy(fresh, func(sub merge.Submission) bool { return sub.Refusal != nil }) +
		lo.CountBy(verdicts, func(v rules.Verdict) bool { return v.Refusal != nil })
}

// settle judges a plan until no more of it is refused. A refused order replaces
// nothing, so each refusal can bring an old order back.
func (c checker) settle(onFile []rules.Order, plan *merge.Plan) (kept []rules.Order, verdicts []rules.Verdict) {
	for again := true; again; {
		kept = slices.DeleteFunc(slices.Clone(onFile), plan.Removes)
		verdicts, again = c.judge(kept, plan.Fresh, plan)
	}
	return kept, verdicts
}

// accepts reports whether one more order is legal beside some others.
func (c checker) accepts(others []rules.Order, sub merge.Submission, plan *merge.Plan) bool {
	sub.Refusal = nil
	verdicts, _ := c.judge(others, []merge.Submission{sub}, plan)
	return countRefused(nil, verdicts) == 0
}

// judge checks the kept orders and the fresh ones as one list, and returns the
// verdicts on the former first. It marks the fresh ones that are refused, and
// reports whether there were any.
func (c checker) judge(kept []rules.Order, fresh []merge.Submission, plan *merge.Plan) ([]rules.Verdict, bool) {
	orders, sources := slices.Clone(kept), lo.Range(len(kept))
	var candidates []*merge.Submission
	for i := range fresh {
		if sub := &fresh[i]; sub.Refusal == nil {
			at := sub.PlaceIn(orders)
			orders, sources = slices.Insert(orders, at, *sub.Order), slices.Insert(sources, at, len(sources))
			candidates = append(candidates, sub)
		}
	}
	for i, o := range orders {
		if o.Heading && plan.Repeats(o) { // the mail has it too, so a family must not take it for an earlier mail's
			orders[i].Number = rules.Number{}
		}
	}
	verdicts, refused := make([]rules.Verdict, len(orders)), false
	for i, verdict := range c.position.Check(c.seat, orders) {
		verdicts[sources[i]] = verdict
	}
	for i, sub := range candidates {
		sub.Refusal = verdicts[len(kept)+i].Refusal
		refused = refused || sub.Refusal != nil
	}
	return verdicts, refused
}
