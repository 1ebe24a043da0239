package seabox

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
	s := p.seated(b.Seat)
	if s == nil || s != p.mover() && p.elapsed() > 0 {
		return nil, nil
	}
	if s != p.mover() {
		lines := []string{"# Change any that you want to. Add \"in\" and an area for one."}
		return []view.Section{{Blocks: []view.Block{{Text: "A mail with the one word STANDING explains each standing order and its choices."}}}},
			append(lines, lists.Each(p.topicsOf(s), func(t topic) string { return "STANDING " + t.name + " " + view.Blank })...)
	}
	t, _ := p.plan(s, b.Options, b.Orders)
	var sections []view.Section
	lines := []string{"# Copy and fill in the lines that you want."}
	offer := func(title, text string, items, more []string) {
		if len(items) > 0 {
			sections, lines = append(sections, view.Section{Title: title, Blocks: []view.Block{{Text: text}, {List: items}}}), append(lines, more...)
		}
	}
	offer(t.convoyOffers())
	offer(t.moveOffers())
	offer(t.searchOffers())
	offer(t.yardOffers())
	return sections, lines
}

func (t *impulse) convoyOffers() (title, text string, items, lines []string) {
	for _, area := range lists.Either(t.side.runsConvoys(), t.areas, nil) {
		short := t.demand(area) - t.tonnage(area)
		if short <= 0 {
			continue
		}
		sources := t.sources(area)
		items = append(items, fmt.Sprintf("%s lacks %d. %s", area.name, short, lists.Either(len(sources) == 0, "None in port can reach it.",
			"They can come from "+prose.Or(placeNames(sources))+".")))
		if len(sources) > 0 {
			lines = append(lines, fmt.Sprintf("SAIL %s convoy from %s to %s", view.Blank, sources[0].name, area.name))
		}
	}
	return "Gaps in the chains", t.spareConvoys(), items, lines
}

// sources lists the ports from which convoy points can sail to an area, those
// with the most first.
func (t *impulse) sources(area *place) []*place {
	return lists.Rising(lists.Only(t.ports, func(port *place) bool {
		return t.sailable[port.id] > 0 && highestBox(&t.convoy.unitType, t.voyages(port, t.convoy.reach, true)[area.id]) >= 0
	}), func(port *place) int { return -t.sailable[port.id] })
}

func (t *impulse) moveOffers() (title, text string, items, lines []string) {
	for _, port := range t.portsOf(t.side) {
		// Units that can go to the same boxes share an item.
		var prospects []string
		sharing := map[string][]*unit{}
		for _, u := range t.counters(t.side, port) {
			if prospect := t.prospect(u); prospect != "" {
				if sharing[prospect] = append(sharing[prospect], u); len(sharing[prospect]) == 1 {
					prospects = append(prospects, prospect)
				}
			}
		}
		for _, prospect := range prospects {
			items = append(items, fmt.Sprintf("%s (%s): %s.", strings.Join(names(sharing[prospect]), ", "), port.name, prospect))
		}
	}
	lines = []string{"SAIL ___ to ___ box ___", "FLY ___ to ___ box ___"}
	text = "The best box, from 2 up, that each unit in port can reach where convoys go or the enemy is. STATUS and its name gives them all."
	if t.side.runsConvoys() && slices.ContainsFunc(t.side.units, t.doctrine.mayEscort) {
		text += " Box 3 or 4 would make a face-up escort, and box 2 a face-down one."
		lines = append(lines, "SAIL ___ to ___ escort", "FLY ___ to ___ escort", "ESCORT ___")
	}
	return "Where you can go", text, items, lines
}

// worthwhileBox is the lowest that a report troubles to offer.
const worthwhileBox = 2

// prospect lists where a unit could usefully go: "box 3 Faroes Gap, North Sea; box 2 ...".
func (t *impulse) prospect(u *unit) string {
	reach := t.reach(u)
	var groups []string
	for box := topBox; box >= worthwhileBox; box-- {
		areas := lists.Only(t.areas, func(area *place) bool {
			return reach[area.id] == box && (t.demand(area)+t.convoys[area.id] > 0 || len(t.counters(t.side.enemy, area)) > 0)
		})
		if len(areas) > 0 {
			groups = append(groups, fmt.Sprintf("box %d %s", box, strings.Join(placeNames(areas), ", ")))
		}
	}
	return strings.Join(groups, "; ")
}

func (t *impulse) searchOffers() (title, text string, items, lines []string) {
	var unwatched []string
	for _, area := range t.areas {
		own, enemy := t.opposed(t.side, area)
		if enemy.boxes() == nil {
			continue
		}
		units := own.worthTurning(1, len(t.units))
		if own.turned = len(units); own.turned == 0 {
			unwatched = append(unwatched, area.name)
			continue
		}
		items = append(items, fmt.Sprintf("%s: %d%% to find, by turning %s.", area.name, own.chance(), roster(units)))
		lines = append(lines, fmt.Sprintf("SEARCH %s with %s", area.name, view.Blank))
	}
	if unwatched != nil {
		items = append(items, "If you send a unit there: "+prose.Or(unwatched)+".")
	}
	return "Where you can search", "There is no combat unless you order a SEARCH. Units sent in the same mail can make it. ODDS and an area's name weighs one up.",
		items, append(lines, "SEARCH "+view.Blank)
}

func (t *impulse) yardOffers() (title, text string, items, lines []string) {
	priced := func(verb string, test func(*unit) bool, cost func(*unit) int) {
		if units := lists.Only(t.side.units, test); len(units) > 0 {
			items = append(items, verb+" "+prose.Or(lists.Each(units, func(u *unit) string { return fmt.Sprintf("%s (%d)", u.name, cost(u)) }))+".")
			lines = append(lines, verb+" "+view.Blank)
		}
	}
	priced("REPAIR", func(u *unit) bool { return t.of(u).damaged }, func(u *unit) int { return u.repair })
	priced("BUILD", t.buildable, func(u *unit) int { return u.cost })
	if t.side.runsConvoys() {
		items, lines = append(items, fmt.Sprintf("BUILD convoy points (%d each) at any of your ports.", t.convoy.cost)), append(lines, "BUILD ___ convoy at ___")
	}
	return "What you can buy", fmt.Sprintf("You have %s. Buying takes no move.", prose.Count(t.points[t.side.id], "point")), items, lines
}
