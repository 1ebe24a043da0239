package area

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Form returns what an acting seat can order, and the lines of its order form.
func (p *presenter) Form(b rules.SeatContext) ([]view.Section, []string) {
	t := begin(p.registry, p.position, b)
	for _, form := range p.hooks.Forms {
		if choices, lines := form(t); len(lines) > 0 {
			return choices, lines
		}
	}
	t.GiveGrants()
	var f orderForm
	alerts, moduleLines := t.Reminders()
	for _, alert := range append(t.dangers(), alerts...) {
		f.choices = append(f.choices, view.Block{Alert: alert})
	}
	f.addMoves(t)
	f.addPlacements(t)
	var opening []string
	for _, offer := range p.hooks.Offers {
		blocks, lines := offer(t)
		f.choices, opening = append(f.choices, blocks...), append(opening, lines...)
	}
	return titled("Your choices", f.choices...), slices.Concat(opening, f.lines, moduleLines)
}

// orderForm is a seat's choices, and the lines that it can fill in to make them.
type orderForm struct {
	choices []view.Block
	lines   []string
}

// dangers warns of what will be lost, or must fight, unless the power acts.
func (t *turn) dangers() (alerts []string) {
	if lost := t.planLandings().lost; len(lost) > 0 {
		alerts = append(alerts, fmt.Sprintf("%s in %s will be lost at the end of this turn, unless you can give them a deck (WC-4).",
			spelt(lo.Map(lost, func(f *flight, _ int) unit { return f.unit })), t.name(lost[0].at)))
	}
	for z := range t.everywhere {
		if !t.afterDice && t.atSea(z) && t.blockaded(t.power, z) && len(t.own(t.power, z)) > 0 {
			alerts = append(alerts, fmt.Sprintf("Enemy warships are in %s with yours. Your ships must fight there unless you MOVE them before the dice (WC-5).", t.name(z)))
		}
	}
	return alerts
}

// addMoves also offers the purchases, which come before them.
func (f *orderForm) addMoves(t *turn) {
	const move = "MOVE ___ from ___ to ___"
	if t.afterDice {
		f.choices, f.lines = append(f.choices, t.stillToMove()...), append(f.lines, move)
		return
	}
	if len(t.forSale(t.power)) > 0 {
		f.choices = append(f.choices, compose.Text("You have %s. Prices: %s.", t.cash(t.money(t.power)), t.priceList(t.power)))
		f.lines = append(f.lines, "BUY ___")
	}
	f.lines = append(f.lines, "# Attacks:")
	if free := t.freeRockets(); len(free) > 0 && t.knows(t.power, rockets) {
		f.lines = append(f.lines, "# "+free[0].order(t.scenario).Text)
	}
	f.lines = append(f.lines, move, move+" by sea", "ATTACK ___ retreat when ___ land units left",
		"# To end the turn in this mail, take the # off the next line.", "# NONCOMBAT", move)
}

// addPlacements also offers repairs, below the form's first line.
func (f *orderForm) addPlacements(t *turn) {
	waiting := t.reserve(t.power)
	if len(waiting) > 0 {
		f.choices = append(f.choices, compose.Text("To place: %s. What you do not place waits for your next turn, but if you give no order at all the judge places it.", listed(waiting)))
	}
	mobile := t.kindsWhere(func(k *kind) bool { return !k.Factory })
	var rooms []string
	for _, z := range t.territories(t.power) {
		k, _ := lists.Best(mobile, func(k *kind) int { return t.roomFor(k, z) })
		if room := t.roomFor(k, z); room > 0 {
			output := t.output(t.power, z)
			rooms = append(rooms, t.name(z)+" "+strings.ReplaceAll(joined(counted(output, "of any kind"), counted(room-output, k.Plural)), ", ", " and "))
			if (output > 0 || t.registry.Hooks.GrantOf(t.power, k) != nil) && (!t.afterDice || len(waiting) > 0) {
				f.lines = append(f.lines, "PLACE ___ in "+t.name(z))
			}
		}
		if t.grounds[z].damage > 0 && t.hasFactory(z) && !t.afterDice {
			f.lines = slices.Insert(f.lines, 1, "REPAIR ___ in "+t.name(z))
		}
	}
	if len(rooms) > 0 {
		f.choices = append(f.choices, compose.Text("Room to place: %s.", strings.Join(rooms, "; ")))
	}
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
		if free := t.units(z, func(u unit) bool { return u.owner == t.power && u.left() > 0 && u.spent == 0 }); len(free) > 0 {
			idle = append(idle, t.name(z)+": "+brief(free))
		}
	}
	flyingHead := ""
	if len(flying) > 0 {
		flyingHead = "Aircraft to land:"
	}
	idleHead := ""
	if len(idle) > 0 {
		idleHead = "Units that can still move:"
	}
	return []view.Block{{Text: flyingHead}, compose.List(flying...), {Text: idleHead}, compose.List(idle...)}
}
