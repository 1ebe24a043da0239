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
	look    power
	tallies []block
	// guest is set unless the ground shows whose they are.
	guest bool
}

func (b *board) forcesOf(z *zone) []force {
	var forces []force
	for n, c := range z.counters[:min(len(z.counters), mostTallies)] {
		i := slices.IndexFunc(forces, func(f force) bool { return f.side == c.Side })
		if i < 0 {
			i, forces = len(forces), append(forces, force{side: c.Side, look: b.lookOf(c.Side), guest: z.Sea || c.Side != z.holding.Side})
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
		forces[i].tallies = append(forces[i].tallies, words(scene.Text{Words: tally, Size: tallySize, Style: scene.Bold, Colour: forces[i].look.print()}))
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
		p = p.moved(size.Mul(-0.5), 1).snapped()
		emblem := blend(f.look.ground, white, 0.4)
		if f.look.bright.A == 0 {
			p.fill(f.look.solid, scene.Rect{Max: size}.Ring()...)
		} else {
			p.plate(scene.Rect{Max: size}, f.look.bright, f.look.solid, 1/p.step)
			emblem = f.look.solid
		}
		top := (tallyInset + tallyLine) / 2
		if f.guest {
			p.moved(pt(top, top), tallyLine*0.68).fill(emblem, f.look.emblem...)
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
