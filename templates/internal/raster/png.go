package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/klauspost/compress/zlib"
	"github.com/samber/lo"
)

// encode writes the canvas as a PNG (RFC 2083), at a level of zlib. image/png would do it,
// but takes no other compressor, and its own is slower.
func (c *canvas) encode(level int) []byte {
	const bitDepth, indexed, unfiltered = 8, 3, 0
	var colours []byte
	for _, colour := range c.palette.colours {
		colours = append(colours, byte(colour.r), byte(colour.g), byte(colour.b))
	}
	var data bytes.Buffer
	if c.compressors[level] == nil {
		c.compressors[level] = lo.Must(zlib.NewWriterLevel(nil, level))
	}
	w, filter := c.compressors[level], []byte{unfiltered}
	w.Reset(&data)
	for row := range slices.Chunk(c.pixels, c.bounds.Dx()) { // no write to a buffer can fail
		_, _ = w.Write(filter)
		_, _ = w.Write(row)
	}
	_ = w.Close()

	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(c.bounds.Dx())), uint32(c.bounds.Dy()))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(size, bitDepth, indexed, 0, 0, 0))
	file = appendChunk(file, "PLTE", colours)
	file = appendChunk(file, "IDAT", data.Bytes())
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
