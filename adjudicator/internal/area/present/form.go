package present

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Form returns what an acting seat can order, and the lines of its order form.
func (p *Presenter) Form(b rules.SeatContext) ([]view.Section, []string) {
	t := core.NewDryRun(p.registry, p.pos, b)
	for _, form := range p.hooks.Forms {
		if choices, lines := form(t); len(lines) > 0 {
			return choices, lines
		}
	}
	t.GiveGrants()
	var f orderForm
	alerts, moduleLines := t.Reminders()
	for _, alert := range append(dangers(t), alerts...) {
		f.choices = append(f.choices, view.Block{Alert: alert})
	}
	f.addMoves(t)
	for range t.Economies {
		f.addPlacements(t)
	}
	var opening []string
	for _, offer := range p.hooks.Offers {
		blocks, lines := offer(t)
		f.choices, opening = append(f.choices, blocks...), append(opening, lines...)
	}
	return compose.Ranked(view.Urgent, compose.SectionIfAny("Your choices", f.choices...)...), slices.Concat(opening, f.lines, moduleLines)
}

// orderForm is a seat's choices, and the lines that it can fill in to make them.
type orderForm struct {
	choices []view.Block
	lines   []string
}

// dangers warns of what will be lost, or must fight, unless the power acts.
func dangers(t *core.Turn) (alerts []string) {
	if lost := movement.PlanLandings(t).Lost; len(lost) > 0 {
		alerts = append(alerts, fmt.Sprintf("%s in %s will be lost at the end of this turn, unless you can give them a deck (WC-4).",
			state.NameUnits(lo.Map(lost, func(f *movement.Flight, _ int) state.Unit { return f.Unit })), t.Pos.Scenario.Board.Name(lost[0].At)))
	}
	for z := range t.Pos.Scenario.Board.Zones {
		if !t.Pos.AfterDice && t.Pos.Scenario.Board.IsSea(z) && t.Pos.Blockaded(t.Power, z) && len(t.Pos.UnitsOf(t.Power, z)) > 0 {
			alerts = append(alerts, fmt.Sprintf("Enemy warships are in %s with yours. Your ships must fight there unless you MOVE them before the dice (WC-5).", t.Pos.Scenario.Board.Name(z)))
		}
	}
	return alerts
}

// addMoves also offers the purchases, which come before them.
func (f *orderForm) addMoves(t *core.Turn) {
	const move = "MOVE ___ from ___ to ___"
	if !t.Pos.AfterDice || t.Registry.PeriodOf(core.PurchaseStep) == core.AfterDice {
		f.addPurchases(t)
	}
	if t.Pos.AfterDice {
		f.choices, f.lines = append(f.choices, stillToMove(t)...), append(f.lines, move)
		return
	}
	f.lines = append(f.lines, "# Attacks:")
	if free := combat.FreeRockets(t); len(free) > 0 {
		f.lines = append(f.lines, "# "+free[0].Order(t.Pos.Scenario).Text)
	}
	f.lines = append(f.lines, move, move+" by sea", "ATTACK ___ retreat when ___ land units left",
		"# To end the turn in this mail, take the # off the next line.", "# NONCOMBAT", move)
}

// addPurchases also offers repairs.
func (f *orderForm) addPurchases(t *core.Turn) {
	lead := t.Power
	for _, pw := range lead.Economies() {
		switch cash := t.Pos.Scenario.Cash(t.Pos.Money(pw)); {
		case len(t.Pos.ForSale(pw)) == 0:
		case pw == lead:
			f.choices, f.lines = append(f.choices, compose.Text("You have %s. Prices: %s.", cash, t.Pos.PriceList(pw))), append(f.lines, "BUY ___")
		default:
			prices := lo.Ternary(t.Pos.PriceList(pw) == t.Pos.PriceList(lead), "the same", t.Pos.PriceList(pw))
			f.choices, f.lines = append(f.choices, compose.Text("%s has %s. Prices: %s.", pw.Subject(), cash, prices)), append(f.lines, "BUY ___ for "+pw.Title)
		}
		for _, r := range economy.Repairs(t.Pos, pw) {
			r.Points = state.All
			f.lines = append(f.lines, strings.Replace(r.Order(t.Pos.Scenario).Text, "all", "___", 1))
		}
	}
}
func (f *orderForm) addPlacements(t *core.Turn) {
	waiting, whose := t.Pos.Reserve(t.Power), lo.Ternary(t.Power.Lead == nil, "", " for "+t.Power.Name)
	if len(waiting) > 0 {
		f.choices = append(f.choices, compose.Text("To place%s: %s. What you do not place waits for your next turn, but if you give no order at all the judge places it.", whose, state.ListLots(waiting)))
	}
	mobile := t.Pos.Scenario.TypesWhere(func(k *state.UnitType) bool { return !k.IsConstruction() })
	var rooms []string
	for _, z := range t.Pos.HeldBy(t.Power) {
		k, _ := lists.MaxBy(mobile, func(k *state.UnitType) int { return economy.RoomFor(t, k, z) })
		if room := economy.RoomFor(t, k, z); room > 0 {
			output := economy.FactoryOutput(t.Pos, t.Power, z)
			rooms = append(rooms, t.Pos.Scenario.Board.Name(z)+" "+strings.ReplaceAll(prose.Commas(prose.IfAny(output, "of any kind"), prose.IfAny(room-output, k.Plural)), ", ", " and "))
			if (output > 0 || t.Registry.Hooks.GrantOf(t.Power, k) != nil) && (!t.Pos.AfterDice || len(waiting) > 0) {
				f.lines = append(f.lines, "PLACE ___ in "+t.Pos.Scenario.Board.Name(z))
			}
		}

	}
	if len(rooms) > 0 {
		f.choices = append(f.choices, compose.Text("Room to place%s: %s.", whose, strings.Join(rooms, "; ")))
	}
}

func stillToMove(t *core.Turn) []view.Block {
	var flying, idle []string
	for _, f := range movement.PlanLandings(t).Flights {
		if f.Goal != state.Nowhere && f.Goal != f.At {
			like := t.Pos.Units(f.At, func(u state.Unit) bool {
				return u.Owner == f.Owner && u.Type == f.Type && u.MovesLeft() == f.MovesLeft()
			})
			flying = lists.AppendUnique(flying, fmt.Sprintf("%s over %s, with %s left. Unless you say otherwise: to %s.",
				state.NameUnits(like), t.Pos.Scenario.Board.Name(f.At), prose.Count(f.MovesLeft(), "move"), t.Pos.Scenario.Board.Name(f.Goal)))
		}
	}
	for z := range t.Pos.Scenario.Board.Zones {
		if free := t.Pos.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && u.MovesLeft() > 0 && u.MovesUsed == 0 }); len(free) > 0 {
			idle = append(idle, t.Pos.Scenario.Board.Name(z)+": "+state.Abbreviate(free))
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
