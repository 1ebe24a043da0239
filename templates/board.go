package templates

import (
	"umpire/adjudicator/view"
	"umpire/templates/internal/layout"
	"umpire/templates/internal/svg"
)

// Drawing is a whole map for a page that lays marks of its own over it. Its lengths
// are in chart units, from the top left.
type Drawing struct {
	// SVG has had its words escaped.
	SVG string `json:"svg"`
	// Width and Height take in the legend.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Stacks []Stack `json:"stacks"`
}

// Stack is the room that the counters at one point take. It need not hold that point.
type Stack struct {
	At     view.Point `json:"at"`
	X      float64    `json:"x"`
	Y      float64    `json:"y"`
	Width  float64    `json:"width"`
	Height float64    `json:"height"`
}

// DrawWhole draws all of a map, whatever its Focus.
func DrawWhole(m view.Map) (Drawing, error) {
	m.Focus = nil
	s, err := layout.Map(&m)
	if err != nil {
		return Drawing{}, err
	}
	d := Drawing{SVG: svg.Element(s, "map", caption(&m)), Width: float64(s.Width) / s.Scale, Height: float64(s.Height) / s.Scale, Stacks: []Stack{}}
	for _, stack := range s.Stacks {
		corner, size := stack.Room.Min.Mul(1/s.Scale), stack.Room.Size().Mul(1/s.Scale)
		d.Stacks = append(d.Stacks, Stack{At: stack.At, X: corner.X, Y: corner.Y, Width: size.X, Height: size.Y})
	}
	return d, nil
}
