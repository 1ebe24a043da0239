// Package stowage shares troops among transports over a whole turn's orders (WC-6).
//
// Orders name kinds of unit and never a ship. Each takes the fullest and nearest
// transports by itself, which can leave a later order without one. This package then
// allots the orders' units to the ships on a bare model of their voyages, which is quick,
// and has the rules confirm that by playing it. Where the model leaves out a rule that
// matters, it searches the other ways to play the orders, which is slow.
package stowage

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
)

// Concerns reports whether an order may use a transport.
func Concerns(s *state.Scenario, o *core.ParsedOrder) bool {
	m, ok := o.Command.(movement.Move)
	return ok && (m.Sails(s) || m.Ferries(s))
}

// Planner finds stowages for one phase.
type Planner struct {
	// Start is a dry run that has come as far as the combat move, with the orders
	// as a first try has left them: each with its step, and some refused.
	Start *core.Turn
	// RollDice plays the rest of the combat move on a dry run, and the battles.
	RollDice func(*core.Turn)
	// Budget is how many more moves may be tried, or nil for no limit but maxTries.
	Budget *int
}

// Plan sets the Stowage of the orders that share transports with a refused one,
// and reports whether that lets more of them be carried out. It also returns the
// orders for which it ran out of tries, so that there may be a way that it missed.
func (p Planner) Plan() (better bool, unsure []*core.ParsedOrder) {
	s := p.Start.Pos.Scenario
	for _, group := range groups(p.Start, lo.Filter(p.Start.Orders, func(o *core.ParsedOrder, _ int) bool { return Concerns(s, o) })) {
		if len(group.orders) < 2 || !slices.ContainsFunc(group.orders, core.Refused) {
			continue
		}
		search := newSearch(p, group)
		search.run(false)
		search.run(true)
		for _, made := range search.best {
			group.orders[made.order].Stowage, better = made.stowage, true
		}
		if search.gaveUp {
			unsure = append(unsure, group.orders...)
		}
	}
	return better, unsure
}

// group is orders that may compete for transports, and the sea zones in which those can be.
type group struct {
	orders []*core.ParsedOrder
	waters []state.Zone
}

// groups parts orders so that no transport can serve two of the groups.
func groups(t *core.Turn, orders []*core.ParsedOrder) (list []group) {
	place := map[*core.ParsedOrder]int{}
	for i, o := range orders {
		place[o] = i
		joined := group{orders: []*core.ParsedOrder{o}, waters: watersOf(t, o.Command.(movement.Move))}
		near, far := lo.FilterReject(list, func(g group, _ int) bool { return lo.Some(g.waters, joined.waters) })
		for _, g := range near {
			joined = group{append(joined.orders, g.orders...), lo.Union(joined.waters, g.waters)}
		}
		list = slices.Concat(far, []group{joined})
	}
	for _, g := range list {
		slices.SortFunc(g.orders, func(a, b *core.ParsedOrder) int { return place[a] - place[b] })
	}
	return list
}

// watersOf lists where a move's transports may begin or end it.
func watersOf(t *core.Turn, m movement.Move) []state.Zone {
	board := t.Pos.Scenario.Board
	waters := lo.Union(seaAt(board, m.From), seaAt(board, m.To))
	if board.IsSea(m.From) {
		return waters
	}
	steps := board.Distances(board.IsSea, board.Coast(m.From)...)
	return lo.Union(waters, board.ZonesWhere(func(z state.Zone) bool {
		return t.Pos.Has(z, func(u state.Unit) bool { return u.Owner == t.Power && u.Hold() > 0 && steps[z] <= u.FullMove() })
	}))
}

// seaAt is a sea zone itself, or the coast of a territory.
func seaAt(board *state.Board, z state.Zone) []state.Zone {
	if board.IsSea(z) {
		return []state.Zone{z}
	}
	return board.Coast(z)
}

// The kinds of move, in the sequence in which a search takes them. Troops can
// board after their ship has sailed, as if on its way, so sailing comes first.
// Unloading shows at once whether the stowage will do.
const (
	sailing = iota
	loading
	unloading
	lifting
)

func kindOf(s *state.Scenario, m movement.Move) int {
	switch {
	case m.Sails(s):
		return sailing
	case s.Board.IsSea(m.To):
		return loading
	case s.Board.IsSea(m.From):
		return unloading
	}
	return lifting
}

// waitsFor reports whether a move needs another to have been made, whatever their
// kinds: a ship that sails on from where it was sent, or sails with named cargo.
func waitsFor(s *state.Scenario, m, first movement.Move) bool {
	return m.Sails(s) && first.To == m.From && (first.Sails(s) && first.From != m.To || m.NamesCargo())
}

// mayShareAShip reports whether two moves take troops from different coasts to one
// beach. The first sets their transport's course, so either may have to be first.
func mayShareAShip(s *state.Scenario, a, b movement.Move) bool {
	return a.To == b.To && !s.Board.IsSea(a.To) && !s.Board.IsSea(b.From) && !lo.Every(seaAt(s.Board, b.From), seaAt(s.Board, a.From))
}

// InSequence returns a step's orders with those that have a Place sorted among themselves.
func InSequence(orders []*core.ParsedOrder) []*core.ParsedOrder {
	placed := lo.Filter(orders, func(o *core.ParsedOrder, _ int) bool { return o.Stowage.Place > 0 })
	slices.SortStableFunc(placed, func(a, b *core.ParsedOrder) int { return a.Stowage.Place - b.Stowage.Place })
	return lo.Map(orders, func(o *core.ParsedOrder, _ int) *core.ParsedOrder {
		if o.Stowage.Place > 0 {
			o, placed = placed[0], placed[1:]
		}
		return o
	})
}
