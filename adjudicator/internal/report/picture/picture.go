// Package picture frames a family's maps for a report: close-ups of the fighting,
// of a seat's orders, and of the place of a ruling. A family need not draw, so
// every function takes a nil map, and then gives no picture.
package picture

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	maxCloseUps = 3
	// closeUpSteps is how many hexes or zones a close-up can span, and still be
	// read on a phone.
	closeUpSteps = 5
)

// Set is the maps of one report.
type Set struct {
	CloseUps []view.Block
	Whole    view.Block
}

// Cache holds the maps of one position, by how many recent facts they show.
// Readers with no orders on file share them, and the host encodes each once.
type Cache map[int]Set

// Draw returns the maps of the present position, as one seat sees it.
func (c Cache) Draw(v *game.View, seat rules.SeatContext) Set {
	if len(seat.Orders) > 0 || !v.SeesAllPlay() {
		return newSet(rules.Map(v.Position(), seat))
	}
	set, drawn := c[len(seat.Recent)]
	if !drawn {
		set = newSet(rules.Map(v.Position(), rules.SeatContext{Options: seat.Options, Recent: seat.Recent}))
		c[len(seat.Recent)] = set
	}
	return set
}

func newSet(whole *view.Map) Set {
	blocks := append(closeUps(whole), view.Block{Map: whole})
	ShareCharts(view.Section{Blocks: blocks})
	return Set{CloseUps: blocks[:len(blocks)-1], Whole: blocks[len(blocks)-1]}
}

// closeUps frames the battles on a map, those with the most battles first.
func closeUps(m *view.Map) []view.Block {
	if m == nil {
		return nil
	}
	step := m.Chart.Step
	span := closeUpSteps * step
	if m.Chart.Width <= 2*span && m.Chart.Height <= 2*span {
		return nil // the whole can be read
	}
	var groups [][]view.Point
	for _, p := range m.Battles {
		i := slices.IndexFunc(groups, func(group []view.Point) bool {
			return lo.EveryBy(group, func(q view.Point) bool { return max(p[0]-q[0], q[0]-p[0], p[1]-q[1], q[1]-p[1]) <= span })
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], p)
	}
	slices.SortStableFunc(groups, func(a, b []view.Point) int { return len(b) - len(a) })
	var blocks []view.Block
	for _, group := range groups[:min(len(groups), maxCloseUps)] {
		closeUp := *m
		closeUp.Focus, closeUp.Caption = nil, "A close-up of the fighting"
		for _, p := range group { // with the names and the neighbours round each battle
			closeUp.Focus = append(closeUp.Focus, view.Point{p[0] - step, p[1] - step}, view.Point{p[0] + step/2, p[1]})
		}
		blocks = append(blocks, view.Block{Map: &closeUp})
	}
	return blocks
}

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
