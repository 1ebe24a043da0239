package stowage

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// maxTries bounds the moves that one search tries.
const maxTries = 1000

// pairsPerTry is how many pairs of orders can be compared in the time that a try takes.
const pairsPerTry = 256

// search goes depth first through the ways to carry out a group's orders.
type search struct {
	Planner
	group
	// early marks the orders that are moved to before the dice.
	early  []bool
	tries  int
	gaveUp bool
	pass
	// seen has the least cost at which each state has been reached.
	seen map[string]int
	// best is the cheapest plan so far. It is nil while that is the first try.
	best     []choice
	bestCost int
}

// pass is one way to go through the choices.
type pass struct {
	// limit is a cost that no plan may reach.
	limit      int
	liftsFirst bool
	// allotment, if any, has the only way to try for each order.
	allotment *allotment
}

// choice is how one of the group's orders, by its index, is carried out.
type choice struct {
	order   int
	stowage core.Stowage
}

func newSearch(p Planner, g group) *search {
	s := &search{Planner: p, group: g}
	for i, o := range g.orders {
		if core.Refused(o) {
			s.bestCost += s.cost(i)
		}
	}
	return s
}

// refusalCost is that of refusing one of some orders. Few refusals count most, and then late ones.
func refusalCost(order, orders int) int { return orders*orders + orders - order }

func (s *search) cost(order int) int { return refusalCost(order, len(s.orders)) }

// run searches once. With early, each refused line that leaves its timing open is
// played before the dice, as it must be if its transport sails then.
func (s *search) run(early bool) {
	s.early = lo.Map(s.orders, func(o *core.ParsedOrder, _ int) bool {
		return early && core.Refused(o) && movement.MayGoEarly(s.Start, o)
	})
	if early && !slices.Contains(s.early, true) || s.bestCost == 0 {
		return
	}
	if settled := s.tryAllotments(); settled {
		return
	}
	// Looking only for a plan with no refusal is much quicker, so that comes first.
	// Lifts leave the other orders fewer ships to choose from, but close those ships to them.
	for _, p := range []pass{{limit: 1, liftsFirst: true}, {limit: 1}, {limit: math.MaxInt}} {
		s.tries = 0
		s.begin(p)
		s.gaveUp = s.gaveUp || p == pass{limit: 1} && s.exhausted()
	}
}

// tryAllotments plays an allotment of all the orders, or failing that of all but
// one or two. It reports whether no other search can find a cheaper plan.
func (s *search) tryAllotments() (settled bool) {
	if s.tries = 0; s.exhausted() {
		return false
	}
	fleet := newFleet(s)
	defer func() { s.spend(fleet.work / workPerTry) }()
	settled = fleet.complete
	if len(fleet.stranded()) > maxOmitted && !fleet.exhausted() {
		return false
	}
	for omitted := range omissions(len(s.orders)) {
		cost := lo.SumBy(omitted, s.cost)
		if cost >= s.bestCost {
			return settled
		}
		if fleet.exhausted() || s.exhausted() {
			return false
		}
		found, sure := fleet.allot(omitted)
		if found != nil {
			s.begin(pass{limit: cost + 1, allotment: found})
			sure = s.bestCost <= cost
		}
		settled = settled && sure
	}
	return false
}

// maxOmitted is the size of the largest of the omissions.
const maxOmitted = 2

// omissions yields the sets of at most two of some orders, in the sequence of their cost.
func omissions(orders int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		more := yield(nil)
		for i := orders - 1; more && i >= 0; i-- {
			more = yield([]int{i})
		}
		for sum := 2*orders - 3; more && sum > 0; sum-- {
			for i := sum/2 + 1; more && i <= min(sum, orders-1); i++ {
				more = yield([]int{sum - i, i})
			}
		}
	}
}

func (s *search) begin(p pass) {
	s.pass, s.seen = p, map[string]int{}
	s.from(s.Start, lo.Range(len(s.orders)), nil, 0)
}

func (s *search) stepOf(order int) core.StepID {
	if s.early[order] {
		return core.CombatMoveStep
	}
	return s.orders[order].Step
}

func (s *search) move(order int) movement.Move { return s.orders[order].Command.(movement.Move) }

// futile reports whether going on from a cost can bring nothing better, or the tries are used up.
func (s *search) futile(cost int) bool {
	return cost >= min(s.limit, s.bestCost) || s.exhausted()
}

func (s *search) exhausted() bool { return s.tries >= maxTries || s.Budget != nil && *s.Budget <= 0 }

func (s *search) spend(tries int) {
	if s.Budget != nil {
		*s.Budget -= tries
	}
}

// from goes on from a turn in which some choices have been made, at some cost.
func (s *search) from(t *core.Turn, left []int, made []choice, cost int) {
	if s.futile(cost) || !s.isNew(t, left, cost) {
		return
	}
	if len(left) == 0 {
		s.best, s.bestCost = slices.Clone(made), cost
		return
	}
	due := lo.Filter(left, func(i, _ int) bool { return s.stepOf(i) == core.CombatMoveStep })
	if len(due) == 0 {
		if due = left; !t.Pos.AfterDice {
			t = s.afterDice(t)
		}
	}
	s.spend(len(left) * len(left) / pairsPerTry) // a long list takes time even if none of it can be tried
	due, ready := s.inTurn(due)
	first := slices.IndexFunc(due[:ready], func(i int) bool { return s.carryOut(t, i, left, made, cost) })
	if first < 0 {
		s.from(t, lo.Without(left, due[0]), made, cost+s.cost(due[0]))
		return
	}
	for _, i := range due[first+1:] {
		if !s.futile(cost) && mayShareAShip(t.Pos.Scenario, s.move(due[first]), s.move(i)) {
			s.carryOut(t, i, left, made, cost)
		}
	}
}

// inTurn sorts a step's orders into the sequence in which to try them. If none of
// the first so many can be carried out, the very first never will be.
func (s *search) inTurn(orders []int) (sorted []int, ready int) {
	scenario := s.Start.Pos.Scenario
	kind := func(i int) int { return kindOf(scenario, s.move(i)) }
	if s.allotment != nil {
		return []int{s.allotment.next(lists.SortedBy(orders, kind))}, 1
	}
	sails := slices.ContainsFunc(orders, func(i int) bool { return kind(i) == sailing })
	ranks := lo.SliceToMap(orders, func(i int) (order, rank int) {
		switch {
		case kind(i) == sailing && slices.ContainsFunc(orders, func(other int) bool { return waitsFor(scenario, s.move(i), s.move(other)) }):
			return i, 2*loading + 1
		case s.liftsFirst && !sails && kind(i) == lifting:
			return i, 0
		}
		return i, 2 * kind(i)
	})
	sorted = lists.SortedBy(orders, func(i int) int { return ranks[i] })
	if sails { // another order may yet bring the ship
		return sorted, lo.CountBy(orders, func(i int) bool { return kind(i) <= loading })
	}
	return sorted, 1
}

// carryOut goes on from each way to carry out an order, and reports whether there is any.
func (s *search) carryOut(t *core.Turn, i int, left []int, made []choice, cost int) (possible bool) {
	o := s.timed(i)
	o.Stowage.Place = len(made) + 1
	try := func(shares []core.Share) {
		s.tries++
		s.spend(1)
		o.Stowage.Shares = shares
		trial := t.Fork()
		if _, refusal := o.Command.Execute(trial, o); refusal == nil {
			s.from(trial, lo.Without(left, i), append(made, choice{i, o.Stowage}), cost)
			possible = true
		}
	}
	for _, shares := range s.sharings(t, i, o) {
		if try(shares); s.futile(cost) {
			break
		}
	}
	return possible
}

// sharings lists the ways to try for an order.
func (s *search) sharings(t *core.Turn, i int, o *core.ParsedOrder) [][]core.Share {
	if s.allotment != nil {
		return s.allotment.sharings(i, s.move(i).Shares(t, o))
	}
	sharings := s.move(i).Sharings(t, o)
	if len(sharings) > 0 || len(o.Waived) > 0 {
		return slices.Insert(sharings, 0, nil) // the order's own choice is the likeliest
	}
	return nil
}

// timed returns a copy of an order, in the step in which this search plays it.
func (s *search) timed(order int) *core.ParsedOrder {
	o := *s.orders[order]
	o.Step, o.Stowage = s.stepOf(order), core.Stowage{Early: s.early[order]}
	return &o
}

// afterDice plays the turn's other combat moves and its battles, which may open
// a sea zone or a shore to the group's later orders.
func (s *search) afterDice(t *core.Turn) *core.Turn {
	t = t.Fork()
	t.Orders = lo.Map(t.Orders, func(o *core.ParsedOrder, _ int) *core.ParsedOrder {
		return &core.ParsedOrder{Order: o.Order, Command: o.Command, Step: o.Step, Stowage: o.Stowage, Executed: slices.Contains(s.orders, o)}
	})
	s.RollDice(t)
	return t
}

// isNew reports whether the ships have not yet been as they are, with those orders
// left, at so low a cost.
func (s *search) isNew(t *core.Turn, left []int, cost int) bool {
	step := core.CombatMoveStep
	if t.Pos.AfterDice {
		step = core.NonCombatStep
	}
	var ships []string
	for _, z := range s.waters {
		for _, ship := range t.Pos.Units(z, func(u state.Unit) bool { return u.Hold() > 0 }) {
			ships = append(ships, movement.ShipState(t, step, z, ship))
		}
	}
	slices.Sort(ships)
	key := fmt.Sprint(left) + strings.Join(ships, "/")
	if before, met := s.seen[key]; met && before <= cost {
		return false
	}
	s.seen[key] = cost
	return true
}
