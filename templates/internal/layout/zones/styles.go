package zones

import (
	"image/color"
	"math"

	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// sideStyle is how a side looks on a chart of zones: the colour of its ground, that
// of its counters, and an emblem, which tells it apart without any colour.
type sideStyle struct {
	ground, solid color.NRGBA
	emblem        []scene.Point
	// bright, if set, is a pale colour that its panels take, with dark print.
	bright color.NRGBA
}

var (
	offBoard         = palette.RGB(0xeef3f6)
	openSea          = palette.RGB(0xcfe6f4)
	markedSea        = palette.RGB(0xb4d7ee)
	impassableColour = palette.RGB(0xdedbd3)
	battleInk        = palette.RGB(0xb81400)
	neutral          = sideStyle{ground: palette.RGB(0xfaf6e8), solid: palette.RGB(0x6f6a5c), emblem: drawing.Ellipse(scene.Point{}, 1.3, 0.9)}
)

// The grounds differ in lightness as well as in hue. A test keeps them apart in
// each common form of colour blindness.
var sideStyles = [...]sideStyle{
	{ground: palette.RGB(0x9d95a2), solid: palette.RGB(0x262626), emblem: scene.Around(scene.Point{}, 1, 1).Ring()},
	{ground: palette.RGB(0xdd7a5c), solid: palette.RGB(0x8f1d0c), emblem: drawing.RegularPolygon(5, 0.6, -1.25)},
	{ground: palette.RGB(0xf5db48), solid: palette.RGB(0x9a5b00), emblem: drawing.Disc(scene.Point{}, 1.06)},
	{ground: palette.RGB(0xb1a5fa), solid: palette.RGB(0x56309c), emblem: []scene.Point{{X: -0.5, Y: -0.5}, {X: 0.5, Y: -0.5}, {X: 0.5, Y: 0.25}, {Y: 0.62}, {X: -0.5, Y: 0.25}}},
	{ground: palette.RGB(0x6395c6), solid: palette.RGB(0x0f4a8a), emblem: drawing.RegularPolygon(4, 0.7, 0)},
	{ground: palette.RGB(0xa2e59d), solid: palette.RGB(0x2f6b1a), emblem: drawing.RegularPolygon(6, 0.6, 0)},
	{ground: palette.RGB(0xf5b7c2), solid: palette.RGB(0xa3286b), emblem: []scene.Point{{X: -0.36, Y: -0.48}, {X: 0.36, Y: -0.48}, {X: 0.66, Y: 0.48}, {X: -0.66, Y: 0.48}}},
	{ground: palette.RGB(0x3fb388), solid: palette.RGB(0x00574a), emblem: []scene.Point{{X: -0.66, Y: -0.48}, {X: 0.66, Y: -0.48}, {X: 0.36, Y: 0.48}, {X: -0.36, Y: 0.48}}},
}

// defaultStyle gives a ninth side and later ones the same hues again, paler, and
// with other emblems.
func defaultStyle(side int) sideStyle {
	if side < 0 {
		return neutral
	}
	round := side / len(sideStyles)
	p := sideStyles[side%len(sideStyles)]
	p.emblem = sideStyles[(side%len(sideStyles)+3*(round%len(sideStyles)))%len(sideStyles)].emblem
	p.ground = palette.Blend(p.ground, palette.White, 1-math.Pow(0.6, float64(round%3)))
	return p
}

// minorGrounds are paler than any power's, and none is the sea's blue.
var minorGrounds = [...]color.NRGBA{palette.RGB(0xffd9b0), palette.RGB(0xe9def7), palette.RGB(0xf8cfcf), palette.RGB(0xd9efc4), neutral.ground}

// minorStyle leaves it to the emblem to tell apart those that look alike to the colour-blind.
func minorStyle(n int) sideStyle {
	return sideStyle{ground: minorGrounds[n%len(minorGrounds)], solid: neutral.solid, emblem: sideStyles[n%len(sideStyles)].emblem}
}

// print is the colour of the words on its panels.
func (style sideStyle) print() color.NRGBA {
	if style.bright.A == 0 {
		return palette.White
	}
	return palette.Ink
}

// drawEmblem is about one step across.
func (style sideStyle) drawEmblem(p drawing.Pen, words string) {
	p.Fill(style.solid, style.emblem...)
	p.Moved(scene.Point{}, 0.8).Fill(palette.White, style.emblem...)
	p.Add(p.Text(words, scene.Point{}, 0.72, scene.Bold, palette.Ink).FitWidth(0.74 * p.Step))
}

func (b *board) addSideKey(side int) {
	name, style := "Neutral", b.styles.of(side)
	if side >= len(b.m.Sides) {
		return
	} else if side >= 0 {
		name = b.m.Sides[side]
	}
	b.drawing.AddKey(drawing.SideKeys, name, func(p drawing.Pen) {
		p.Box(drawing.SampleBox, style.ground, palette.BorderInk, 0.015)
		style.drawEmblem(p.Moved(scene.Point{}, 0.32), "")
	})
}
