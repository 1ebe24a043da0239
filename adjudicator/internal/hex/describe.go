package hex

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Describe implements rules.Position.
func (p *position) Describe(b rules.SeatContext) []view.Section {
	var sections []view.Section
	own := p.seated(b.Seat)
	sides := p.sides
	if own != nil {
		sides = [2]*side{own, own.enemy}
		if items := append(p.worries(own), finishedWork(p, own, b.Recent)...); len(items) > 0 && p.outcome(b.Options) == nil {
			sections = append(sections, view.Section{Title: view.Attention, Blocks: []view.Block{{List: items}}})
		}
	}
	sections = append(sections, p.score(b.Options))
	for _, s := range sides {
		sections = append(sections, p.forces(s, b.Options, s == own))
	}
	for _, m := range p.modules {
		sections = append(sections, m.describe(p)...)
	}
	return sections
}

func (p *position) score(options rules.Options) view.Section {
	first, t, last := p.sides[0], p.tally(), p.lastTurn(options)
	text := fmt.Sprintf("%s has %s, and needs %d to win. The game ends when %s falls, or after turn %d.",
		prose.Capitalise(first.name), prose.Count(p.points(), "victory point"), p.needed(options), p.name(p.victory.goal), last)
	if end := p.outcome(options); end != nil {
		text = end.Text
	}
	items := []string{
		fmt.Sprintf("Places: %d.", t.places),
		fmt.Sprintf("Losses: %d, with %s lost by %s and %d by %s.", t.losses, prose.Count(p.losses[1], "step"), first.enemy.name, p.losses[0], first.name),
	}
	if p.victory.enemyStep+p.victory.ownStep == 0 {
		items[1] = fmt.Sprintf("Losses score nothing: %s has lost %s, and %s %d.", first.name, prose.Count(p.losses[0], "step"), first.enemy.name, p.losses[1])
	}
	if bought := lists.Only(p.choices, func(c *choice) bool { return p.bought[c.id] }); len(bought) > 0 {
		items = append(items, fmt.Sprintf("Options: %d, for %s.", t.options, prose.And(lists.Each(bought, func(c *choice) string { return c.name }))))
	}
	if t.awards != 0 {
		items = append(items, fmt.Sprintf("Other awards: %d.", t.awards))
	}
	if open := lists.Only(p.victory.prizes, func(z prize) bool { return p.holder(z.at) != first }); len(open) > 0 {
		names := lists.Each(open, func(z prize) string { return p.name(z.at) + " " + strconv.Itoa(z.points) })
		items = append(items, fmt.Sprintf("Still held by %s: %s.", first.enemy.name, strings.Join(names, ", ")))
	}
	return view.Section{Title: "Score", Blocks: []view.Block{{Text: text}, {List: items}}}
}

func (p *position) worries(s *side) []string {
	var items []string
	note := func(what string, applies func(*unit) bool) {
		if units := lists.Only(p.fielded(s), applies); len(units) > 0 {
			items = append(items, what+": "+prose.And(unitNames(units))+".")
		}
	}
	supplied, lines := p.supplied(s), moduleOf[*supplyLines](p)
	cut := func(u *unit) bool { return !p.pieces[u.id].cutOff && !supplied[p.at(u)] }
	note("Out of supply, with all values halved", func(u *unit) bool { return p.pieces[u.id].cutOff })
	note("Cut off, and out of supply next turn unless a path opens", func(u *unit) bool { return cut(u) && !lines.spared(p, u) })
	note("Cut off, but with stores that last through next turn", func(u *unit) bool { return cut(u) && lines.spared(p, u) })
	note("No way to retreat, so lost if beaten", func(u *unit) bool { return p.inContact(s, p.at(u)) && p.wayBack(u, s.home) == nil })
	for _, m := range p.modules {
		items = append(items, m.alerts(p, s)...)
	}
	if s.large() {
		// On a continuous front it is the units out of contact that are news.
		note("Idle, with no enemy next to them and no march", func(u *unit) bool { return !p.inContact(s, p.at(u)) && p.pieces[u.id].goal == nowhere })
	} else {
		note("Next to the enemy", func(u *unit) bool { return p.inContact(s, p.at(u)) })
	}
	marching := lists.Only(p.fielded(s), func(u *unit) bool { return p.pieces[u.id].goal != nowhere })
	items = append(items, grouped(marching, func(u *unit) string { return p.name(p.pieces[u.id].goal) }, "Marching on toward %s, unless given another order: %s.")...)
	if goal := p.victory.goal; p.holder(goal) == s && !p.occupies(s, goal) {
		items = append(items, p.name(goal)+" has no garrison, and the game ends if it falls.")
	}
	return items
}

func (p *position) forces(s *side, options rules.Options, own bool) view.Section {
	section := view.Section{Title: lists.Either(own, "Your forces", "Forces of "+s.name)}
	inPlay := lists.Only(s.units, func(u *unit) bool { return p.at(u) != nowhere })
	slices.SortStableFunc(inPlay, func(a, b *unit) int { return p.point(p.at(a))[1] - p.point(p.at(b))[1] })
	if len(inPlay) > 0 {
		section.Blocks = append(section.Blocks, p.unitTable(inPlay))
	}
	var notes []string
	const notice = 12 // turns
	soon := func(u *unit) bool {
		return p.expected(u) && u.turn <= min(p.turn+notice, p.lastTurn(options)) && (u.needs == "" || options.On(u.needs))
	}
	if due := lists.Only(s.units, soon); len(due) > 0 {
		slices.SortStableFunc(due, func(a, b *unit) int { return a.turn - b.turn })
		arrival := func(u *unit) string { return fmt.Sprintf("Due on turn %d at %s", max(u.turn, p.turn), p.name(u.entry)) }
		notes = grouped(due, arrival, "%s: %s.")
	}
	for _, g := range s.groups {
		if units := lists.Only(g.units, func(u *unit) bool { return onMap(p.at(u)) }); len(units) > 0 && own {
			notes = append(notes, g.name+": "+prose.And(unitNames(units))+".")
		}
	}
	if lost := lists.Only(s.units, func(u *unit) bool { return p.pieces[u.id].steps == 0 }); len(lost) > 0 {
		notes = append(notes, "Eliminated: "+prose.And(unitNames(lost))+".")
	}
	if notes != nil {
		section.Blocks = append(section.Blocks, view.Block{List: notes})
	}
	return section
}

// grouped says the same thing once of all the units that it is true of. The
// format gets the thing, and then their names.
func grouped(units []*unit, thing func(*unit) string, format string) []string {
	return lists.Each(lists.Distinct(lists.Each(units, thing)), func(shared string) string {
		return fmt.Sprintf(format, shared, prose.And(unitNames(lists.Only(units, func(u *unit) bool { return thing(u) == shared }))))
	})
}

func (p *position) unitTable(units []*unit) view.Block {
	return view.Block{Table: &view.Table{
		Head: []string{"Unit", "Place", "Values", "Steps"},
		Rows: lists.Each(units, func(u *unit) []string {
			steps := fmt.Sprintf("%d of %d", p.pieces[u.id].steps, len(u.values))
			return []string{u.name, p.label(p.at(u)), p.strength(u).String(), steps + lists.Either(p.pieces[u.id].cutOff, ", cut off", "")}
		}),
	}}
}
