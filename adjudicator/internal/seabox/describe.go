package seabox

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
	sea := view.Section{Title: "At sea", Blocks: []view.Block{{Text: "A star marks a face-down unit. A carrier's planes follow it in brackets. The weather is fair unless it is given."}}}
	var empty, bare []string
	for _, area := range p.areas {
		sky := lists.Either(p.weather[area.id].bad(), " ("+p.weather[area.id].String()+")", "")
		switch {
		case len(p.counters(p.sides[0], area))+len(p.counters(p.sides[1], area)) > 0:
			sea.Blocks = append(sea.Blocks, p.describeArea(area)...)
		case p.convoys[area.id] > 0:
			bare = append(bare, fmt.Sprintf("%s %d%s", area.name, p.convoys[area.id], sky))
		default:
			empty = append(empty, area.name+sky)
		}
	}
	if bare != nil {
		sea.Blocks = append(sea.Blocks, view.Block{Text: "Convoy points alone, with no escort: " + prose.And(bare) + "."})
	}
	if empty != nil {
		sea.Blocks = append(sea.Blocks, view.Block{Text: "Empty: " + prose.And(empty) + "."})
	}
	sections := []view.Section{p.describeTrade(b.Options), sea}
	for _, s := range lists.Rising(p.sides[:], func(s *side) int { return lists.Either(s.seat == b.Seat, 0, 1) }) {
		sections = append(sections, p.describeHome(s, b.Options))
	}
	return sections
}

func (p *position) describeTrade(options rules.Options) view.Section {
	quota, left := p.quota(options), options.Int(lastTurnOption)-p.turn+1
	text := fmt.Sprintf("%s has delivered %d of the %d that it needs.", prose.Capitalise(p.sides[0].name), p.delivered, quota)
	if p.outcome(options) != nil {
		return view.Section{Title: "Deliveries", Blocks: []view.Block{{Text: text}}}
	}
	flow := p.flow()
	text += fmt.Sprintf(" With %s to go, that takes %d a turn. As the convoys lie now, this turn would bring %d.",
		prose.Count(left, "turn"), (quota-p.delivered+left-1)/left, lists.Sum(flow, func(n int) int { return n }))
	var items []string
	for i, c := range p.chains {
		items = append(items, fmt.Sprintf("%s%s, %d of %d: %s.", c.name, lists.Either(c.oil && options.On(oilOption), " (oil)", ""), flow[i], c.most,
			strings.Join(lists.Each(c.areas, func(area *place) string { return area.name + " " + strconv.Itoa(p.tonnage(area)) }), ", ")))
	}
	return view.Section{Title: "Deliveries", Blocks: []view.Block{{Text: text}, {List: items}}}
}

// muster lists units with their marks.
func (p *position) muster(units []*unit) string {
	return strings.Join(lists.Each(units, func(u *unit) string {
		pc, planes := p.of(u), p.muster(p.aboard(u))
		return u.name + lists.Either(pc.damaged, " (damaged)", lists.Either(pc.down, "*", "")) + lists.Either(planes == "", "", " ["+planes+"]")
	}), ", ")
}

// describeArea gives a heading and, unless the area is empty, its boxes.
func (p *position) describeArea(area *place) []view.Block {
	var items []string
	for box := topBox; box >= 0; box-- {
		for _, s := range p.sides {
			if units := p.inBox(s, area, box); len(units) > 0 {
				items = append(items, fmt.Sprintf("Box %d, %s: %s", box, s.title, p.muster(units)))
			}
		}
	}
	for _, s := range p.sides {
		guards, points := p.muster(p.inBox(s, area, convoyBox)), p.convoysOf(s, area)
		if points > 0 {
			items = append(items, "Box 0, "+convoyPoints(points)+lists.Either(guards == "", ", no escort", ", escorted by "+guards))
		} else if guards != "" {
			items = append(items, fmt.Sprintf("Box 0, %s escorts with no convoys: %s", s.title, guards))
		}
	}
	blocks := []view.Block{{Text: fmt.Sprintf("%s (%s)", area.name, p.weather[area.id])}}
	return lists.Either(items == nil, blocks, append(blocks, view.Block{List: items}))
}

func (p *position) describePort(port *place) string {
	points, resting := p.convoys[port.id], p.resting[port.id]
	contents := prose.Join(", ", lists.Either(points > 0, convoyPoints(points), ""), lists.Either(resting > 0, convoyPoints(resting)+" resting", ""))
	if s := p.owner(port); s != nil {
		contents = prose.Join(", ", contents, p.muster(p.counters(s, port)))
	}
	return lists.Either(contents == "", "", port.name+": "+contents)
}

func (p *position) describeHome(s *side, options rules.Options) view.Section {
	const notice = 2 // turns
	text := fmt.Sprintf("%s to spend%s.", prose.Count(p.points[s.id], "point"), lists.Either(options.On(oilOption), fmt.Sprintf(", and %d fuel", p.fuel[s.id]), ""))
	if soon := lists.Only(s.units, func(u *unit) bool { return p.of(u).due > 0 && p.of(u).due <= p.turn+notice }); len(soon) > 0 {
		text += " Coming: " + prose.And(lists.Each(lists.Rising(soon, func(u *unit) int { return p.of(u).due }), func(u *unit) string { return fmt.Sprintf("%s in turn %d", u.name, p.of(u).due) })) + "."
	}
	if lost := lists.Only(s.units, func(u *unit) bool { return p.of(u).lost }); len(lost) > 0 {
		text += " Lost: " + roster(lost) + "."
	}
	blocks := []view.Block{{Text: text}}
	if ports := slices.DeleteFunc(lists.Each(p.portsOf(s), p.describePort), func(line string) bool { return line == "" }); len(ports) > 0 {
		blocks = append(blocks, view.Block{List: ports})
	}
	return view.Section{Title: "In port: " + s.title, Blocks: blocks}
}
