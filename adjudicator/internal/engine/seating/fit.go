package seating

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
func fitsOf(w Writer, p part, id rules.Seat) []fit {
	all := slices.Repeat([]fit{fits}, len(p.lines))
	var orders [][]merge.Submission
	var places []int
	for i, c := range p.lines {
		switch {
		case c.Refusal != nil:
		case c.Verb == command.Cancel && !hasNumbers(ordersOnFile(w, id), c):
			all[i] = unfit
		case c.Verb == command.Order:
			all[i] = unfit
			if line := play.ParseOrder(w.Game, id, c.Text); isParsed(line) {
				all[i], orders, places = parses, append(orders, line), append(places, i)
			}
		}
	}
	if len(orders) == 0 {
		return all
	}
	if turn := turnOf(w, id); turn != nil {
		for n, ok := range turn.Fits(orders) {
			if ok {
				all[places[n]] = fits
			}
		}
	}
	return all
}

// turnOf returns the turn of a seat's that the lines in hand would be for, or nil if it has none left.
func turnOf(w Writer, id rules.Seat) *play.Turn {
	if w.WritesAhead(id) {
		return play.NextTurn(w.Game, id)
	}
	return play.OpenTurn(w.Game, id)
}

// ordersOnFile returns the orders of a seat's that the lines in hand would meet.
func ordersOnFile(w Writer, id rules.Seat) []rules.Order {
	if w.WritesAhead(id) {
		return lo.Map(w.Game.Ahead(id).Orders, func(o game.AheadOrder, _ int) rules.Order { return o.Numbered() })
	}
	return w.Game.Filing(id).Orders
}

// hasNumbers reports whether all that a CANCEL names is among some orders.
func hasNumbers(orders []rules.Order, cancel command.Command) bool {
	return lo.EveryBy(cancel.Numbers(), func(word string) bool { return merge.IndexOf(orders, word) >= 0 })
}
