package raster

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"

	"umpire/templates/internal/scene"
)

// Noise in 96 colours takes over six bits a pixel, so 800 by 800 passes 400 KB.
func TestOnlyAHeavyPictureGivesUpColours(t *testing.T) {
	for side, want := range map[int]int{200: 96, 800: 48} {
		c, rng := newCanvas(&scene.Scene{Width: side, Height: side}), rand.New(rand.NewPCG(1, 2))
		for i := range c.pixels {
			c.pixels[i] = rgb(rng.IntN(1 << 24))
		}
		file, err := c.encode()
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if got := len(picture.(*image.Paletted).Palette); got != want {
			t.Errorf("%d pixels across: %d colours, want %d", side, got, want)
		}
	}
}
