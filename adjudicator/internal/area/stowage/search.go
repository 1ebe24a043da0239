package stowage

import (
	"fmt"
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
	// seen has the best terms on which each state has been reached.
	seen map[string]progress
	// best is the cheapest plan so far. It is nil while that is the first try.
	best     []choice
	bestCost int
}

// pass is one way to go through the choices.
type pass struct {
	// limit is a cost that no plan may reach.
	limit int
	// changes is how many orders may be carried out otherwise than in the first way that works.
	changes    int
	liftsFirst bool
}

// progress is what a plan's choices have come to so far.
type progress struct{ cost, changes int }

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

// cost is that of refusing an order. Few refusals count most, and then late ones.
func (s *search) cost(order int) int { return len(s.orders)*len(s.orders) + len(s.orders) - order }

// run searches once. With early, each refused line that leaves its timing open is
// played before the dice, as it must be if its transport sails then.
func (s *search) run(early bool) {
	s.early = lo.Map(s.orders, func(o *core.ParsedOrder, _ int) bool {
		return early && core.Refused(o) && movement.MayGoEarly(s.Start, o)
	})
	if early && !slices.Contains(s.early, true) {
		return
	}
	// Looking only for a plan with no refusal is much quicker, so that comes first.
	// Most such plans change few orders, and a bound on those keeps a bad early choice from using up the tries.
	// Lifts leave the other orders fewer ships to choose from, but close those ships to them.
	all := len(s.orders)
	for _, s.pass = range []pass{{1, 1, false}, {1, 2, true}, {1, all, true}, {1, all, false}, {math.MaxInt, all, false}} {
		s.tries, s.seen = 0, map[string]progress{}
		s.from(s.Start, lo.Range(all), nil, progress{})
		s.gaveUp = s.gaveUp || s.pass == pass{1, all, false} && s.exhausted()
	}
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

// from goes on from a turn in which some choices have been made, at some cost.
func (s *search) from(t *core.Turn, left []int, made []choice, sum progress) {
	if s.futile(sum.cost) || !s.isNew(t, left, sum) {
		return
	}
	if len(left) == 0 {
		s.best, s.bestCost = slices.Clone(made), sum.cost
		return
	}
	due := lo.Filter(left, func(i, _ int) bool { return s.stepOf(i) == core.CombatMoveStep })
	if len(due) == 0 {
		if due = left; !t.Pos.AfterDice {
			t = s.afterDice(t)
		}
	}
	if s.Budget != nil { // a long list takes time even if none of it can be tried
		*s.Budget -= len(left) * len(left) / pairsPerTry
	}
	due, ready := s.inTurn(due)
	first := slices.IndexFunc(due[:ready], func(i int) bool { return s.carryOut(t, i, left, made, sum) })
	if first < 0 {
		s.from(t, lo.Without(left, due[0]), made, progress{sum.cost + s.cost(due[0]), sum.changes})
		return
	}
	for _, i := range due[first+1:] {
		if !s.futile(sum.cost) && sum.changes < s.changes && mayShareAShip(t.Pos.Scenario, s.move(due[first]), s.move(i)) {
			s.carryOut(t, i, left, made, progress{sum.cost, sum.changes + 1})
		}
	}
}

// inTurn sorts a step's orders into the sequence in which to try them. If none of
// the first so many can be carried out, the very first never will be.
func (s *search) inTurn(orders []int) (sorted []int, ready int) {
	scenario := s.Start.Pos.Scenario
	kind := func(i int) int { return kindOf(scenario, s.move(i)) }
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
func (s *search) carryOut(t *core.Turn, i int, left []int, made []choice, sum progress) (possible bool) {
	o := *s.orders[i]
	o.Step, o.Stowage = s.stepOf(i), core.Stowage{Early: s.early[i], Place: len(made) + 1}
	try := func(shares []core.Share) {
		if s.tries++; s.Budget != nil {
			*s.Budget--
		}
		o.Stowage.Shares = shares
		trial := t.Fork()
		if _, refusal := o.Command.Execute(trial, &o); refusal == nil {
			s.from(trial, lo.Without(left, i), append(made, choice{i, o.Stowage}), progress{sum.cost, sum.changes + lo.Ternary(possible, 1, 0)})
			possible = true
		}
	}
	sharings := s.move(i).Sharings(t, &o)
	if len(sharings) > 0 || len(o.Waived) > 0 {
		sharings = slices.Insert(sharings, 0, nil) // the order's own choice is the likeliest
	}
	for _, shares := range sharings {
		if try(shares); s.futile(sum.cost) || possible && sum.changes == s.changes {
			break
		}
	}
	return possible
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
// left, on such good terms.
func (s *search) isNew(t *core.Turn, left []int, sum progress) bool {
	step := core.CombatMoveStep
	if t.Pos.AfterDice {
		step = core.NonCombatStep
	}
	var ships []string
	for _, z := range s.waters {
		for _, ship := range t.Pos.Units(z, func(u state.Unit) bool { return u.Type.Hold() > 0 }) {
			ships = append(ships, movement.ShipState(t, step, z, ship))
		}
	}
	slices.Sort(ships)
	key := fmt.Sprint(left) + strings.Join(ships, "/")
	if before, met := s.seen[key]; met && before.cost <= sum.cost && (before.changes <= sum.changes || s.changes == len(s.orders)) {
		return false
	}
	s.seen[key] = sum
	return true
}
