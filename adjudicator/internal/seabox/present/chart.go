package present

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/seabox/schema"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// An area's boxes are drawn in two rows of three around its point, each large
// enough for a stack under its name.
const (
	chartStep             = 100
	cellWidth, cellHeight = 92, 128
)

// cells lists the boxes in the sequence of drawing.
var cells = []int{4, 3, 2, 1, 0, state.ConvoyBox}

// Chart draws what never changes on a map. The land is the map's coast, read.
func Chart(m *schema.Map, land [][]view.Point) *view.Chart {
	c := &view.Chart{Width: m.Width.Value, Height: m.Height.Value, Step: chartStep, Land: land}
	if len(land) > 0 {
		// An area tints the land within its outline, so one that covers the chart,
		// under the boxes, gives all land one colour.
		c.Areas = append(c.Areas, view.Area{Kind: "land", Outline: rectangle(view.Point{c.Width / 2, c.Height / 2}, c.Width, c.Height)})
	}
	for _, area := range m.Areas {
		for _, box := range cells {
			c.Areas = append(c.Areas, view.Area{Name: state.BoxName(box), Kind: "sea box", Outline: rectangle(cell(area.Boxes, box), cellWidth, cellHeight)})
		}
		label := cmp.Or(area.Label, &view.Point{area.Boxes[0], area.Boxes[1] - cellHeight - chartStep*3/10})
		c.Places = append(c.Places, view.Place{Name: strings.TrimSpace(area.Name.Value), Kind: "sea", At: *label})
	}
	for _, port := range m.Ports {
		c.Places = append(c.Places, view.Place{Name: strings.TrimSpace(port.Name.Value), Kind: "port", At: port.At})
	}
	for _, border := range m.Borders {
		c.Lines = append(c.Lines, view.Line{Kind: "sea border", Points: border})
	}
	return c
}

// cell is the middle of one box of the area that is drawn around a point.
func cell(area view.Point, box int) view.Point {
	i := slices.Index(cells, box)
	return view.Point{area[0] + (i%3-1)*cellWidth, area[1] + (i/3*2-1)*cellHeight/2}
}

// pointOf is where something in a port, or in a box of an area, is drawn.
func pointOf(at *state.Place, box int) view.Point {
	if at.Port {
		return at.Point
	}
	return cell(at.Point, box)
}

func closeUp(at *state.Place) []view.Point { return rectangle(at.Point, 4*cellWidth, 3*cellHeight) }

func rectangle(middle view.Point, width, height int) []view.Point {
	left, top := middle[0]-width/2, middle[1]-height/2
	return []view.Point{{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}}
}
