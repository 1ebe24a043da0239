package seating

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/rules"
)

// part is a stretch of a mail that AS, AHEAD or an official's command does not
// interrupt, and in which no order follows DONE or PASS.
type part struct {
	above, lines, below []command.Command
}

// partAt returns the part that begins with a line.
func partAt(lines []command.Command, first int) part {
	end, ended := first+1, endsTurn(lines[first])
	for ; end < len(lines) && !interrupts(lines[first]) && !interrupts(lines[end]); end++ {
		if ended && changesOrders(lines[end]) {
			break
		}
		ended = ended || endsTurn(lines[end])
	}
	return part{above: lines[:first], lines: lines[first:end], below: lines[end:]}
}

func interrupts(c command.Command) bool {
	return c.Verb == command.As || c.Verb == command.Ahead || c.Verb.Role() == command.Official
}

func endsTurn(c command.Command) bool { return c.Verb == command.Done || c.Verb == command.Pass }

func changesOrders(c command.Command) bool {
	return c.Verb == command.Order || c.Verb == command.Cancel || c.Verb == command.Clear
}

func isFiling(c command.Command) bool { return c.Verb.Is(command.Filing) }

// allFor gives a part's lines to some seats: those that act on orders to each, and
// the rest to the first.
func (p part) allFor(seats ...rules.Seat) [][]rules.Seat {
	return lo.Map(p.lines, func(c command.Command, _ int) []rules.Seat {
		if isFiling(c) {
			return seats
		}
		return []rules.Seat{lo.FirstOrEmpty(seats)}
	})
}

// withoutStrays refuses an order that stands under one seat's name, and fits only
// another that is about to roll its dice.
func withoutStrays(w Writer, p part) Finding {
	g, found := w.Game, Finding{Seats: p.allFor("")}
	owing := lo.Without(g.Owes(w.From), w.As)
	if len(owing) == 0 || w.Ahead || !mayTry(w) {
		return found
	}
	named := fitsOf(w, p, w.As)
	if !slices.Contains(named, parses) && !slices.Contains(named, unfit) {
		return found
	}
	for i, fit := range fitsOf(w, p, owing[0]) {
		if fit == fits && named[i] < fits && p.lines[i].Verb == command.Order {
			found.Seats[i] = nil
			found.refuse(p.lines[i], rules.Refuse("", "This stands under %s, but fits only %s. If it is for %[2]s, send it again below a line \"%[2]s:\".",
				g.Info.SeatTitle(w.As), g.Info.SeatTitle(owing[0])))
		}
	}
	return found
}

// maxPartsTried bounds the forecasts and checks that one mail can cause.
const maxPartsTried = 24

// mayTry reports whether one more part can be tried for several seats, and counts it.
func mayTry(w Writer) bool {
	w.Work.tried++
	return w.Work.tried <= maxPartsTried
}

// maxWordsCompared is several long turns. Beyond it, the sender is asked to name the seat.
const maxWordsCompared = 3000

// mayCompare reports whether a part's orders can be read for every seat, and counts them.
func mayCompare(w Writer, p part) bool {
	w.Work.wordsCompared += lo.SumBy(lo.Filter(p.lines, func(c command.Command, _ int) bool { return tellsSeats(c) }), command.Command.WordsToRead)
	return w.Work.wordsCompared <= maxWordsCompared
}
