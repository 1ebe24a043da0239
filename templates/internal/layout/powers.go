package layout

import (
	"image/color"
	"math"

	"umpire/templates/internal/scene"
)

// power is how a side looks on a chart of zones: the colour of its ground, that
// of its counters, and an emblem, which tells it apart without any colour.
type power struct {
	ground, solid color.NRGBA
	emblem        []point
	// bright, if set, is a pale colour that its plates take, with dark print.
	bright color.NRGBA
}

var (
	offBoard    = rgb(0xeef3f6)
	openSea     = rgb(0xcfe6f4)
	markedSea   = rgb(0xb4d7ee)
	wasteColour = rgb(0xdedbd3)
	borderInk   = rgb(0x4b4a48)
	battleInk   = rgb(0xb81400)
	neutral     = power{ground: rgb(0xfaf6e8), solid: rgb(0x6f6a5c), emblem: ellipse(point{}, 1.3, 0.9)}
)

// The grounds differ in lightness as well as in hue. A test keeps them apart in
// each common form of colour blindness.
var powers = [...]power{
	{ground: rgb(0x9d95a2), solid: rgb(0x262626), emblem: scene.Around(point{}, 1, 1).Ring()},
	{ground: rgb(0xdd7a5c), solid: rgb(0x8f1d0c), emblem: polygon(5, 0.6, -1.25)},
	{ground: rgb(0xf5db48), solid: rgb(0x9a5b00), emblem: disc(point{}, 1.06)},
	{ground: rgb(0xb1a5fa), solid: rgb(0x56309c), emblem: []point{{X: -0.5, Y: -0.5}, {X: 0.5, Y: -0.5}, {X: 0.5, Y: 0.25}, {Y: 0.62}, {X: -0.5, Y: 0.25}}},
	{ground: rgb(0x6395c6), solid: rgb(0x0f4a8a), emblem: polygon(4, 0.7, 0)},
	{ground: rgb(0xa2e59d), solid: rgb(0x2f6b1a), emblem: polygon(6, 0.6, 0)},
	{ground: rgb(0xf5b7c2), solid: rgb(0xa3286b), emblem: []point{{X: -0.36, Y: -0.48}, {X: 0.36, Y: -0.48}, {X: 0.66, Y: 0.48}, {X: -0.66, Y: 0.48}}},
	{ground: rgb(0x3fb388), solid: rgb(0x00574a), emblem: []point{{X: -0.66, Y: -0.48}, {X: 0.66, Y: -0.48}, {X: 0.36, Y: 0.48}, {X: -0.36, Y: 0.48}}},
}

// powerOf gives a ninth side and later ones the same hues again, paler, and
// with other emblems.
func powerOf(side int) power {
	if side < 0 {
		return neutral
	}
	round := side / len(powers)
	p := powers[side%len(powers)]
	p.emblem = powers[(side%len(powers)+3*(round%len(powers)))%len(powers)].emblem
	p.ground = blend(p.ground, white, 1-math.Pow(0.6, float64(round%3)))
	return p
}

// polygon is regular. Its first corner is some sides clockwise from the right.
func polygon(sides int, radius, first float64) []point {
	ring := make([]point, sides)
	for i := range ring {
		ring[i] = scene.Turn((float64(i) + first) / float64(sides)).Mul(radius)
	}
	return ring
}

func blend(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}

// print is the colour of the words on its plates.
func (look power) print() color.NRGBA {
	if look.bright.A == 0 {
		return white
	}
	return ink
}

// drawEmblem is about one step across.
func (look power) drawEmblem(p pen, words string) {
	p.fill(look.solid, look.emblem...)
	p.moved(point{}, 0.8).fill(white, look.emblem...)
	p.sheet.add(p.text(words, point{}, 0.72, scene.Bold, ink).Within(0.74 * p.step))
}

func (s *sheet) explainSide(side int) {
	name, look := "Neutral", s.lookOf(side)
	if side >= len(s.m.Sides) {
		return
	} else if side >= 0 {
		name = s.m.Sides[side]
	}
	s.explain(sideKeys, name, func(p pen) {
		p.plate(sampleBox, look.ground, borderInk, 0.015)
		look.drawEmblem(p.moved(point{}, 0.32), "")
	})
}
