package raster

import (
	"bytes"
	"image"
	"image/png"
	"slices"
)

// maxBytes is the size that a picture tries to stay under.
const maxBytes = 400_000

// encodings are tried in turn until the file is small enough. A map is a few flat
// colours and the blends along their edges, so 96 colours lose nothing that the
// eye can see, while 48 roughen the edges. The default compression saves a tenth
// of the bytes, but makes the whole picture a quarter slower.
var encodings = [...]struct {
	colours     int
	compression png.CompressionLevel
}{{96, png.BestSpeed}, {96, png.DefaultCompression}, {48, png.DefaultCompression}}

func (c *canvas) encode() ([]byte, error) {
	var file bytes.Buffer
	for _, e := range encodings {
		file.Reset()
		encoder := png.Encoder{CompressionLevel: e.compression}
		if err := encoder.Encode(&file, c.paletted(e.colours)); err != nil {
			return nil, err
		}
		if file.Len() < maxBytes {
			break
		}
	}
	return file.Bytes(), nil
}

// paletted reduces the canvas to so many colours. The image borrows c.scratch.
func (c *canvas) paletted(colours int) *image.Paletted {
	p := newPalette(c.pixels, colours)
	c.scratch = slices.Grow(c.scratch[:0], len(c.pixels))[:len(c.pixels)]
	p.index(c.scratch, c.pixels)
	return &image.Paletted{Pix: c.scratch, Stride: c.bounds.Dx(), Rect: c.bounds, Palette: p.colours}
}
