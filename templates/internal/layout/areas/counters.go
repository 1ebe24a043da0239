package areas

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

const (
	counterSide = 0.66
	// A stack is drawn as a strip for each unit, so that none is hidden. A strip
	// is as wide as it can be without touching those of the next column.
	stripWidth  = 0.85
	stripHeight = 0.25
	maxStrips   = 5
	// counterDrop keeps counters below their area's name.
	counterDrop = 0.07
	counterEdge = 0.018
)

func (l *layout) drawCounters() {
	l.firstCounter = len(l.drawing.Scene.Shapes)
	var order []view.Point
	stacks := map[view.Point][]view.Counter{}
	for _, c := range l.m.Counters {
		if stacks[c.At] == nil {
			order = append(order, c.At)
		}
		stacks[c.At] = append(stacks[c.At], c)
	}
	for _, place := range l.m.Chart.Places {
		if place.Kind == "box" {
			l.drawBox(place, stacks[place.At])
			delete(stacks, place.At)
		}
	}
	for _, at := range order {
		if stack := stacks[at]; len(stack) > 0 && l.frame.Shows(l.frame.At(at)) {
			p := l.drawing.PenAt(l.frame.At(at)).Moved(scene.Pt(0, counterDrop), 1).Snapped()
			room := p.PixelRect(l.drawStack(p, stack))
			l.stacks = append(l.stacks, room)
			l.drawing.AddStack(at, room)
			l.addCounterKeys(stack)
		}
	}
}

// addPrint prints on a counter, and keeps all that is drawn later clear of the words.
func (l *layout) addPrint(texts ...scene.Text) {
	for _, t := range texts {
		room := scene.Around(t.At, t.Width(), 0.8*t.Size)
		l.print = append(l.print, room)
		l.drawing.Avoid(room, drawing.PrintCost)
		l.drawing.Add(t)
	}
}

// drawBox spreads counters out in rows under a title.
func (l *layout) drawBox(box view.Place, counters []view.Counter) {
	const pitch, title, margin = counterSide + 0.08, 0.4, 0.1
	across := max(3, int(math.Ceil(math.Sqrt(float64(len(counters))))))
	down := max(1, (len(counters)+across-1)/across)
	p := l.drawing.PenAt(l.frame.At(box.At)).Moved(scene.Point{}, 1.15)
	inside := scene.Around(scene.Point{}, float64(across)*pitch, float64(down)*pitch+title)
	outside := inside.Grow(margin)
	if !l.frame.Shows(p.Pixels(outside.Ring())...) {
		return
	}
	p.Box(outside, palette.Paper, palette.PortInk, 0.03)
	l.drawing.Add(p.Text(box.Name, scene.Pt(0, inside.Min.Y+title*0.4), 0.28, scene.Bold, palette.PortInk).FitWidth(inside.Size().X * p.Step))
	for i, c := range counters {
		cell := scene.Pt(float64(i%across)+0.5, float64(i/across)+0.5).Mul(pitch)
		l.drawCounter(p.Moved(inside.Min.Add(cell).Add(scene.Pt(0, title)), 1), c)
	}
	l.drawing.AddStack(box.At, p.PixelRect(outside))
	l.addCounterKeys(counters)
}

// drawStack returns the room that it took.
func (l *layout) drawStack(p drawing.Pen, stack []view.Counter) scene.Rect {
	if len(stack) == 1 {
		return l.drawCounter(p, stack[0])
	}
	// Last known positions come last, and are never counted among those that are there.
	remembered, present := lo.FilterReject(stack, isRemembered)
	present = cutTo(present, maxStrips-min(1, len(remembered)))
	remembered = cutTo(remembered, maxStrips-len(present))
	count := float64(len(present) + len(remembered))
	height := min(stripHeight, max(0.77/count, 0.19))
	room := scene.Around(scene.Pt(0, 0.04), stripWidth, height*count)
	row := func(i int) drawing.Pen { return p.Moved(scene.Pt(0, room.Min.Y+height*(float64(i)+0.5)), 1) }
	for i, c := range present {
		l.printStrip(row(i), c, l.drawFace(row(i), scene.Around(scene.Point{}, stripWidth, height), c))
	}
	if len(remembered) > 0 { // they share a face, since dashes between them would crowd the print
		l.drawFace(p, scene.Rect{Min: room.Min.Add(scene.Pt(0, height*float64(len(present)))), Max: room.Max}, remembered[0])
	}
	for i, c := range remembered {
		l.printStrip(row(len(present)+i), asStrip(c), coloursOf(l.m, c.Side).solid)
	}
	return room
}

// cutTo has the last of so many strips say how many more there are.
func cutTo(stack []view.Counter, strips int) []view.Counter {
	if len(stack) <= strips {
		return stack
	}
	shown, rest := stack[:strips-1:strips-1], stack[strips-1:]
	more := view.Counter{Side: rest[0].Side, Name: fmt.Sprintf("+%d more", len(rest)), LastSeen: rest[0].LastSeen}
	if slices.ContainsFunc(rest, func(c view.Counter) bool { return c.LastSeen != more.LastSeen }) {
		more.LastSeen = "…"
	}
	return append(shown, more)
}

// drawFace draws a counter's card, and returns the colour to print on it.
func (l *layout) drawFace(p drawing.Pen, card scene.Rect, c view.Counter) color.NRGBA {
	colours := coloursOf(l.m, c.Side)
	if c.LastSeen != "" {
		drawRememberedFace(p, card, colours.solid)
		return colours.solid
	}
	if c.Reduced {
		p.Box(card, colours.pale, colours.solid, counterEdge)
		return palette.Ink
	}
	p.Box(card, colours.solid, palette.White, counterEdge*0.7)
	return palette.White
}

func (l *layout) drawCounter(p drawing.Pen, c view.Counter) scene.Rect {
	card := scene.Around(scene.Point{}, counterSide, counterSide)
	if c.LastSeen != "" {
		l.drawRemembered(p, card, c)
		return card
	}
	colour := l.drawFace(p, card, c)
	room := (counterSide - 0.08) * p.Step
	l.addPrint(
		p.Text(c.Name, scene.Pt(0, -0.205), 0.2, scene.Bold, colour).FitWidth(room),
		p.Text(c.Values, scene.Pt(0, 0.205), 0.21, scene.Bold, colour).FitWidth(room),
	)
	drawSymbol(p.Moved(scene.Point{}, 0.3), c.Kind, colour)
	if c.CutOff {
		drawing.CutOffSymbol(p.Moved(scene.Pt(card.Max.X-0.02, 0), 1))
	}
	return card
}

func (l *layout) printStrip(p drawing.Pen, c view.Counter, colour color.NRGBA) {
	const margin, symbol = 0.035, 0.15
	left, right := -stripWidth/2+margin, stripWidth/2-margin
	if c.CutOff {
		drawing.CutOffSymbol(p.Moved(scene.Pt(stripWidth/2-0.04, 0), 0.66)) // short of the next column's names
		right -= 0.09
	}
	name := p.Text(c.Name, scene.Point{}, 0.175, scene.Bold, colour)
	values := p.Text(c.Values, scene.Point{}, 0.155, scene.Regular, colour)
	needed := (name.Width()+values.Width())/p.Step + margin*1.5
	// A player needs the name and the values, so the symbol is the first to be left out.
	// Of an unknown unit, it is all that is known.
	if needed+symbol+margin/2 < right-left || strings.HasSuffix(c.Name, "?") {
		drawSymbol(p.Moved(scene.Pt(left+symbol/2, 0), symbol), c.Kind, colour)
		left += symbol + margin/2
	}
	squeeze := min(1, (right-left)/needed)
	name.Size, values.Size = name.Size*squeeze, values.Size*squeeze
	name.At = p.Pixel(scene.Pt(left, 0)).Add(scene.Pt(name.Width()/2, 0))
	values.At = p.Pixel(scene.Pt(right, 0)).Sub(scene.Pt(values.Width()/2, 0))
	l.addPrint(name, values)
}

// silhouettes are for the kinds that have no frame.
var silhouettes = map[string][]scene.Point{
	"ship":      {{X: -0.7}, {X: -0.25}, {X: -0.2, Y: -0.18}, {Y: -0.18}, {X: 0.03, Y: -0.34}, {X: 0.15, Y: -0.34}, {X: 0.2}, {X: 0.7, Y: -0.05}, {X: 0.52, Y: 0.22}, {X: -0.6, Y: 0.22}},
	"carrier":   {{X: -0.7, Y: -0.06}, {X: 0.12, Y: -0.06}, {X: 0.12, Y: -0.28}, {X: 0.3, Y: -0.28}, {X: 0.3, Y: -0.06}, {X: 0.7, Y: -0.06}, {X: 0.52, Y: 0.22}, {X: -0.56, Y: 0.22}},
	"submarine": {{X: -0.7, Y: 0.1}, {X: -0.45}, {X: -0.1}, {X: -0.1, Y: -0.22}, {X: 0.14, Y: -0.22}, {X: 0.14}, {X: 0.5}, {X: 0.7, Y: 0.1}, {X: 0.5, Y: 0.2}, {X: -0.45, Y: 0.2}},
	"aircraft": {{Y: -0.34}, {X: 0.08, Y: -0.14}, {X: 0.55, Y: -0.06}, {X: 0.55, Y: 0.05}, {X: 0.07, Y: 0.05}, {X: 0.05, Y: 0.22}, {X: 0.22, Y: 0.33},
		{X: -0.22, Y: 0.33}, {X: -0.05, Y: 0.22}, {X: -0.07, Y: 0.05}, {X: -0.55, Y: 0.05}, {X: -0.55, Y: -0.06}, {X: -0.08, Y: -0.14}},
}

// drawSymbol draws the usual military map symbol, one step wide. A kind that
// has none here gets the empty frame.
func drawSymbol(p drawing.Pen, kind string, colour color.NRGBA) {
	const width = 0.07
	if outline, ok := silhouettes[kind]; ok {
		p.Fill(colour, outline...)
		return
	}
	if kind == "" {
		return
	}
	corners := scene.Around(scene.Point{}, 1, 0.62).Ring()
	p.Line(colour, width, drawing.Closed(corners)...)
	switch kind {
	case "infantry":
		p.Line(colour, width, corners[0], corners[2])
		p.Line(colour, width, corners[1], corners[3])
	case "armour":
		p.Line(colour, width, drawing.Closed(drawing.Ellipse(scene.Point{}, 0.68, 0.3))...)
	case "artillery":
		p.Fill(colour, drawing.Disc(scene.Point{}, 0.26)...)
	}
}

func (l *layout) addCounterKeys(counters []view.Counter) {
	card := scene.Around(scene.Point{}, 0.6, 0.46)
	for _, c := range counters {
		if c.Side >= 0 && c.Side < len(l.m.Sides) {
			l.drawing.AddKey(drawing.SideKeys, l.m.Sides[c.Side], func(p drawing.Pen) { l.drawFace(p, card, view.Counter{Side: c.Side}) })
		}
		l.drawing.AddKey(drawing.UnitKeys, c.Kind, func(p drawing.Pen) { drawSymbol(p.Moved(scene.Point{}, 0.55), c.Kind, palette.Ink) })
		if c.LastSeen != "" {
			l.drawing.AddKey(drawing.StateKeys, "last seen there, and when", func(p drawing.Pen) { l.drawFace(p, card, c) })
		} else if c.Reduced {
			l.drawing.AddKey(drawing.StateKeys, cmp.Or(l.m.Pale, "reduced")+" (pale)", func(p drawing.Pen) { l.drawFace(p, card, c) })
		}
		if strings.HasSuffix(c.Name, "?") {
			l.drawing.AddKey(drawing.StateKeys, "strength unknown", func(p drawing.Pen) { p.Add(p.Text("?", scene.Point{}, 0.46, scene.Bold, palette.Ink)) })
		}
		if c.CutOff {
			l.drawing.AddKey(drawing.StateKeys, "out of supply", func(p drawing.Pen) { drawing.CutOffSymbol(p.Moved(scene.Point{}, 1.6)) })
		}
	}
}
