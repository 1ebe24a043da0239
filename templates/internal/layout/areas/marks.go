package areas

import (
	"math"
	"slices"

	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/scene"
)

// spot is a place for a mark, in pixels. Its cost is what it lacks beside the best place.
type spot struct {
	at   scene.Point
	cost float64
}

// markScales are the sizes that a mark may take, to fit between stacks.
var markScales = [...]float64{1, 0.8, 0.62}

// placeMark draws a small mark of some size, in steps, at the spot where it hides least.
func (l *layout) placeMark(size scene.Point, spots []spot, draw func(drawing.Pen)) {
	const shrinkCost = 1.5
	near := drawing.Overlapping(l.drawing.Obstacles, scene.Around(spots[0].at, 3*l.frame.Step, 3*l.frame.Step))
	near = near[max(0, len(near)-drawing.MaxNearby):]
	outline := scene.Around(scene.Point{}, size.X, size.Y)
	best, least := l.drawing.PenAt(spots[0].at), math.Inf(1)
	for _, scale := range markScales {
		for _, s := range spots {
			p := l.drawing.PenAt(s.at).Moved(scene.Point{}, scale).Snapped()
			if cost := s.cost + shrinkCost*(1-scale) + l.drawing.OverlapCost(p.PixelRect(outline), near); cost < least {
				best, least = p, cost
			}
		}
	}
	room := best.PixelRect(outline)
	l.sparePrint(room, func() { draw(best) })
	l.drawing.Avoid(room, drawing.MarkCost)
}

// sparePrint draws something over the counters or, if its room has any of their print, under them.
func (l *layout) sparePrint(room scene.Rect, draw func()) {
	shapes := &l.drawing.Scene.Shapes
	first := len(*shapes)
	draw()
	if slices.ContainsFunc(l.print, room.Intersects) {
		mark := slices.Clone((*shapes)[first:])
		*shapes = slices.Insert((*shapes)[:first], l.firstCounter, mark...)
		l.firstCounter += len(mark)
	}
}

// corners lists the spots at the corners of a stack, the top ones first. On the side
// that is asked for, -1 for the left or 1 for the right, they cost less.
func (l *layout) corners(stack scene.Rect, side float64) (spots []spot) {
	half := stack.Size().Mul(0.5)
	for i, corner := range []scene.Point{{X: side, Y: -1}, {X: -side, Y: -1}, {X: side, Y: 1}, {X: -side, Y: 1}} {
		for _, in := range []float64{-0.06, 0, 0.06, 0.12} {
			for _, out := range []float64{0.06, 0.11, 0.16} {
				offset := scene.Pt(corner.X*(half.X-in*l.frame.Step), corner.Y*(half.Y+out*l.frame.Step))
				// Further out, it could be taken for the next area's.
				spots = append(spots, spot{stack.Middle().Add(offset), 0.3*float64(i) + offset.Len()/l.frame.Step})
			}
		}
	}
	return spots
}
