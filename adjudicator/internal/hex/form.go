package hex

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// prospects rehearses the asker's orders as far as the movement segment, for
// advice on a side's units. The asker's orders say nothing of the other side's.
func (p *position) prospects(b rules.SeatContext, s *side) *turn {
	return p.rehearse(s, b.Options, lists.Either(s.seat == b.Seat, b.Orders, nil), movementStage-1)
}

// Form implements rules.FormWriter.
func (p *position) Form(b rules.SeatContext) ([]view.Section, []string) {
	s := p.seated(b.Seat)
	switch {
	case s == nil || s != p.mover && !p.settingUp():
		return nil, nil
	case s != p.mover:
		return p.setUpForm(s)
	}
	t := p.prospects(b, s)
	if p.paused {
		return moduleOf[*exploitation](p).form(t)
	}
	var sections []view.Section
	var lines []string
	for _, m := range t.modules {
		more, moreLines := m.form(t)
		sections, lines = append(sections, more...), append(lines, moreLines...)
	}
	for _, g := range s.groups {
		lines = append(lines, fmt.Sprintf("MARCH %s toward %s", g.name, view.Blank))
	}
	f := t.front(s)
	reaches := make([]reach, len(p.units))
	for _, u := range t.fielded(s) {
		reaches[u.id] = t.destinations(u, f)
		if !t.hasMove(u) && t.allowance(u) > 0 {
			lines = append(lines, fmt.Sprintf("MOVE %s to %s", u.name, view.Blank))
		}
	}
	var chances []string
	for _, target := range t.stacks(s.enemy) {
		if chance := t.chance(target, reaches); chance != "" {
			chances = append(chances, chance)
			if !s.large() || t.inContact(s.enemy, target) {
				lines = append(lines, fmt.Sprintf("ATTACK %s with %s advance", t.name(target), view.Blank))
			}
		}
	}
	blocks := []view.Block{{Text: "No enemy is within reach of an attack by land."}}
	if chances != nil {
		blocks = []view.Block{{List: chances}, {Text: "A unit moves first and then attacks from the next hex. ODDS place with units works out a battle."}}
	}
	if lines != nil {
		lines = append([]string{"# Fill in the lines that you want. The rest are ignored.", "# For a long way, write MARCH unit toward place."}, lines...)
	}
	return append(sections, view.Section{Title: "Whom you can attack", Blocks: blocks}), lines
}

// chance says who could attack a hex, and from where.
func (t *turn) chance(target place, reaches []reach) string {
	posts := func(u *unit) []place { return t.posts(u, target, reaches[u.id]) }
	attackers := lists.Only(t.fielded(t.side), func(u *unit) bool { return len(posts(u)) > 0 })
	if len(attackers) == 0 {
		return ""
	}
	if t.side.large() {
		return t.briefChance(target, lists.Only(attackers, func(u *unit) bool { return t.strength(u).attack > 0 }))
	}
	groups := grouped(attackers, func(u *unit) string { return t.name(posts(u)[0]) }, "%[2]s from %[1]s")
	return fmt.Sprintf("%s, defence %d: %s.", t.label(target), t.battle(target, nil).defence, strings.Join(groups, "; "))
}

// briefChance names only the units that are next to a hex, and counts the rest.
func (t *turn) briefChance(target place, attackers []*unit) string {
	if len(attackers) == 0 {
		return ""
	}
	var parts []string
	beside := lists.Only(attackers, func(u *unit) bool { return t.canEnter(u.kind, t.at(u), target) })
	if len(beside) > 0 {
		parts = append(parts, fmt.Sprintf("%s next to it, attack %d", prose.And(unitNames(beside)), t.battle(target, beside).attack))
	}
	if more := len(attackers) - len(beside); more > 0 {
		parts = append(parts, prose.Count(more, lists.Either(len(beside) > 0, "more unit", "unit"))+" in reach")
	}
	return fmt.Sprintf("%s, defence %d: %s.", t.label(target), t.battle(target, nil).defence, strings.Join(parts, "; "))
}

func (p *position) setUpForm(s *side) ([]view.Section, []string) {
	var sections []view.Section
	var lines []string
	if len(p.choices) > 0 {
		offers := lists.Each(p.choices, func(c *choice) string {
			return fmt.Sprintf("%s, for %s. %s", c.name, prose.Count(c.price, "point"), c.help)
		})
		sections = []view.Section{{Title: "Options that you can choose", Blocks: []view.Block{
			{Text: "Take any or none, now or never. Each gives its price to " + s.enemy.name + " in victory points."},
			{List: offers},
		}}}
		lines = []string{"CHOOSE " + view.Blank}
	}
	for _, t := range p.book.topics {
		if t.side == s {
			lines = append(lines, "# Unless you say otherwise: "+t.Default, "STANDING "+t.Topic+" "+view.Blank)
		}
	}
	return sections, lines
}
