package game

import (
	"errors"
	"slices"
	"time"

	"umpire/adjudicator/internal/rules"
)

// ByStandIn is the OrderJudged.By of the stand-in's orders.
const ByStandIn = "stand-in"

// OrderJudged is a verdict. It files the order unless it refuses it.
type OrderJudged struct {
	Number rules.Number `json:"number"`
	Seat   rules.Seat   `json:"seat"`
	// Typed is the line as it arrived, and By says who wrote it if the seat's
	// player did not: ByStandIn, or an official's address.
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

// Kind implements rules.Fact.
func (OrderJudged) Kind() (string, int) { return "order.judged", 1 }

func (f OrderJudged) apply(g *Game, _ time.Time) error {
	if !f.Refused && f.Order == nil {
		return errors.New("it accepts no order")
	}
	return errors.Join(addRuling(g, Ruling{Number: f.Number, Verdict: &f}), onFiling(g, f.Seat, func(filing *Filing) {
		if f.Refused {
			return
		}
		order := *f.Order
		order.Number = f.Number
		at := slices.IndexFunc(filing.Orders, func(o rules.Order) bool { return o.Number.Index == f.Above })
		if at < 0 {
			at = len(filing.Orders)
		}
		filing.Orders = slices.Insert(filing.Orders, at, order)
		restartSignOff(g, f.Seat, false)
	}))
}

// Line is the order in full, or as typed if it was not understood.
func (f OrderJudged) Line() string {
	if f.Order != nil {
		return f.Order.Text
	}
	return f.Typed
}

// OrderWithdrawn takes an order off the file. Its verdict stays on the record.
type OrderWithdrawn struct {
	Number rules.Number `json:"number"`
	Seat   rules.Seat   `json:"seat"`
}

// Kind implements rules.Fact.
func (OrderWithdrawn) Kind() (string, int) { return "order.withdrawn", 1 }

func (f OrderWithdrawn) apply(g *Game, _ time.Time) error {
	return onFiling(g, f.Seat, func(filing *Filing) {
		if i := filing.Index(f.Number); i >= 0 {
			filing.Orders = slices.Delete(filing.Orders, i, i+1)
			restartSignOff(g, f.Seat, false)
		}
	})
}

// FilingMarked sets Filing.Done and Filing.Doubt.
type FilingMarked struct {
	Seat  rules.Seat `json:"seat"`
	Done  bool       `json:"done,omitempty"`
	Doubt bool       `json:"doubt,omitempty"`
}

// Kind implements rules.Fact.
func (FilingMarked) Kind() (string, int) { return "filing.marked", 1 }

func (f FilingMarked) apply(g *Game, _ time.Time) error {
	return onFiling(g, f.Seat, func(filing *Filing) { filing.Done, filing.Doubt = f.Done, f.Doubt })
}

// LuckGiven is a seat's contribution to the key of the open phase's dice.
type LuckGiven struct {
	Seat  rules.Seat `json:"seat"`
	Words string     `json:"words"`
}

// Kind implements rules.Fact.
func (LuckGiven) Kind() (string, int) { return "luck.given", 1 }

func (f LuckGiven) apply(g *Game, _ time.Time) error {
	return onFiling(g, f.Seat, func(filing *Filing) { filing.Luck = f.Words })
}

// StandingSet with no topic puts all of a seat's standing orders back to their defaults.
type StandingSet struct {
	Seat rules.Seat `json:"seat"`
	rules.Standing
}

// Kind implements rules.Fact.
func (StandingSet) Kind() (string, int) { return "standing.set", 1 }

func (f StandingSet) apply(g *Game, _ time.Time) error {
	return onSeat(g, f.Seat, func(s *Seat) {
		if s.standing = s.standing.With(f.Standing); f.Topic == "" {
			s.standing = nil
		}
	})
}

// AheadFiled holds all that a seat has filed for its next phase.
type AheadFiled struct {
	Seat   rules.Seat   `json:"seat"`
	Orders []AheadOrder `json:"orders,omitempty"`
	Done   bool         `json:"done,omitempty"`
	Doubt  bool         `json:"doubt,omitempty"`
	Luck   string       `json:"luck,omitempty"`
	// Last is the highest number that an order has had, so that none is used again.
	Last int `json:"last,omitempty"`
}

// AheadOrder is an order that has been parsed, and is judged when its phase opens.
type AheadOrder struct {
	// Number is the order's number in the seat's list. Events is the log's length when it was filed.
	Number int         `json:"number"`
	Events int         `json:"events"`
	Typed  string      `json:"typed"`
	Order  rules.Order `json:"order"`
	// Seen is what stood in the order's places when it was filed.
	Seen []rules.Entry `json:"seen,omitempty"`
}

// Kind implements rules.Fact.
func (AheadFiled) Kind() (string, int) { return "ahead.filed", 1 }

func (f AheadFiled) apply(g *Game, _ time.Time) error {
	return onSeat(g, f.Seat, func(s *Seat) {
		if !slices.EqualFunc(s.ahead.Orders, f.Orders, func(a, b AheadOrder) bool { return a.Number == b.Number }) {
			restartSignOff(g, f.Seat, true)
		}
		s.ahead = f
	})
}

// Empty reports whether there is neither an order nor a PASS.
func (f AheadFiled) Empty() bool { return len(f.Orders) == 0 && !f.Done }

// Numbered returns the order with its number, which has no phase yet.
func (o AheadOrder) Numbered() rules.Order {
	o.Order.Number.Index = o.Number
	return o.Order
}
