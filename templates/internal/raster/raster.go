// Package raster paints a scene and encodes it as a PNG.
package raster

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/vector"

	"umpire/templates/internal/scene"
)

// Work is counted in pixels touched, not in time, so that a scene that is drawn
// on one machine is drawn on all. A crowded map takes about a tenth of this.
const (
	maxWork           = 200 << 20
	workPerShape      = 512
	workPerEdgePixel  = 4
	workPerGlyph      = 4096
	workPerGlyphPixel = 8
)

// PNG paints a scene. It gives up on one that would take seconds.
func PNG(s *scene.Scene) ([]byte, error) {
	c := newCanvas(s)
	defer canvases.Put(c)
	for _, shape := range s.Shapes {
		switch shape := shape.(type) {
		case scene.Fill:
			c.fill(shape)
		case scene.Stroke:
			c.stroke(shape)
		case scene.Text:
			if err := c.text(shape); err != nil {
				return nil, err
			}
		}
	}
	if c.exhausted() {
		return nil, errors.New("the picture is too intricate to draw")
	}
	return c.encode()
}

// rgb is an opaque colour, as 0xRRGGBB.
type rgb uint32

func opaque(c color.NRGBA) rgb { return rgb(c.R)<<16 | rgb(c.G)<<8 | rgb(c.B) }

// blend lays a colour over c, with a weight from 0 to 256. Red and blue are far
// enough apart in the word to share their multiplications.
func (c rgb) blend(top, weight rgb) rgb {
	redBlue := (c&0xff00ff)*(256-weight) + (top&0xff00ff)*weight
	green := (c&0xff00)*(256-weight) + (top&0xff00)*weight
	return redBlue>>8&0xff00ff | green>>8&0xff00
}

type canvas struct {
	bounds image.Rectangle
	pixels []rgb
	clip   []uint8 // coverage, one for each pixel
	work   int

	rasteriser vector.Rasterizer
	scratch    []uint8
	glyphs     map[glyphKey]glyph
}

// canvases keeps the tens of megabytes of one picture for the next.
var canvases = sync.Pool{New: func() any { return new(canvas) }}

func newCanvas(s *scene.Scene) *canvas {
	c, area := canvases.Get().(*canvas), s.Width*s.Height
	c.bounds, c.work, c.glyphs = image.Rect(0, 0, s.Width, s.Height), 0, map[glyphKey]glyph{}
	c.pixels, c.clip = slices.Grow(c.pixels[:0], area)[:area], slices.Grow(c.clip[:0], area)[:area]
	clear(c.clip)
	if len(s.Clip) == 0 && len(c.pixels) > 0 {
		c.pixels[0] = opaque(s.Background)
		fillWithFirst(c.pixels)
		return c
	}
	// A band at a time stays in the processor's cache. The whole would not.
	const band = 32
	for y := 0; y < s.Height; y += band {
		box := scene.Rect{Min: scene.Pt(0, float64(y)), Max: scene.Pt(float64(s.Width), float64(y+band))}
		copy(c.clip[y*s.Width:], c.cover(box, s.Clip...).Pix)
	}
	var blends [256]rgb
	for a := range blends {
		blends[a] = opaque(s.Background).blend(opaque(s.Ground), rgb(a+a>>7))
	}
	for i, a := range c.clip {
		c.pixels[i] = blends[a]
	}
	return c
}

func (c *canvas) exhausted() bool { return c.work > maxWork }

// newMask returns a clear mask for the visible part of a box. It is empty once
// the work has run out, and is good until the next call.
func (c *canvas) newMask(box scene.Rect) *image.Alpha {
	r := image.Rect(int(math.Floor(box.Min.X)), int(math.Floor(box.Min.Y)), int(math.Ceil(box.Max.X)), int(math.Ceil(box.Max.Y)))
	r = r.Intersect(c.bounds)
	area := r.Dx() * r.Dy()
	if c.work += area + workPerShape; c.exhausted() {
		return &image.Alpha{}
	}
	c.scratch = append(c.scratch[:0], make([]uint8, area)...)
	return &image.Alpha{Pix: c.scratch, Stride: r.Dx(), Rect: r}
}

// cover works out how much of each pixel in a box lies inside the rings.
func (c *canvas) cover(box scene.Rect, rings ...[]scene.Point) *image.Alpha {
	mask := c.newMask(box)
	if mask.Rect.Empty() {
		return mask
	}
	z := &c.rasteriser
	z.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	z.DrawOp = draw.Src
	corner := scene.Pt(float64(mask.Rect.Min.X), float64(mask.Rect.Min.Y))
	for _, ring := range rings {
		for i, p := range ring {
			from, to := p.Sub(corner), ring[(i+1)%len(ring)].Sub(corner)
			// An edge counts only for the rows that it crosses.
			if max(from.Y, to.Y) > 0 && min(from.Y, to.Y) < float64(mask.Rect.Dy()) && !c.exhausted() {
				c.work += workPerEdgePixel * int(math.Abs(to.X-from.X)+math.Abs(to.Y-from.Y))
				z.MoveTo(float32(from.X), float32(from.Y))
				z.LineTo(float32(to.X), float32(to.Y))
			}
		}
	}
	// The rasteriser has a fast path, but only for a target that starts at 0,0.
	z.Draw(&image.Alpha{Pix: mask.Pix, Stride: mask.Stride, Rect: z.Bounds()}, z.Bounds(), image.Opaque, image.Point{})
	return mask
}

func (c *canvas) fill(f scene.Fill) {
	c.paint(c.cover(scene.Bounds(f.Ring), f.Ring), image.Point{}, f.Colour, f.Clipped)
}

// paint puts a colour on the canvas through a mask, moved by shift.
func (c *canvas) paint(mask *image.Alpha, shift image.Point, colour color.NRGBA, clipped bool) {
	r := mask.Rect.Add(shift).Intersect(c.bounds)
	top, opacity := opaque(colour), rgb(colour.A)+1
	for y := r.Min.Y; y < r.Max.Y; y++ {
		start := y*c.bounds.Dx() + r.Min.X
		pixels, clip := c.pixels[start:][:r.Dx()], c.clip[start:][:r.Dx()]
		row := mask.Pix[mask.PixOffset(r.Min.X-shift.X, y-shift.Y):][:r.Dx()]
		for x := 0; x < len(row); x++ {
			// Most of a large shape's mask is wholly out or in, and goes by eights.
			for ; x+8 < len(row); x += 8 {
				mask8, clip8 := binary.LittleEndian.Uint64(row[x:]), uint64(math.MaxUint64)
				if clipped {
					clip8 = binary.LittleEndian.Uint64(clip[x:])
				}
				if mask8&clip8 == math.MaxUint64 && colour.A == 0xff {
					*(*[8]rgb)(pixels[x:]) = [8]rgb{top, top, top, top, top, top, top, top}
				} else if mask8 != 0 && clip8 != 0 {
					break
				}
			}
			a := row[x]
			if clipped {
				a = min(a, clip[x])
			}
			if a&colour.A == 0xff {
				pixels[x] = top
			} else if a != 0 {
				pixels[x] = pixels[x].blend(top, (rgb(a)+1)*opacity>>8)
			}
		}
	}
}
