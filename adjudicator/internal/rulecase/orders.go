package rulecase

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
)

// written is one line of orders. It is judged with all the others of its phase,
// and must be accepted unless the case says otherwise.
type written struct {
	line   int
	seat   rules.Seat
	orders []rules.Order
	// unread is the refusal of a line that did not parse.
	unread *rules.Refusal

	refused     bool
	rule, words string
}

func (g *game) write(text string) error {
	seat, line, err := g.addressed(text)
	if err != nil {
		return err
	}
	w := &written{line: g.line, seat: seat}
	g.written = append(g.written, w)
	if w.orders, err = g.position.Parse(seat, line); err != nil {
		w.unread = rules.AsRefusal(err)
	}
	for _, o := range w.orders {
		if again, err := g.position.Parse(seat, o.Text); err != nil || !reflect.DeepEqual(again, []rules.Order{o}) {
			return fmt.Errorf("the order %q does not parse back to itself", o.Text)
		}
	}
	return nil
}

// amend applies a step to the line of orders before it.
func (g *game) amend(change func(*written)) error {
	if len(g.written) == 0 {
		return errors.New("this step must follow a line of orders")
	}
	change(g.written[len(g.written)-1])
	return nil
}

func (g *game) waive(rule string) error {
	return g.amend(func(w *written) {
		for i := range w.orders {
			w.orders[i].Waived = append(w.orders[i].Waived, rule)
		}
	})
}

func (g *game) accepted(text string) error {
	return g.amend(func(w *written) { w.rule, w.words = firstWord(text) })
}

func (g *game) refused(text string) error {
	return errors.Join(g.accepted(text), g.amend(func(w *written) { w.refused = true }))
}

func (g *game) brief(seat rules.Seat) rules.SeatContext {
	return rules.SeatContext{Seat: seat, Options: g.options, Standing: g.standing[seat]}
}

// judge checks each seat's orders as one list, and returns those accepted.
func (g *game) judge() (map[rules.Seat][]rules.Order, error) {
	accepted := map[rules.Seat][]rules.Order{}
	var problems []error
	for _, sheet := range g.scenario.Info().Seats {
		lines := slices.DeleteFunc(slices.Clone(g.written), func(w *written) bool { return w.seat != sheet.Seat })
		var orders []rules.Order
		for _, w := range lines {
			orders = append(orders, w.orders...)
		}
		verdicts := g.position.Check(g.brief(sheet.Seat), orders)
		for i, verdict := range verdicts {
			if verdict.Refusal == nil {
				accepted[sheet.Seat] = append(accepted[sheet.Seat], orders[i])
			}
		}
		for _, w := range lines {
			problems = append(problems, at(w.line, w.compare(verdicts[:len(w.orders)])))
			verdicts = verdicts[len(w.orders):]
		}
	}
	return accepted, errors.Join(problems...)
}

func (w *written) compare(verdicts []rules.Verdict) error {
	if w.unread != nil {
		verdicts = []rules.Verdict{{Refusal: w.unread}}
	}
	for _, v := range verdicts {
		outcome, rule, text := "accepted", v.Rule, v.Note
		if v.Refusal != nil {
			outcome, rule, text = "refused", v.Refusal.Rule, v.Refusal.Text
		}
		ruleMatches := w.rule == "" || strings.TrimPrefix(w.rule, "-") == rule
		if (v.Refusal != nil) != w.refused || !ruleMatches || !says(text, w.words) {
			return fmt.Errorf("the order was %s (%s): %s", outcome, rule, text)
		}
	}
	return nil
}
