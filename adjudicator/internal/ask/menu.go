package ask

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// menu is the family's, or in a pause the question's choices.
type menu struct {
	position *position
	context  rules.SeatContext
	// family is nil in a pause, and if the family has no menu.
	family rules.Menu
}

// Menu implements rules.Chooser.
func (p *position) Menu(c rules.SeatContext) rules.Menu {
	m := menu{position: p, context: c}
	if chooser, ok := rules.As[rules.Chooser](p.family); ok && !p.pause.waits {
		m.family = chooser.Menu(forFamily(c))
	}
	return m
}

// Battlefield names the place of the battle whose question a position waits for, if it does.
func Battlefield(p rules.Position) string {
	if !Waits(p) {
		return ""
	}
	return p.(*position).waiting().Place
}

func (m menu) Unwrap() any { return m.family }

func (m menu) Spots() []view.Spot {
	if m.family == nil {
		return nil
	}
	return m.family.Spots()
}

func (m menu) Select(place string, picked map[string]int) *rules.Selection {
	if m.family == nil {
		return nil
	}
	selection := m.family.Select(place, picked)
	if selection != nil {
		selection.Offers, selection.Controls = lo.Map(selection.Offers, m.reindexOffer), lo.Map(selection.Controls, m.reindexControl)
	}
	return selection
}

func (m menu) Panels() []rules.Panel {
	switch q := m.position.waiting(); {
	case q != nil:
		return []rules.Panel{{ID: "question", Title: "Answer", Note: prose.Join(" ", q.Situation...), Controls: func() []rules.Control {
			return []rules.Control{{Label: q.where() + ": " + q.Text, Options: lo.Map(q.Choices, m.offer)}}
		}}}
	case m.family != nil:
		return lo.Map(m.family.Panels(), func(panel rules.Panel, _ int) rules.Panel {
			controls := panel.Controls
			panel.Controls = func() []rules.Control { return lo.Map(controls(), m.reindexControl) }
			return panel
		})
	}
	return nil
}

// reindexOffer fits an edit of the family's orders to the whole draft, which has wishes among them.
func (m menu) reindexOffer(o rules.Offer, _ int) rules.Offer {
	if len(o.Edit.Rewritten) > 0 {
		indexes := lo.FilterMap(m.context.Orders, func(order rules.Order, i int) (int, bool) { return i, isFamilyOrder(order) })
		o.Edit.Rewritten = lo.MapKeys(o.Edit.Rewritten, func(_ *rules.Order, i int) int { return indexes[i] })
	}
	return o
}

func (m menu) reindexControl(c rules.Control, _ int) rules.Control {
	step := func(o *rules.Offer) *rules.Offer {
		if o == nil {
			return nil
		}
		return new(m.reindexOffer(*o, 0))
	}
	if c.Options = lo.Map(c.Options, m.reindexOffer); c.Stepper != nil {
		c.Stepper = &rules.Stepper{Value: c.Stepper.Value, Less: step(c.Stepper.Less), More: step(c.Stepper.More)}
	}
	return c
}

func (m menu) offer(c Choice, _ int) rules.Offer {
	order := Answer{line: c.Line}.order()
	offer := rules.Offer{Label: prose.Capitalise(c.Line), Note: c.Outlook, Edit: rules.Edit{}.Add(order)}
	if i := slices.IndexFunc(m.context.Orders, isAnswer); i >= 0 {
		offer.Edit, offer.Chosen = rules.Edit{}.Rewrite(i, order), m.context.Orders[i].Text == order.Text
	}
	return offer
}

func (m menu) Try(orders []rules.Order, place string) (verdicts []rules.Verdict, odds string) {
	verdicts = m.position.check(m.context, orders, func(orders []rules.Order) (verdicts []rules.Verdict) {
		verdicts, odds = m.family.Try(orders, place)
		return verdicts
	})
	return verdicts, odds
}
