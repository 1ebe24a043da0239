package layout

import (
	"fmt"
	"math"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// force is one side's units in a zone.
type force struct {
	side    int
	tallies []block
	// guest is set unless the ground shows whose they are.
	guest bool
}

func forcesOf(z *zone) []force {
	var forces []force
	for n, c := range z.counters[:min(len(z.counters), mostTallies)] {
		i := slices.IndexFunc(forces, func(f force) bool { return f.side == c.Side })
		if i < 0 {
			i, forces = len(forces), append(forces, force{side: c.Side, guest: z.Sea || c.Side != z.holding.Side})
		}
		tally := c.Name
		if rest := len(z.counters) - n; n == mostTallies-1 && rest > 1 {
			tally = fmt.Sprintf("+%d more", rest)
		} else if c.Count > 0 {
			tally = fmt.Sprintf("%d %s", c.Count, c.Name)
		}
		if c.Reduced {
			tally += "*"
		}
		forces[i].tallies = append(forces[i].tallies, words(scene.Text{Words: tally, Size: tallySize, Style: scene.Bold, Colour: white}))
	}
	return forces
}

// plate prints a force's tallies in rows.
func (f force) plate(columns int) block {
	widths := make([]float64, min(columns, len(f.tallies)))
	for i, tally := range f.tallies {
		widths[i%columns] = max(widths[i%columns], tally.size.X)
	}
	lefts := []float64{tallyInset}
	if f.guest {
		lefts[0] += tallyLine
	}
	for i, width := range widths {
		lefts = append(lefts, lefts[i]+width+tallyGap)
	}
	rows := math.Ceil(float64(len(f.tallies)) / float64(columns))
	size := pt(lefts[len(widths)]-tallyGap+tallyInset, rows*tallyLine+tallyInset)
	return block{size, func(p pen) {
		look := p.sheet.lookOf(f.side)
		p = p.moved(size.Mul(-0.5), 1).snapped()
		p.fill(look.solid, point{}, pt(size.X, 0), size, pt(0, size.Y))
		top := (tallyInset + tallyLine) / 2
		if f.guest {
			p.moved(pt(top, top), tallyLine*0.68).fill(blend(look.ground, white, 0.4), look.emblem...)
		}
		for i, tally := range f.tallies {
			tally.draw(p.moved(pt(lefts[i%columns]+tally.size.X/2, top+float64(i/columns)*tallyLine), 1))
		}
	}}
}

func (b *board) explainTally(c view.Counter) {
	sample := func(name string) func(pen) {
		return func(p pen) {
			p.fill(neutral.solid, sampleBox.Ring()...)
			b.add(p.text(name, point{}, 0.32, scene.Bold, white).Within(0.62 * p.step))
		}
	}
	b.explainSide(c.Side)
	b.explain(unitKeys, c.Kind, sample(c.Name))
	if c.Reduced {
		b.explain(stateKeys, "damaged", sample("*"))
	}
}
