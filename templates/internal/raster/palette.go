package raster

import (
	"image/color"
	"math"
)

const (
	maxColours = 256
	// full is the coverage of a pixel that is wholly inside a shape. Eighths are as fine
	// as the eye needs, and few enough for an edge to compress.
	full = 8
)

type rgb struct{ r, g, b int32 }

func rgbOf(c color.NRGBA) rgb { return rgb{int32(c.R), int32(c.G), int32(c.B)} }

// blend lays a colour over c, with a weight from 0 to 255.
func (c rgb) blend(top rgb, weight int32) rgb {
	mix := func(a, b int32) int32 { return (a*(0xff-weight) + b*weight + 0x7f) / 0xff }
	return rgb{mix(c.r, top.r), mix(c.g, top.g), mix(c.b, top.b)}
}

// distance is squared, and weighted roughly as the eye weighs each channel.
func (c rgb) distance(to rgb) int32 {
	red, green, blue := c.r-to.r, c.g-to.g, c.b-to.b
	return 3*red*red + 4*green*green + 2*blue*blue
}

// palette is a picture's colours. It has the shapes' own from the start, and gains the
// blends along their edges as they are painted, unless it has one that is near enough.
type palette struct {
	colours []rgb
	// tolerance is the distance that is near enough.
	tolerance int32
	inks      map[color.NRGBA]*ink
}

// index returns the nearest colour, after adding this one if none is within a distance.
func (p *palette) index(c rgb, within int32) uint8 {
	nearest, least := 0, int32(math.MaxInt32)
	for i, other := range p.colours {
		if d := c.distance(other); d < least {
			nearest, least = i, d
		}
	}
	if least > within && len(p.colours) < maxColours {
		nearest, p.colours = len(p.colours), append(p.colours, c)
	}
	return uint8(nearest)
}

// ink is a shape's colour, with what it turns each colour of the palette into.
type ink struct {
	palette *palette
	colour  color.NRGBA
	// own is its index, if it is opaque.
	own uint8
	// mixed is by coverage, from 1, and the index underneath. It has 1 more than an index, or 0 until that is needed.
	mixed [full][maxColours]uint16
}

func (p *palette) ink(colour color.NRGBA) *ink {
	k := p.inks[colour]
	if k == nil {
		k = &ink{palette: p, colour: colour}
		if p.inks[colour] = k; k.opaque() {
			k.own = p.index(rgbOf(colour), 0)
		}
	}
	return k
}

func (k *ink) opaque() bool { return k.colour.A == 0xff }

// paint covers some eighths of a pixel. It is short enough to be inlined.
func (k *ink) paint(pixel *uint8, coverage uint8) {
	if coverage > 0 {
		*pixel = k.over(*pixel, coverage)
	}
}

// over is the index that the ink turns another into.
func (k *ink) over(under, coverage uint8) uint8 {
	if coverage == full && k.opaque() {
		return k.own
	}
	known := &k.mixed[coverage-1][under]
	if *known == 0 {
		p, within := k.palette, k.palette.tolerance
		if coverage == full {
			within /= 16 // an error shows more in a tinted area than along an edge
		}
		blend := p.colours[under].blend(rgbOf(k.colour), int32(k.colour.A)*int32(coverage)/full)
		*known = uint16(p.index(blend, within)) + 1
	}
	return uint8(*known - 1)
}
