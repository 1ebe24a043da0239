package stowage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// The unit of a fleet's work is a look at one voyage.
const (
	maxWork = 20_000_000
	// firstAttempt is what a cover may spend before it starts again.
	firstAttempt = 50_000
	// workPerVoyage is for making one, and workPerTry for having the rules try a move.
	workPerVoyage = 20
	workPerTry    = 10_000
)

// fleet is a bare model of a group's transports. It knows their room and range, and that each
// has one beach. It may allow what the rules refuse.
type fleet struct {
	turn      *core.Turn
	waters    []state.Zone
	distances map[state.Zone][]int
	parts     []part
	// classes has the ids of the ships, with those that are alike together.
	classes [][]int
	options []*option
	// complete is true if the model also allows all that the rules do.
	complete bool
	work     int
	budget   *int
}

// option is a voyage, with its bulk.
type option struct {
	voyage
	bulk
}

func newFleet(s *search) *fleet {
	t, board := s.Start, s.Start.Pos.Scenario.Board
	f := &fleet{turn: t, waters: s.waters, complete: true, budget: s.Budget}
	f.distances = lo.SliceToMap(s.waters, func(z state.Zone) (state.Zone, []int) { return z, board.Distances(board.IsSea, z) })
	f.addParts(s)
	classes := map[string]int{}
	for _, z := range s.waters {
		for _, ship := range t.Pos.Units(z, func(u state.Unit) bool { return u.Hold() > 0 }) {
			key := movement.ShipState(t, core.CombatMoveStep, z, ship)
			if _, known := classes[key]; !known {
				classes[key], f.classes = len(f.classes), append(f.classes, nil)
				f.addOptions(f.voyages(classes[key], ship, z))
			}
			f.classes[classes[key]] = append(f.classes[classes[key]], ship.ID)
		}
	}
	// As a single order does, spare the convoys and fill the ships.
	spare := lo.SliceToMap(s.waters, func(z state.Zone) (state.Zone, bool) { return z, t.SpareTransports(z) > 0 })
	f.options = lists.SortedByDesc(f.options, func(o *option) int { return o.sailings + o.boarding.weight + o.landed.weight })
	f.options = lists.SortedBy(f.options, func(o *option) int {
		return lo.Ternary(spare[o.stops[0]] || o.stops[0] == lo.LastOrEmpty(o.stops), 0, 1)
	})
	return f
}

func (f *fleet) addParts(s *search) {
	afterDice := s.Start
	if !s.Start.Pos.AfterDice {
		afterDice = s.afterDice(s.Start)
	}
	for i := range s.orders {
		m, o := s.move(i), s.timed(i)
		p := part{kind: kindOf(s.Start.Pos.Scenario, m), from: m.From, to: m.To, beforeDice: o.Step == core.CombatMoveStep}
		t := lo.Ternary(p.beforeDice, s.Start, afterDice)
		// What "all" comes to at sea depends on the other orders.
		open := (p.kind == sailing || p.kind == unloading) && slices.ContainsFunc(m.Lots, func(l state.Lot) bool { return l.Count == state.All })
		f.complete = f.complete && !open && len(o.Waived) == 0 && m.From != m.To
		switch {
		case f.exhausted():
			return
		case open && p.kind == unloading:
			continue
		case p.boards():
			p.offers = lists.UniqMap(m.Shares(t, o), func(s core.Share, _ int) offer { return offer{s.Ship, s.Quay, s.End} })
			slices.SortFunc(p.offers, func(a, b offer) int { return cmp.Or(a.ship-b.ship, int(a.quay-b.quay), int(a.end-b.end)) })
			f.work += workPerTry
		}
		for _, p.Lot = range m.Shared(t, o) {
			p.orders, f.work = slices.Repeat([]int{i}, p.Count), f.work+p.Count
			if like := slices.IndexFunc(f.parts, p.isLike); like >= 0 {
				f.parts[like].Count += p.Count
				f.parts[like].orders = append(f.parts[like].orders, p.orders...)
			} else {
				f.parts = append(f.parts, p)
			}
		}
	}
	f.parts = lists.SortedBy(f.parts, func(p part) int { return p.kind })
}

func (f *fleet) addOptions(voyages []voyage) {
	for _, v := range lo.UniqBy(voyages, func(v voyage) string { return fmt.Sprint(v.tasks) }) {
		o := &option{voyage: v}
		for _, t := range v.tasks {
			o.add(f.parts[t.part], t.count)
		}
		f.options = append(f.options, o)
	}
}

func (f *fleet) exhausted() bool {
	return f.work > maxWork || f.budget != nil && f.work/workPerTry >= *f.budget
}

// stranded lists the orders with a part that no voyage serves. Every allotment must leave them out.
func (f *fleet) stranded() (orders []int) {
	served := make([]bool, len(f.parts))
	for _, o := range f.options {
		for _, t := range o.tasks {
			served[t.part] = true
		}
	}
	for i, p := range f.parts {
		if !served[i] {
			orders = append(orders, p.orders...)
		}
	}
	return lo.Uniq(orders)
}

// allot shares out every order but some. If it returns nil, sure says that the model has no way.
func (f *fleet) allot(omitted []int) (_ *allotment, sure bool) {
	f.work += len(f.options) + lo.SumBy(f.parts, func(p part) int { return p.Count })
	// Direct voyages come first, since only the others can ask for the orders in an impossible sequence.
	direct := lo.Filter(f.options, func(o *option, _ int) bool { return len(o.stops) <= 2 })
	for _, options := range [][]*option{direct, f.options} {
		c := cover{
			fleet: f, deadEnds: map[string]bool{}, failures: make([]int, len(f.parts)),
			need: lo.Map(f.parts, func(p part, _ int) int {
				return lo.CountBy(p.orders, func(order int) bool { return !slices.Contains(omitted, order) })
			}),
			idle: lo.Map(f.classes, func(ships []int, _ int) int { return len(ships) }),
		}
		if voyages, found := c.find(options); found {
			return f.allotment(voyages, omitted), true
		}
		sure = !c.cutShort()
	}
	return nil, sure && !f.exhausted()
}
