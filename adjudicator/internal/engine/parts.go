package engine

import (
	"cmp"
	"iter"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/rules"
)

// seating is what is known of the line in hand, and of its seat, beyond AS and AHEAD.
type seating struct {
	// found is the seat that the line was found to be for, if none is named.
	found rules.Seat
	// done says what kind of DONE the line is, if it is one.
	done doneKind
	// justNamed is set if no order stands between the line and the last AS.
	justNamed bool
	// askers has the seat of each of the mail's questions.
	askers []rules.Seat
	// tried counts the parts whose orders were tried for several seats.
	tried int
	// wordsCompared counts the words that were read for each of the sender's seats.
	wordsCompared int
	// places has the folded names of the position's places. It is filled on demand.
	places map[string]struct{}
}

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

// bySeat yields a mail's lines, each with h.seating set for it. A line that is for
// several seats comes once for each, and one whose seat is in question is refused
// instead. Each part is looked at only when those above it have run.
func bySeat(h *mailHandler, lines []command.Command) iter.Seq[command.Command] {
	return func(yield func(command.Command) bool) {
		kinds := doneKinds(h, lines)
		for first := 0; first < len(lines); {
			p := partAt(lines, first)
			for i, seats := range seatsOf(h, p) {
				for _, id := range seats {
					h.seating.found, h.seating.done = id, kinds[first+i]
					h.seating.justNamed = p.lines[i].Verb == command.As || h.seating.justNamed && !isFiling(p.lines[i])
					if p.lines[i].Verb.Is(command.Question) {
						h.seating.askers = append(h.seating.askers, h.seat())
					}
					if !yield(p.lines[i]) {
						return
					}
				}
			}
			first += len(p.lines)
		}
	}
}

// seatsOf returns for each line of a part the seats that it is for. The empty seat
// stands for whichever is named, or acts next.
func seatsOf(h *mailHandler, p part) [][]rules.Seat {
	pasted := slices.ContainsFunc(p.lines, func(c command.Command) bool { return c.Passage != nil }) // a record says whose it is
	switch {
	case len(h.senderSeats()) < 2 || h.proxy || h.tx.Game.Phases.Open() == nil || pasted || !slices.ContainsFunc(p.lines, isFiling):
		return p.allFor("")
	case h.as != "":
		return withoutStrays(h, p)
	}
	return newChoice(h, p).decide()
}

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
func withoutStrays(h *mailHandler, p part) [][]rules.Seat {
	g, seats := h.tx.Game, p.allFor("")
	owing := lo.Without(g.Owes(h.mail.From), h.as)
	if len(owing) == 0 || h.ahead || !mayTry(h) {
		return seats
	}
	named := fitsOf(h, p, h.as)
	if !slices.Contains(named, parses) && !slices.Contains(named, unfit) {
		return seats
	}
	for i, fit := range fitsOf(h, p, owing[0]) {
		if fit == fits && named[i] < fits && p.lines[i].Verb == command.Order {
			seats[i] = nil
			h.refuse(p.lines[i], rules.Refuse("", "This stands under %s, but fits only %s. If it is for %[2]s, send it again below a line \"%[2]s:\".",
				g.Info.SeatTitle(h.as), g.Info.SeatTitle(owing[0])))
		}
	}
	return seats
}

// maxPartsTried bounds the forecasts and checks that one mail can cause.
const maxPartsTried = 24

// mayTry reports whether one more part can be tried for several seats, and counts it.
func mayTry(h *mailHandler) bool {
	h.seating.tried++
	return h.seating.tried <= maxPartsTried
}

// maxWordsCompared is several long turns. Beyond it, the sender is asked to name the seat.
const maxWordsCompared = 3000

// mayCompare reports whether a part's orders can be read for every seat, and counts them.
func mayCompare(h *mailHandler, p part) bool {
	h.seating.wordsCompared += lo.SumBy(lo.Filter(p.lines, func(c command.Command, _ int) bool { return tellsSeats(c) }), wordsToRead)
	return h.seating.wordsCompared <= maxWordsCompared
}

// askerOf returns the seat that the mail's nth question stands under.
func askerOf(h *mailHandler, n int) rules.Seat {
	return cmp.Or(lo.NthOrEmpty(h.seating.askers, n), h.as)
}
