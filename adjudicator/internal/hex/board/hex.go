package board

import (
	"fmt"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// Hex is a hex's number: its column times 100, plus its row. Both count from
// 1 at the top left, and even columns lie half a hex lower. 0 is no hex.
type Hex int

// Step is the distance between neighbouring hexes, in chart units.
const Step = 100

const (
	perColumn = 100
	// A regular hexagon's radius would be 57.7. Rounding it keeps every corner
	// on a whole unit, so that neighbours share their corners exactly.
	radius      = 58
	columnWidth = radius * 3 / 2
)

// At returns the hex in a column and row.
func At(column, row int) Hex { return Hex(column*perColumn + row) }

func (h Hex) column() int { return int(h) / perColumn }
func (h Hex) row() int    { return int(h) % perColumn }

// halfRowsLower is 1 in the columns that lie half a hex lower.
func (h Hex) halfRowsLower() int { return 1 - h.column()&1 }

func (h Hex) String() string { return fmt.Sprintf("%04d", int(h)) }

// MarshalText implements encoding.TextMarshaler.
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hex) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || len(text) != 4 || !allDigits(string(text)) {
		return fmt.Errorf("%s is not a hex number, such as 0403", prose.Quote(string(text)))
	}
	*h = Hex(n)
	return nil
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// Around lists the six adjacent hexes, on the map or not, clockwise from north.
func (h Hex) Around() [6]Hex {
	east, west := h+perColumn+Hex(h.halfRowsLower()), h-perColumn+Hex(h.halfRowsLower())
	return [6]Hex{h - 1, east - 1, east, h + 1, west, west - 1}
}

// Distance counts the hexes to another as the crow flies.
func (h Hex) Distance(to Hex) int {
	across := abs(h.column() - to.column())
	halves := abs(2*(h.row()-to.row()) + h.halfRowsLower() - to.halfRowsLower())
	// Each step across also covers half a row.
	return across + max(0, halves-across)/2
}

func abs(n int) int { return max(n, -n) }

// Centre is the middle of the hex on the chart.
func (h Hex) Centre() view.Point {
	return view.Point{h.column() * columnWidth, h.row()*Step + h.halfRowsLower()*Step/2}
}

// Corners runs clockwise, so that corners i and i+1 bound the side that faces
// Around()[i].
func (h Hex) Corners() [6]view.Point {
	c := h.Centre()
	x, y := c[0], c[1]
	return [6]view.Point{
		{x - radius/2, y - Step/2}, {x + radius/2, y - Step/2}, {x + radius, y},
		{x + radius/2, y + Step/2}, {x - radius/2, y + Step/2}, {x - radius, y},
	}
}

// Extent is the bottom right corner of the chart of a grid, margins included.
func Extent(columns, rows int) view.Point {
	return view.Point{(columns + 1) * columnWidth, (rows + 1) * Step}
}
