package seabox

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// event is a phase being resolved, on the real position.
type event struct {
	*position
	*rules.Resolution
	// reactions counts each side's in this impulse.
	reactions [2]int
}

// Resolve implements rules.Position.
func (p *position) Resolve(r *rules.Resolution) {
	e, mover := &event{position: p, Resolution: r}, p.mover()
	if len(r.Orders[mover.seat]) == 0 {
		r.Segment("moves")
		r.Rule(rules.Ruling{Rule: "SB-1", Seat: mover.seat, Text: prose.Capitalise(mover.name) + " passed."})
	}
	e.carryOut(mover, "")
	// Whatever the other side has on file, a gamemaster has waived SB-1 for.
	e.carryOut(mover.enemy, " out of turn")

	if p.impulse < p.impulses {
		r.Record(impulseBegan{p.turn, p.impulse + 1})
	} else if over := e.endTurn(); over {
		return
	}
	r.Segment("weather")
	e.rollWeather()
}

func (e *event) carryOut(s *side, suffix string) {
	t, orders := e.plan(s, e.Options, e.Orders[s.seat])
	e.Segment("moves" + suffix)
	for _, o := range orders {
		if refusal := o.verdict.Refusal; refusal != nil {
			e.Rule(rules.Ruling{Rule: cmp.Or(refusal.Rule, "SB-1"), Seat: s.seat, Order: o.Number,
				Text: fmt.Sprintf("%s lapsed. %s", o.Text, refusal.Reason())})
		}
	}
	for deeds := t.deeds; len(deeds) > 0; {
		lead := deeds[0]
		alike := func(d deed) bool { return d.rule == lead.rule && d.did == lead.did }
		together := lists.Only(deeds, alike)
		who := prose.And(lists.Each(together, func(d deed) string { return d.who }))
		e.Rule(rules.Ruling{Rule: lead.rule, Seat: s.seat, Order: lead.order, Text: who + " " + lead.did})
		for _, d := range together {
			e.Record(d.facts...)
		}
		deeds = slices.DeleteFunc(deeds, alike)
	}
	e.Segment("combat" + suffix)
	for _, f := range lists.Rising(t.fights, func(f fight) int { return f.rank }) {
		f.play(e)
	}
}
