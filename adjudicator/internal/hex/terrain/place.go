package terrain

import (
	"iter"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Place is a hex of the map if it is positive. Below InTransit come the
// scenario's boxes.
type Place = board.Hex

const (
	// Nowhere is the place of a unit that has not arrived, or is eliminated.
	Nowhere Place = 0
	// InTransit is that of a unit waiting to attack from off the map. None is
	// left there between phases.
	InTransit Place = -1
	firstBox  Place = -2
)

// OnMap reports whether a place is a hex.
func OnMap(at Place) bool { return at > Nowhere }

// NearerTo compares hexes by their distance from one, as the crow flies.
func NearerTo(to Place) func(a, b Place) int {
	return func(a, b Place) int { return a.Distance(to) - b.Distance(to) }
}

// Box is a place off the map where one side's units can wait.
type Box struct {
	Name   string
	SideID uint8
	At     view.Point
}

// AddBox gives the map a box, while its scenario is being loaded.
func (m *Map) AddBox(b Box) Place {
	m.boxes = append(m.boxes, b)
	return firstBox - Place(len(m.boxes)-1)
}

// Box returns nil for a place that is no box.
func (m *Map) Box(at Place) *Box {
	if at > firstBox {
		return nil
	}
	return &m.boxes[firstBox-at]
}

// Name is a place as orders give it: "Jitra", or "0403".
func (m *Map) Name(at Place) string {
	if b := m.Box(at); b != nil {
		return b.Name
	}
	return m.Board.Name(at)
}

// Names is Name for each of the places.
func (m *Map) Names(places []Place) []string {
	return lo.Map(places, func(at Place, _ int) string { return m.Name(at) })
}

// Label helps a reader to find a place: "Jitra (0405)".
func (m *Map) Label(at Place) string {
	if b := m.Box(at); b != nil {
		return b.Name
	}
	return m.Board.Label(at)
}

// Code is a place as facts and dice give it: "0405".
func (m *Map) Code(at Place) string {
	if b := m.Box(at); b != nil {
		return b.Name
	}
	return m.codes[at]
}

// Codes is Code for each of the places. It is nil if there are none, since
// stored facts tell null from an empty list.
func (m *Map) Codes(places []Place) []string {
	if len(places) == 0 {
		return nil
	}
	return lo.Map(places, func(at Place, _ int) string { return m.Code(at) })
}

// Decode is the inverse of Code. It returns Nowhere for an unknown place.
func (m *Map) Decode(code string) Place {
	if n, err := strconv.Atoi(code); err == nil && m.Board.Has(Place(n)) {
		return Place(n)
	}
	if i := slices.IndexFunc(m.boxes, func(b Box) bool { return b.Name == code }); i >= 0 {
		return firstBox - Place(i)
	}
	return Nowhere
}

// Point is where a place is drawn.
func (m *Map) Point(at Place) view.Point {
	if b := m.Box(at); b != nil {
		return b.At
	}
	return at.Centre()
}

// Find returns the hex or box that a player means, or a refusal.
func (m *Map) Find(typed string) (Place, error) {
	for i, b := range m.boxes {
		if syntax.Fold(b.Name) == syntax.Fold(typed) {
			return firstBox - Place(i), nil
		}
	}
	return m.Board.Find(typed)
}

// Spellings yields each box and town with each of its names.
func (m *Map) Spellings() iter.Seq2[Place, string] {
	return func(yield func(Place, string) bool) {
		for i, b := range m.boxes {
			if !yield(firstBox-Place(i), b.Name) {
				return
			}
		}
		m.Board.Spellings()(yield)
	}
}

// FindHex is Find, but refuses a box.
func (m *Map) FindHex(typed string) (Place, error) {
	at, err := m.Find(typed)
	if err == nil && !OnMap(at) {
		return Nowhere, rules.Refuse("", "%s is off the map. Name a town or a hex number.", m.Name(at))
	}
	return at, err
}
