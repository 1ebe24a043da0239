package zones

import (
	"math"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// plannedArrow is an arrow as it is seen.
type plannedArrow struct {
	view.Arrow
	path []scene.Point
}

// planArrows runs each arrow from the edge of one card to the edge of another.
func (b *board) planArrows() []plannedArrow {
	var arrows []plannedArrow
	for _, a := range b.m.Arrows {
		path := b.route(a.Path, false)
		if len(path) < 2 {
			continue
		}
		from, to := b.cardBoxAt(a.Path[0], path[0]), b.cardBoxAt(a.Path[len(a.Path)-1], path[len(path)-1])
		path[0], path[len(path)-1] = from.Middle(), to.Middle()
		// Keeping to the right separates an arrow from one that comes the other way.
		path = drawing.Alongside(roundCorners(b.frame.Step, path), 0.07*b.frame.Step)
		length := 0.0
		for i := 1; i < len(path); i++ {
			length += path[i].Sub(path[i-1]).Len()
		}
		back := slices.Clone(path)
		slices.Reverse(back)
		tail, head := lengthInside(path, from), lengthInside(back, to)
		// Where the cards leave too little room, the arrow starts under its own.
		tail = max(0, min(tail, length-head-minArrowLength*b.frame.Step))
		path = drawing.Shorten(back, tail)
		slices.Reverse(path)
		for _, seen := range b.frame.VisibleCopies(drawing.Shorten(path, min(head, length/2))) {
			arrows = append(arrows, plannedArrow{a, seen})
		}
	}
	return arrows
}

// cardBoxAt is the box of the card at a centre. On a map that wraps, it is the copy nearest to at.
func (b *board) cardBoxAt(centre view.Point, at scene.Point) scene.Rect {
	z := b.byCentre[centre]
	if z == nil || z.card == nil {
		return scene.Rect{Min: at, Max: at}
	}
	size := z.card.box.Size()
	return scene.Around(b.frame.NearestCopy(z.card.box.Middle(), at), size.X, size.Y)
}

// lengthInside is how far a path runs before it is out of a box.
func lengthInside(path []scene.Point, box scene.Rect) float64 {
	run := 0.0
	for i := 1; i < len(path); i++ {
		leg := path[i].Sub(path[i-1])
		if box.Contains(path[i]) {
			run += leg.Len()
			continue
		}
		if !box.Contains(path[i-1]) {
			break
		}
		room := box.Nearest(path[i]).Sub(path[i-1])
		share := func(room, leg float64) float64 { return (math.Abs(room) + 1e-9) / (math.Abs(leg) + 1e-9) }
		return run + leg.Len()*min(share(room.X, leg.X), share(room.Y, leg.Y))
	}
	return run
}

func (b *board) drawShafts(arrows []plannedArrow) {
	for _, f := range arrows {
		drawing.Arrow(b.drawing.PenAt(scene.Point{}).Moved(scene.Point{}, arrowScale), f.Kind, b.styles.of(f.Side).solid, f.path)
		b.drawing.AddKey(drawing.MarkKeys, f.Kind, func(p drawing.Pen) { drawing.Arrow(p, f.Kind, palette.NumberInk, p.Pixels(drawing.SampleLine)) })
	}
}

// drawHeads goes over the cards, though not their print, so that none hides where an arrow ends.
func (b *board) drawHeads(arrows []plannedArrow) {
	for _, f := range arrows {
		p := b.drawing.PenAt(scene.Point{}).Moved(scene.Point{}, arrowScale)
		_, head := drawing.ArrowParts(p, f.path)
		p.Stroke(drawing.LineStyle{Colour: palette.White, Width: 0.02}, drawing.Closed(head))
		b.drawing.Add(scene.Fill{Ring: head, Colour: b.styles.of(f.Side).solid})
	}
}
