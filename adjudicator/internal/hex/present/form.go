package present

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// Form returns what the reader can order, and the lines of the order form.
func (pr *Presenter) Form() (sections []view.Section, lines []string) {
	s := pr.reader
	switch {
	case !pr.Pos.Acts(s):
		return nil, nil
	case s != pr.Pos.Mover:
		return pr.setUpForm()
	}
	t := pr.beforeMovement(s)
	if pr.Pos.Paused {
		return joinForms(t, pr.hooks.PausedForms)
	}
	sections, lines = joinForms(t, pr.hooks.Forms)
	if pr.Pos.Fog != nil {
		t = pr.registry.DryRun(pr.Pos.Presumed(state.FreshTurns), s, pr.context.Options, pr.context.Orders, core.Movement-1)
	}
	attacks, landLines := landForm(t)
	if lines = append(lines, landLines...); len(lines) > 0 {
		lines = append([]string{"# Fill in the lines that you want. The rest are ignored.", "# For a long way, write MARCH unit toward place."}, lines...)
	}
	return append(sections, compose.Ranked(view.Urgent, attacks)...), lines
}

func joinForms(t *core.Turn, forms []func(*core.Turn) ([]view.Section, []string)) (sections []view.Section, lines []string) {
	for _, form := range forms {
		moreSections, moreLines := form(t)
		sections, lines = append(sections, moreSections...), append(lines, moreLines...)
	}
	return sections, lines
}

// landForm is the core's part of the form: moves and attacks.
func landForm(t *core.Turn) (attacks view.Section, lines []string) {
	s, f := t.Side, t.Front()
	for _, g := range s.Groups {
		lines = append(lines, fmt.Sprintf("MARCH %s toward %s", g.Name, view.Blank))
	}
	reaches := make([]terrain.Reach, len(t.Scenario.Units))
	for _, u := range t.Fielded() {
		reaches[u.ID] = t.Destinations(u, f)
		if !core.HasMove(t, u) && t.Allowance(u) > 0 {
			lines = append(lines, fmt.Sprintf("MOVE %s to %s", u.Name, view.Blank))
		}
	}
	var targets []string
	// The nearest targets come first, since a short report may cut the list.
	near, far := lo.FilterReject(t.Pos.Occupied(s.Enemy), func(at terrain.Place, _ int) bool { return t.Pos.InContact(s.Enemy, at) })
	for _, target := range append(near, far...) {
		attackers := possibleAttackers(t, target, reaches)
		if len(attackers) == 0 {
			continue
		}
		targets = append(targets, fmt.Sprintf("%s, %s: %s.", t.Map.Label(target), describeDefence(t, target), strings.Join(attackers, "; ")))
		if !s.Large() || t.Pos.InContact(s.Enemy, target) {
			lines = append(lines, fmt.Sprintf("ATTACK %s with %s advance", t.Map.Name(target), view.Blank))
		}
	}
	const title = "Whom you can attack"
	if len(targets) == 0 {
		return compose.Section(title, compose.Text("No enemy is within reach of an attack by land.")), lines
	}
	return compose.Section(title, compose.List(targets...),
		compose.Text("A unit moves first and then attacks from the next hex. ODDS place with units works out a battle.")), lines
}

func describeDefence(t *core.Turn, target terrain.Place) string {
	switch b := core.NewBattle(t, target, nil); {
	case t.Blind(target):
		return "last seen with " + t.Pos.LastKnownAt(target)
	case !t.KnowsDefenders(b):
		return fmt.Sprintf("defence perhaps %d", b.Defence)
	default:
		return fmt.Sprintf("defence %d", b.Defence)
	}
}

// possibleAttackers says who could attack a hex, and from where. For a large
// side it names only the units that are next to the hex, and counts the rest.
func possibleAttackers(t *core.Turn, target terrain.Place, reaches []terrain.Reach) (parts []string) {
	from := func(u *state.Unit) []terrain.Place { return t.Map.AttackHexes(u.Kind, target, reaches[u.ID]) }
	attackers := slices.DeleteFunc(t.Fielded(), func(u *state.Unit) bool { return len(from(u)) == 0 })
	if !t.Side.Large() {
		return GroupUnits(attackers, func(u *state.Unit) string { return t.Map.Name(from(u)[0]) }, "%[2]s from %[1]s")
	}
	attackers = slices.DeleteFunc(attackers, func(u *state.Unit) bool { return t.Pos.Strength(u).Attack == 0 })
	beside, noun := lo.Filter(attackers, func(u *state.Unit, _ int) bool { return t.Map.CanEnter(u.Kind, t.Pos.At(u), target) }), "unit"
	if len(beside) > 0 {
		parts, noun = []string{fmt.Sprintf("%s next to it, attack %d", state.ListUnits(beside), core.NewBattle(t, target, beside).Attack)}, "more unit"
	}
	if more := len(attackers) - len(beside); more > 0 {
		parts = append(parts, prose.Count(more, noun)+" in reach")
	}
	return parts
}

// setUpForm is for the second side, while the first writes its first orders.
func (pr *Presenter) setUpForm() (sections []view.Section, lines []string) {
	if choices := pr.Pos.Scenario.Choices; len(choices) > 0 {
		offers := lo.Map(choices, func(c *state.Choice, _ int) string {
			return fmt.Sprintf("%s, for %s. %s", c.Name, prose.Count(c.Price, "point"), c.Help)
		})
		sections = []view.Section{compose.Section("Options that you can choose",
			compose.Text("Take any or none, now or never. Each gives its price to %s in victory points.", pr.reader.Enemy.Name), compose.List(offers...))}
		lines = []string{"CHOOSE " + view.Blank}
	}
	for _, t := range pr.registry.Grammar.TopicsOf(pr.reader) {
		lines = append(lines, "# Unless you say otherwise: "+t.Default, "STANDING "+t.Topic+" "+view.Blank)
	}
	return sections, lines
}
