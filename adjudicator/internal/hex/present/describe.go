package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Describe lays out the position for a report.
func (pr *Presenter) Describe() []view.Section {
	var sections []view.Section
	p, options := pr.Pos, pr.context.Options
	sides := p.Scenario.Sides
	if own := pr.reader; own != nil {
		sides = [2]*state.Side{own, own.Enemy}
		if items := pr.alerts(); len(items) > 0 && p.Outcome(options) == nil {
			sections = append(sections, compose.Section(view.Attention, compose.List(items...)))
		}
	}
	sections = append(sections, scoreSections(p, options)...)
	for _, s := range sides {
		sections = append(sections, forcesSection(p, s, options, s == pr.reader))
	}
	for _, more := range pr.hooks.Sections {
		sections = append(sections, more(p)...)
	}
	return sections
}

// alerts lists what the reader's side must not overlook.
func (pr *Presenter) alerts() (items []string) {
	p, s := pr.Pos, pr.reader
	fielded, supplied := p.Fielded(s.Units), p.Supplied(s)
	note := func(what string, applies func(*state.Unit) bool) {
		items = append(items, UnitAlert(what, fielded, applies)...)
	}
	noLine := func(u *state.Unit) bool { return !p.Piece(u).CutOff && !supplied[p.At(u)] }
	hasStores := func(u *state.Unit) bool {
		return slices.ContainsFunc(pr.hooks.HasStores, func(has func(*state.Position, *state.Unit) bool) bool { return has(p, u) })
	}
	inContact := func(u *state.Unit) bool { return p.InContact(s, p.At(u)) }

	note("Out of supply, with all values halved", func(u *state.Unit) bool { return p.Piece(u).CutOff })
	note("Cut off, and out of supply next turn unless a path opens", func(u *state.Unit) bool { return noLine(u) && !hasStores(u) })
	note("Cut off, but with stores that last through next turn", func(u *state.Unit) bool { return noLine(u) && hasStores(u) })
	note("No way to retreat, so lost if beaten", func(u *state.Unit) bool { return inContact(u) && core.RetreatPath(p, u, s.Home) == nil })
	for _, more := range pr.hooks.Alerts {
		items = append(items, more(p, s)...)
	}
	if s.Large() {
		// On a continuous front most units touch the enemy, so list those that do not.
		note("Idle, with no enemy next to them and no march", func(u *state.Unit) bool { return !inContact(u) && p.Piece(u).Goal == terrain.Nowhere })
	} else {
		note("Next to the enemy", inContact)
	}
	marching := lo.Filter(fielded, func(u *state.Unit, _ int) bool { return p.Piece(u).Goal != terrain.Nowhere })
	items = append(items, GroupUnits(marching, func(u *state.Unit) string { return p.Map.Name(p.Piece(u).Goal) }, "Marching on toward %s, unless given another order: %s.")...)
	if goal := p.Scenario.Victory.Goal; p.Holder(goal) == s && !p.Occupies(s, goal) {
		items = append(items, p.Map.Name(goal)+" has no garrison, and the game ends if it falls.")
	}
	for _, news := range pr.hooks.News {
		items = append(items, news(p, s, pr.context.Recent)...)
	}
	return items
}

// UnitAlert is the one line that names the units to which something applies, or
// no line if there are none.
func UnitAlert(what string, units []*state.Unit, applies func(*state.Unit) bool) []string {
	units = lo.Filter(units, func(u *state.Unit, _ int) bool { return applies(u) })
	if len(units) == 0 {
		return nil
	}
	return []string{what + ": " + state.ListUnits(units) + "."}
}

// GroupUnits says each thing once of all the units that it is true of. The
// format gets the thing, and then their names.
func GroupUnits(units []*state.Unit, thing func(*state.Unit) string, format string) []string {
	return lo.Map(lo.PartitionBy(units, thing), func(alike []*state.Unit, _ int) string {
		return fmt.Sprintf(format, thing(alike[0]), state.ListUnits(alike))
	})
}

// scoreSections gives the score, and then how it is made up.
func scoreSections(p *state.Position, options rules.Options) []view.Section {
	s, score := p.Scenario, p.Score()
	first, second := s.Sides[0], s.Sides[1]
	text := fmt.Sprintf("%s has %s, and needs %d to win. The game ends when %s falls, or after turn %d.",
		prose.Capitalise(first.Name), prose.Count(score.Total(), "victory point"), s.PointsToWin(options), p.Map.Name(s.Victory.Goal), s.LastTurn(options))
	if end := p.Outcome(options); end != nil {
		text = end.Text
	}
	losses := fmt.Sprintf("Losses: %d, with %s lost by %s and %d by %s.", score.Losses, prose.Count(p.Losses[1], "step"), second.Name, p.Losses[0], first.Name)
	if s.Victory.EnemyStep+s.Victory.OwnStep == 0 {
		losses = fmt.Sprintf("Losses score nothing: %s has lost %s, and %s %d.", first.Name, prose.Count(p.Losses[0], "step"), second.Name, p.Losses[1])
	}
	items := []string{fmt.Sprintf("Places: %d.", score.Places), losses}
	if bought := lo.Filter(s.Choices, func(c *state.Choice, _ int) bool { return p.Bought(c) }); len(bought) > 0 {
		items = append(items, fmt.Sprintf("Options: %d, for %s.", score.Choices, prose.And(state.ChoiceNames(bought))))
	}
	if score.Awards != 0 {
		items = append(items, fmt.Sprintf("Other awards: %d.", score.Awards))
	}
	var held []string
	for _, prize := range s.Victory.Prizes {
		if p.Holder(prize.At) != first {
			held = append(held, p.Map.Name(prize.At)+" "+strconv.Itoa(prize.Points))
		}
	}
	if len(held) > 0 {
		items = append(items, fmt.Sprintf("Still held by %s: %s.", second.Name, strings.Join(held, ", ")))
	}
	return slices.Concat(compose.Ranked(view.Urgent, compose.Section("Score", view.Block{Text: text})), compose.SectionIfAny("", compose.List(items...)))
}

func forcesSection(p *state.Position, s *state.Side, options rules.Options, own bool) view.Section {
	inPlay := lo.Filter(p.UnitsOf(s), func(u *state.Unit, _ int) bool { return p.At(u) != terrain.Nowhere })
	northFirst := lists.SortedBy(inPlay, func(u *state.Unit) int { return p.Map.Point(p.At(u))[1] })
	title, notes := "Forces of "+s.Name, arrivalNotes(p, s, options)
	if p.Hides(s) {
		title += " in sight"
	} else if own {
		title = "Your forces"
		for _, g := range s.Groups {
			notes = append(notes, UnitAlert(g.Name, g.Units, p.OnMap)...)
		}
	}
	notes = append(notes, UnitAlert("Eliminated", s.Units, func(u *state.Unit) bool { return p.Piece(u).Steps == 0 })...)
	return compose.Section(title, unitTable(p, northFirst), compose.List(notes...))
}

func arrivalNotes(p *state.Position, s *state.Side, options rules.Options) []string {
	const notice = 12 // turns
	due := lo.Filter(s.Units, func(u *state.Unit, _ int) bool {
		return p.Expected(u) && u.Turn <= min(p.Turn+notice, p.Scenario.LastTurn(options)) && (u.NeedsOption == "" || options.On(u.NeedsOption))
	})
	arrival := func(u *state.Unit) string {
		return fmt.Sprintf("Due on turn %d at %s", max(u.Turn, p.Turn), p.Map.Name(u.Entry))
	}
	return GroupUnits(lists.SortedBy(due, func(u *state.Unit) int { return u.Turn }), arrival, "%s: %s.")
}

func unitTable(p *state.Position, units []*state.Unit) view.Block {
	return compose.Table([]string{"Unit", "Place", "Values", "Steps"}, lo.Map(units, func(u *state.Unit, _ int) []string {
		if u.Unknown {
			return []string{u.Title(), p.Map.Label(p.At(u)), "?", "?"}
		}
		steps := fmt.Sprintf("%d of %d", p.Piece(u).Steps, len(u.Values))
		if p.Piece(u).CutOff {
			steps += ", cut off"
		}
		return []string{u.Name, p.Map.Label(p.At(u)), p.Strength(u).String(), steps}
	}))
}

// Gauges measures a position for the graphs.
func Gauges(p *state.Position, options rules.Options) []rules.Gauge {
	var gauges []rules.Gauge
	for _, s := range p.Scenario.Sides {
		if p.Hides(s) {
			continue
		}
		strength := 0
		for _, u := range s.Units {
			if v := p.Printed(u); p.At(u) != terrain.Nowhere {
				strength += v.Attack + v.Defence
			}
		}
		gauges = append(gauges, rules.Gauge{Name: "Strength: attack and defence factors in play", Seat: s.Seat, Value: strength})
	}
	return append(gauges, rules.Gauge{Name: "Victory points", Seat: p.Scenario.Sides[0].Seat, Value: p.Score().Total() + p.PointsForTime(options)})
}
