package raster

import (
	"fmt"
	"image"
	"image/draw"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"umpire/templates/internal/scene"
)

// A letter can start at so many places within a pixel, and take so many sizes. They are
// few enough to reuse glyphs, since maps are mostly the same letters.
const (
	subpixels     = 2
	sizesPerPixel = 2
)

type glyphKey struct {
	style    scene.Style
	size     float64
	letter   rune
	subpixel int
}

// glyph has the coverage of a letter and of its halo, placed as if its baseline began at 0,0.
type glyph struct{ letter, halo *image.Alpha }

// glyphCache keeps letters from one picture to the next, up to the size of a close-up's.
var glyphCache, _ = lru.New[glyphKey, *glyph](4096) // it fails only on a size below 1

const maxCachedSize = 64

func (c *canvas) glyph(key glyphKey) (g *glyph, err error) {
	if g = c.glyphs[key]; g != nil {
		return g, nil
	}
	if g, _ = glyphCache.Get(key); g == nil {
		if g, err = newGlyph(key); err != nil {
			return nil, fmt.Errorf("setting %q: %w", key.letter, err)
		}
		if key.size <= maxCachedSize {
			glyphCache.Add(key, g)
		}
	}
	c.glyphs[key] = g
	c.work += workPerGlyph + workPerGlyphPixel*len(g.letter.Pix)
	return g, nil
}

func newGlyph(key glyphKey) (*glyph, error) {
	// At 72 dots an inch, a point is a pixel.
	face, err := opentype.NewFace(key.style.Font(), &opentype.FaceOptions{Size: key.size, DPI: 72})
	if err != nil {
		return nil, err
	}
	// A letter that the font lacks comes back as its empty box, which will do.
	bounds, mask, corner, _, _ := face.Glyph(fixed.Point26_6{X: fixed.I(key.subpixel) / subpixels}, key.letter)
	const directions = 12
	reach := key.size / 8
	g := &glyph{image.NewAlpha(bounds), image.NewAlpha(bounds.Inset(-int(reach) - 1))}
	if mask != nil {
		draw.Draw(g.letter, bounds, mask, corner, draw.Src)
	}
	for i, a := range g.letter.Pix {
		g.letter.Pix[i] = uint8((int(a)*full + 0x7f) / 0xff)
	}
	for i := range directions {
		merge(g.halo, g.letter, rounded(scene.Turn(float64(i)/directions).Mul(reach)))
	}
	return g, nil
}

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

func (c *canvas) text(t scene.Text) error {
	size := math.Round(t.Size*sizesPerPixel) / sizesPerPixel
	if !t.Box().Grow(size/4).Intersects(scene.Rect{Max: scene.Pt(float64(c.bounds.Dx()), float64(c.bounds.Dy()))}) || size <= 0 {
		return nil
	}
	type placed struct {
		*glyph
		at image.Point
	}
	// Starting on a whole pixel keeps small letters sharp, and makes the same
	// word the same bytes, which compress.
	letters, pen, ahead := make([]placed, 0, len(t.Words)), rounded(t.Origin()), 0.0
	for _, letter := range t.Words {
		whole, fraction := math.Modf(ahead + 0.5/subpixels)
		g, err := c.glyph(glyphKey{t.Style, size, letter, int(fraction * subpixels)})
		if err != nil {
			return err
		}
		letters = append(letters, placed{g, pen.Add(image.Pt(int(whole), 0))})
		ahead += t.Style.Advance(letter) * t.Size
	}
	if halo := c.palette.ink(t.Halo); t.Halo.A > 0 {
		for _, l := range letters {
			c.stamp(l.halo, l.at, halo)
		}
	}
	k := c.palette.ink(t.Colour)
	for _, l := range letters {
		c.stamp(l.letter, l.at, k)
	}
	return nil
}

// stamp paints through a mask, moved by shift.
func (c *canvas) stamp(mask *image.Alpha, shift image.Point, k *ink) {
	r := mask.Rect.Add(shift).Intersect(c.bounds)
	c.work += r.Dx() * r.Dy()
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.pixels[y*c.bounds.Dx()+r.Min.X:][:r.Dx()]
		for x, coverage := range mask.Pix[mask.PixOffset(r.Min.X-shift.X, y-shift.Y):][:r.Dx()] {
			k.paint(&row[x], coverage)
		}
	}
}

func rounded(p scene.Point) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }
