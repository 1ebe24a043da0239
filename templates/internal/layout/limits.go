package layout

import (
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator/view"
)

func checkLimits(m *view.Map) error {
	c := m.Chart
	if c == nil {
		return errors.New("it has no chart")
	}
	if min(c.Width, c.Height, c.Step) < 1 || max(c.Width, c.Height, c.Step) > maxChartSide {
		return fmt.Errorf("its chart's width, height and step (%d, %d, %d) must be from 1 to %d", c.Width, c.Height, c.Step, maxChartSide)
	}
	points := len(m.Focus) + len(m.Shaded) + len(m.InSight) + len(c.Land) + len(c.Lines) + len(m.Lines)
	for _, ring := range c.Land {
		points += len(ring)
	}
	for _, area := range c.Areas {
		points += len(area.Outline)
	}
	for _, line := range slices.Concat(c.Lines, m.Lines) {
		points += len(line.Points)
	}
	for _, arrow := range m.Arrows {
		points += len(arrow.Path)
	}
	for _, lane := range m.Lanes {
		points += len(lane.Path)
	}
	for _, zone := range c.Zones {
		for _, ring := range zone.Rings {
			points += max(len(ring), 1)
		}
	}
	marks := max(len(c.Places), len(c.Zones), len(m.Counters), len(m.Arrows), len(m.Battles), len(m.Holdings), len(m.Badges), len(m.Lanes))
	if len(c.Areas) > maxAreas || points > maxPoints || marks > maxMarks {
		return fmt.Errorf("it has more than %d areas, %d points, or %d marks of one kind", maxAreas, maxPoints, maxMarks)
	}
	return nil
}

// Bounds on a map, each far beyond a real one.
const (
	maxChartSide = 1 << 20
	maxAreas     = 10_000
	maxMarks     = 2_000
	maxPoints    = 200_000
)
