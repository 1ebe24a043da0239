package adjudicator

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

// The facts about a phase and the orders in it.

// phaseOpened goes on from the phase before, unless it names an earlier one.
type phaseOpened struct {
	Turn     int          `json:"turn"`
	Name     string       `json:"name"`
	Acting   []rules.Seat `json:"acting"`
	Optional []rules.Seat `json:"optional,omitempty"`
	Pledge   pledge       `json:"pledge"`
	// Repeats takes the position back to the opening of that phase. Redoes takes
	// it back to just before that phase's dice, with the same orders under the
	// same indexes.
	Repeats int `json:"repeats,omitempty"`
	Redoes  int `json:"redoes,omitempty"`
}

func (phaseOpened) Kind() (string, int) { return "phase.opened", 1 }

func (f phaseOpened) evolve(g *Game, _ time.Time) error {
	if g.open() != nil {
		return errors.New("a phase is already open")
	}
	p := &phase{
		number: len(g.phases) + 1, parent: len(g.phases), turn: f.Turn, name: f.Name,
		pledge: f.Pledge, firstEvent: g.length, redoes: f.Redoes,
	}
	for _, id := range f.Acting {
		if g.seat(id) == nil {
			return fmt.Errorf("there is no seat %q", id)
		}
		p.filings = append(p.filings, filing{seat: id, optional: slices.Contains(f.Optional, id)})
	}
	if back := max(f.Repeats, f.Redoes); back != 0 {
		if err := g.goBack(p, g.phase(back)); err != nil {
			return err
		}
	}
	p.opening = g.trail
	g.phases, g.pledge, g.end = append(g.phases, p), f.Pledge, nil
	return nil
}

// goBack makes p a sibling of an earlier phase. Only the position goes back,
// and offers to end the game, which were made on another position, lapse.
func (g *Game) goBack(p, earlier *phase) error {
	if earlier == nil || p.redoes != 0 && earlier.decision == nil {
		return errors.New("it goes back to a phase that was never played")
	}
	p.parent = earlier.parent
	back := earlier.opening
	if p.redoes != 0 {
		back = earlier.deciding
		p.copyOrders(earlier)
	}
	for i := range g.seats {
		g.seats[i].offers = [2]int{}
	}
	g.position = g.positionAt(back)
	g.trail = back
	return nil
}

func (p *phase) copyOrders(earlier *phase) {
	c := earlier.clone()
	p.filings, p.options, p.standing = c.filings, c.options, c.standing
	p.rulings = slices.Clone(c.rulings[:c.verdicts])
	for i := range p.rulings {
		p.rulings[i].number.Phase = p.number
	}
	for _, f := range p.filings {
		for i := range f.orders {
			f.orders[i].Number.Phase = p.number
		}
	}
}

// phaseDecided reveals the key of the dice. The rulings follow it.
type phaseDecided struct {
	// Secret is in hexadecimal. Contributions has one for each acting seat.
	Secret        string   `json:"secret"`
	Contributions []string `json:"contributions"`
	RulesVersion  int      `json:"rules_version"`
	// Set lists the dice that the gamemaster chose.
	Set []dice.Die `json:"set,omitempty"`
	// Rerolled lists the labels of the dice that are not kept.
	Rerolled []string `json:"rerolled,omitempty"`
}

func (phaseDecided) Kind() (string, int) { return "phase.decided", 1 }

func (f phaseDecided) evolve(g *Game, _ time.Time) error {
	p := g.open()
	if p == nil || p.decision != nil || len(f.Contributions) != len(p.filings) {
		return errors.New("it does not fit the open phase")
	}
	p.decision, p.deciding, p.verdicts = &f, g.trail, len(p.rulings)
	if p.redoes == 0 {
		p.options, p.standing = maps.Clone(g.options), map[rules.Seat]rules.StandingOrders{}
		for _, s := range g.seats {
			p.standing[s.id] = s.standing
		}
	}
	return nil
}

// rulingMade is followed by the family's facts that carry it out.
type rulingMade struct {
	Number rules.Number `json:"number"`
	rules.Ruling
}

func (rulingMade) Kind() (string, int) { return "ruling.made", 1 }

func (f rulingMade) evolve(g *Game, _ time.Time) error {
	f.Facts = nil // the game's trail has them
	return g.addRuling(ruling{number: f.Number, outcome: &f.Ruling})
}

func (g *Game) addRuling(r ruling) error {
	p := g.open()
	if p == nil || r.number != p.nextNumber() || r.verdict != nil && p.decision != nil {
		return fmt.Errorf("ruling %s is out of turn", r.number)
	}
	r.before = g.trail
	p.rulings = append(p.rulings, r)
	if p.decision != nil {
		p.tags = append(p.tags, r.outcome.Tags...)
	}
	return nil
}

// phaseClosed ends a phase, whether it was resolved or cut short.
type phaseClosed struct{}

func (phaseClosed) Kind() (string, int) { return "phase.closed", 1 }

func (phaseClosed) evolve(g *Game, _ time.Time) error {
	return g.onPhase(func(p *phase) {
		p.closed, p.ending, p.head = true, g.trail, g.head
		if p.options == nil {
			p.options = maps.Clone(g.options)
		}
	})
}

// orderJudged is a verdict. It files the order unless it refuses it.
type orderJudged struct {
	Number rules.Number `json:"number"`
	Seat   rules.Seat   `json:"seat"`
	// Typed is the line as it arrived, and By says who wrote it if the seat's
	// player did not: byStandIn, or an official's address.
	Typed string `json:"typed"`
	By    string `json:"by,omitempty"`
	// Order is nil if the line could not be understood.
	Order   *rules.Order `json:"order,omitempty"`
	Refused bool         `json:"refused,omitempty"`
	Rule    string       `json:"rule,omitempty"`
	Text    string       `json:"text,omitempty"`
	// Above is the index of the order on file above which this one goes, or 0 for the end.
	Above int `json:"above,omitempty"`
}

const byStandIn = "stand-in"

func (orderJudged) Kind() (string, int) { return "order.judged", 1 }

func (f orderJudged) evolve(g *Game, _ time.Time) error {
	if !f.Refused && f.Order == nil {
		return errors.New("it accepts no order")
	}
	return errors.Join(g.addRuling(ruling{number: f.Number, verdict: &f}), g.onFiling(f.Seat, func(file *filing) {
		if !f.Refused {
			order := *f.Order
			order.Number = f.Number
			file.orders = slices.Insert(file.orders, placeAbove(file.orders, []int{f.Above}), order)
		}
	}))
}

// line is the order in full, or as typed if it was not understood.
func (f *orderJudged) line() string {
	if f.Order != nil {
		return f.Order.Text
	}
	return f.Typed
}

type orderWithdrawn struct {
	Number rules.Number `json:"number"`
	Seat   rules.Seat   `json:"seat"`
}

func (orderWithdrawn) Kind() (string, int) { return "order.withdrawn", 1 }

func (f orderWithdrawn) evolve(g *Game, _ time.Time) error {
	return g.onFiling(f.Seat, func(file *filing) {
		if i := file.find(f.Number); i >= 0 {
			file.orders = slices.Delete(file.orders, i, i+1)
		}
	})
}

type filingMarked struct {
	Seat  rules.Seat `json:"seat"`
	Done  bool       `json:"done,omitempty"`
	Doubt bool       `json:"doubt,omitempty"`
}

func (filingMarked) Kind() (string, int) { return "filing.marked", 1 }

func (f filingMarked) evolve(g *Game, _ time.Time) error {
	return g.onFiling(f.Seat, func(file *filing) { file.done, file.doubt = f.Done, f.Doubt })
}

type luckGiven struct {
	Seat  rules.Seat `json:"seat"`
	Words string     `json:"words"`
}

func (luckGiven) Kind() (string, int) { return "luck.given", 1 }

func (f luckGiven) evolve(g *Game, _ time.Time) error {
	return g.onFiling(f.Seat, func(file *filing) { file.luck = f.Words })
}

// standingSet with no topic puts all of a seat's back to their defaults.
type standingSet struct {
	Seat rules.Seat `json:"seat"`
	rules.Standing
}

func (standingSet) Kind() (string, int) { return "standing.set", 1 }

func (f standingSet) evolve(g *Game, _ time.Time) error {
	return g.onSeat(f.Seat, func(s *seat) {
		if s.standing = s.standing.With(f.Standing); f.Topic == "" {
			s.standing = nil
		}
	})
}

// aheadFiled holds all that a seat has filed for its next phase.
type aheadFiled struct {
	Seat   rules.Seat   `json:"seat"`
	Orders []aheadOrder `json:"orders,omitempty"`
	Done   bool         `json:"done,omitempty"`
	Doubt  bool         `json:"doubt,omitempty"`
	Luck   string       `json:"luck,omitempty"`
	// Last is the highest number that an order has had, so that none is used again.
	Last int `json:"last,omitempty"`
}

type aheadOrder struct {
	// Number is its own in the seat's list, and Events the log's length as it was filed.
	Number int         `json:"number"`
	Events int         `json:"events"`
	Typed  string      `json:"typed"`
	Order  rules.Order `json:"order"`
	// Seen is what stood in the order's places when it was filed.
	Seen []rules.Entry `json:"seen,omitempty"`
}

func (aheadFiled) Kind() (string, int) { return "ahead.filed", 1 }

func (f aheadFiled) evolve(g *Game, _ time.Time) error {
	return g.onSeat(f.Seat, func(s *seat) { s.ahead = f })
}

func (f aheadFiled) empty() bool { return len(f.Orders) == 0 && !f.Done }
