package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Resolve plays the open phase to the next prompt.
func Resolve(r *registry, p *position, resolution *rules.Resolution) {
	if prelude, duties := r.OpenPrelude(p, resolution.Options); prelude != nil {
		for _, duty := range duties {
			prelude.Play(resolving(r, p, p.seated(duty.Seat), resolution))
		}
		resolution.Record(turnBegan{Round: p.round, Power: p.mover.seat})
		return
	}
	t, second := resolving(r, p, p.mover, resolution), p.afterDice
	if t.playOrders(); !t.afterDice { // a step ended the phase early
		return
	}
	if reason := t.unfinished(); !second && reason != "" {
		t.segment("end of combat")
		t.rule(rules.Ruling{Rule: "WC-1", Text: fmt.Sprintf("The turn of %s goes on: %s.", t.power.name, reason)})
		return
	}
	if len(t.orders) == 0 {
		t.placeUnasked()
	}
	t.play(TurnEnd)
	t.handOver()
}

// resolving opens a power's part in a resolution, with its orders filed.
func resolving(r *registry, p *position, pw *power, resolution *rules.Resolution) *turn {
	t := newTurn(r, p, pw, resolution.Options)
	t.resolution, t.standing = resolution, resolution.Standing[pw.seat]
	orders, _ := understand(r, pw, resolution.Orders[pw.seat])
	t.file(lo.Compact(orders))
	return t
}

// playOrders runs all that takes orders. After the dice only a waiver of WC-1
// can bring the early stages back.
func (t *turn) playOrders() {
	if t.Prelude != nil {
		t.Prelude.Play(t)
		return
	}
	if ended := t.play(TurnStart); ended {
		return
	}
	late := func(o *filed) bool { return t.registry.PeriodOf(o.stage) < AfterDice && !o.carried && !refused(o) }
	if !t.afterDice || slices.ContainsFunc(t.orders, late) {
		t.play(BeforeDice)
	}
	t.play(AfterDice)
}

func (t *turn) closeCombat() {
	if t.ruled {
		t.record(diceEnded{})
		return
	}
	t.rule(rules.Ruling{Rule: "WC-1", Text: t.power.Name() + " bought nothing and made no attack."}, diceEnded{})
}

// unfinished says why a turn needs its second phase, if it does.
func (t *turn) unfinished() string {
	switch {
	case len(t.orders) == 0:
		return ""
	case t.lapsed:
		return "the dice overtook one of its orders"
	case t.states[t.power.id].bought && len(t.placeable()) > 0:
		return "it has " + speltLots(t.placeable()) + " to place"
	case len(t.planLandings().lost) > 0:
		return "some of its aircraft have nowhere to land"
	case slices.ContainsFunc(t.orders, func(o *filed) bool { return o.command == part{afterDice: true} }):
		return ""
	}
	for z := range t.everywhere {
		if t.has(z, func(u unit) bool { return u.owner == t.power && u.left() > 0 }) {
			return "its non-combat moves come next"
		}
	}
	return ""
}
