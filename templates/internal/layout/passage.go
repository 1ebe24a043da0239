package layout

import (
	"cmp"
	"math"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// In steps.
const (
	laneSpacing   = 0.028
	shortestArrow = 0.42
	// On a board, arrows are drawn at this share of their usual size.
	arrowScale = 0.72
)

const (
	// edgeSoundings is the work of looking up one edge.
	edgeSoundings = 10
	// A canal that makes the way longer than this many times joins other seas.
	canalDetour = 1.6
)

var laneLook = stroke{width: 0.02, dash: 0.1, gap: 0.055}

// gate is where a line between two zones best crosses their border, in pixels.
// It is nil if they share none.
func (b *board) gate(from, to *zone, start, end point) *point {
	var border []point
	for _, ring := range from.Rings {
		if b.soundings += edgeSoundings * len(ring); b.soundings > mostSoundings {
			return nil
		}
		for i, p := range ring {
			if b.across(ring, i) == to {
				ends := b.unrolled([]view.Point{p, ring[(i+1)%len(ring)]})
				for _, along := range []float64{0.25, 0.5, 0.75} {
					border = append(border, b.near(between(ends[0], ends[1], along), start))
				}
			}
		}
	}
	way := func(p point) float64 { return p.Sub(start).Len() + p.Sub(end).Len() }
	if len(border) == 0 && from.Sea && to.Sea {
		border = slices.DeleteFunc(b.canals(start), func(p point) bool { return way(p) > canalDetour*way(start) })
	}
	if len(border) == 0 {
		return nil
	}
	return new(slices.MinFunc(border, func(p, q point) int { return cmp.Compare(way(p), way(q)) }))
}

// canals lists the middle of each canal, on the same lap as a point.
func (b *board) canals(lap point) []point {
	var middles []point
	for _, line := range b.m.Chart.Lines {
		if b.soundings += 1 + len(line.Points); line.Kind == "canal" {
			middles = append(middles, b.near(scene.Bounds(b.unrolled(line.Points)).Middle(), lap))
		}
	}
	return middles
}

func between(from, to point, share float64) point { return from.Add(to.Sub(from).Mul(share)) }

// passage leads a path of centres from border to border of its sea zones, which
// keeps a ship's way off the land. A lane starts and ends at the coast.
func (b *board) passage(centres []view.Point, lane bool) []point {
	stops := b.unrolled(centres)
	// gates[i] lies before stop i, if there is one.
	gates := make([]*point, len(stops)+1)
	for i := 1; i < len(stops); i++ {
		if from, to := b.byCentre[centres[i-1]], b.byCentre[centres[i]]; from != nil && to != nil && (from.Sea || to.Sea) {
			gates[i] = b.gate(from, to, stops[i-1], stops[i])
		}
	}
	var path []point
	for i, stop := range stops {
		z, in, out := b.byCentre[centres[i]], gates[i], gates[i+1]
		if in != nil {
			path = append(path, *in)
		}
		switch {
		case z == nil:
		case !z.Sea && lane && (in != nil || out != nil):
			continue
		// An island in the open sea has no gate, so its centre stands in.
		case z.Sea && i > 0 && i < len(stops)-1 && b.clearWater(z, *cmp.Or(in, &stops[i-1]), *cmp.Or(out, &stops[i+1])):
			continue
		}
		path = append(path, stop)
	}
	return slices.Compact(path)
}

// clearWater reports whether a straight line keeps inside a zone.
func (b *board) clearWater(z *zone, from, to point) bool {
	const soundings = 12
	return slices.ContainsFunc(z.Rings, func(ring []view.Point) bool {
		outline := b.outline(ring)
		polygon := scene.NewPolygon(outline)
		b.soundings += soundings * len(ring)
		for i := 1; i < soundings; i++ {
			if len(ring) == 0 || !polygon.Contains(b.near(between(from, to, float64(i)/soundings), outline[0])) {
				return false
			}
		}
		return true
	})
}

// rounded cuts a path's corners (Chaikin), but not so far as to run it ashore.
func (b *board) rounded(path []point) []point {
	toward := func(from, to point) point {
		return from.Add(to.Sub(from).Unit().Mul(min(to.Sub(from).Len(), b.step) / 4))
	}
	for range 2 {
		cut := []point{path[0]}
		for i := 1; i < len(path)-1; i++ {
			cut = append(cut, toward(path[i], path[i-1]), toward(path[i], path[i+1]))
		}
		path = slices.Concat(cut, path[len(path)-1:])
	}
	return path
}

func (b *board) drawLanes() {
	for _, lane := range b.m.Lanes {
		path := b.passage(lane.Path, true)
		if len(path) < 2 {
			continue
		}
		look := laneLook
		look.colour = b.lookOf(lane.Side).solid
		// Each side has its own track, where several share a sea.
		aside := laneSpacing * b.step * float64(lane.Side%len(powers)-len(powers)/2)
		for i := 1; i < len(path)-1; i++ {
			path[i] = path[i].Add(pt(aside, aside))
		}
		for _, seen := range b.sightings(b.rounded(path)) {
			b.penAt(point{}).stroke(look, seen)
			for _, port := range []point{seen[0], seen[len(seen)-1]} {
				b.penAt(port).fill(look.colour, disc(point{}, 0.08)...)
			}
			b.explain(lineKeys, "shipping route", func(p pen) {
				look.colour = numberInk
				p.moved(point{}, 2).stroke(look, p.pixels(sampleLine))
			})
		}
	}
}

// flight is an arrow as it is seen.
type flight struct {
	view.Arrow
	path []point
}

// planArrows runs each arrow from the edge of one card to the edge of another.
func (b *board) planArrows() []flight {
	var flights []flight
	for _, a := range b.m.Arrows {
		path := b.passage(a.Path, false)
		if len(path) < 2 {
			continue
		}
		from, to := b.roomAt(a.Path[0], path[0]), b.roomAt(a.Path[len(a.Path)-1], path[len(path)-1])
		path[0], path[len(path)-1] = from.Middle(), to.Middle()
		// Keeping right parts an arrow from one that comes the other way.
		path = alongside(b.rounded(path), 0.07*b.step)
		length := 0.0
		for i := 1; i < len(path); i++ {
			length += path[i].Sub(path[i-1]).Len()
		}
		back := slices.Clone(path)
		slices.Reverse(back)
		tail, head := leaves(path, from), leaves(back, to)
		// Where the cards leave too little room, the arrow starts under its own.
		tail = max(0, min(tail, length-head-shortestArrow*b.step))
		path = shorten(back, tail)
		slices.Reverse(path)
		for _, seen := range b.sightings(shorten(path, min(head, length/2))) {
			flights = append(flights, flight{a, seen})
		}
	}
	return flights
}

// roomAt is the box of the card at a centre, on the same lap as a point.
func (b *board) roomAt(centre view.Point, at point) scene.Rect {
	z := b.byCentre[centre]
	if z == nil || z.card == nil {
		return scene.Rect{Min: at, Max: at}
	}
	size := z.card.box.Size()
	return scene.Around(b.near(z.card.box.Middle(), at), size.X, size.Y)
}

// leaves is how far a path runs before it is out of a box.
func leaves(path []point, box scene.Rect) float64 {
	run := 0.0
	for i := 1; i < len(path); i++ {
		leg := path[i].Sub(path[i-1])
		if box.Holds(path[i]) {
			run += leg.Len()
			continue
		}
		if !box.Holds(path[i-1]) {
			break
		}
		room := box.Nearest(path[i]).Sub(path[i-1])
		share := func(room, leg float64) float64 { return (math.Abs(room) + 1e-9) / (math.Abs(leg) + 1e-9) }
		return run + leg.Len()*min(share(room.X, leg.X), share(room.Y, leg.Y))
	}
	return run
}

func (b *board) drawShafts(flights []flight) {
	for _, f := range flights {
		arrow(b.penAt(point{}).moved(point{}, arrowScale), f.Kind, b.lookOf(f.Side).solid, f.path)
		b.explain(markKeys, f.Kind, func(p pen) { arrow(p, f.Kind, numberInk, p.pixels(sampleLine)) })
	}
}

// drawHeads goes over the cards, so that none hides where an arrow ends.
func (b *board) drawHeads(flights []flight) {
	for _, f := range flights {
		p := b.penAt(point{}).moved(point{}, arrowScale)
		_, head := arrowParts(p, f.path)
		p.stroke(stroke{colour: white, width: 0.02}, closed(head))
		b.add(scene.Fill{Ring: head, Colour: b.lookOf(f.Side).solid})
	}
}
