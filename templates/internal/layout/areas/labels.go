package areas

import (
	"math"
	"strings"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// labelGaps are the distances from its town that a label may take, in steps.
var labelGaps = [...]float64{0.02, 0.14, 0.3, 0.5, 0.75, 1.05, 1.4}

const (
	labelDirections = 16
	labelSize       = 0.22
	townRoom        = 0.24
)

func (l *layout) drawLabels() {
	for _, town := range l.towns() {
		l.labelTown(town)
	}
	for _, place := range l.m.Chart.Places {
		if place.Kind == "sea" || place.Kind == "region" {
			l.labelSeaOrRegion(place)
		}
	}
}

// labelSeaOrRegion names a sea or a region, unless something matters more there.
func (l *layout) labelSeaOrRegion(place view.Place) {
	name := l.drawing.PenAt(l.frame.At(place.At)).Text(place.Name, scene.Point{}, 0.42, scene.Italic, palette.SeaInk)
	if place.Kind == "region" {
		name.Colour = palette.RegionInk
	}
	if box := name.Box(); l.frame.Fits(box) && l.drawing.OverlapCost(box, l.drawing.Obstacles) < 1 {
		l.drawing.Add(name)
	}
}

// labelTown puts a name where it covers least.
func (l *layout) labelTown(town view.Place) {
	p := l.drawing.PenAt(l.frame.At(town.At))
	name := p.Text(town.Name, scene.Point{}, labelSize, scene.Bold, palette.Ink)
	name.Halo = palette.White
	if town.Kind == "port" {
		name.Colour = palette.PortInk
	}
	target, covered := l.roomOf(town)
	clearance := 0.0
	if covered {
		// The name must stand in another area, so leave room for a line to its own.
		clearance = 0.12 * l.frame.Step
	}
	lines, box := l.placeLabel(name, target.Grow(clearance))
	if lines == nil {
		return
	}
	from := box.Nearest(target.Middle())
	if to := target.Nearest(from); covered || to.Sub(from).Len() > l.frame.Step/5 {
		leader := []scene.Point{from, to}
		l.sparePrint(scene.Bounds(leader).Grow(0.025*l.frame.Step), func() {
			p.Stroke(drawing.LineStyle{Colour: palette.White, Width: 0.05}, leader)
			p.Stroke(drawing.LineStyle{Colour: name.Colour, Width: 0.022}, leader)
		})
		l.drawing.AvoidPath(leader, drawing.NameCost)
	}
	l.sparePrint(box.Grow(name.Size/8), func() { // with its halo
		for i, words := range lines {
			name.Words, name.At = words, scene.Pt(box.Middle().X, box.Min.Y+name.Size*(float64(i)+0.5))
			l.drawing.Add(name)
		}
	})
	l.drawing.Avoid(box.Grow(l.frame.Step/25), drawing.MarkCost)
}

// placeLabel tries a name on one line and on two, all round its target. It
// returns no lines if the picture is too small for it.
func (l *layout) placeLabel(name scene.Text, target scene.Rect) (lines []string, box scene.Rect) {
	reach := target.Grow(labelGaps[len(labelGaps)-1]*l.frame.Step + name.Width() + name.Size)
	near := drawing.Overlapping(l.drawing.Obstacles, reach)
	// The latest are the counters and other labels, which matter most.
	near = near[max(0, len(near)-drawing.MaxNearby):]
	least := math.Inf(1)
	for _, shape := range lineBreaks(name.Words) {
		size := scene.Pt(0, name.Size*float64(len(shape)))
		for _, name.Words = range shape {
			size.X = max(size.X, name.Width())
		}
		for _, gap := range labelGaps {
			for i := range labelDirections {
				try := beside(target.Grow(gap*l.frame.Step), size, scene.Turn(float64(i)/labelDirections))
				// A name that is centred near its town is the least likely to be
				// taken for a neighbour's.
				cost := gap + try.Middle().Sub(target.Middle()).Len()/l.frame.Step/2
				if cost >= least || !l.frame.Fits(try) {
					continue
				}
				if cost += l.drawing.OverlapCost(try, near); cost < least {
					least, lines, box = cost, shape, try
				}
			}
		}
	}
	return lines, box
}

func lineBreaks(name string) [][]string {
	shapes := [][]string{{name}}
	if first, rest, ok := strings.Cut(name, " "); ok {
		shapes = append(shapes, []string{first, rest})
	}
	return shapes
}

// beside is the box of a given size that touches r in a direction.
func beside(r scene.Rect, size, direction scene.Point) scene.Rect {
	reach := r.Size().Add(size).Mul(0.5)
	direction = direction.Mul(1 / max(math.Abs(direction.X), math.Abs(direction.Y)))
	return scene.Around(r.Middle().Add(scene.Pt(direction.X*reach.X, direction.Y*reach.Y)), size.X, size.Y)
}
