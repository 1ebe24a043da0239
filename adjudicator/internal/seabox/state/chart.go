package state

import (
	"slices"

	"umpire/adjudicator/view"
)

// An area's boxes are drawn in two rows of three around its point, each large
// enough for a stack under its name.
const (
	CellWidth  = 92
	CellHeight = 128
)

// BoxesAsDrawn lists an area's boxes, row by row.
func BoxesAsDrawn() []int { return []int{4, 3, 2, 1, 0, ConvoyBox} }

// PointOf is where something in the port, or in a box of the area, is drawn.
func (at *Place) PointOf(box int) view.Point {
	if at.Port {
		return at.Point
	}
	i := slices.Index(BoxesAsDrawn(), box)
	return view.Point{at.Point[0] + (i%3-1)*CellWidth, at.Point[1] + (i/3*2-1)*CellHeight/2}
}

// BoxTitle names the port, or a box of the area: "Faroes Gap, box 3".
func (at *Place) BoxTitle(box int) string {
	if at.Port {
		return at.Name
	}
	return at.Name + ", " + BoxName(box)
}
