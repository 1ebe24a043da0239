// Package terrain joins a board to a scenario's terrain table: it names the
// places on and off the map, prices every step between hexes, and searches for
// paths. It knows kinds of unit, but no units and no sides.
package terrain

import (
	"slices"

	"umpire/adjudicator/internal/hex/board"
)

// Kind is a class of unit, which decides where it can go and what that costs.
type Kind int

// The kinds of unit. Kinds counts them.
const (
	Infantry Kind = iota
	Armour
	Kinds
)

// KindNames lists the kinds as scenarios and reports write them.
func KindNames() []string { return []string{"infantry", "armour"} }

func (k Kind) String() string { return KindNames()[k] }

// Row is a row of the terrain table: a kind of hex or of hexside.
type Row struct {
	Name string
	// Cost is Barred for a kind that cannot enter.
	Cost [Kinds]int
	// Extra is the cost of crossing a river or strait, and Die the attacker's modifier.
	Extra, Die int
}

// Barred is the cost of a step that cannot be taken.
const Barred = 0

// The rows for hexsides. Every other row is for a kind of hex.
const (
	Road    = "road"
	Railway = "railway"
	River   = "river"
	Strait  = "strait"
)

// Exit is one way out of a hex.
type Exit struct {
	To       Place
	Cost     [Kinds]int
	Features board.Features
}

// Has reports whether the hexside has a feature, such as board.River.
func (e Exit) Has(feature board.Features) bool { return e.Features&feature != 0 }

// Map is a board with its costs. It does not change once its scenario is loaded.
type Map struct {
	Board *board.Board
	Rows  []Row
	boxes []Box
	// These are indexed by hex: the ways out of it, its code, and its index in
	// the board's list, which keeps the tables of a search small.
	exits [][]Exit
	codes []string
	cells []uint16
	// distances holds the searches that Precompute has made.
	distances map[origin]Reach
}

// New prices every hexside once (HX-2), so that searches look nothing up.
func New(b *board.Board, rows []Row) *Map {
	size := slices.Max(b.Hexes()) + 1
	m := &Map{
		Board: b, Rows: rows, distances: map[origin]Reach{},
		exits: make([][]Exit, size), codes: make([]string, size), cells: make([]uint16, size),
	}
	for cell, from := range b.Hexes() {
		m.codes[from], m.cells[from] = from.String(), uint16(cell)
		for _, to := range b.Neighbours(from) {
			e := Exit{To: to, Features: b.Hexside(from, to)}
			for k := range Kinds {
				e.Cost[k] = m.price(k, e)
			}
			m.exits[from] = append(m.exits[from], e)
		}
	}
	return m
}

func (m *Map) price(k Kind, e Exit) int {
	cost := m.RowAt(e.To).Cost[k]
	if cost != Barred && e.Has(board.River) {
		cost += m.Row(River).Extra
	}
	follow := func(feature board.Features, name string) {
		if along := m.Row(name).Cost[k]; e.Has(feature) && along != Barred && (cost == Barred || along < cost) {
			cost = along
		}
	}
	follow(board.Road, Road)
	follow(board.Railway, Railway)
	if cost != Barred && e.Has(board.Strait) {
		cost += m.Row(Strait).Extra
	}
	return cost
}

// Row looks a terrain up by name. It is empty if the table has no such row.
func (m *Map) Row(name string) Row {
	for _, row := range m.Rows {
		if row.Name == name {
			return row
		}
	}
	return Row{}
}

// RowAt returns the terrain of a hex.
func (m *Map) RowAt(at Place) Row { return m.Row(m.Board.Terrain(at)) }

// IsCity reports whether a hex has the terrain "city", which not every town has.
func (m *Map) IsCity(at Place) bool { return m.Board.Terrain(at) == "city" }

// Size is the length of a slice that is indexed by hex.
func (m *Map) Size() int { return len(m.exits) }

// Exits lists the ways out of a hex, clockwise from north.
func (m *Map) Exits(from Place) []Exit { return m.exits[from] }

// Exit returns the way between two hexes, if they are neighbours.
func (m *Map) Exit(from, to Place) (Exit, bool) {
	for _, e := range m.exits[from] {
		if e.To == to {
			return e, true
		}
	}
	return Exit{}, false
}

// CanEnter reports whether a kind of unit could step from one hex into another.
func (m *Map) CanEnter(k Kind, from, to Place) bool {
	e, _ := m.Exit(from, to)
	return e.Cost[k] != Barred
}
