package ask

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Resolve implements rules.Position.
func (p *position) Resolve(r *rules.Resolution) {
	present := rules.Played{Options: r.Options, Orders: r.Orders, Standing: r.Standing}
	switch {
	case p.pause.waits:
		p.resume(r, present)
	case !hasWishes(present):
		r.Orders = withoutWishes(r.Orders)
		p.family.Resolve(r)
	default:
		a := p.newAsker([]rules.Played{present}, r.Roller())
		rulings, err := a.play(p.family)
		if a.waits {
			rulings[0].Facts = slices.Insert(rulings[0].Facts, 0, rules.Fact(interrupted{}))
		}
		r.Adopt(rulings, err)
	}
}

func hasWishes(phase rules.Played) bool {
	isStandingWish := func(s rules.Standing) bool { return strings.HasPrefix(s.Text, standingTopic+" ") }
	return allowed(phase.Options) &&
		(slices.ContainsFunc(slices.Concat(lo.Values(phase.Orders)...), isWish) || slices.ContainsFunc(slices.Concat(lo.Values(phase.Standing)...), isStandingWish))
}

func withoutWishes(orders map[rules.Seat][]rules.Order) map[rules.Seat][]rules.Order {
	return lo.MapValues(orders, func(list []rules.Order, _ rules.Seat) []rules.Order { return familyOrders(list) })
}

// resume plays the interrupted phase again, and tells what follows the question.
func (p *position) resume(r *rules.Resolution, present rules.Played) {
	phases := append(slices.Clip(r.Earlier), present)
	a := p.newAsker(phases, r.Roller())
	rulings, err := a.play(p.pause.start)
	if told := p.retraced(rulings); told > 0 && a.phase == len(p.pause.questions) {
		rulings = rulings[told:]
		rulings[0].Facts = slices.Insert(rulings[0].Facts, 0, rules.Fact(resumed{Finishes: !a.waits}))
		r.Adopt(rulings, err)
		return
	}
	// The judge has been upgraded to other rules since the phase began, or else this is a
	// forecast, which knows no earlier orders. Either way the phase cannot go on from here.
	a = p.newAsker(phases, r.Roller())
	a.finishes = true
	rulings, err = a.play(p.pause.start)
	r.Segment("question")
	r.Rule(rules.Ruling{Rule: ruleQuestion, Text: "The judge's rules changed while the question waited. So the interrupted phase was played " +
		"again from its start, with the same orders and dice and any answers that still fitted."}, resumed{Finishes: true, Restarts: true})
	r.Adopt(lo.Map(rulings, func(ruling rules.Ruling, _ int) rules.Ruling {
		ruling.Dice = slices.DeleteFunc(ruling.Dice, a.rolledEarlier)
		return ruling
	}), err)
}

// Restarted reports whether the rulings after a question play its phase again from the start.
func Restarted(rulings []rules.Ruling) bool {
	return slices.ContainsFunc(lo.FirstOrEmpty(rulings).Facts, func(fact rules.Fact) bool {
		f, ok := fact.(resumed)
		return ok && f.Restarts
	})
}

// retraced returns how many of some rulings have been told, up to the question that waits.
// It returns 0 unless they lead to that question by the facts that were told.
func (p *position) retraced(rulings []rules.Ruling) int {
	var facts []rules.Fact
	questions := 0
	for i, ruling := range rulings {
		facts = append(facts, ruling.Facts...)
		if slices.Contains(ruling.Tags, tagAsked) {
			questions++
		}
		if questions == len(p.pause.questions) {
			return lo.Ternary(slices.EqualFunc(facts, p.pause.told, rules.SameFact), i+1, 0)
		}
	}
	return 0
}
