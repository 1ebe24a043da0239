package board

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// hexside is the side between two adjacent hexes.
type hexside struct{ a, b Hex }

// facing is the index of b in a.Around(), or -1 if they are not adjacent.
func (s hexside) facing() int {
	around := s.a.Around()
	return slices.Index(around[:], s.b)
}

func (s hexside) ends() []view.Point {
	corners, i := s.a.Corners(), s.facing()
	return []view.Point{corners[i], corners[(i+1)%len(corners)]}
}

func (l *loader) readSides(m *mapFile) {
	l.link(m.SeaSides)
	for _, river := range m.Rivers {
		l.readCourse(river.Sides, River, "river")
	}
	l.readCourse(m.Straits, Strait, "strait")
	for _, border := range m.Borders {
		l.readCourse(border.Sides, 0, "border")
	}
	for _, road := range m.Roads {
		l.readRoute(road, Road, "road")
	}
	for _, railway := range m.Railways {
		l.readRoute(railway, Railway, "railway")
	}
}

// link makes neighbours of all adjacent land hexes that the sea does not part.
func (l *loader) link(seaSides []word) {
	parted := map[hexside]bool{}
	for _, text := range seaSides {
		if s, ok := l.hexside(text); ok {
			parted[s], parted[hexside{s.b, s.a}] = true, true
			l.draw("sea side", s.ends())
		}
	}
	for _, h := range l.hexes {
		c := &l.cells[h]
		for _, next := range h.Around() {
			if l.Has(next) && !parted[hexside{h, next}] {
				c.neighbours = append(c.neighbours, next)
			}
		}
		// A caller's append must not write into a board that games share.
		c.neighbours = slices.Clip(c.neighbours)
	}
}

func (l *loader) readCourse(sides []word, feature Side, kind string) {
	for _, text := range sides {
		if s, ok := l.hexside(text); ok {
			l.mark(text.Line, s, feature, kind)
			l.draw(kind, s.ends())
		}
	}
}

func (l *loader) readRoute(route routeEntry, feature Side, kind string) {
	if len(route.Hexes) < 2 {
		l.failf(route.Name.Line, "the %s %s needs at least two hexes", kind, prose.Quote(route.Name.Value))
		return
	}
	var points []view.Point
	var last Hex
	for _, text := range route.Hexes {
		h, ok := l.landHex(text.Line, text.Value)
		if s := (hexside{last, h}); ok && last != 0 && l.adjacent(text.Line, s) {
			l.mark(text.Line, s, feature, kind)
		}
		last, points = h, append(points, l.anchor(h))
	}
	l.draw(kind, points)
}

func (l *loader) mark(line int, s hexside, feature Side, kind string) {
	a, b := &l.cells[s.a], &l.cells[s.b]
	i := slices.Index(a.neighbours, s.b)
	if i < 0 {
		l.failf(line, "the sea parts %s and %s, so no %s can be there; move the side from sea-sides to straits", s.a, s.b, kind)
		return
	}
	a.sides[i] |= feature
	b.sides[slices.Index(b.neighbours, s.a)] |= feature
}

func (l *loader) hexside(text word) (hexside, bool) {
	first, second, found := strings.Cut(text.Value, "-")
	if !found {
		l.failf(text.Line, "%s is not a hexside, such as 0403-0404", prose.Quote(text.Value))
		return hexside{}, false
	}
	a, okA := l.landHex(text.Line, first)
	b, okB := l.landHex(text.Line, second)
	s := hexside{a, b}
	return s, okA && okB && l.adjacent(text.Line, s)
}

func (l *loader) adjacent(line int, s hexside) bool {
	if s.facing() < 0 {
		l.failf(line, "hexes %s and %s are not next to each other", s.a, s.b)
		return false
	}
	return true
}
