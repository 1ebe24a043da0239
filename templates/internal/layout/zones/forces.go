package zones

import (
	"fmt"
	"math"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// force is one side's units in a zone.
type force struct {
	side    int
	style   sideStyle
	tallies []block
	// showEmblem is set unless the ground shows whose they are.
	showEmblem bool
}

func (b *board) forcesOf(z *zone) []force {
	var forces []force
	for n, c := range z.counters[:min(len(z.counters), maxTallies)] {
		i := slices.IndexFunc(forces, func(f force) bool { return f.side == c.Side })
		if i < 0 {
			i, forces = len(forces), append(forces, force{side: c.Side, style: b.styles.of(c.Side), showEmblem: z.Sea || c.Side != z.holding.Side})
		}
		tally := c.Name
		if rest := len(z.counters) - n; n == maxTallies-1 && rest > 1 {
			tally = fmt.Sprintf("+%d more", rest)
		} else if c.Count > 0 {
			tally = fmt.Sprintf("%d %s", c.Count, c.Name)
		}
		if c.Reduced {
			tally += "*"
		}
		forces[i].tallies = append(forces[i].tallies, textBlock(scene.Text{Words: tally, Size: tallySize, Style: scene.Bold, Colour: forces[i].style.print()}))
	}
	return forces
}

// panel prints a force's tallies in rows.
func (f force) panel(columns int) block {
	widths := make([]float64, min(columns, len(f.tallies)))
	for i, tally := range f.tallies {
		widths[i%columns] = max(widths[i%columns], tally.size.X)
	}
	lefts := []float64{tallyInset}
	if f.showEmblem {
		lefts[0] += tallyLine
	}
	for i, width := range widths {
		lefts = append(lefts, lefts[i]+width+tallyGap)
	}
	rows := math.Ceil(float64(len(f.tallies)) / float64(columns))
	size := scene.Pt(lefts[len(widths)]-tallyGap+tallyInset, rows*tallyLine+tallyInset)
	return block{size, func(p drawing.Pen) {
		p = p.Moved(size.Mul(-0.5), 1).Snapped()
		emblem := palette.Blend(f.style.ground, palette.White, 0.4)
		if f.style.bright.A == 0 {
			p.Fill(f.style.solid, scene.Rect{Max: size}.Ring()...)
		} else {
			p.Box(scene.Rect{Max: size}, f.style.bright, f.style.solid, 1/p.Step)
			emblem = f.style.solid
		}
		top := (tallyInset + tallyLine) / 2
		if f.showEmblem {
			p.Moved(scene.Pt(top, top), tallyLine*0.68).Fill(emblem, f.style.emblem...)
		}
		for i, tally := range f.tallies {
			tally.draw(p.Moved(scene.Pt(lefts[i%columns]+tally.size.X/2, top+float64(i/columns)*tallyLine), 1))
		}
	}}
}

func (b *board) addTallyKeys(c view.Counter) {
	sample := func(name string) func(drawing.Pen) {
		return func(p drawing.Pen) {
			p.Fill(neutral.solid, drawing.SampleBox.Ring()...)
			b.drawing.Add(p.Text(name, scene.Point{}, 0.32, scene.Bold, palette.White).FitWidth(0.62 * p.Step))
		}
	}
	b.addSideKey(c.Side)
	b.drawing.AddKey(drawing.UnitKeys, c.Kind, sample(c.Name))
	if c.Reduced {
		b.drawing.AddKey(drawing.StateKeys, "damaged", sample("*"))
	}
}
