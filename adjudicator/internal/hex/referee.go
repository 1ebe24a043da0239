package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Check implements rules.Position. A refused order can have swayed the verdict
// on another, so the rest are rehearsed again until all of them pass.
func (p *position) Check(b rules.SeatContext, orders []rules.Order) []rules.Verdict {
	verdicts := make([]rules.Verdict, len(orders))
	var open []int
	s := p.seated(b.Seat)
	for i := range orders {
		if s == nil {
			verdicts[i].Refusal = rules.RefuseUnseated()
		} else {
			open = append(open, i)
		}
	}
	for len(open) > 0 {
		t := p.rehearse(s, b.Options, lists.Each(open, func(i int) rules.Order { return orders[i] }), exploitationStage)
		for n, i := range open {
			verdicts[i] = t.orders[n].verdict
		}
		open = slices.DeleteFunc(open, func(i int) bool { return verdicts[i].Refusal != nil })
		if len(open) == len(t.orders) {
			break
		}
	}
	return verdicts
}

// Resolve implements rules.Position.
func (p *position) Resolve(r *rules.Resolution) {
	own := p.begin(p.mover, r.Options, r.Orders[p.mover.seat], r)
	other := p.begin(p.mover.enemy, r.Options, r.Orders[p.mover.enemy.seat], r)
	resumed := p.paused
	other.play(setUpStage, setUpStage)
	own.play(p.firstStage(), aftermathStage)
	// Whatever else the other side has on file, a gamemaster has waived HX-1 for.
	other.play(replacementStage, aftermathStage)
	if p.paused && !resumed {
		return
	}

	r.Segment("end of turn")
	next := turnBegan{Turn: p.turn + int(p.mover.id), Seat: p.mover.enemy.seat}
	own.rule(nil, rules.Ruling{Rule: "HX-1", Text: fmt.Sprintf("%s finished turn %d.", prose.Capitalise(p.mover.name), p.turn)}, next)
	if end := p.outcome(r.Options); end != nil {
		r.Rule(rules.Ruling{Rule: "HX-9", Text: end.Text})
		return
	}
	other.play(weatherStage, arrivalStage)
}
