package rulecase

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// orderLine is one line of orders. It is judged with all the others of its phase,
// and must be accepted unless the case says otherwise.
type orderLine struct {
	line   int
	seat   rules.Seat
	orders []rules.Order
	// parseRefusal is the refusal of a line that did not parse.
	parseRefusal *rules.Refusal

	refused     bool
	rule, words string
}

func (g *game) addOrders(text string) error {
	seat, line, err := g.cutSeat(text)
	if err != nil {
		return err
	}
	w := &orderLine{line: g.line, seat: seat}
	g.lines = append(g.lines, w)
	if w.orders, err = sentence.Read(g.seenBy(seat), rules.SeatContext{Seat: seat}, line); err != nil {
		w.parseRefusal = rules.AsRefusal(err)
	}
	for _, o := range w.orders {
		if again, err := g.seenBy(seat).Parse(seat, o.Text); err != nil || !reflect.DeepEqual(again, []rules.Order{o}) {
			return fmt.Errorf("the order %q does not parse back to itself", o.Text)
		}
	}
	return nil
}

// amendLastLine applies a step to the line of orders before it.
func (g *game) amendLastLine(change func(*orderLine)) error {
	if len(g.lines) == 0 {
		return errors.New("this step must follow a line of orders")
	}
	change(g.lines[len(g.lines)-1])
	return nil
}

func (g *game) waive(rule string) error {
	return g.amendLastLine(func(w *orderLine) {
		for i := range w.orders {
			w.orders[i].Waived = append(w.orders[i].Waived, rule)
		}
	})
}

func (g *game) accepted(text string) error {
	return g.amendLastLine(func(w *orderLine) { w.rule, w.words = firstWord(text) })
}

func (g *game) refused(text string) error {
	return errors.Join(g.accepted(text), g.amendLastLine(func(w *orderLine) { w.refused = true }))
}

func (g *game) seatContext(seat rules.Seat) rules.SeatContext {
	return rules.SeatContext{Seat: seat, Options: g.options, Standing: g.standing[seat]}
}

// checkOrders checks each seat's orders as one list, and returns those accepted.
func (g *game) checkOrders() (map[rules.Seat][]rules.Order, error) {
	accepted := map[rules.Seat][]rules.Order{}
	var problems []error
	for _, seat := range g.scenario.Info().Seats {
		lines := slices.DeleteFunc(slices.Clone(g.lines), func(w *orderLine) bool { return w.seat != seat.Seat })
		var orders []rules.Order
		for _, w := range lines {
			orders = append(orders, w.orders...)
		}
		context := g.seatContext(seat.Seat)
		context.WantsOdds = slices.ContainsFunc(lines, func(w *orderLine) bool { return w.words != "" && !w.refused })
		verdicts := g.seenBy(seat.Seat).Check(context, orders)
		for i, verdict := range verdicts {
			if verdict.Refusal == nil {
				accepted[seat.Seat] = append(accepted[seat.Seat], orders[i])
			}
		}
		for _, w := range lines {
			problems = append(problems, atLine(w.line, w.compare(verdicts[:len(w.orders)])))
			verdicts = verdicts[len(w.orders):]
		}
	}
	return accepted, errors.Join(problems...)
}

func (w *orderLine) compare(verdicts []rules.Verdict) error {
	if w.parseRefusal != nil {
		verdicts = []rules.Verdict{{Refusal: w.parseRefusal}}
	}
	for _, v := range verdicts {
		outcome, rule, text := "accepted", v.Rule, v.Note
		if v.Refusal != nil {
			outcome, rule, text = "refused", v.Refusal.Rule, v.Refusal.Text
		}
		ruleMatches := w.rule == "" || strings.TrimPrefix(w.rule, "-") == rule
		if (v.Refusal != nil) != w.refused || !ruleMatches || !containsWords(text, w.words) {
			return fmt.Errorf("the order was %s (%s): %s", outcome, rule, text)
		}
	}
	return nil
}
