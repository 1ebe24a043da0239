package atlas

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

// Bounds that keep a map within what can be drawn.
const (
	maxChartSize = 100_000
	maxPoints    = 150_000
)

func (l *loader) readChart(e ChartEntry) {
	for _, size := range []yamlfile.At[int]{e.Width, e.Height, e.Step} {
		if size.Value < 1 || size.Value > maxChartSize {
			l.errs.Addf(max(size.Line, e.Width.Line), "\"chart\" needs a width, a height and a step, each from 1 to %d", maxChartSize)
			return
		}
	}
	l.chart = view.Chart{Width: e.Width.Value, Height: e.Height.Value, Step: e.Step.Value, Wraps: e.Wraps}
}

// readShape reports whether the zone has a centre.
func (l *loader) readShape(zone *view.Zone, e ZoneEntry) (ok bool) {
	if len(e.Outline) == 0 {
		l.errs.Addf(e.Name.Line, "%s needs an outline", zone.Name)
	}
	for _, ring := range e.Outline {
		zone.Rings = append(zone.Rings, l.readPoints(ring, 3))
	}
	zone.Centre, ok = l.readCentre(e.Name, e.Centre)
	return ok
}

func (l *loader) readWastes(entries []WasteEntry) {
	for _, e := range entries {
		for _, ring := range e.Outline {
			l.chart.Land = append(l.chart.Land, l.readPoints(ring, 3))
		}
		if e.Name.Value != "" {
			at, _ := l.readCentre(e.Name, e.Centre)
			l.chart.Places = append(l.chart.Places, view.Place{Name: e.Name.Value, Kind: "region", At: at})
		}
	}
}

var colourForm = regexp.MustCompile(`^[0-9a-fA-F]{6}$`)

func (l *loader) readColours(colours map[string]text) {
	for _, power := range slices.Sorted(maps.Keys(colours)) {
		if c := colours[power]; !colourForm.MatchString(c.Value) {
			l.errs.Addf(c.Line, "the colour of %s needs six hexadecimal digits, such as \"af2828\"", prose.Quote(power))
		}
		l.colours.Add(colours[power].Value, power)
	}
}

// linkBoxedZones draws a line from each boxed zone to its neighbours, since it has no
// border to show them by.
func (l *loader) linkBoxedZones(entries []ZoneEntry) {
	for z, e := range entries {
		for _, n := range l.neighbours[z] {
			if e.Boxed && (int(n) > z || !entries[n].Boxed) {
				l.chart.Lines = append(l.chart.Lines, view.Line{Kind: "link", Points: []view.Point{l.Centre(Zone(z)), l.Centre(n)}})
			}
		}
	}
}

func (l *loader) readCentre(name, centre text) (view.Point, bool) {
	if len(strings.Fields(centre.Value)) != 1 {
		l.errs.Addf(max(name.Line, centre.Line), "%s needs a centre, which is one point such as 120,45", name.Value)
		return view.Point{}, false
	}
	points := l.readPoints(centre, 1)
	if points == nil {
		return view.Point{}, false
	}
	if x := points[0][0]; x < 0 || x > l.chart.Width {
		l.errs.Addf(centre.Line, "the centre of %s is off the chart", name.Value)
	}
	return points[0], true
}

func (l *loader) readPoints(t text, minPoints int) []view.Point {
	overhang := 0
	if l.chart.Wraps {
		overhang = l.chart.Width
	}
	points := make([]view.Point, 0, strings.Count(t.Value, " ")+1)
	for word := range strings.FieldsSeq(t.Value) {
		x, y, step, ok := readPoint(word)
		if !ok || step && len(points) == 0 {
			l.errs.Addf(t.Line, "%s is no point: write x,y such as 120,45 or, after the first, a step such as +3-2", prose.Quote(word))
			return nil
		}
		if step {
			last := points[len(points)-1]
			x, y = last[0]+x, last[1]+y
		}
		if x < -overhang || x > l.chart.Width+overhang || y < 0 || y > l.chart.Height {
			l.errs.Addf(t.Line, "the point %d,%d is off the chart, which is %d by %d", x, y, l.chart.Width, l.chart.Height)
			return nil
		}
		if l.points++; l.points == maxPoints+1 {
			l.errs.Addf(t.Line, "the map has more than %d points: simplify its outlines", maxPoints)
		}
		points = append(points, view.Point{x, y})
	}
	if len(points) < minPoints {
		l.errs.Addf(t.Line, "this needs at least %d points", minPoints)
		return nil
	}
	return points
}
