package layout

import (
	"cmp"
	"fmt"
	"image/color"
	"math"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

const (
	counterSide = 0.66
	// A stack is drawn as a strip for each unit, so that none is hidden. A strip
	// is as wide as it can be without touching those of the next column.
	stripWidth  = 0.85
	stripHeight = 0.25
	mostStrips  = 5
	// counterDrop keeps counters below their area's name.
	counterDrop = 0.07
	counterEdge = 0.018
)

func (s *sheet) drawCounters() {
	var order []view.Point
	stacks := map[view.Point][]view.Counter{}
	for _, c := range s.m.Counters {
		if stacks[c.At] == nil {
			order = append(order, c.At)
		}
		stacks[c.At] = append(stacks[c.At], c)
	}
	for _, place := range s.m.Chart.Places {
		if place.Kind == "box" {
			s.drawBox(place, stacks[place.At])
			delete(stacks, place.At)
		}
	}
	for _, at := range order {
		if stack := stacks[at]; len(stack) > 0 && s.shows(s.at(at)) {
			p := s.penAt(s.at(at)).moved(pt(0, counterDrop), 1).snapped()
			room := p.rect(drawStack(p, stack))
			s.stacks = append(s.stacks, room)
			s.avoid(room, hidesMark)
			s.explainCounters(stack)
		}
	}
}

// drawBox spreads counters out in rows under a title.
func (s *sheet) drawBox(box view.Place, counters []view.Counter) {
	const pitch, title, margin = counterSide + 0.08, 0.4, 0.1
	across := max(3, int(math.Ceil(math.Sqrt(float64(len(counters))))))
	down := max(1, (len(counters)+across-1)/across)
	p := s.penAt(s.at(box.At)).moved(point{}, 1.15)
	inside := scene.Around(point{}, float64(across)*pitch, float64(down)*pitch+title)
	outside := inside.Grow(margin)
	if !s.shows(p.pixels(outside.Ring())...) {
		return
	}
	p.plate(outside, paper, portInk, 0.03)
	s.add(p.text(box.Name, pt(0, inside.Min.Y+title*0.4), 0.28, scene.Bold, portInk).Within(inside.Size().X * p.step))
	for i, c := range counters {
		cell := pt(float64(i%across)+0.5, float64(i/across)+0.5).Mul(pitch)
		drawCounter(p.moved(inside.Min.Add(cell).Add(pt(0, title)), 1), c)
	}
	s.avoid(p.rect(outside), hidesMark)
	s.explainCounters(counters)
}

// drawStack returns the room that it took.
func drawStack(p pen, stack []view.Counter) scene.Rect {
	if len(stack) == 1 {
		return drawCounter(p, stack[0])
	}
	if len(stack) > mostStrips {
		rest := view.Counter{Side: stack[mostStrips-1].Side, Name: fmt.Sprintf("+%d more", len(stack)-mostStrips+1)}
		stack = append(stack[:mostStrips-1:mostStrips-1], rest)
	}
	count := float64(len(stack))
	height := min(stripHeight, max(0.77/count, 0.19))
	room := scene.Around(pt(0, 0.04), stripWidth, height*count)
	for i, c := range stack {
		drawStrip(p.moved(pt(0, room.Min.Y+height*(float64(i)+0.5)), 1), c, height)
	}
	return room
}

// drawBlank draws a counter's card, and returns the colour to print on it.
func drawBlank(p pen, card scene.Rect, c view.Counter) color.NRGBA {
	l := liveryOf(c.Side)
	if c.Reduced {
		p.plate(card, l.pale, l.solid, counterEdge)
		return ink
	}
	p.plate(card, l.solid, white, counterEdge*0.7)
	return white
}

func drawCounter(p pen, c view.Counter) scene.Rect {
	card := scene.Around(point{}, counterSide, counterSide)
	colour := drawBlank(p, card, c)
	room := (counterSide - 0.08) * p.step
	p.sheet.add(
		p.text(c.Name, pt(0, -0.205), 0.2, scene.Bold, colour).Within(room),
		p.text(c.Values, pt(0, 0.205), 0.21, scene.Bold, colour).Within(room),
	)
	drawSymbol(p.moved(point{}, 0.3), c.Kind, colour)
	if c.CutOff {
		cutOff(p.moved(pt(card.Max.X-0.02, 0), 1))
	}
	return card
}

func drawStrip(p pen, c view.Counter, height float64) {
	const margin, symbol = 0.035, 0.15
	colour := drawBlank(p, scene.Around(point{}, stripWidth, height), c)
	left, right := -stripWidth/2+margin, stripWidth/2-margin
	if c.CutOff {
		cutOff(p.moved(pt(stripWidth/2, 0), 0.8))
		right -= 0.07
	}
	name := p.text(c.Name, point{}, 0.175, scene.Bold, colour)
	values := p.text(c.Values, point{}, 0.155, scene.Regular, colour)
	needed := (name.Width()+values.Width())/p.step + margin*1.5
	// Orders need the name and plans the values, so the symbol gives way first.
	if needed+symbol+margin/2 < right-left {
		drawSymbol(p.moved(pt(left+symbol/2, 0), symbol), c.Kind, colour)
		left += symbol + margin/2
	}
	squeeze := min(1, (right-left)/needed)
	name.Size, values.Size = name.Size*squeeze, values.Size*squeeze
	name.At = p.pixel(pt(left, 0)).Add(pt(name.Width()/2, 0))
	values.At = p.pixel(pt(right, 0)).Sub(pt(values.Width()/2, 0))
	p.sheet.add(name, values)
}

// silhouettes are for the kinds that have no frame.
var silhouettes = map[string][]point{
	"ship":      {{X: -0.7}, {X: -0.25}, {X: -0.2, Y: -0.18}, {Y: -0.18}, {X: 0.03, Y: -0.34}, {X: 0.15, Y: -0.34}, {X: 0.2}, {X: 0.7, Y: -0.05}, {X: 0.52, Y: 0.22}, {X: -0.6, Y: 0.22}},
	"carrier":   {{X: -0.7, Y: -0.06}, {X: 0.12, Y: -0.06}, {X: 0.12, Y: -0.28}, {X: 0.3, Y: -0.28}, {X: 0.3, Y: -0.06}, {X: 0.7, Y: -0.06}, {X: 0.52, Y: 0.22}, {X: -0.56, Y: 0.22}},
	"submarine": {{X: -0.7, Y: 0.1}, {X: -0.45}, {X: -0.1}, {X: -0.1, Y: -0.22}, {X: 0.14, Y: -0.22}, {X: 0.14}, {X: 0.5}, {X: 0.7, Y: 0.1}, {X: 0.5, Y: 0.2}, {X: -0.45, Y: 0.2}},
	"aircraft": {{Y: -0.34}, {X: 0.08, Y: -0.14}, {X: 0.55, Y: -0.06}, {X: 0.55, Y: 0.05}, {X: 0.07, Y: 0.05}, {X: 0.05, Y: 0.22}, {X: 0.22, Y: 0.33},
		{X: -0.22, Y: 0.33}, {X: -0.05, Y: 0.22}, {X: -0.07, Y: 0.05}, {X: -0.55, Y: 0.05}, {X: -0.55, Y: -0.06}, {X: -0.08, Y: -0.14}},
}

// drawSymbol draws the usual military map symbol, one step wide. A kind that
// has none here gets the empty frame.
func drawSymbol(p pen, kind string, colour color.NRGBA) {
	const width = 0.07
	if outline, ok := silhouettes[kind]; ok {
		p.fill(colour, outline...)
		return
	}
	if kind == "" {
		return
	}
	corners := scene.Around(point{}, 1, 0.62).Ring()
	p.line(colour, width, closed(corners)...)
	switch kind {
	case "infantry":
		p.line(colour, width, corners[0], corners[2])
		p.line(colour, width, corners[1], corners[3])
	case "armour":
		p.line(colour, width, closed(ellipse(point{}, 0.68, 0.3))...)
	case "artillery":
		p.fill(colour, disc(point{}, 0.26)...)
	}
}

func cutOff(p pen) {
	p.fill(ink, disc(point{}, 0.25)...)
	p.fill(warning, disc(point{}, 0.21)...)
	p.sheet.add(p.text("!", point{}, 0.2, scene.Bold, ink))
}

func (s *sheet) explainCounters(counters []view.Counter) {
	card := scene.Around(point{}, 0.6, 0.46)
	for _, c := range counters {
		if c.Side >= 0 && c.Side < len(s.m.Sides) {
			s.explain(sideKeys, s.m.Sides[c.Side], func(p pen) { drawBlank(p, card, view.Counter{Side: c.Side}) })
		}
		s.explain(unitKeys, c.Kind, func(p pen) { drawSymbol(p.moved(point{}, 0.55), c.Kind, ink) })
		if c.Reduced {
			s.explain(stateKeys, cmp.Or(s.m.Pale, "reduced")+" (pale)", func(p pen) { drawBlank(p, card, c) })
		}
		if c.CutOff {
			s.explain(stateKeys, "out of supply", func(p pen) { cutOff(p.moved(point{}, 1.6)) })
		}
	}
}
