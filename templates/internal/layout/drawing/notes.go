package drawing

import (
	"image/color"
	"strings"

	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// note is a list of names that had no room on the map.
type note struct {
	heading string
	colour  color.NRGBA
	names   []string
}

// These keep the notes of an absurd map from outgrowing it.
const (
	maxNotes     = 12
	maxNoteNames = 80
)

// AddNote prints names under the map, after a heading. Each of the lists has commas between its names.
func (d *Drawing) AddNote(heading string, colour color.NRGBA, lists []string) {
	names := strings.SplitAfterN(strings.Join(lists, ", "), ", ", maxNoteNames)
	if len(d.notes) < maxNotes {
		d.notes = append(d.notes, note{heading, colour, names})
	}
}

// drawNotes runs the notes between two margins, and returns how far down they reach.
func (d *Drawing) drawNotes(p Pen, left, right float64) (bottom float64) {
	const size, lineHeight, indent = 0.55, 0.72, 0.5
	for _, n := range d.notes {
		texts := []scene.Text{p.Text(n.heading+" ", scene.Point{}, size, scene.Bold, n.colour)}
		for _, name := range n.names {
			texts = append(texts, p.Text(name, scene.Point{}, size, scene.Regular, palette.Ink))
		}
		x := left
		bottom += lineHeight + 0.1
		for _, text := range texts {
			length := text.Width() / p.Step
			if x > left && x+length > right {
				x, bottom = left+indent, bottom+lineHeight
			}
			text.Words = strings.TrimSpace(text.Words)
			text.At = p.Pixel(scene.Pt(x, bottom-lineHeight/2)).Add(scene.Pt(text.Width()/2, 0))
			d.Add(text)
			x += length
		}
	}
	return bottom
}
