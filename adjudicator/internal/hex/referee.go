package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/lists"
)

// Check implements kernel.Referee. A refused order can have swayed the verdict
// on another, so the rest are rehearsed again until all of them pass.
func (p *position) Check(b kernel.Brief, orders []kernel.Order) []kernel.Verdict {
	verdicts := make([]kernel.Verdict, len(orders))
	var open []int
	s := p.seated(b.Seat)
	for i := range orders {
		if s == nil {
			verdicts[i].Refusal = kernel.Unseated()
		} else {
			open = append(open, i)
		}
	}
	for len(open) > 0 {
		t := p.rehearse(s, b.Options, lists.Each(open, func(i int) kernel.Order { return orders[i] }), exploitationStage)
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

// Resolve implements kernel.Referee.
func (p *position) Resolve(r *kernel.Resolution) {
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
	own.rule(nil, kernel.Ruling{Rule: "HX-1", Text: fmt.Sprintf("%s finished turn %d.", kernel.Capital(p.mover.name), p.turn)}, next)
	if end := p.outcome(r.Options); end != nil {
		r.Rule(kernel.Ruling{Rule: "HX-9", Text: end.Text})
		return
	}
	other.play(weatherStage, arrivalStage)
}
