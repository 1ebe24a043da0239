// Package scene is a picture as a list of shapes. It stands between deciding
// what a map shows and turning that into a file, so that neither knows the
// other. Every shape has a direct counterpart in SVG.
package scene

import "image/color"

// Scene is a picture, measured in pixels from the top left.
type Scene struct {
	Width, Height int
	Background    color.NRGBA
	// Clip holds the rings that confine every Clipped shape. Inside them, the
	// background is Ground.
	Clip   [][]Point
	Ground color.NRGBA
	// Shapes are painted in order.
	Shapes []Shape
	// Scale is the pixels to a chart unit, and Stacks has the room that the counters of each
	// point of the chart take. Neither is painted: they let a page tell what was tapped.
	Scale  float64
	Stacks []Stack
}

// Stack is where the counters of one point of a chart are drawn.
type Stack struct {
	At   [2]int
	Room Rect
}

// Shape is a Fill, a Stroke or a Text.
type Shape interface{ shape() }

// Fill paints the inside of a closed ring.
type Fill struct {
	Ring    []Point
	Colour  color.NRGBA
	Clipped bool
}

// Stroke paints along a path, with round ends and corners.
type Stroke struct {
	Path   []Point
	Width  float64
	Colour color.NRGBA
	// Dash and Gap, if not 0, break it into square-ended pieces.
	Dash, Gap float64
	Clipped   bool
}

// Text is one line of words.
type Text struct {
	Words string
	// At is the middle of the line, halfway up its capitals.
	At     Point
	Size   float64
	Style  Style
	Colour color.NRGBA
	// Halo, unless transparent, parts the letters from what is under them.
	Halo color.NRGBA
}

func (Fill) shape()   {}
func (Stroke) shape() {}
func (Text) shape()   {}
