package present

import (
	"cmp"
	"strings"

	"umpire/adjudicator/internal/seabox/schema"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

const chartStep = 100

// Chart draws what never changes on a map. The land is the map's coast, read.
func Chart(m *schema.Map, land [][]view.Point) *view.Chart {
	c := &view.Chart{Width: m.Width.Value, Height: m.Height.Value, Step: chartStep, Land: land}
	if len(land) > 0 {
		// An area tints the land within its outline, so one that covers the chart,
		// under the boxes, gives all land one colour.
		c.Areas = append(c.Areas, view.Area{Kind: "land", Outline: rectangle(view.Point{c.Width / 2, c.Height / 2}, c.Width, c.Height)})
	}
	for _, area := range m.Areas {
		at := state.Place{Name: strings.TrimSpace(area.Name.Value), Point: area.Boxes}
		for _, box := range state.BoxesAsDrawn() {
			c.Areas = append(c.Areas, view.Area{Name: at.BoxTitle(box), Label: state.BoxName(box), Kind: "sea box", Outline: rectangle(at.PointOf(box), state.CellWidth, state.CellHeight)})
		}
		label := cmp.Or(area.Label, &view.Point{area.Boxes[0], area.Boxes[1] - state.CellHeight - chartStep*3/10})
		c.Places = append(c.Places, view.Place{Name: at.Name, Kind: "sea", At: *label})
	}
	for _, port := range m.Ports {
		c.Places = append(c.Places, view.Place{Name: strings.TrimSpace(port.Name.Value), Kind: "port", At: port.At})
	}
	for _, border := range m.Borders {
		c.Lines = append(c.Lines, view.Line{Kind: "sea border", Points: border})
	}
	return c
}

func closeUp(at *state.Place) []view.Point {
	return rectangle(at.Point, 2*state.CellWidth, 2*state.CellHeight)
}

func rectangle(middle view.Point, width, height int) []view.Point {
	left, top := middle[0]-width/2, middle[1]-height/2
	return []view.Point{{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}}
}
