package zones

import (
	"strconv"
	"strings"

	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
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
	maxTallies = 24
	maxBadges  = 8
)

// longLine is the most letters of a name that are not worth a third line.
const longLine = 11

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
		heads = append(heads, design{column(name.block, row(marks...)), name.cost}, design{row(row(marks...), spacer, name.block), name.cost + 0.02})
	}
	if len(z.counters) == 0 {
		return heads
	}
	var all []design
	forces := b.forcesOf(z)
	for columns := 1; columns <= min(len(z.counters), 3); columns++ {
		var panels []block
		for _, f := range forces {
			panels = append(panels, f.panel(columns))
		}
		for _, head := range heads {
			whole := column(head.block, column(panels...))
			all = append(all, design{whole, head.cost + 0.15*whole.size.Y})
		}
	}
	return all
}

func (b *board) names(z *zone) []design {
	if z.nameless() {
		return []design{{block: b.number(z)}}
	}
	style := scene.Text{Size: nameSize, Style: scene.Bold, Colour: palette.Ink, Halo: palette.Blend(b.colourOf(z), palette.White, 0.45)}
	if z.Sea {
		style.Style, style.Colour, style.Halo = scene.Italic, palette.PortInk, b.colourOf(z)
	}
	if z.impassable {
		style.Style, style.Colour = scene.Italic, palette.BorderInk
	}
	var names []design
	offer := func(cost float64, lines ...string) {
		var blocks []block
		for _, style.Words = range lines {
			blocks = append(blocks, textBlock(style))
		}
		names = append(names, design{column(blocks...), cost})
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
	number := textBlock(scene.Text{Words: strconv.Itoa(z.Number), Size: badgeSize, Style: scene.Bold, Colour: palette.PortInk, Halo: b.colourOf(z)})
	number.size.X += margin
	return number
}

// marks are a sea zone's number, a value in its holder's emblem, and then the badges.
func (b *board) marks(z *zone) []block {
	var marks []block
	if z.Number != 0 && !z.nameless() {
		marks = append(marks, b.number(z))
	}
	if h := z.holding; !z.impassable && (h.Side >= 0 || h.Value != 0) {
		marks = append(marks, block{scene.Pt(1.3, 1.1).Mul(badgeSize), func(p drawing.Pen) {
			b.styles.of(h.Side).drawEmblem(p.Snapped().Moved(scene.Point{}, badgeSize*1.05), strconv.Itoa(h.Value))
			b.drawing.AddKey(drawing.MarkKeys, "value", func(p drawing.Pen) { neutral.drawEmblem(p.Moved(scene.Point{}, 0.5), "3") })
		}})
	}
	for _, badge := range z.badges[:min(len(z.badges), maxBadges)] {
		marks = append(marks, block{scene.Pt(1.1, 1.1).Mul(badgeSize), func(p drawing.Pen) {
			drawBadge(p.Snapped().Moved(scene.Point{}, badgeSize), badge.Kind, b.styles.of(badge.Side))
			b.drawing.AddKey(drawing.TownKeys, badge.Kind, func(p drawing.Pen) { drawBadge(p.Moved(scene.Point{}, 0.46), badge.Kind, neutral) })
		}})
		if badge.Text != "" {
			marks = append(marks, textBlock(scene.Text{Words: badge.Text, Size: tallySize, Style: scene.Bold, Colour: palette.Ink, Halo: palette.White}))
		}
	}
	return marks
}

func (b *board) drawCards() {
	for _, c := range b.cards {
		if c.needsLeader {
			p := b.drawing.PenAt(c.anchor)
			p.Stroke(drawing.LineStyle{Colour: palette.Ink, Width: 0.016}, []scene.Point{c.box.Nearest(c.anchor), c.anchor})
			p.Fill(palette.Ink, drawing.Disc(scene.Point{}, 0.06)...)
		}
	}
	for _, c := range b.cards {
		c.chosen.draw(b.drawing.PenAt(c.box.Middle()))
		b.drawing.AddStack(c.zone.Centre, c.box)
		if c.zone.impassable {
			b.addImpassableKey()
		} else if !c.zone.Sea || c.zone.holding.Side >= 0 {
			b.addSideKey(c.zone.holding.Side)
		}
		if c.zone.Number != 0 {
			b.drawing.AddKey(drawing.GroundKeys, "sea zone", func(p drawing.Pen) {
				p.Box(drawing.SampleBox, openSea, palette.SeaInk, 0.015)
				b.drawing.Add(p.Text("12", scene.Point{}, 0.36, scene.Bold, palette.PortInk))
			})
		}
		for _, counter := range c.zone.counters {
			b.addTallyKeys(counter)
		}
	}
}
