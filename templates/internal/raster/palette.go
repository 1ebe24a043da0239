package raster

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// bin gathers the pixels whose colours agree in their top five bits.
type bin struct {
	count int
	// colour is the one with the longest run, which is the flat colour if the
	// bin holds one.
	colour  rgb
	longest int
	// index and miss are its nearest palette entry and how far off that is.
	index    uint8
	distance int
}

func (c rgb) bin() rgb { return c>>9&0x7c00 | c>>6&0x3e0 | c>>3&0x1f }

func (c rgb) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// distance is squared, and weighted roughly as the eye weighs each channel.
func (c rgb) distance(to rgb) int {
	a, b := c.rgba(), to.rgba()
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return 3*red*red + 4*green*green + 2*blue*blue
}

// palette is the colours chosen for a picture.
type palette struct {
	colours color.Palette
	bins    [1 << 15]bin
}

func newPalette(pixels []rgb, size int) *palette {
	p := new(palette)
	var used []*bin
	for start, end := 0, 0; start < len(pixels); start = end {
		colour := pixels[start]
		end = runEnd(pixels, start)
		b := &p.bins[colour.bin()]
		if b.count == 0 {
			b.distance, used = math.MaxInt32, append(used, b)
		}
		if b.count += end - start; end-start > b.longest {
			b.colour, b.longest = colour, end-start
		}
	}
	p.choose(used, size)
	return p
}

// index writes down the nearest colour to each pixel.
func (p *palette) index(to []uint8, pixels []rgb) {
	for start, end := 0, 0; start < len(pixels); start = end {
		end = runEnd(pixels, start)
		to[start] = p.bins[pixels[start].bin()].index
		fillWithFirst(to[start:end])
	}
}

// runEnd is where the colour next changes. Most runs of a map are long, so it
// takes four pixels at a stride.
func runEnd(pixels []rgb, start int) int {
	colour, end := pixels[start], start+1
	for ; end+4 <= len(pixels); end += 4 {
		if four := pixels[end : end+4]; (four[0]^colour)|(four[1]^colour)|(four[2]^colour)|(four[3]^colour) != 0 {
			break
		}
	}
	for end < len(pixels) && pixels[end] == colour {
		end++
	}
	return end
}

// fillWithFirst fills a slice with its first element.
func fillWithFirst[T any](s []T) {
	for done := 1; done < len(s); done *= 2 {
		copy(s[done:], s[:done])
	}
}

// choose keeps adding the colour whose absence does the most harm.
func (p *palette) choose(bins []*bin, size int) {
	for index := range min(size, len(bins)) {
		worst := slices.MaxFunc(bins, func(a, b *bin) int {
			return cmp.Compare(int64(a.count)*int64(a.distance), int64(b.count)*int64(b.distance))
		})
		for _, b := range bins {
			if d := b.colour.distance(worst.colour); d < b.distance {
				b.index, b.distance = uint8(index), d
			}
		}
		p.colours = append(p.colours, worst.colour.rgba())
	}
}
