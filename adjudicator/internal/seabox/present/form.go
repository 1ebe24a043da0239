package present

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// Form returns what a seat can still order after its orders on file, and the
// lines of a form to fill in.
func Form(g core.Game, c rules.SeatContext) (sections []view.Section, lines []string) {
	s := g.Pos.Scenario.Seated(c.Seat)
	switch {
	case s == nil || s != g.Pos.Mover() && g.Pos.Elapsed() > 0:
		return nil, nil
	case s != g.Pos.Mover():
		return standingForm(g.Registry.Topics.For(s))
	}
	t := g.DryRun(s, c.Options, c.Orders)
	lines = []string{"# Copy and fill in the lines that you want."}
	for _, o := range []offer{offerConvoys(t), offerMoves(t), offerSearches(t), offerRecon(t), offerPurchases(t)} {
		if len(o.items) > 0 {
			sections = append(sections, compose.Section(o.title, view.Block{Text: o.text}, compose.List(o.items...)))
			lines = append(lines, o.lines...)
		}
	}
	return sections, lines
}

// standingForm is for the side that waits through the game's first impulse.
func standingForm(topics standing.Topics) ([]view.Section, []string) {
	lines := []string{"# Change any that you want to. Add \"in\" and an area for one."}
	for _, t := range topics {
		lines = append(lines, "STANDING "+t.Name+" "+view.Blank)
	}
	return []view.Section{compose.Section("", compose.Text("A mail with the one word STANDING explains each standing order and its choices."))}, lines
}

// offer is one kind of order that a side could give. One with no items is left out.
type offer struct {
	title, text string
	items       []string
	// lines are for the form.
	lines []string
}

func offerConvoys(t *core.Impulse) offer {
	if !t.Side.RunsConvoys() {
		return offer{}
	}
	o := offer{title: "Gaps in the chains", text: t.ConvoysInPort()}
	for _, area := range t.Pos.Scenario.Areas {
		short := t.Pos.Shortfall(area)
		if short <= 0 {
			continue
		}
		supply := "None in port can reach it."
		if sources := t.ConvoySources(area); len(sources) > 0 {
			supply = "They can come from " + prose.Or(state.PlaceNames(sources)) + "."
			o.lines = append(o.lines, fmt.Sprintf("SAIL %s convoy from %s to %s", view.Blank, sources[0].Name, area.Name))
		}
		o.items = append(o.items, fmt.Sprintf("%s lacks %d. %s", area.Name, short, supply))
	}
	return o
}

func offerMoves(t *core.Impulse) offer {
	o := offer{
		title: "Where you can go",
		text:  "The best box, from 2 up, that each unit in port can reach where convoys go or the enemy is. STATUS and its name gives them all.",
		lines: []string{"SAIL ___ to ___ box ___", "FLY ___ to ___ box ___"},
	}
	for _, port := range t.Pos.PortsOf(t.Side) {
		// Units that can go to the same boxes share an item.
		for _, alike := range lo.PartitionBy(t.Pos.Counters(t.Side, port), func(u *state.Unit) string { return usefulBoxes(t, u) }) {
			if boxes := usefulBoxes(t, alike[0]); boxes != "" {
				o.items = append(o.items, fmt.Sprintf("%s (%s): %s.", strings.Join(state.UnitNames(alike), ", "), port.Name, boxes))
			}
		}
	}
	for _, advise := range t.Registry.Hooks.MoveAdvice {
		sentence, lines := advise(t.Side)
		o.text, o.lines = prose.Join(" ", o.text, sentence), append(o.lines, lines...)
	}
	return o
}

// usefulBoxes lists where a unit could go to meet convoys or the enemy:
// "box 3 Faroes Gap, North Sea; box 2 Bay of Biscay".
func usefulBoxes(t *core.Impulse, u *state.Unit) string {
	const minBox = 2
	p, reach := t.Pos, t.Reach(u)
	var groups []string
	for box := state.TopBox; box >= minBox; box-- {
		var areas []string
		for _, area := range p.Scenario.Areas {
			if reach[area.ID] == box && (p.Scenario.Demand(area)+p.Convoys[area.ID] > 0 || len(p.Counters(t.Side.Enemy, area)) > 0) {
				areas = append(areas, area.Name)
			}
		}
		if len(areas) > 0 {
			groups = append(groups, fmt.Sprintf("box %d %s", box, strings.Join(areas, ", ")))
		}
	}
	return strings.Join(groups, "; ")
}

func offerSearches(t *core.Impulse) offer {
	o := offer{
		title: "Where you can search",
		text:  "There is no combat unless you order a SEARCH. Units sent in the same mail can make it. ODDS and an area's name weighs one up.",
	}
	if t.Options.Fog() {
		o.text += " You can search any area. The chances take the enemy to be there, as last seen."
	}
	var unwatched []string
	for _, area := range t.Pos.Scenario.Areas {
		own, enemy := t.Opposed(area)
		units := own.BestStarters()
		if !enemy.Present() && (!t.Options.Fog() || len(units) == 0) {
			continue
		}
		if own.Turned = len(units); own.Turned == 0 {
			unwatched = append(unwatched, area.Name)
			continue
		}
		o.items = append(o.items, fmt.Sprintf("%s: %d%% to find, by turning %s.", area.Name, own.FindChance(), state.Roster(units)))
		o.lines = append(o.lines, fmt.Sprintf("SEARCH %s with %s", area.Name, view.Blank))
	}
	if len(unwatched) > 0 {
		o.items = append(o.items, "If you send a unit there: "+prose.Or(unwatched)+".")
	}
	o.lines = append(o.lines, "SEARCH "+view.Blank)
	return o
}

func offerRecon(t *core.Impulse) offer {
	o := offer{
		title: "Where you can look",
		text:  "RECON takes an air move and comes before all moves, so your other orders can have conditions on what it finds.",
		lines: []string{"RECON ___ with ___"},
	}
	reach := func(u *state.Unit) string { return strings.Join(state.PlaceNames(t.ReconReach(u)), ", ") }
	for _, alike := range lo.PartitionBy(state.Select(t.Side.Units, (*state.Unit).IsAircraft), reach) {
		if places := reach(alike[0]); places != "" {
			o.items = append(o.items, fmt.Sprintf("%s: %s.", state.Roster(alike), places))
		}
	}
	return o
}

func offerPurchases(t *core.Impulse) offer {
	p := t.Pos
	o := offer{title: "What you can buy", text: fmt.Sprintf("You have %s. Buying takes no move.", prose.Count(p.Points[t.Side.ID], "point"))}
	add := func(verb string, wanted func(*state.Unit) bool, cost func(*state.Unit) int) {
		if units := state.Select(t.Side.Units, wanted); len(units) > 0 {
			priced := lo.Map(units, func(u *state.Unit, _ int) string { return fmt.Sprintf("%s (%d)", u.Name, cost(u)) })
			o.items, o.lines = append(o.items, verb+" "+prose.Or(priced)+"."), append(o.lines, verb+" "+view.Blank)
		}
	}
	add("REPAIR", func(u *state.Unit) bool { return p.Piece(u).Damaged }, func(u *state.Unit) int { return u.Repair })
	add("BUILD", p.Buildable, func(u *state.Unit) int { return u.Cost })
	if t.Side.RunsConvoys() {
		o.items = append(o.items, fmt.Sprintf("BUILD convoy points (%d each) at any of your ports.", p.Scenario.Convoy.Cost))
		o.lines = append(o.lines, "BUILD ___ convoy at ___")
	}
	return o
}
