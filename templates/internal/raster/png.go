package raster

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"

	"github.com/klauspost/compress/zlib"
)

const (
	// compression is the level past which a map takes much longer and shrinks little.
	compression = 6
	// heaviest is the size in bytes above which a picture gives up some colours.
	heaviest = 400_000
)

// A map is a few flat colours and the blends along their edges, so the first of
// these sizes loses nothing that the eye can see. The second roughens edges.
const fullPalette, leanPalette = 96, 48

func (c *canvas) encode() ([]byte, error) {
	file, err := c.png(newPalette(c.pixels, fullPalette))
	if len(file) >= heaviest {
		return c.png(newPalette(c.pixels, leanPalette))
	}
	return file, err
}

// png encodes the canvas with a palette (RFC 2083). It does not use image/png,
// which cannot be given a compressor: with the standard one, a file this small
// takes as long as all the painting.
func (c *canvas) png(palette *palette) ([]byte, error) {
	var data bytes.Buffer
	z, err := zlib.NewWriterLevel(&data, compression)
	if err != nil {
		return nil, err
	}
	width := c.bounds.Dx()
	row := make([]uint8, 1+width) // after the filter type, 0 for none
	for y := range c.bounds.Dy() {
		palette.index(row[1:], c.pixels[y*width:][:width])
		_, failed := z.Write(row)
		err = errors.Join(err, failed)
	}
	err = errors.Join(err, z.Close())

	const bitsPerPixel, indexedColour = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(width))
	header = binary.BigEndian.AppendUint32(header, uint32(c.bounds.Dy()))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, bitsPerPixel, indexedColour, 0, 0, 0))
	file = appendChunk(file, "PLTE", palette.colours)
	file = appendChunk(file, "IDAT", data.Bytes())
	return appendChunk(file, "IEND", nil), err
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
