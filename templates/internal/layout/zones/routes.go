package zones

import (
	"cmp"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// In steps.
const (
	laneSpacing    = 0.028
	minArrowLength = 0.42
	// Among zones, arrows are drawn at this share of their usual size.
	arrowScale = 0.72
)

const (
	// workPerEdge is the work of looking up one edge.
	workPerEdge = 10
	// A canal that makes the way longer than this many times joins other seas.
	canalDetour = 1.6
)

var laneStyle = drawing.LineStyle{Width: 0.02, Dash: 0.1, Gap: 0.055}

// crossing is where a line between two zones best crosses their border, in pixels.
// It is nil if they share none.
func (b *board) crossing(from, to *zone, start, end scene.Point) *scene.Point {
	var border []scene.Point
	for _, surveyed := range from.rings {
		ring := surveyed.points
		if b.work += workPerEdge * len(ring); b.work > maxSearchWork {
			return nil
		}
		for i, p := range ring {
			if b.across(surveyed, i) == to {
				ends := b.frame.Unwrap([]view.Point{p, ring[(i+1)%len(ring)]})
				for _, along := range []float64{0.25, 0.5, 0.75} {
					border = append(border, b.frame.NearestCopy(drawing.Between(ends[0], ends[1], along), start))
				}
			}
		}
	}
	way := func(p scene.Point) float64 { return p.Sub(start).Len() + p.Sub(end).Len() }
	if len(border) == 0 && from.Sea && to.Sea {
		border = slices.DeleteFunc(b.canals(start), func(p scene.Point) bool { return way(p) > canalDetour*way(start) })
	}
	if len(border) == 0 {
		return nil
	}
	return new(slices.MinFunc(border, func(p, q scene.Point) int { return cmp.Compare(way(p), way(q)) }))
}

// canals lists the middle of each canal. On a map that wraps, each is the copy nearest to lap.
func (b *board) canals(lap scene.Point) []scene.Point {
	var middles []scene.Point
	for _, line := range b.m.Chart.Lines {
		if b.work += 1 + len(line.Points); line.Kind == "canal" {
			middles = append(middles, b.frame.NearestCopy(scene.Bounds(b.frame.Unwrap(line.Points)).Middle(), lap))
		}
	}
	return middles
}

// route leads a path of centres from border to border of its sea zones, which
// keeps a ship's way off the land. A lane starts and ends at the coast.
func (b *board) route(centres []view.Point, lane bool) []scene.Point {
	stops := b.frame.Unwrap(centres)
	// crossings[i] lies before stop i, if there is one.
	crossings := make([]*scene.Point, len(stops)+1)
	for i := 1; i < len(stops); i++ {
		if from, to := b.byCentre[centres[i-1]], b.byCentre[centres[i]]; from != nil && to != nil && (from.Sea || to.Sea) {
			crossings[i] = b.crossing(from, to, stops[i-1], stops[i])
		}
	}
	var path []scene.Point
	for i, stop := range stops {
		z, in, out := b.byCentre[centres[i]], crossings[i], crossings[i+1]
		if in != nil {
			path = append(path, *in)
		}
		switch {
		case z == nil:
		case !z.Sea && lane && (in != nil || out != nil):
			continue
		// An island in the open sea has no crossing, so its centre stands in.
		case z.Sea && i > 0 && i < len(stops)-1 && b.staysInside(z, *cmp.Or(in, &stops[i-1]), *cmp.Or(out, &stops[i+1])):
			continue
		}
		path = append(path, stop)
	}
	return slices.Compact(path)
}

// staysInside reports whether a straight line keeps inside a zone.
func (b *board) staysInside(z *zone, from, to scene.Point) bool {
	const samples = 12
	return slices.ContainsFunc(z.Rings, func(ring []view.Point) bool {
		outline := b.outline(ring)
		polygon := scene.NewPolygon(outline)
		b.work += samples * len(ring)
		for i := 1; i < samples; i++ {
			if len(ring) == 0 || !polygon.Contains(b.frame.NearestCopy(drawing.Between(from, to, float64(i)/samples), outline[0])) {
				return false
			}
		}
		return true
	})
}

// roundCorners cuts a path's corners (Chaikin), but not so far as to run it ashore.
func roundCorners(step float64, path []scene.Point) []scene.Point {
	toward := func(from, to scene.Point) scene.Point {
		return from.Add(to.Sub(from).Unit().Mul(min(to.Sub(from).Len(), step) / 4))
	}
	for range 2 {
		cut := []scene.Point{path[0]}
		for i := 1; i < len(path)-1; i++ {
			cut = append(cut, toward(path[i], path[i-1]), toward(path[i], path[i+1]))
		}
		path = slices.Concat(cut, path[len(path)-1:])
	}
	return path
}

func (b *board) drawLanes() {
	for _, lane := range b.m.Lanes {
		path := b.route(lane.Path, true)
		if len(path) < 2 {
			continue
		}
		style := laneStyle
		style.Colour = b.styles.of(lane.Side).solid
		// Each side has its own track, where several share a sea.
		aside := laneSpacing * b.frame.Step * float64(lane.Side%len(sideStyles)-len(sideStyles)/2)
		for i := 1; i < len(path)-1; i++ {
			path[i] = path[i].Add(scene.Pt(aside, aside))
		}
		for _, seen := range b.frame.VisibleCopies(roundCorners(b.frame.Step, path)) {
			b.drawing.PenAt(scene.Point{}).Stroke(style, seen)
			for _, port := range []scene.Point{seen[0], seen[len(seen)-1]} {
				b.drawing.PenAt(port).Fill(style.Colour, drawing.Disc(scene.Point{}, 0.08)...)
			}
			b.drawing.AddKey(drawing.LineKeys, "shipping route", func(p drawing.Pen) {
				style.Colour = palette.NumberInk
				p.Moved(scene.Point{}, 2).Stroke(style, p.Pixels(drawing.SampleLine))
			})
		}
	}
}
