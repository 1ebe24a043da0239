// Package board is the hex map: its geometry, terrain, hexsides and towns, read
// from a file that a gamemaster can edit. It knows no rules and no units.
//
// A Board never changes once loaded, so games share one. Callers must not
// change what it returns.
package board

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Features is the set of things that lie on, or run across, the side between two hexes.
type Features uint8

// A hexside can have several of these: a causeway is a Strait with a Road.
const (
	Road Features = 1 << iota
	Railway
	River
	Strait
)

// Town is a named hex.
type Town struct {
	Name string
	Hex  Hex
	// Port is nil for a town without one.
	Port *Port
}

// Port is a town's harbour.
type Port struct {
	// Coast is the sea area that it lies on, or empty if it is on none.
	Coast string
	// Kilometres is its distance from the map's naval base, if it has one.
	Kilometres int
}

// OffMap is a place beyond the map, drawn as a box in the open sea.
type OffMap struct {
	Name string
	At   view.Point
}

// Board is one map.
type Board struct {
	// cells is indexed by Hex. Most of it is unused, which costs less than
	// hashing in the inner loop of every path search.
	cells     []cell
	hexes     []Hex
	terrains  []string
	countries []string
	towns     []Town
	names     *syntax.Names[Hex]
	offMap    []OffMap
	chart     *view.Chart
}

type cell struct {
	terrain    string // empty at sea
	country    string
	town       *Town
	neighbours []Hex
	hexsides   [6]Features // in the order of neighbours
}

// offGrid stands for every hex beyond the grid.
var offGrid cell

func (b *Board) cell(h Hex) *cell {
	if h < 0 || int(h) >= len(b.cells) {
		return &offGrid
	}
	return &b.cells[h]
}

// Hexes lists the land hexes in order of number.
func (b *Board) Hexes() []Hex { return b.hexes }

// Has reports whether h is a land hex of this map.
func (b *Board) Has(h Hex) bool { return b.cell(h).terrain != "" }

// Neighbours lists the hexes that can be reached from h by land or across a
// strait, clockwise from north.
func (b *Board) Neighbours(h Hex) []Hex { return b.cell(h).neighbours }

// Terrain names a hex's terrain. It is empty for a hex that is not on the map.
func (b *Board) Terrain(h Hex) string { return b.cell(h).terrain }

// Terrains lists the terrains of the map's legend, in alphabetical order.
func (b *Board) Terrains() []string { return b.terrains }

// Country names the country that a hex lay in when the game began. It is empty
// on a map without countries.
func (b *Board) Country(h Hex) string { return b.cell(h).country }

// Countries lists the countries in the order of the file.
func (b *Board) Countries() []string { return b.countries }

// Hexside says what lies between two neighbours. It is 0 for any other pair.
func (b *Board) Hexside(from, to Hex) Features {
	c := b.cell(from)
	for i, h := range c.neighbours {
		if h == to {
			return c.hexsides[i]
		}
	}
	return 0
}

// Towns lists the towns in the order of the file.
func (b *Board) Towns() []Town { return b.towns }

// Town returns the town in a hex, or nil.
func (b *Board) Town(h Hex) *Town { return b.cell(h).town }

// Name is a hex's town, or else its number.
func (b *Board) Name(h Hex) string {
	if town := b.Town(h); town != nil {
		return town.Name
	}
	return h.String()
}

// Label names a hex in full: "Jitra (0405)", or "0403".
func (b *Board) Label(h Hex) string {
	if town := b.Town(h); town != nil {
		return fmt.Sprintf("%s (%s)", town.Name, h)
	}
	return h.String()
}

// Find reads a hex number, a town's name, or a Label copied from a report. The
// error is a *rules.Refusal.
func (b *Board) Find(typed string) (Hex, error) {
	if h, ok := b.names.Exact(typed); ok {
		return h, nil
	}
	words := syntax.FoldedWords(typed)
	if len(words) == 0 || !allDigits(words[len(words)-1]) {
		return b.names.Find(typed)
	}
	name, number := strings.Join(words[:len(words)-1], " "), words[len(words)-1]
	h, err := b.findNumber(number)
	if err != nil || name == "" || name == "hex" {
		return h, err
	}
	town, err := b.names.Find(name)
	if err != nil {
		return 0, err
	}
	if town != h {
		return 0, rules.Refuse("", "%s is hex %s, not %s. Write the name or the number alone.", b.Name(town), town, h)
	}
	return h, nil
}

// Spellings yields each town with each of its names.
func (b *Board) Spellings() iter.Seq2[Hex, string] { return b.names.Spellings() }

// findNumber allows three digits, since spreadsheets drop a leading zero.
func (b *Board) findNumber(digits string) (Hex, error) {
	n, err := strconv.Atoi(digits)
	if err != nil || len(digits) < 3 || len(digits) > 4 {
		return 0, rules.Refuse("", "%s is not a hex number. Write two digits for the column and two for the row, as in %s.",
			prose.Quote(digits), b.hexes[0])
	}
	if !b.Has(Hex(n)) {
		return 0, rules.Refuse("", "Hex %s is at sea or off the map.", Hex(n))
	}
	return Hex(n), nil
}

// Chart is the map as a picture shows it. Its areas are named by hex number.
func (b *Board) Chart() *view.Chart { return b.chart }

// OffMap lists the places beyond the map.
func (b *Board) OffMap() []OffMap { return b.offMap }
