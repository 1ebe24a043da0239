// Package present shows a sea-box game to its players: the position in words,
// the order form, the map, answers to questions, graphs and the scenario's
// tables. It changes nothing.
package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// Describe lays out the position, with the reader's own ports before the enemy's.
func Describe(p *state.Position, c rules.SeatContext) []view.Section {
	first := cmp.Or(p.Scenario.Seated(c.Seat), p.Scenario.Sides[0])
	sections := append(compose.Ranked(view.Urgent, describeDeliveries(p, c.Options)), describeSea(p))
	for _, s := range []*state.Side{first, first.Enemy} {
		if p.Hides(s) {
			sections = append(sections, describeLastSeen(p, s)...)
		} else {
			sections = append(sections, describePorts(p, s, c.Options))
		}
	}
	return sections
}

func describeDeliveries(p *state.Position, options rules.Options) view.Section {
	quota, left := p.Scenario.Quota(options), p.TurnsLeft(options)
	text := fmt.Sprintf("%s has delivered %d of the %d that it needs.", prose.Capitalise(p.Scenario.ConvoySide().Name), p.Delivered, quota)
	if p.Outcome(options) != nil {
		return compose.Section("Deliveries", view.Block{Text: text})
	}
	text += fmt.Sprintf(" With %s to go, that takes %d a turn.", prose.Count(left, "turn"), (quota-p.Delivered+left-1)/left)
	if p.Hides(p.Scenario.ConvoySide()) {
		return compose.Section("Deliveries", view.Block{Text: text}, compose.List(lo.Map(p.Scenario.Chains, func(c state.Chain, _ int) string {
			return fmt.Sprintf("%s, up to %d: %s.", c.Name, c.Limit, strings.Join(state.PlaceNames(c.Areas), ", "))
		})...))
	}
	cargoes := p.Cargoes()
	text += fmt.Sprintf(" As the convoys lie now, this turn would bring %d.", lo.Sum(cargoes))
	var items []string
	for i, c := range p.Scenario.Chains {
		name := c.Name
		if c.Oil && options.On(state.OilOption) {
			name += " (oil)"
		}
		areas := lo.Map(c.Areas, func(area *state.Place, _ int) string { return area.Name + " " + strconv.Itoa(p.Tonnage(area)) })
		items = append(items, fmt.Sprintf("%s, %d of %d: %s.", name, cargoes[i], c.Limit, strings.Join(areas, ", ")))
	}
	return compose.Section("Deliveries", view.Block{Text: text}, compose.List(items...))
}

func describeSea(p *state.Position) view.Section {
	blocks := []view.Block{{Text: "A star marks a face-down unit. A carrier's planes follow it in brackets. The weather is fair unless it is given."}}
	var empty, unescorted []string
	for _, area := range p.Scenario.Areas {
		weather := ""
		if w := p.Weather[area.ID]; w.Bad() {
			weather = " (" + w.String() + ")"
		}
		switch {
		case slices.ContainsFunc(p.Shown(), func(s *state.Side) bool { return len(p.Counters(s, area)) > 0 }):
			blocks = append(blocks, describeArea(p, area)...)
		case p.Convoys[area.ID] > 0 && !p.Hides(p.Scenario.ConvoySide()):
			unescorted = append(unescorted, fmt.Sprintf("%s %d%s", area.Name, p.Convoys[area.ID], weather))
		default:
			empty = append(empty, area.Name+weather)
		}
	}
	if len(unescorted) > 0 {
		blocks = append(blocks, compose.Text("Convoy points alone, with no escort: %s.", prose.And(unescorted)))
	}
	if len(empty) > 0 {
		blocks = append(blocks, compose.Text("%s: %s.", [...]string{"The areas", "Nothing of yours", "Empty"}[len(p.Shown())], prose.And(empty)))
	}
	return view.Section{Title: "At sea", Blocks: blocks}
}

// describeArea gives a heading and what the boxes hold, less what fog hides.
func describeArea(p *state.Position, area *state.Place) []view.Block {
	var items []string
	for box := state.TopBox; box >= 0; box-- {
		for _, s := range p.Shown() {
			if units := p.InBox(s, area, box); len(units) > 0 {
				items = append(items, fmt.Sprintf("Box %d, %s: %s", box, s.Title, listUnits(p, units)))
			}
		}
	}
	for _, s := range p.Shown() {
		switch escorts, points := listUnits(p, p.InBox(s, area, state.ConvoyBox)), p.ConvoysOf(s, area); {
		case points > 0 && escorts != "":
			items = append(items, "Box 0, "+state.ConvoyPoints(points)+", escorted by "+escorts)
		case points > 0:
			items = append(items, "Box 0, "+state.ConvoyPoints(points)+", no escort")
		case escorts != "":
			items = append(items, fmt.Sprintf("Box 0, %s escorts with no convoys: %s", s.Title, escorts))
		}
	}
	blocks := []view.Block{compose.Text("%s (%s)", area.Name, p.Weather[area.ID])}
	if len(items) > 0 {
		blocks = append(blocks, compose.List(items...))
	}
	return blocks
}

// listUnits names units with their marks: "Hood*, Argus [825 Squadron]".
func listUnits(p *state.Position, units []*state.Unit) string {
	return strings.Join(lo.Map(units, func(u *state.Unit, _ int) string {
		text := u.Name
		if pc := p.Piece(u); pc.Damaged {
			text += " (damaged)"
		} else if pc.FaceDown {
			text += "*"
		}
		if planes := p.Aboard(u); len(planes) > 0 {
			text += " [" + listUnits(p, planes) + "]"
		}
		return text
	}), ", ")
}

// describePort is empty for an empty port.
func describePort(p *state.Position, port *state.Place) string {
	var contents []string
	if points := p.Convoys[port.ID]; points > 0 {
		contents = append(contents, state.ConvoyPoints(points))
	}
	if points := p.Resting[port.ID]; points > 0 {
		contents = append(contents, state.ConvoyPoints(points)+" resting")
	}
	if s := p.Owner(port); s != nil {
		contents = append(contents, listUnits(p, p.Counters(s, port)))
	}
	if text := prose.Join(", ", contents...); text != "" {
		return port.Name + ": " + text
	}
	return ""
}

// describePorts gives a side's stocks, its units off the map, and its ports.
func describePorts(p *state.Position, s *state.Side, options rules.Options) view.Section {
	const noticeTurns = 2
	text := prose.Count(p.Points[s.ID], "point") + " to spend"
	if options.On(state.OilOption) {
		text += fmt.Sprintf(", and %d fuel", p.Fuel[s.ID])
	}
	text += "."
	due := func(u *state.Unit) int { return p.Piece(u).Due }
	if soon := state.Select(s.Units, func(u *state.Unit) bool { return due(u) > 0 && due(u) <= p.Turn+noticeTurns }); len(soon) > 0 {
		arrivals := lo.Map(lists.SortedBy(soon, due), func(u *state.Unit, _ int) string { return fmt.Sprintf("%s in turn %d", u.Name, due(u)) })
		text += " Coming: " + prose.And(arrivals) + "."
	}
	if lost := state.Select(s.Units, func(u *state.Unit) bool { return p.Piece(u).Lost }); len(lost) > 0 {
		text += " Lost: " + state.Roster(lost) + "."
	}
	ports := lo.Compact(lo.Map(p.PortsOf(s), func(port *state.Place, _ int) string { return describePort(p, port) }))
	return compose.Section("In port: "+s.Title, view.Block{Text: text}, compose.List(ports...))
}

// Gauges measures the position for the graphs.
func Gauges(p *state.Position) []rules.Gauge {
	gauges := []rules.Gauge{{Name: "Deliveries so far", Seat: p.Scenario.ConvoySide().Seat, Value: p.Delivered}}
	for _, s := range p.Shown() {
		if s.RunsConvoys() {
			gauges = append(gauges, rules.Gauge{Name: "Convoy points afloat", Seat: s.Seat, Value: lo.Sum(p.Convoys) + lo.Sum(p.Resting)})
		}
		inPlay := state.Select(s.Units, func(u *state.Unit) bool { return p.Piece(u).At != nil })
		gauges = append(gauges, rules.Gauge{Name: "Strength: the factors of all units in play", Seat: s.Seat, Value: lo.SumBy(inPlay, (*state.Unit).Strength)})
	}
	return gauges
}
