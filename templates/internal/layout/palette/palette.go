// Package palette has the colours that all maps share, and measures how well
// two colours can be told apart, with colour blindness too.
package palette

import (
	"image/color"
	"strconv"
)

// RGB takes an opaque colour as 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Parse reads a colour that is written as rrggbb.
func Parse(rrggbb string) (color.NRGBA, bool) {
	value, err := strconv.ParseUint(rrggbb, 16, 24)
	return RGB(uint32(value)), err == nil
}

// ForWhitePrint darkens a colour, if need be, until white print can be read on it.
func ForWhitePrint(c color.NRGBA) color.NRGBA {
	const maxLightness = 38
	for Lightness(c) > maxLightness {
		c = Blend(c, RGB(0), 0.05)
	}
	return c
}

// Translucent takes an opacity from 0 to 1.
func Translucent(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}

// No meaning rests on hue alone: each terrain has a pattern, each line a
// texture, and the ground is pale so that what stands on it is darker.
var (
	White     = RGB(0xffffff)
	Ink       = RGB(0x1b1f23)
	Paper     = RGB(0xfbfaf6)
	Sea       = RGB(0xc9e2f0)
	SeaInk    = RGB(0x4a7fa3)
	PortInk   = RGB(0x0b3c6b)
	OutOfPlay = RGB(0xdcdad2)
	RegionInk = RGB(0x77736a)
	Grid      = RGB(0x8f9784)
	BorderInk = RGB(0x4b4a48)
	NumberInk = RGB(0x454b41)
	Warning   = RGB(0xffdf33)
	ShadeEdge = RGB(0x7a1f8f)
)

// Blend goes a share of the way, from 0 to 1, from one colour to another. The result is opaque.
func Blend(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}
