// Package picture frames a family's maps for a report: close-ups of what matters to a reader,
// of a seat's orders, and of the place of a ruling. A family need not draw, so
// every function takes a nil map, and then gives no picture.
package picture

import (
	"slices"
	"strings"

	"umpire/adjudicator/view"
)

// Orders is the part of a seat's map that its orders on file touch, if any.
func Orders(m *view.Map) view.Block {
	if m == nil {
		return view.Block{}
	}
	if m.Caption, m.Focus = "Your orders on file", activePoints(m); len(m.Focus) == 0 {
		return view.Block{}
	}
	return view.Block{Map: m}
}

// activePoints lists the points of a map at which something happens.
func activePoints(m *view.Map) []view.Point {
	points := slices.Clone(m.Battles)
	for _, arrow := range m.Arrows {
		points = append(points, arrow.Path...)
	}
	return points
}

// FocusOnRuling closes two maps in on where a ruling took place: its moves and
// battles, or else the counters that it changed, or else the zones that its text names.
func FocusOnRuling(text string, before, after *view.Map) {
	if before == nil || after == nil {
		return
	}
	points := activePoints(after)
	if len(points) == 0 {
		points = changedCounters(before, after)
	}
	if len(points) == 0 {
		points = zonesNamed(text, before)
	}
	before.Focus, after.Focus = points, points
}

func changedCounters(before, after *view.Map) (points []view.Point) {
	for _, c := range slices.Concat(before.Counters, after.Counters) {
		if !slices.Contains(before.Counters, c) || !slices.Contains(after.Counters, c) {
			points = append(points, c.At)
		}
	}
	return points
}

// zonesNamed takes the longest names first, so as not to find India in the
// Indian Ocean. "Japan" is taken for the power, which most rulings name.
func zonesNamed(text string, m *view.Map) (centres []view.Point) {
	longestFirst := func(a, b view.Zone) int { return len(b.Name) - len(a.Name) }
	for _, zone := range slices.SortedFunc(slices.Values(m.Chart.Zones), longestFirst) {
		if strings.Contains(text, zone.Name) && !slices.Contains(m.Sides, zone.Name) {
			centres, text = append(centres, zone.Centre), strings.ReplaceAll(text, zone.Name, "")
		}
	}
	return centres
}

// ShareCharts leaves a chart out of each map that has it from the one before,
// since it is most of a notice's size.
func ShareCharts(sections ...view.Section) {
	var last *view.Chart
	for _, s := range sections {
		for i, block := range s.Blocks {
			switch m := block.Map; {
			case m == nil || m.Chart == nil:
			case m.Chart == last:
				shared := *m
				shared.Chart, s.Blocks[i].Map = nil, &shared
			default:
				last = m.Chart
			}
		}
	}
}
