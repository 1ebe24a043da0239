package zones

import (
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/scene"
)

// block is part of a card, measured in steps and drawn round its middle.
type block struct {
	size scene.Point
	draw func(drawing.Pen)
}

var spacer = block{draw: func(drawing.Pen) {}}

// column sets blocks one under another, and row sets them side by side.
func column(blocks ...block) block { return lineUp(scene.Pt(0, 1), blocks) }

func row(blocks ...block) block { return lineUp(scene.Pt(1, 0), blocks) }

func lineUp(axis scene.Point, blocks []block) block {
	along := func(b block) float64 { return b.size.X*axis.X + b.size.Y*axis.Y }
	length, size := -cardGap, scene.Point{}
	for _, b := range blocks {
		length += along(b) + cardGap
		size = scene.Pt(max(size.X, b.size.X, length*axis.X), max(size.Y, b.size.Y, length*axis.Y))
	}
	return block{size, func(p drawing.Pen) {
		at := -length / 2
		for _, b := range blocks {
			b.draw(p.Moved(axis.Mul(at+along(b)/2), 1))
			at += along(b) + cardGap
		}
	}}
}

// textBlock takes a text whose size is in steps.
func textBlock(t scene.Text) block {
	t.Words = drawing.Printable(t.Words)
	return block{scene.Pt(t.Width(), t.Size), func(p drawing.Pen) {
		placed := t
		placed.At, placed.Size = p.Origin, t.Size*p.Step
		p.Add(placed)
	}}
}
