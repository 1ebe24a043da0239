package board

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

func (l *loader) drawLine(kind string, points []view.Point) {
	l.board.chart.Lines = append(l.board.chart.Lines, view.Line{Kind: kind, Points: points})
}

func (l *loader) readAnchors(anchors map[string]pointAt) {
	l.anchors = map[Hex]view.Point{}
	for _, number := range slices.Sorted(maps.Keys(anchors)) {
		at := anchors[number]
		if h, ok := l.readLandHex(at.Line, number); ok {
			l.anchors[h] = l.readPoint(at.Line, at.Value)
		}
	}
}

// anchor is where a hex's town and roads are drawn. On the coast, the centre
// of a hex can be under water.
func (l *loader) anchor(h Hex) view.Point {
	if at, ok := l.anchors[h]; ok {
		return at
	}
	return h.Centre()
}

func (l *loader) readScenery(m *mapFile) {
	for _, h := range l.board.hexes {
		corners := h.Corners()
		l.board.chart.Areas = append(l.board.chart.Areas, view.Area{Name: h.String(), Kind: l.board.Terrain(h), Outline: corners[:]})
	}
	for _, town := range l.board.towns {
		kind := "town"
		if town.Port != nil {
			kind = "port"
		}
		l.board.chart.Places = append(l.board.chart.Places, view.Place{Name: town.Name, Kind: kind, At: l.anchor(town.Hex)})
	}
	for _, e := range m.OffMap {
		l.board.offMap = append(l.board.offMap, OffMap{Name: e.Name.Value, At: l.readPlace(e, "box")})
	}
	for _, e := range m.Seas {
		l.readPlace(e, "sea")
	}
	for _, e := range m.Regions {
		l.readPlace(e, "region")
	}
	for _, ring := range m.Coast {
		l.readCoastline(ring)
	}
}

func (l *loader) readPlace(e placeEntry, kind string) view.Point {
	if e.Name.Value == "" {
		l.errors.Addf(e.At.Line, "this place needs a name")
	}
	at := l.readPoint(cmp.Or(e.At.Line, e.Name.Line), e.At.Value)
	l.board.chart.Places = append(l.board.chart.Places, view.Place{Name: e.Name.Value, Kind: kind, At: at})
	return at
}

func (l *loader) readCoastline(text textAt) {
	var ring []view.Point
	for pair := range strings.FieldsSeq(text.Value) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.Atoi(first)
		y, errY := strconv.Atoi(second)
		if errX != nil || errY != nil {
			l.errors.Addf(text.Line, "in the coastline that starts here, %s is not a point such as 120,45", prose.Quote(pair))
			return
		}
		ring = append(ring, l.readPoint(text.Line, []int{x, y}))
	}
	if len(ring) < 3 {
		l.errors.Addf(text.Line, "a coastline needs at least three points")
	}
	l.board.chart.Land = append(l.board.chart.Land, ring)
}

func (l *loader) readPoint(line int, xy []int) view.Point {
	if len(xy) != 2 {
		l.errors.Addf(line, "expected a point, such as [120, 45]")
		return view.Point{}
	}
	if xy[0] < 0 || xy[0] > l.board.chart.Width || xy[1] < 0 || xy[1] > l.board.chart.Height {
		l.errors.Addf(line, "the point %d,%d is outside the chart, which runs from 0,0 to %d,%d", xy[0], xy[1], l.board.chart.Width, l.board.chart.Height)
	}
	return view.Point(xy)
}
