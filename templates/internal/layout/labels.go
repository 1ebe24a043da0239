package layout

import (
	"math"
	"slices"
	"strings"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// obstacle is something that a label should not cover.
type obstacle struct {
	scene.Rect
	// cost is for each square step that is covered. Moving a label one step
	// from its town costs 1.
	cost float64
}

const (
	hidesLine  = 2
	hidesArrow = 8
	hidesName  = 25
	hidesMark  = 2000
)

// These bound the search on an absurd map, at the price of a few overlaps.
const (
	mostObstacles = 10_000
	mostNear      = 400
)

// labelGaps are the distances from its town that a label may take, in steps.
var labelGaps = [...]float64{0.02, 0.14, 0.3, 0.5, 0.75, 1.05, 1.4}

const (
	labelDirections = 16
	labelSize       = 0.22
	townRoom        = 0.24
)

func (s *sheet) avoid(r scene.Rect, cost float64) {
	s.obstacles = append(s.obstacles, obstacle{r, cost})
}

// avoidPath stands a few squares on each leg for the whole of it.
func (s *sheet) avoidPath(path []point, cost float64) {
	for i := 1; i < len(path) && len(s.obstacles) < mostObstacles; i++ {
		for _, along := range []float64{0.17, 0.5, 0.83} {
			if at := path[i-1].Add(path[i].Sub(path[i-1]).Mul(along)); s.window.Holds(at) {
				s.avoid(scene.Around(at, s.step/5, s.step/5), cost)
			}
		}
	}
}

var townSymbols = map[string]func(pen){
	"town": func(p pen) {
		p.fill(ink, disc(point{}, 0.18)...)
		p.fill(white, disc(point{}, 0.11)...)
	},
	"city": func(p pen) { p.plate(scene.Around(point{}, 0.24, 0.24), ink, white, 0.025) },
	"port": func(p pen) {
		p.fill(white, disc(point{}, 0.32)...)
		p.fill(portInk, disc(point{}, 0.28)...)
		p.line(white, 0.024, pt(0, -0.09), pt(0, 0.09))
		p.line(white, 0.024, pt(-0.04, -0.045), pt(0.04, -0.045))
		p.line(white, 0.024, pt(-0.08, 0.02), pt(-0.05, 0.07), pt(0, 0.09), pt(0.05, 0.07), pt(0.08, 0.02))
	},
}

// towns lists the places that have a symbol and are in the picture.
func (s *sheet) towns() []view.Place {
	return slices.DeleteFunc(slices.Clone(s.m.Chart.Places), func(place view.Place) bool {
		return townSymbols[place.Kind] == nil || !s.window.Holds(s.at(place.At))
	})
}

// roomOf is the room taken by a town's symbol, or by the stack that covers it.
func (s *sheet) roomOf(town view.Place) (room scene.Rect, covered bool) {
	room = scene.Around(s.at(town.At), townRoom*s.step, townRoom*s.step)
	for _, stack := range s.stacks {
		if stack.Overlap(room) > 0 && stack.Middle().Sub(room.Middle()).Len() < 0.6*s.step {
			return stack, true
		}
	}
	return room, false
}

func (s *sheet) drawTowns() {
	for _, town := range s.towns() {
		symbol := townSymbols[town.Kind]
		room, covered := s.roomOf(town)
		if !covered {
			symbol(s.penAt(room.Middle()))
			s.avoid(room, hidesMark)
		} else if town.Kind == "port" {
			// A player needs to know of a port, even under counters.
			badge := s.penAt(room.Min).moved(pt(0, -0.06), 0.72)
			symbol(badge)
			s.avoid(badge.rect(scene.Around(point{}, townRoom, townRoom)), hidesMark)
		}
		s.explain(townKeys, town.Kind, func(p pen) { symbol(p.moved(point{}, 1.4)) })
	}
}

func (s *sheet) drawLabels() {
	for _, town := range s.towns() {
		s.labelTown(town)
	}
	for _, place := range s.m.Chart.Places {
		if place.Kind == "sea" || place.Kind == "region" {
			s.labelExpanse(place)
		}
	}
}

// labelExpanse names a sea or a region, unless something matters more there.
func (s *sheet) labelExpanse(place view.Place) {
	name := s.penAt(s.at(place.At)).text(place.Name, point{}, 0.42, scene.Italic, seaInk)
	if place.Kind == "region" {
		name.Colour = regionInk
	}
	if box := name.Box(); s.fits(box) && s.harm(box, s.obstacles) < 1 {
		s.add(name)
	}
}

func (s *sheet) fits(box scene.Rect) bool { return s.window.Holds(box.Min) && s.window.Holds(box.Max) }

func touching(obstacles []obstacle, box scene.Rect) []obstacle {
	var found []obstacle
	for i := range obstacles {
		if obstacles[i].Meets(box) {
			found = append(found, obstacles[i])
		}
	}
	return found
}

func (s *sheet) harm(box scene.Rect, obstacles []obstacle) float64 {
	total := 0.0
	for i := range obstacles {
		if o := &obstacles[i]; o.Meets(box) {
			total += o.Overlap(box) * o.cost
		}
	}
	return total / (s.step * s.step)
}

// labelTown puts a name where it does the least harm.
func (s *sheet) labelTown(town view.Place) {
	p := s.penAt(s.at(town.At))
	name := p.text(town.Name, point{}, labelSize, scene.Bold, ink)
	name.Halo = white
	if town.Kind == "port" {
		name.Colour = portInk
	}
	target, covered := s.roomOf(town)
	clearance := 0.0
	if covered {
		// The name must stand in another area, so leave room for a line to its own.
		clearance = 0.12 * s.step
	}
	lines, box := s.placeLabel(name, target.Grow(clearance))
	if lines == nil {
		return
	}
	from := box.Nearest(target.Middle())
	if to := target.Nearest(from); covered || to.Sub(from).Len() > s.step/5 {
		leader := []point{from, to}
		p.stroke(stroke{colour: white, width: 0.05}, leader)
		p.stroke(stroke{colour: name.Colour, width: 0.022}, leader)
		s.avoidPath(leader, hidesName)
	}
	for i, words := range lines {
		name.Words, name.At = words, pt(box.Middle().X, box.Min.Y+name.Size*(float64(i)+0.5))
		s.add(name)
	}
	s.avoid(box.Grow(s.step/25), hidesMark)
}

// placeLabel tries a name on one line and on two, all round its target. It
// returns no lines if the picture is too small for it.
func (s *sheet) placeLabel(name scene.Text, target scene.Rect) (lines []string, box scene.Rect) {
	reach := target.Grow(labelGaps[len(labelGaps)-1]*s.step + name.Width() + name.Size)
	near := touching(s.obstacles, reach)
	// The latest are the counters and other labels, which matter most.
	near = near[max(0, len(near)-mostNear):]
	least := math.Inf(1)
	for _, shape := range breaks(name.Words) {
		size := pt(0, name.Size*float64(len(shape)))
		for _, name.Words = range shape {
			size.X = max(size.X, name.Width())
		}
		for _, gap := range labelGaps {
			for i := range labelDirections {
				try := beside(target.Grow(gap*s.step), size, scene.Turn(float64(i)/labelDirections))
				// A name that is centred near its town is the least likely to be
				// taken for a neighbour's.
				cost := gap + try.Middle().Sub(target.Middle()).Len()/s.step/2
				if cost >= least || !s.fits(try) {
					continue
				}
				if cost += s.harm(try, near); cost < least {
					least, lines, box = cost, shape, try
				}
			}
		}
	}
	return lines, box
}

func breaks(name string) [][]string {
	shapes := [][]string{{name}}
	if first, rest, ok := strings.Cut(name, " "); ok {
		shapes = append(shapes, []string{first, rest})
	}
	return shapes
}

// beside is the box of a given size that touches r in a direction.
func beside(r scene.Rect, size, direction point) scene.Rect {
	reach := r.Size().Add(size).Mul(0.5)
	direction = direction.Mul(1 / max(math.Abs(direction.X), math.Abs(direction.Y)))
	return scene.Around(r.Middle().Add(pt(direction.X*reach.X, direction.Y*reach.Y)), size.X, size.Y)
}
