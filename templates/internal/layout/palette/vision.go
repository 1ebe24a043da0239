package palette

import (
	"image/color"
	"math"
)

// MinDistance is about five times the least difference that the eye can tell.
const MinDistance = 12

// visions act on linear RGB (Machado, Oliveira and Fernandes, 2009).
var visions = [...][3][3]float64{
	{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},                                        // normal
	{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}, // protanopia
	{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},  // deuteranopia
	{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}, // tritanopia
}

// toLab gives a colour in CIELAB.
func toLab(c color.NRGBA, vision [3][3]float64) [3]float64 {
	through := func(m [3][3]float64, v [3]float64, curve func(float64) float64) (out [3]float64) {
		for i, row := range m {
			out[i] = curve(min(max(row[0]*v[0]+row[1]*v[1]+row[2]*v[2], 0), 1))
		}
		return out
	}
	linear := func(v uint8) float64 { return math.Pow(float64(v)/255, 2.2) }
	rgb := through(vision, [3]float64{linear(c.R), linear(c.G), linear(c.B)}, math.Abs)
	f := through([3][3]float64{{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}}, rgb, math.Cbrt)
	return [3]float64{116*f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])}
}

// Appearance is a colour as each vision sees it.
type Appearance [len(visions)][3]float64

// AppearanceOf simulates normal vision and three kinds of colour blindness.
func AppearanceOf(c color.NRGBA) Appearance {
	var a Appearance
	for i, vision := range visions {
		a[i] = toLab(c, vision)
	}
	return a
}

// Distance is the difference between two colours, for whoever sees the least.
func (a Appearance) Distance(b Appearance) float64 {
	least := math.Inf(1)
	for i, x := range a {
		least = min(least, math.Hypot(x[0]-b[i][0], math.Hypot(x[1]-b[i][1], x[2]-b[i][2])))
	}
	return least
}

// Lightness is CIELAB's, from 0 for black to 100 for white.
func Lightness(c color.NRGBA) float64 { return toLab(c, visions[0])[0] }

// Hue is an angle, in radians.
func Hue(c color.NRGBA) float64 {
	lab := toLab(c, visions[0])
	return math.Atan2(lab[2], lab[1])
}
