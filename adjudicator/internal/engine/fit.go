package engine

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// fit is how well a line suits one of its writer's seats. More is better.
type fit int

const (
	unfit fit = iota
	// parses is an order that the seat could write, but not play.
	parses
	fits
)

// fitsOf returns how well each line of a part suits a seat. Only an order or a
// CANCEL can suit one seat better than another.
func fitsOf(h *mailHandler, p part, id rules.Seat) []fit {
	all := slices.Repeat([]fit{fits}, len(p.lines))
	var orders [][]merge.Submission
	var places []int
	for i, c := range p.lines {
		switch {
		case c.Refusal != nil:
		case c.Verb == command.Cancel && !hasNumbers(ordersOnFile(h, id), c):
			all[i] = unfit
		case c.Verb == command.Order:
			all[i] = unfit
			if line := play.ParseOrder(h.tx.Game, id, c.Text); isParsed(line) {
				all[i], orders, places = parses, append(orders, line), append(places, i)
			}
		}
	}
	if len(orders) == 0 {
		return all
	}
	if turn := turnOf(h, id); turn != nil {
		for n, ok := range turn.Fits(orders) {
			if ok {
				all[places[n]] = fits
			}
		}
	}
	return all
}

// writesAhead reports whether the lines in hand would be filed ahead for a seat.
func writesAhead(h *mailHandler, id rules.Seat) bool {
	return h.ahead || !h.tx.Game.Phases.Open().Involves(id)
}

// turnOf returns the turn of a seat's that the lines in hand would be for, or nil if it has none left.
func turnOf(h *mailHandler, id rules.Seat) *play.Turn {
	if writesAhead(h, id) {
		return play.NextTurn(h.tx.Game, id)
	}
	return play.OpenTurn(h.tx.Game, id)
}

// ordersOnFile returns the orders of a seat's that the lines in hand would meet.
func ordersOnFile(h *mailHandler, id rules.Seat) []rules.Order {
	if writesAhead(h, id) {
		return lo.Map(h.tx.Game.Ahead(id).Orders, func(o game.AheadOrder, _ int) rules.Order { return o.Numbered() })
	}
	return h.tx.Game.Filing(id).Orders
}

// hasNumbers reports whether all that a CANCEL names is among some orders.
func hasNumbers(orders []rules.Order, cancel command.Command) bool {
	return lo.EveryBy(numbersIn(cancel), func(word string) bool { return indexOf(orders, word) >= 0 })
}
