package adjudicator

import (
	"maps"
	"slices"
	"time"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/events"
)

// phase is one wait for orders, and the resolution that follows.
type phase struct {
	number, turn int
	name         string
	// parent is the phase before it on its line, and 0 for the first.
	parent int
	// redoes is the phase that an OVERRULE decides again in this one, or 0.
	redoes int
	pledge pledge
	// firstEvent is the number of the event that opened it.
	firstEvent int

	deadline          time.Time
	reminded, inGrace bool

	// filings has an entry for each seat that acts.
	filings []filing
	rulings []ruling

	// opening, deciding and ending are the game's trail as the phase opened,
	// before its first die, and as it closed. Adjustments part the first two.
	opening, deciding, ending *trail

	// decision is nil until the phase is resolved. With it, options and
	// standing are fixed, and so is the number of rulings made before the dice.
	decision *phaseDecided
	options  rules.Options
	standing map[rules.Seat]rules.StandingOrders
	verdicts int
	// tags has those of all its outcomes.
	tags []string

	closed bool
	// head is the log's hash as it closed.
	head events.Hash
}

// filing is one seat's part in a phase.
type filing struct {
	seat     rules.Seat
	optional bool
	orders   []rules.Order
	done     bool
	// doubt is set while the seat's last word on its orders went wrong.
	doubt bool
	luck  string
}

// ruling is a verdict, which is its seat's secret, or an outcome, which is
// public. An adjustment counts as an outcome.
type ruling struct {
	number  rules.Number
	verdict *orderJudged
	outcome *rules.Ruling
	// before is the game's trail as the ruling was made.
	before *trail
}

func (r *ruling) rule() string {
	if r.verdict != nil {
		return r.verdict.Rule
	}
	return r.outcome.Rule
}

func (p *phase) clone() *phase {
	c := *p
	c.filings, c.rulings, c.options = slices.Clone(p.filings), slices.Clip(p.rulings), maps.Clone(p.options)
	for i := range c.filings {
		c.filings[i].orders = slices.Clone(c.filings[i].orders)
	}
	return &c
}

// filing returns nil if the seat does not act in p, or p is nil.
func (p *phase) filing(id rules.Seat) *filing {
	if p == nil {
		return nil
	}
	for i := range p.filings {
		if p.filings[i].seat == id {
			return &p.filings[i]
		}
	}
	return nil
}

// waitingFor lists the seats that are not done.
func (p *phase) waitingFor() []rules.Seat {
	var ids []rules.Seat
	for _, f := range p.filings {
		if !f.done {
			ids = append(ids, f.seat)
		}
	}
	return ids
}

func (p *phase) nextNumber() rules.Number {
	return rules.Number{Phase: p.number, Index: len(p.rulings) + 1}
}

// outcomes returns the rulings of the resolution.
func (p *phase) outcomes() []ruling {
	if p.decision == nil {
		return nil
	}
	return p.rulings[p.verdicts:]
}

func (p *phase) dice() []dice.Die {
	var dice []dice.Die
	for _, r := range p.outcomes() {
		dice = append(dice, r.outcome.Dice...)
	}
	return dice
}

func (p *phase) luck() []rules.Luck {
	var luck []rules.Luck
	for _, r := range p.outcomes() {
		luck = append(luck, r.outcome.Luck...)
	}
	return luck
}

// find returns the index of an order on file, or -1.
func (f *filing) find(number rules.Number) int {
	return slices.IndexFunc(f.orders, func(o rules.Order) bool { return o.Number == number })
}

// open returns the phase that waits for orders, or nil.
func (g *Game) open() *phase {
	if p := g.phase(len(g.phases)); p != nil && !p.closed {
		return p
	}
	return nil
}

// phase returns nil if there has been no phase of that number.
func (g *Game) phase(number int) *phase {
	if number < 1 || number > len(g.phases) {
		return nil
	}
	return g.phases[number-1]
}

// lineTo lists the phases that lead to one, oldest first, and that one.
func (g *Game) lineTo(number int) []*phase {
	var line []*phase
	for p := g.phase(number); p != nil; p = g.phase(p.parent) {
		line = append(line, p)
	}
	slices.Reverse(line)
	return line
}

// live lists the phases that have not been abandoned.
func (g *Game) live() []*phase { return g.lineTo(len(g.phases)) }

func (g *Game) abandoned(p *phase) bool { return !slices.Contains(g.live(), p) }

// lastResolved returns the newest resolved phase of the live line, or nil.
func (g *Game) lastResolved() *phase {
	for _, p := range slices.Backward(g.live()) {
		if p.decision != nil {
			return p
		}
	}
	return nil
}

// owes lists the seats of a person that the open phase waits for.
func (g *Game) owes(address string) []rules.Seat {
	return slices.DeleteFunc(g.seatsOf(address), func(id rules.Seat) bool {
		f := g.open().filing(id)
		return f == nil || f.done
	})
}

// isFinal reports whether a seat has said DONE: for the open phase if it acts
// in that and ahead is not set, or else for its next.
func (g *Game) isFinal(id rules.Seat, ahead bool) bool {
	if f := g.open().filing(id); f != nil && !ahead {
		return f.done
	}
	return g.seat(id) != nil && g.seat(id).ahead.Done
}

// viewpoint is the seat from which a person sees the game: the one that owes
// orders, or else the first to come in the sequence of play.
func (g *Game) viewpoint(address string) rules.Seat {
	if owing := g.owes(address); len(owing) > 0 {
		return owing[0]
	}
	acting := 0
	if p := g.open(); p != nil && len(p.filings) > 0 {
		acting = slices.IndexFunc(g.seats, func(s seat) bool { return s.id == p.filings[0].seat })
	}
	for _, s := range slices.Concat(g.seats[acting:], g.seats[:acting]) {
		if s.address == address {
			return s.id
		}
	}
	return ""
}

// brief is what a seat knows now. The empty seat is the public.
func (g *Game) brief(id rules.Seat) rules.SeatContext {
	b := rules.SeatContext{Seat: id, Options: g.options}
	if s := g.seat(id); s != nil {
		b.Standing = s.standing
	}
	p := g.open()
	if f := p.filing(id); f != nil {
		b.Orders = f.orders
	}
	if p != nil && p.redoes != 0 {
		b.Options, b.Standing = p.options, p.standing[id]
	}
	return b
}
