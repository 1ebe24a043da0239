// Package raster paints a scene and encodes it as a PNG.
//
// A map is a few flat colours, so it is painted straight in the colours of a palette, at
// a byte for each pixel. A shape costs little more than its outline.
package raster

import (
	"errors"
	"image"
	"image/color"
	"sync"

	"github.com/klauspost/compress/zlib"

	"umpire/templates/internal/scene"
)

// Work is counted in pixels touched, not in time, so that a scene that is drawn
// on one machine is drawn on all. A crowded map takes about a tenth of this.
const (
	maxWork           = 400 << 20
	workPerShape      = 512
	workPerCrossing   = 64
	workPerLinePixel  = 4
	workPerGlyph      = 4096
	workPerGlyphPixel = 32
)

// maxBytes is the size that a picture tries to stay under.
const maxBytes = 400_000

// qualities are tried in turn until the file is small enough. The first tolerance loses
// nothing that the eye can see, while the last roughens the edges.
var qualities = [...]struct {
	tolerance   int32
	compression int
}{{2000, 2}, {2000, 7}, {12000, 7}}

// PNG paints a scene. It gives up on one that would take seconds.
func PNG(s *scene.Scene) (file []byte, err error) {
	c := canvases.Get().(*canvas)
	defer canvases.Put(c)
	for i, q := range qualities {
		if i == 0 || q.tolerance != c.palette.tolerance {
			if err = c.paint(s, q.tolerance); err != nil {
				return nil, err
			}
		}
		if file = c.encode(q.compression); len(file) < maxBytes {
			break
		}
	}
	return file, nil
}

type canvas struct {
	bounds  image.Rectangle
	palette palette
	pixels  []uint8
	// clip has the coverage of each pixel by the scene's Clip, and is empty if it has none.
	clip []uint8
	work int

	// crossings is the room that cover works in, for each row.
	crossings [][]crossing
	// glyphs are those that have been counted as work.
	glyphs map[glyphKey]*glyph
	// compressors are by level.
	compressors map[int]*zlib.Writer
}

// canvases keeps the megabytes of one picture for the next.
var canvases = sync.Pool{New: func() any { return &canvas{compressors: map[int]*zlib.Writer{}} }}

func (c *canvas) paint(s *scene.Scene, tolerance int32) error {
	c.begin(s, tolerance)
	for _, shape := range s.Shapes {
		switch shape := shape.(type) {
		case scene.Fill:
			c.fill(shape)
		case scene.Stroke:
			c.stroke(shape)
		case scene.Text:
			if err := c.text(shape); err != nil {
				return err
			}
		}
		if c.work += workPerShape; c.exhausted() {
			return errors.New("the picture is too intricate to draw")
		}
	}
	return nil
}

// cleared returns so many zeros, in the room of an old slice if it has enough.
func cleared(old []uint8, size int) []uint8 { return append(old[:0], make([]uint8, size)...) }

// begin chooses the shapes' own colours, and paints the background and the ground.
func (c *canvas) begin(s *scene.Scene, tolerance int32) {
	c.bounds, c.work, c.glyphs = image.Rect(0, 0, s.Width, s.Height), 0, map[glyphKey]*glyph{}
	c.pixels, c.clip = cleared(c.pixels, s.Width*s.Height), c.clip[:0]
	c.crossings = append(c.crossings, make([][]crossing, max(0, s.Height-len(c.crossings)))...)
	c.palette = palette{tolerance: tolerance, inks: map[color.NRGBA]*ink{}}
	c.palette.index(rgbOf(s.Background), 0) // the index that new pixels have
	ground := c.palette.ink(s.Ground)
	for _, shape := range s.Shapes {
		switch shape := shape.(type) {
		case scene.Fill:
			c.palette.ink(shape.Colour)
		case scene.Stroke:
			c.palette.ink(shape.Colour)
		case scene.Text:
			c.palette.ink(shape.Colour)
			c.palette.ink(shape.Halo)
		}
	}
	if len(s.Clip) > 0 {
		c.clip = cleared(c.clip, len(c.pixels))
		c.cover(s.Clip, func(from, to int, coverage uint8) {
			setAll(c.clip[from:to], coverage)
			c.paintRun(from, to, coverage, ground, false)
		})
	}
}

func (c *canvas) exhausted() bool { return c.work > maxWork }

// paintRun paints the pixels between two indexes alike.
func (c *canvas) paintRun(from, to int, coverage uint8, k *ink, clipped bool) {
	c.work += to - from
	run := c.pixels[from:to]
	switch {
	case clipped && len(c.clip) == 0:
	case clipped:
		for i, inside := range c.clip[from:to] {
			k.paint(&run[i], min(coverage, inside))
		}
	case coverage == full && k.opaque():
		setAll(run, k.own)
	default:
		for i := range run {
			k.paint(&run[i], coverage)
		}
	}
}

// setAll fills a slice that is not empty, by copying, which is quicker than a loop.
func setAll(s []uint8, value uint8) {
	done := min(len(s), 16)
	for i := range done {
		s[i] = value
	}
	for ; done < len(s); done *= 2 {
		copy(s[done:], s[:done])
	}
}
