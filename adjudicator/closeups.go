package adjudicator

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	mostCloseUps = 3
	// closeUpSteps is how many hexes or zones a close-up can span, and still be
	// read on a phone.
	closeUpSteps = 5
)

// closeUps frames the battles on a map, the thickest first.
func closeUps(m *view.Map) []view.Block {
	if span := closeUpSteps * m.Chart.Step; m.Chart.Width <= 2*span && m.Chart.Height <= 2*span {
		return nil // the whole can be read
	}
	var groups [][]view.Point
	for _, p := range m.Battles {
		i := slices.IndexFunc(groups, func(group []view.Point) bool {
			return !slices.ContainsFunc(group, func(q view.Point) bool {
				return max(p[0]-q[0], q[0]-p[0], p[1]-q[1], q[1]-p[1]) > closeUpSteps*m.Chart.Step
			})
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], p)
	}
	slices.SortStableFunc(groups, func(a, b []view.Point) int { return len(b) - len(a) })
	var blocks []view.Block
	for _, group := range groups[:min(len(groups), mostCloseUps)] {
		closeUp := *m
		closeUp.Focus, closeUp.Caption = nil, "A close-up of the fighting"
		for _, p := range group { // with the names and the neighbours round each battle
			closeUp.Focus = append(closeUp.Focus, view.Point{p[0] - m.Chart.Step, p[1] - m.Chart.Step}, view.Point{p[0] + m.Chart.Step/2, p[1]})
		}
		blocks = append(blocks, view.Block{Map: &closeUp})
	}
	return blocks
}

// gallery has the pictures of one position, by how many recent facts they show.
// Readers with no orders on file share them, and the host encodes each once.
type gallery map[int][]view.Block

// of returns a reader's close-ups, and last the whole map.
func (drawn gallery) of(position rules.Position, b rules.SeatContext) []view.Block {
	draw := func(b rules.SeatContext) []view.Block {
		whole := rules.Map(position, b)
		pictures := append(closeUps(whole), view.Block{Map: whole})
		shareCharts(view.Section{Blocks: pictures})
		return pictures
	}
	if len(b.Orders) > 0 {
		return draw(b)
	}
	if drawn[len(b.Recent)] == nil {
		drawn[len(b.Recent)] = draw(rules.SeatContext{Options: b.Options, Recent: b.Recent})
	}
	return drawn[len(b.Recent)]
}

// ordersDrawn is the part of the map that a seat's orders on file touch.
func ordersDrawn(m *view.Map) view.Block {
	if m.Caption, m.Focus = "Your orders on file", action(m); len(m.Focus) == 0 {
		return view.Block{}
	}
	return view.Block{Map: m}
}

// action lists the points of a map at which something happens.
func action(m *view.Map) []view.Point {
	points := slices.Clone(m.Battles)
	for _, arrow := range m.Arrows {
		points = append(points, arrow.Path...)
	}
	return points
}

// scene is where a ruling took place: its moves and battles, or else the counters
// that it changed, or else the zones that its words name.
func scene(words string, before, after *view.Map) []view.Point {
	points := action(after)
	if len(points) > 0 {
		return points
	}
	for _, c := range slices.Concat(before.Counters, after.Counters) {
		if !slices.Contains(before.Counters, c) || !slices.Contains(after.Counters, c) {
			points = append(points, c.At)
		}
	}
	if len(points) > 0 {
		return points
	}
	return zonesNamed(words, before)
}

// zonesNamed takes the longest names first, so as not to find India in the
// Indian Ocean. "Japan" is taken for the power, which most rulings name.
func zonesNamed(words string, m *view.Map) (centres []view.Point) {
	longestFirst := func(a, b view.Zone) int { return len(b.Name) - len(a.Name) }
	for _, zone := range slices.SortedFunc(slices.Values(m.Chart.Zones), longestFirst) {
		if strings.Contains(words, zone.Name) && !slices.Contains(m.Sides, zone.Name) {
			centres, words = append(centres, zone.Centre), strings.ReplaceAll(words, zone.Name, "")
		}
	}
	return centres
}

// shareCharts leaves a chart out of each map that has it from the one before,
// since it is most of a notice's size.
func shareCharts(sections ...view.Section) {
	var last *view.Chart
	for _, s := range sections {
		for i, block := range s.Blocks {
			if m := block.Map; m != nil && m.Chart != nil && m.Chart == last {
				shared := *m
				shared.Chart, s.Blocks[i].Map = nil, &shared
			} else if m != nil && m.Chart != nil {
				last = m.Chart
			}
		}
	}
}
