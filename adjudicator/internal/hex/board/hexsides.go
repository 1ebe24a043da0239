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
	l.linkNeighbours(m.SeaSides)
	for _, river := range m.Rivers {
		l.readHexsides(river.Sides, River, "river")
	}
	l.readHexsides(m.Straits, Strait, "strait")
	for _, border := range m.Borders {
		l.readHexsides(border.Sides, 0, "border")
	}
	for _, road := range m.Roads {
		l.readRoute(road, Road, "road")
	}
	for _, railway := range m.Railways {
		l.readRoute(railway, Railway, "railway")
	}
}

// linkNeighbours makes neighbours of all adjacent land hexes that the sea does not part.
func (l *loader) linkNeighbours(seaSides []textAt) {
	parted := map[hexside]bool{}
	for _, text := range seaSides {
		if s, ok := l.readHexside(text); ok {
			parted[s], parted[hexside{s.b, s.a}] = true, true
			l.drawLine("sea side", s.ends())
		}
	}
	for _, h := range l.board.hexes {
		c := &l.board.cells[h]
		for _, next := range h.Around() {
			if l.board.Has(next) && !parted[hexside{h, next}] {
				c.neighbours = append(c.neighbours, next)
			}
		}
		// A caller's append must not write into a board that games share.
		c.neighbours = slices.Clip(c.neighbours)
	}
}

func (l *loader) readHexsides(sides []textAt, feature Features, kind string) {
	for _, text := range sides {
		if s, ok := l.readHexside(text); ok {
			l.addFeature(text.Line, s, feature, kind)
			l.drawLine(kind, s.ends())
		}
	}
}

func (l *loader) readRoute(route routeEntry, feature Features, kind string) {
	if len(route.Hexes) < 2 {
		l.errors.Addf(route.Name.Line, "the %s %s needs at least two hexes", kind, prose.Quote(route.Name.Value))
		return
	}
	var points []view.Point
	var last Hex
	for _, text := range route.Hexes {
		h, ok := l.readLandHex(text.Line, text.Value)
		if s := (hexside{last, h}); ok && last != 0 && l.checkAdjacent(text.Line, s) {
			l.addFeature(text.Line, s, feature, kind)
		}
		last, points = h, append(points, l.anchor(h))
	}
	l.drawLine(kind, points)
}

func (l *loader) addFeature(line int, s hexside, feature Features, kind string) {
	a, b := &l.board.cells[s.a], &l.board.cells[s.b]
	i := slices.Index(a.neighbours, s.b)
	if i < 0 {
		l.errors.Addf(line, "the sea parts %s and %s, so no %s can be there; move the side from sea-sides to straits", s.a, s.b, kind)
		return
	}
	a.hexsides[i] |= feature
	b.hexsides[slices.Index(b.neighbours, s.a)] |= feature
}

func (l *loader) readHexside(text textAt) (hexside, bool) {
	first, second, found := strings.Cut(text.Value, "-")
	if !found {
		l.errors.Addf(text.Line, "%s is not a hexside, such as 0403-0404", prose.Quote(text.Value))
		return hexside{}, false
	}
	a, okA := l.readLandHex(text.Line, first)
	b, okB := l.readLandHex(text.Line, second)
	s := hexside{a, b}
	return s, okA && okB && l.checkAdjacent(text.Line, s)
}

func (l *loader) checkAdjacent(line int, s hexside) bool {
	if s.facing() < 0 {
		l.errors.Addf(line, "hexes %s and %s are not next to each other", s.a, s.b)
		return false
	}
	return true
}
