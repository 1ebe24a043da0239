package atlas

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

// Bounds that keep a map within what can be drawn.
const (
	largestChart = 100_000
	mostPoints   = 150_000
)

type chartEntry struct {
	Width  yamlfile.At[int] `yaml:"width"`
	Height yamlfile.At[int] `yaml:"height"`
	Step   yamlfile.At[int] `yaml:"step"`
	Wraps  bool             `yaml:"wraps"`
}

// wasteEntry is land that is drawn, but is no zone.
type wasteEntry struct {
	Name    text   `yaml:"name"`
	Centre  text   `yaml:"centre"`
	Outline []text `yaml:"outline"`
}

func (l *loader) readChart(e chartEntry) {
	for _, size := range []yamlfile.At[int]{e.Width, e.Height, e.Step} {
		if size.Value < 1 || size.Value > largestChart {
			l.fail(max(size.Line, e.Width.Line), "\"chart\" needs a width, a height and a step, each from 1 to %d", largestChart)
			return
		}
	}
	l.chart = view.Chart{Width: e.Width.Value, Height: e.Height.Value, Step: e.Step.Value, Wraps: e.Wraps}
}

// readShape reports whether the zone has a centre.
func (l *loader) readShape(zone *view.Zone, e zoneEntry) (ok bool) {
	if len(e.Outline) == 0 {
		l.fail(e.Name.Line, "%s needs an outline", zone.Name)
	}
	for _, ring := range e.Outline {
		zone.Rings = append(zone.Rings, l.readPoints(ring, 3))
	}
	zone.Centre, ok = l.readCentre(e.Name, e.Centre)
	return ok
}

func (l *loader) readWastes(entries []wasteEntry) {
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
			l.fail(c.Line, "the colour of %s needs six hexadecimal digits, such as \"af2828\"", prose.Quote(power))
		}
		l.colours.Add(colours[power].Value, power)
	}
}

// link draws a line from each boxed zone to its neighbours, since it has no
// border to show them by.
func (l *loader) link(entries []zoneEntry) {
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
		l.fail(max(name.Line, centre.Line), "%s needs a centre, which is one point such as 120,45", name.Value)
		return view.Point{}, false
	}
	points := l.readPoints(centre, 1)
	if points == nil {
		return view.Point{}, false
	}
	if x := points[0][0]; x < 0 || x > l.chart.Width {
		l.fail(centre.Line, "the centre of %s is off the chart", name.Value)
	}
	return points[0], true
}

// readPoint takes a point given outright, as 120,45, or as a step from the one
// before, as +3-2, which halves the size of a coast.
func readPoint(word string) (x, y int, step, ok bool) {
	x, first, rest := readNumber(word)
	rest, outright := strings.CutPrefix(rest, ",")
	y, second, rest := readNumber(rest)
	if outright {
		ok = first != '+' && second != '+'
	} else {
		ok = first != unsigned && second != unsigned
	}
	return x, y, !outright, ok && first != 0 && second != 0 && rest == ""
}

const unsigned = ' '

// readNumber reads off the front of a text. The sign is 0 if no number is there.
func readNumber(text string) (n int, sign byte, rest string) {
	const mostDigits = 6
	if sign = unsigned; text != "" && (text[0] == '+' || text[0] == '-') {
		sign, text = text[0], text[1:]
	}
	digits := 0
	for ; digits < min(len(text), mostDigits) && text[digits]-'0' <= 9; digits++ {
		n = 10*n + int(text[digits]-'0')
	}
	if digits == 0 {
		return 0, 0, text
	}
	return lists.Either(sign == '-', -n, n), sign, text[digits:]
}

func (l *loader) readPoints(t text, least int) []view.Point {
	overhang := 0
	if l.chart.Wraps {
		overhang = l.chart.Width
	}
	points := make([]view.Point, 0, strings.Count(t.Value, " ")+1)
	for word := range strings.FieldsSeq(t.Value) {
		x, y, step, ok := readPoint(word)
		if !ok || step && len(points) == 0 {
			l.fail(t.Line, "%s is no point: write x,y such as 120,45 or, after the first, a step such as +3-2", prose.Quote(word))
			return nil
		}
		if step {
			last := points[len(points)-1]
			x, y = last[0]+x, last[1]+y
		}
		if x < -overhang || x > l.chart.Width+overhang || y < 0 || y > l.chart.Height {
			l.fail(t.Line, "the point %d,%d is off the chart, which is %d by %d", x, y, l.chart.Width, l.chart.Height)
			return nil
		}
		if l.points++; l.points == mostPoints+1 {
			l.fail(t.Line, "the map has more than %d points: simplify its outlines", mostPoints)
		}
		points = append(points, view.Point{x, y})
	}
	if len(points) < least {
		l.fail(t.Line, "this needs at least %d points", least)
		return nil
	}
	return points
}
