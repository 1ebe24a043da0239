package layout

import (
	"strconv"
	"strings"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// In steps.
const (
	nameSize   = 0.16
	badgeSize  = 0.2
	tallySize  = 0.15
	tallyLine  = 0.165
	tallyGap   = 0.09
	tallyInset = 0.035
	cardGap    = 0.015
)

// These keep a card small enough to place, however much is in its zone.
const (
	mostTallies = 24
	mostBadges  = 8
)

// longLine is the most letters of a name that are not worth a third line.
const longLine = 11

// block is part of a card, measured in steps and drawn round its middle.
type block struct {
	size point
	draw func(pen)
}

var space = block{draw: func(pen) {}}

// pile sets blocks one under another, and row sets them side by side.
func pile(blocks ...block) block { return lineUp(pt(0, 1), blocks) }
func row(blocks ...block) block  { return lineUp(pt(1, 0), blocks) }

func lineUp(axis point, blocks []block) block {
	along := func(b block) float64 { return b.size.X*axis.X + b.size.Y*axis.Y }
	length, size := -cardGap, point{}
	for _, b := range blocks {
		length += along(b) + cardGap
		size = pt(max(size.X, b.size.X, length*axis.X), max(size.Y, b.size.Y, length*axis.Y))
	}
	return block{size, func(p pen) {
		at := -length / 2
		for _, b := range blocks {
			b.draw(p.moved(axis.Mul(at+along(b)/2), 1))
			at += along(b) + cardGap
		}
	}}
}

// words takes a text whose size is in steps.
func words(t scene.Text) block {
	t.Words = printable(t.Words)
	return block{pt(t.Width(), t.Size), func(p pen) {
		placed := t
		placed.At, placed.Size = p.origin, t.Size*p.step
		p.sheet.add(placed)
	}}
}

// design is one way to set out all that is printed in a zone. Its cost is on
// the scale of a card's distance from its centre, in steps.
type design struct {
	block
	cost float64
}

// designs offers the name whole, broken or short, with the marks beside it or
// under it, over stacks of each width.
func (b *board) designs(z *zone) []design {
	var heads []design
	marks := b.marks(z)
	for _, name := range b.names(z) {
		if len(marks) == 0 {
			heads = append(heads, name)
			continue
		}
		heads = append(heads, design{pile(name.block, row(marks...)), name.cost}, design{row(row(marks...), space, name.block), name.cost + 0.02})
	}
	if len(z.counters) == 0 {
		return heads
	}
	var all []design
	forces := b.forcesOf(z)
	for columns := 1; columns <= min(len(z.counters), 3); columns++ {
		var plates []block
		for _, f := range forces {
			plates = append(plates, f.plate(columns))
		}
		for _, head := range heads {
			whole := pile(head.block, pile(plates...))
			all = append(all, design{whole, head.cost + 0.15*whole.size.Y})
		}
	}
	return all
}

func (b *board) names(z *zone) []design {
	if z.nameless() {
		return []design{{block: b.number(z)}}
	}
	look := scene.Text{Size: nameSize, Style: scene.Bold, Colour: ink, Halo: blend(b.colourOf(z), white, 0.45)}
	if z.Sea {
		look.Style, look.Colour, look.Halo = scene.Italic, portInk, b.colourOf(z)
	}
	if z.impassable {
		look.Style, look.Colour = scene.Italic, borderInk
	}
	var names []design
	offer := func(cost float64, lines ...string) {
		var blocks []block
		for _, look.Words = range lines {
			blocks = append(blocks, words(look))
		}
		names = append(names, design{pile(blocks...), cost})
	}
	offer(0, z.Name)
	if first, second, ok := halves(z.Name); ok {
		offer(0.03, first, second)
		if middle, last, ok := halves(second); ok && len(second) > longLine {
			offer(0.15, first, middle, last)
		} else if top, middle, ok := halves(first); ok && len(first) > longLine {
			offer(0.15, top, middle, second)
		}
	}
	if z.Short != "" {
		offer(0.2, z.Short)
	}
	return names
}

// halves breaks a name at the space nearest its middle.
func halves(name string) (first, second string, ok bool) {
	for i, letter := range name {
		if letter == ' ' && (!ok || max(i, len(name)-i-1) <= max(len(first), len(second))) {
			first, second, ok = name[:i], name[i+1:], true
		}
	}
	return first, second, ok
}

// nameless reports whether a sea zone's name says no more than its number.
func (z *zone) nameless() bool {
	rest := strings.ToLower(strings.TrimSpace(strings.Replace(z.Name, strconv.Itoa(z.Number), "", 1)))
	return z.Number != 0 && (rest == "sea zone" || rest == "sz")
}

func (b *board) number(z *zone) block {
	const margin = 0.04
	number := words(scene.Text{Words: strconv.Itoa(z.Number), Size: badgeSize, Style: scene.Bold, Colour: portInk, Halo: b.colourOf(z)})
	number.size.X += margin
	return number
}

// marks are a territory's value, in its holder's emblem, or a sea zone's number,
// and then the badges.
func (b *board) marks(z *zone) []block {
	var marks []block
	if z.Number != 0 && !z.nameless() {
		marks = append(marks, b.number(z))
	}
	if h := z.holding; !z.Sea && !z.impassable && (h.Side >= 0 || h.Value != 0) {
		marks = append(marks, block{pt(1.3, 1.1).Mul(badgeSize), func(p pen) {
			b.lookOf(h.Side).drawEmblem(p.snapped().moved(point{}, badgeSize*1.05), strconv.Itoa(h.Value))
			b.explain(markKeys, "value", func(p pen) { neutral.drawEmblem(p.moved(point{}, 0.5), "3") })
		}})
	}
	for _, badge := range z.badges[:min(len(z.badges), mostBadges)] {
		marks = append(marks, block{pt(1.1, 1.1).Mul(badgeSize), func(p pen) {
			drawBadge(p.snapped().moved(point{}, badgeSize), badge)
			b.explain(townKeys, badge.Kind, func(p pen) { drawBadge(p.moved(point{}, 0.46), view.Badge{Kind: badge.Kind, Side: view.Neutral}) })
		}})
		if badge.Text != "" {
			marks = append(marks, words(scene.Text{Words: badge.Text, Size: tallySize, Style: scene.Bold, Colour: ink, Halo: white}))
		}
	}
	return marks
}

func (b *board) drawCards() {
	for _, c := range b.cards {
		if c.leads {
			p := b.penAt(c.anchor)
			p.stroke(stroke{colour: ink, width: 0.016}, []point{c.box.Nearest(c.anchor), c.anchor})
			p.fill(ink, disc(point{}, 0.06)...)
		}
	}
	for _, c := range b.cards {
		c.chosen.draw(b.penAt(c.box.Middle()))
		b.avoid(c.box, hidesMark)
		if c.zone.impassable {
			b.explainImpassable()
		} else if !c.zone.Sea {
			b.explainSide(c.zone.holding.Side)
		}
		if c.zone.Number != 0 {
			b.explain(groundKeys, "sea zone", func(p pen) {
				p.plate(sampleBox, openSea, seaInk, 0.015)
				b.add(p.text("12", point{}, 0.36, scene.Bold, portInk))
			})
		}
		for _, counter := range c.zone.counters {
			b.explainTally(counter)
		}
	}
}
