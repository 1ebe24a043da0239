package raster_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"umpire/templates/internal/raster"
	"umpire/templates/internal/scene"
)

func decoded(t *testing.T, s *scene.Scene) *image.Paletted {
	t.Helper()
	file, err := raster.PNG(s)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.Paletted)
}

// scribbled has a short black line for every 25 pixels, on white.
func scribbled(side int) *scene.Scene {
	s, rng := &scene.Scene{Width: side, Height: side, Background: color.NRGBA{R: 255, G: 255, B: 255, A: 255}}, rand.New(rand.NewPCG(1, 2))
	for range side * side / 25 {
		from := scene.Pt(rng.Float64(), rng.Float64()).Mul(float64(side))
		s.Shapes = append(s.Shapes, scene.Stroke{Path: []scene.Point{from, from.Add(scene.Turn(rng.Float64()).Mul(12))}, Width: 1, Colour: color.NRGBA{A: 255}})
	}
	return s
}

// Such greys take some three bits a pixel, so 1,200 by 1,200 passes 400 KB.
func TestOnlyAHeavyPictureGivesUpColours(t *testing.T) {
	light, heavy := len(decoded(t, scribbled(200)).Palette), len(decoded(t, scribbled(1200)).Palette)
	if light < 9 || heavy >= light {
		t.Errorf("the light picture has %d colours, and the heavy one %d", light, heavy)
	}
}

func TestAShapeKeepsItsColourAfterEdgesHaveFilledThePalette(t *testing.T) {
	s, rng := scribbled(200), rand.New(rand.NewPCG(3, 4))
	for i, shape := range s.Shapes {
		line := shape.(scene.Stroke)
		line.Colour = color.NRGBA{R: uint8(rng.IntN(4) * 85), G: uint8(rng.IntN(4) * 85), B: uint8(rng.IntN(4) * 85), A: 255}
		s.Shapes[i] = line
	}
	last := color.NRGBA{R: 1, G: 99, B: 203, A: 255}
	s.Shapes = append(s.Shapes, scene.Fill{Ring: scene.Around(scene.Pt(50, 50), 10, 10).Ring(), Colour: last})
	picture := decoded(t, s)
	if got := color.NRGBAModel.Convert(picture.At(50, 50)); got != last || len(picture.Palette) != 256 {
		t.Errorf("got %v among %d colours, want %v among 256", got, len(picture.Palette), last)
	}
}

func TestAnEdgeIsBlendedAsFarAsItCoversAPixel(t *testing.T) {
	white := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	picture := decoded(t, &scene.Scene{Width: 20, Height: 20, Shapes: []scene.Shape{
		scene.Fill{Ring: scene.Rect{Min: scene.Pt(2.5, 2.75), Max: scene.Pt(8, 8)}.Ring(), Colour: white},
		scene.Stroke{Path: []scene.Point{{X: 2, Y: 15}, {X: 18, Y: 15}}, Width: 1, Colour: white},
	}})
	for at, share := range map[image.Point]float64{{1, 5}: 0, {2, 5}: 0.5, {5, 2}: 0.25, {7, 7}: 1, {8, 7}: 0, {10, 14}: 0.5, {10, 15}: 0.5, {10, 16}: 0} {
		if got := color.GrayModel.Convert(picture.At(at.X, at.Y)).(color.Gray).Y; got != uint8(255*share) {
			t.Errorf("the pixel at %v is %d, want %v of 255", at, got, share)
		}
	}
}
