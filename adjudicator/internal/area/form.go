package area

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Form implements rules.FormWriter.
func (p *position) Form(b rules.SeatContext) ([]view.Section, []string) {
	t := p.begin(b)
	if t.bidding() {
		return t.bidForm()
	}
	t.raiseMilitia()
	var alerts, more []string
	if lost := t.planLandings().lost; len(lost) > 0 {
		alerts = append(alerts, fmt.Sprintf("%s in %s will be lost at the end of this turn, unless you can give them a deck (WC-4).",
			spelt(lists.Each(lost, func(f *flight) unit { return f.unit })), t.name(lost[0].at)))
	}
	for z := range t.everywhere {
		if !t.afterDice && t.atSea(z) && t.blockaded(t.power, z) && t.own(t.power, z) != nil {
			alerts = append(alerts, fmt.Sprintf("Enemy warships are in %s with yours. Your ships must fight there unless you MOVE them before the dice (WC-5).", t.name(z)))
		}
	}
	for _, m := range p.modules {
		a, lines := m.form(t)
		alerts, more = append(alerts, a...), append(more, lines...)
	}
	blocks := lists.Each(alerts, func(text string) view.Block { return view.Block{Alert: text} })
	var form []string
	const move = "MOVE ___ from ___ to ___"
	if t.afterDice {
		blocks, form = append(blocks, t.stillToMove()...), []string{move}
	} else {
		form = []string{"# Attacks:", move, move + " by sea", "ATTACK ___ retreat when ___ land units left", "# To end the turn in this mail, take the # off the next line.", "# NONCOMBAT", move}
		if free := t.freeRockets(); len(free) > 0 && t.knows(t.power, rockets) {
			form = slices.Insert(form, 1, "# "+free[0].order(t.scenario).Text)
		}
		if t.forSale(t.power) != nil {
			blocks = append(blocks, paragraph("You have %s. Prices: %s.", t.cash(t.money(t.power)), t.priceList(t.power)))
			form = slices.Insert(form, 0, "BUY ___")
		}
	}
	if waiting := t.reserve(t.power); len(waiting) > 0 {
		blocks = append(blocks, paragraph("To place: %s. What you do not place waits for your next turn, but if you give no order at all the judge places it.", listed(waiting)))
	}
	var rooms []string
	for _, z := range t.territories(t.power) {
		k, _ := lists.Best(lists.Only(t.kinds, func(k *kind) bool { return !k.factory }), func(k *kind) int { return t.roomFor(t.power, k, z) })
		if room := t.roomFor(t.power, k, z); room > 0 {
			output := t.output(t.power, z)
			rooms = append(rooms, t.name(z)+" "+strings.ReplaceAll(joined(counted(output, "of any kind"), counted(room-output, k.plural)), ", ", " and "))
			if (output > 0 || t.power.raises(k)) && (!t.afterDice || len(t.reserve(t.power)) > 0) {
				form = append(form, "PLACE ___ in "+t.name(z))
			}
		}
		if t.grounds[z].damage > 0 && t.hasFactory(z) && !t.afterDice {
			form = slices.Insert(form, 1, "REPAIR ___ in "+t.name(z))
		}
	}
	if rooms != nil {
		blocks = append(blocks, paragraph("Room to place: %s.", strings.Join(rooms, "; ")))
	}
	offer, first := t.researchForm()
	return titled("Your choices", append(blocks, offer...)...), slices.Concat(first, form, more)
}

func (t *turn) stillToMove() []view.Block {
	var flying, idle []string
	for _, f := range t.planLandings().flights {
		if f.goal != nowhere && f.goal != f.at {
			like := t.units(f.at, func(u unit) bool { return u.owner == f.owner && u.kind == f.kind && u.left() == f.left() })
			flying = lists.Including(flying, fmt.Sprintf("%s over %s, with %s left. Unless you say otherwise: to %s.",
				spelt(like), t.name(f.at), prose.Count(f.left(), "move"), t.name(f.goal)))
		}
	}
	for z := range t.everywhere {
		if free := t.units(z, func(u unit) bool { return u.owner == t.power && u.left() > 0 && u.spent == 0 }); free != nil {
			idle = append(idle, t.name(z)+": "+brief(free))
		}
	}
	return []view.Block{{Text: lists.Either(flying == nil, "", "Aircraft to land:")}, {List: flying}, {Text: lists.Either(idle == nil, "", "Units that can still move:")}, {List: idle}}
}
