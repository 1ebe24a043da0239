package area

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Resolve implements rules.Position.
func (p *position) Resolve(r *rules.Resolution) {
	if p.bidders(r.Options) != nil {
		p.resolveBids(r)
		return
	}
	t, second := p.resolving(r, p.mover), p.afterDice
	if t.playOrders(); !t.afterDice { // it was research alone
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
	t.play(voyageStage, upkeepStage)
	t.handOver()
}

// resolving opens a power's part in a resolution, with its orders filed.
func (p *position) resolving(r *rules.Resolution, pw *power) *turn {
	t := &turn{position: p, power: pw, options: r.Options, resolution: r, standing: r.Standing[pw.seat]}
	orders, _ := p.understand(pw, r.Orders[pw.seat])
	t.file(lists.Only(orders, func(o *filed) bool { return o != nil }))
	return t
}

// playOrders runs all that takes orders. After the dice only a waiver of WC-1
// can bring the early stages back.
func (t *turn) playOrders() {
	if t.bidding() {
		t.playBid()
		return
	}
	if t.play(researchStage, researchStage); t.awaitResearch() {
		return
	}
	if !t.afterDice || slices.ContainsFunc(t.orders, func(o *filed) bool { return o.stage < nonCombatStage && !o.carried && !refused(o) }) {
		t.play(warStage, aftermathStage)
	}
	t.play(nonCombatStage, placeStage)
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
