package raster

import (
	"fmt"
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"umpire/templates/internal/scene"
)

// subpixels is how many places a letter can start at within a pixel. Few enough
// to reuse glyphs, since a map is mostly the same ten digits.
const subpixels = 4

type glyphKey struct {
	style    scene.Style
	size     float64
	letter   rune
	subpixel int
}

// glyph is a letter's coverage, placed as if its baseline began at 0,0.
type glyph struct {
	mask    *image.Alpha
	advance float64
}

func (c *canvas) glyph(key glyphKey) (glyph, error) {
	if g, ok := c.glyphs[key]; ok {
		return g, nil
	}
	// At 72 dots an inch, a point is a pixel.
	face, err := opentype.NewFace(key.style.Font(), &opentype.FaceOptions{Size: key.size, DPI: 72})
	if err != nil {
		return glyph{}, fmt.Errorf("setting %q: %w", key.letter, err)
	}
	// A letter that the font lacks comes back as its empty box, which will do.
	bounds, mask, corner, advance, _ := face.Glyph(fixed.Point26_6{X: fixed.I(key.subpixel) / subpixels}, key.letter)
	g := glyph{image.NewAlpha(bounds), float64(advance) / float64(fixed.I(1))}
	if mask != nil {
		draw.Draw(g.mask, bounds, mask, corner, draw.Src)
	}
	c.glyphs[key] = g
	c.work += workPerGlyph + workPerGlyphPixel*len(g.mask.Pix)
	return g, nil
}

func (c *canvas) text(t scene.Text) error {
	mask := c.newMask(t.Box().Grow(t.Size / 4))
	if mask.Rect.Empty() {
		return nil
	}
	// Starting on a whole pixel keeps small letters sharp, and makes the same
	// word the same bytes, which compress.
	pen, ahead := rounded(t.Origin()), 0.0
	for _, letter := range t.Words {
		whole, fraction := math.Modf(ahead)
		g, err := c.glyph(glyphKey{t.Style, t.Size, letter, int(fraction * subpixels)})
		if err != nil {
			return err
		}
		merge(mask, g.mask, pen.Add(image.Pt(int(whole), 0)))
		ahead += g.advance
	}
	if t.Halo.A > 0 {
		const directions = 12
		for i := range directions {
			c.paint(mask, rounded(scene.Turn(float64(i)/directions).Mul(t.Size/8)), t.Halo, false)
		}
		c.work += directions * len(mask.Pix)
	}
	c.paint(mask, image.Point{}, t.Colour, false)
	return nil
}

func rounded(p scene.Point) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

// merge adds one mask, moved by shift, to another.
func merge(to, from *image.Alpha, shift image.Point) {
	r := from.Rect.Add(shift).Intersect(to.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := to.Pix[to.PixOffset(r.Min.X, y):]
		for x, a := range from.Pix[from.PixOffset(r.Min.X-shift.X, y-shift.Y):][:r.Dx()] {
			row[x] = max(row[x], a)
		}
	}
}
