package web

import (
	"slices"
	"strings"

	"umpire/adjudicator/view"
)

// closeIn frames a ruling's maps on the counters that it changed, or else on the
// zones that it names. They come framed only if it draws an arrow or a battle.
func closeIn(report view.Report) {
	var maps []*view.Map
	var text string
	for _, section := range report.Sections {
		for _, block := range section.Blocks {
			if block.Map != nil {
				maps = append(maps, block.Map)
			} else if len(block.Rulings) > 0 {
				text = block.Rulings[0].Text
			}
		}
	}
	if len(maps) == 0 || len(maps[0].Focus) > 0 {
		return
	}
	before, after := maps[0], maps[len(maps)-1]
	var points []view.Point
	for _, c := range slices.Concat(before.Counters, after.Counters) {
		if !slices.Contains(before.Counters, c) || !slices.Contains(after.Counters, c) {
			points = append(points, c.At)
		}
	}
	if points == nil {
		points = zonesNamed(text, before)
	}
	before.Focus, after.Focus = points, points
}

// zonesNamed takes the longest names first, so as not to find India in the
// Indian Ocean. "Japan" is taken for the power, which most rulings name.
func zonesNamed(text string, m *view.Map) []view.Point {
	var centres []view.Point
	longestFirst := func(a, b view.Zone) int { return len(b.Name) - len(a.Name) }
	for _, zone := range slices.SortedFunc(slices.Values(m.Chart.Zones), longestFirst) {
		if strings.Contains(text, zone.Name) && !slices.Contains(m.Sides, zone.Name) {
			centres, text = append(centres, zone.Centre), strings.ReplaceAll(text, zone.Name, "")
		}
	}
	return centres
}
