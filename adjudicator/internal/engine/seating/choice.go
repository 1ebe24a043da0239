package seating

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// choice finds out which of a writer's seats a part is for, where none is named.
// Lines that fit only one go to it. Others go to the seat that acts next, if nothing
// speaks against that, and otherwise the writer is asked.
type choice struct {
	w Writer
	part
	// next is the seat that acts next. It owes orders if owes is set.
	next rules.Seat
	owes bool
	// firm is set if the mail itself points to that seat: by AHEAD, or by naming another below.
	firm  bool
	found Finding
}

func newChoice(w Writer, p part) *choice {
	g := w.Game
	c := &choice{w: w, part: p, next: g.DefaultSeat(w.From)}
	follows := len(p.above) > 0 && !interrupts(p.above[len(p.above)-1]) // it comes after DONE or PASS
	if follows {
		c.next = cmp.Or(w.Last, c.next)
	} else if w.Ahead && mayTry(w) {
		if turn := play.NextTurn(g, w.seats()...); turn != nil {
			c.next = turn.Seat
		}
	}
	switch {
	case follows: // an afterthought, unless it is a turn with a DONE of its own
		c.firm = !slices.ContainsFunc(p.lines, endsTurn)
	case w.Ahead:
		c.firm = !command.Any(p.above, command.As)
	default:
		named, _ := lo.Find(p.below, func(l command.Command) bool { return l.Verb == command.As })
		id, err := g.Scenario.FindSeat(named.Args)
		c.firm, c.owes = err == nil && id != c.next, g.Phases.Open().WaitsFor(c.next)
	}
	return c
}

// decide returns the seats for each line.
func (c *choice) decide() [][]rules.Seat {
	seats := c.w.seats()
	if !slices.ContainsFunc(c.lines, tellsSeats) {
		return c.decideByFiles()
	}
	if !mayTry(c.w) || !mayCompare(c.w, c.part) {
		return c.ask(slices.IndexFunc(c.lines, tellsSeats), seats)
	}
	fitting := map[rules.Seat][]fit{c.next: fitsOf(c.w, c.part, c.next)}
	if slices.Min(fitting[c.next]) == fits && c.favoursNext(seats) { // which spares the forecasts for the others
		return c.allFor(c.next)
	}
	for _, id := range lo.Without(seats, c.next) {
		fitting[id] = fitsOf(c.w, c.part, id)
	}
	best, common := make([][]rules.Seat, len(c.lines)), seats
	for i := range c.lines {
		most := lo.Max(lo.Map(seats, func(id rules.Seat, _ int) fit { return fitting[id][i] }))
		best[i] = lo.Filter(seats, func(id rules.Seat, _ int) bool { return fitting[id][i] == most })
		common = lo.Filter(common, func(id rules.Seat, _ int) bool { return fitting[id][i] == most })
	}
	switch {
	case len(common) == 0:
		return c.decideByLine(best)
	case len(common) == 1:
		return c.allFor(common...)
	case slices.Contains(common, c.next) && c.favoursNext(common):
		return c.allFor(c.next)
	case !slices.ContainsFunc(common, func(id rules.Seat) bool { return c.understood(fitting[id]) }):
		return c.decideByFiles() // the writer needs to hear what is wrong with the lines
	}
	return c.ask(slices.IndexFunc(c.lines, tellsSeats), common)
}

// tellsSeats reports whether a line can suit one seat better than another.
func tellsSeats(l command.Command) bool {
	return l.Refusal == nil && (l.Verb == command.Order || l.Verb == command.Cancel)
}

// understood reports whether a seat can make something of any order or CANCEL.
func (c *choice) understood(fitting []fit) bool {
	return slices.ContainsFunc(lo.Range(len(c.lines)), func(i int) bool { return tellsSeats(c.lines[i]) && fitting[i] > unfit })
}

// favoursNext reports whether the seat that acts next is meant, of several that the part may fit.
func (c *choice) favoursNext(seats []rules.Seat) bool {
	others := lo.Without(seats, c.next)
	switch {
	case c.firm:
		return true
	case c.owes && slices.ContainsFunc(others, c.w.Game.Phases.Open().WaitsFor):
		return false
	case c.owes && (!c.amends(c.next) || !slices.ContainsFunc(others, c.amends)):
		return true
	case c.hasOrders(c.next) && !slices.ContainsFunc(others, c.hasOrders):
		return true
	}
	return c.repeats(c.next) && !slices.ContainsFunc(others, c.repeats)
}

func (c *choice) hasOrders(id rules.Seat) bool { return len(ordersOnFile(c.w, id)) > 0 }

// amends reports whether the part would cancel, replace or repeat an order that a seat has on file.
func (c *choice) amends(id rules.Seat) bool {
	onFile := ordersOnFile(c.w, id)
	return len(onFile) > 0 && (slices.ContainsFunc(c.lines, func(l command.Command) bool { return l.Verb == command.Cancel && hasNumbers(onFile, l) }) ||
		slices.ContainsFunc(c.ordersFor(id), func(o rules.Order) bool {
			return slices.ContainsFunc(onFile, func(old rules.Order) bool { return old.Text == o.Text || lo.Some(old.Claims, o.Claims) })
		}))
}

// repeats reports whether a seat has all of the part's orders on file.
func (c *choice) repeats(id rules.Seat) bool {
	orders := c.ordersFor(id)
	return len(orders) > 0 && lo.Every(rules.OrderTexts(ordersOnFile(c.w, id)), rules.OrderTexts(orders))
}

// ordersFor returns the part's orders as a seat would give them, less the headings.
func (c *choice) ordersFor(id rules.Seat) (orders []rules.Order) {
	for _, l := range c.lines {
		for _, sub := range c.parse(id, l) {
			if sub.Order != nil && !sub.Order.Heading {
				orders = append(orders, *sub.Order)
			}
		}
	}
	return orders
}

func (c *choice) parse(id rules.Seat, l command.Command) []merge.Submission {
	if l.Verb != command.Order || l.Refusal != nil {
		return nil
	}
	return play.ParseOrder(c.w.Game, id, l.Text)
}

// decideByFiles is for a part with no order that could be read. CLEAR, DONE and WAIT
// go to the seat whose orders they would change.
func (c *choice) decideByFiles() [][]rules.Seat {
	final := func(id rules.Seat) bool { return c.w.Game.IsFinal(id, c.w.Ahead) }
	where := func(test func(rules.Seat) bool) []rules.Seat {
		return slices.DeleteFunc(c.w.seats(), func(id rules.Seat) bool { return !test(id) })
	}
	first := slices.IndexFunc(c.lines, isFiling)
	var seats []rules.Seat
	switch l := c.lines[first]; {
	case c.firm || command.Any(c.lines, command.Pass):
	case l.Verb == command.Wait && !command.Any(c.lines, command.Done, command.Clear):
		return c.allFor(lo.CoalesceSliceOrEmpty(where(final), []rules.Seat{c.next})...)
	case c.owes:
	case l.Verb == command.Done:
		seats = where(func(id rules.Seat) bool { return c.hasOrders(id) && !final(id) })
	default:
		seats = where(func(id rules.Seat) bool { return c.hasOrders(id) || final(id) })
	}
	if len(seats) > 1 && c.lines[first].Refusal == nil && !tellsSeats(c.lines[first]) {
		return c.ask(first, seats)
	}
	if len(seats) == 0 || slices.Contains(seats, c.next) {
		return c.allFor(c.next)
	}
	return c.allFor(seats[0])
}

// decideByLine is for a part with orders for several seats, given the seats that
// each line fits best. One that fits several goes with the lines on both sides of it.
func (c *choice) decideByLine(best [][]rules.Seat) [][]rules.Seat {
	only := lo.Map(best, func(seats []rules.Seat, _ int) rules.Seat {
		if len(seats) == 1 {
			return seats[0]
		}
		return ""
	})
	used := lo.Uniq(lo.Compact(only))
	if c.owes && len(lo.Without(used, c.next)) == 0 { // no line points to another seat, so the rest are slips
		return c.allFor(c.next)
	}
	var edge rules.Seat // stands for the lines beyond the part
	if c.firm || c.owes {
		edge = c.next
	}
	seats := c.allFor(lo.CoalesceSliceOrEmpty(used, []rules.Seat{c.next})...)
	above := edge
	for i, l := range c.lines {
		if only[i] != "" {
			above, seats[i] = only[i], best[i]
		} else if changesOrders(l) {
			if above == "" || !slices.Contains(best[i], above) || !c.leadsTo(above, l, only[i:], edge) {
				if c.onlySlipsPointAway(only) {
					return c.allFor(c.next)
				}
				return c.ask(i, best[i])
			}
			seats[i] = []rules.Seat{above}
		}
	}
	return seats
}

// onlySlipsPointAway reports whether a part is the turn of the seat that owes one, but for
// some last lines. Each of those names one place of a seat with no orders: it has units
// put where they cannot go, and the writer needs to hear that.
func (c *choice) onlySlipsPointAway(only []rules.Seat) bool {
	last := lo.LastIndexOf(only, c.next)
	if !c.owes || last < 0 || len(lo.Without(only[:last], "", c.next)) > 0 {
		return false
	}
	return lo.EveryBy(lo.RangeFrom(last+1, len(only)-last-1), func(i int) bool {
		line := c.parse(c.next, c.lines[i])
		return !changesOrders(c.lines[i]) || isParsed(line) && (line[0].Order.Heading || len(line[0].Order.Places) == 1 && (only[i] == "" || !c.hasOrders(only[i])))
	})
}

// leadsTo reports whether the next line of a known seat is of this one. After a
// heading such as NONCOMBAT, all must be.
func (c *choice) leadsTo(id rules.Seat, l command.Command, below []rules.Seat, edge rules.Seat) bool {
	if line := c.parse(id, l); isParsed(line) && line[0].Order.Heading {
		return len(lo.Without(below, "", id)) == 0
	}
	return cmp.Or(cmp.Or(below...), edge) == id
}

// ask refuses all of the part that acts on orders, with a question about one line.
// Each seat that it may be for is in doubt until the answer.
func (c *choice) ask(line int, seats []rules.Seat) [][]rules.Seat {
	g := c.w.Game
	titles := lo.Map(seats, func(id rules.Seat, _ int) string { return g.Info.SeatTitle(id) })
	again := "it"
	if lo.CountBy(c.lines, isFiling) > 1 {
		again = "it and the lines that go with it"
	}
	c.found.InDoubt = seats
	c.found.refuse(c.lines[line], rules.Refuse("", "Is this for %s? Send %s again, below a line such as \"%s:\".", prose.Or(titles), again, titles[0]))
	return c.allFor()
}
