package areas

import (
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

var townSymbols = map[string]func(drawing.Pen){
	"town": func(p drawing.Pen) {
		p.Fill(palette.Ink, drawing.Disc(scene.Point{}, 0.18)...)
		p.Fill(palette.White, drawing.Disc(scene.Point{}, 0.11)...)
	},
	"city": func(p drawing.Pen) { p.Box(scene.Around(scene.Point{}, 0.24, 0.24), palette.Ink, palette.White, 0.025) },
	"port": drawing.PortSymbol,
}

// towns lists the places that have a symbol and are in the picture.
func (l *layout) towns() []view.Place {
	return slices.DeleteFunc(slices.Clone(l.m.Chart.Places), func(place view.Place) bool {
		return townSymbols[place.Kind] == nil || !l.frame.Window.Contains(l.frame.At(place.At))
	})
}

// roomOf is the room taken by a town's symbol, or by the stack that covers it.
func (l *layout) roomOf(town view.Place) (room scene.Rect, covered bool) {
	room = scene.Around(l.frame.At(town.At), townRoom*l.frame.Step, townRoom*l.frame.Step)
	for _, stack := range l.stacks {
		if stack.Overlap(room) > 0 && stack.Middle().Sub(room.Middle()).Len() < 0.6*l.frame.Step {
			return stack, true
		}
	}
	return room, false
}

func (l *layout) drawTowns() {
	for _, town := range l.towns() {
		symbol := townSymbols[town.Kind]
		room, covered := l.roomOf(town)
		if !covered {
			l.sparePrint(room.Grow(l.frame.Step/25), func() { symbol(l.drawing.PenAt(room.Middle())) })
			l.drawing.Avoid(room, drawing.MarkCost)
		} else if town.Kind == "port" {
			// A player needs to know of a port, even under counters.
			l.placeMark(scene.Pt(townRoom, townRoom), l.corners(room, -1), func(p drawing.Pen) { symbol(p.Moved(scene.Point{}, 0.72)) })
		}
		l.drawing.AddKey(drawing.TownKeys, town.Kind, func(p drawing.Pen) { symbol(p.Moved(scene.Point{}, 1.4)) })
	}
}
