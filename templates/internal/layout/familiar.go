package layout

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"
)

// On the scale of CIELAB, from 0 to 100.
const (
	// darkestGround still bears black print, and palestPlate white.
	darkestGround = 52
	palestPlate   = 38
	// A colour above this would be another if darkened: yellow would be brown.
	brightPlate = 65
)

// tints are the shares of white that a familiar colour may take, the best first.
var tints = []float64{0.35, 0.28, 0.42, 0.2, 0.5, 0.1, 0.58, 0, 0.66, 0.74}

func (s *sheet) lookOf(side int) power {
	if side >= 0 && side < len(s.looks) {
		return s.looks[side]
	}
	return powerOf(side)
}

// familiarLooks gives each side the first tint of its own colour that everybody
// can tell from the grounds before it, or else the usual colour nearest in hue.
func familiarLooks(colours []string) []power {
	const mostSides = 32
	taken := []appearance{appearanceOf(openSea), appearanceOf(neutral.ground), appearanceOf(wasteColour)}
	clearance := func(p power) float64 {
		least, ground := float64(plainlyDifferent), appearanceOf(p.ground)
		for _, other := range taken {
			least = min(least, ground.apart(other))
		}
		return least
	}
	looks := make([]power, min(len(colours), mostSides))
	for side := range looks {
		choices := choicesFor(side, colours[side])
		looks[side] = slices.MaxFunc(choices, func(a, b power) int { return cmp.Compare(clearance(a), clearance(b)) })
		looks[side].emblem = powerOf(side).emblem
		taken = append(taken, appearanceOf(looks[side].ground))
	}
	return looks
}

func choicesFor(side int, rrggbb string) []power {
	value, err := strconv.ParseUint(rrggbb, 16, 24)
	if err != nil {
		return append([]power{powerOf(side)}, powers[:]...)
	}
	colour := rgb(uint32(value))
	solid, bright := colour, color.NRGBA{}
	if lightness(colour) > brightPlate {
		bright = colour
	}
	for lightness(solid) > palestPlate {
		solid = blend(solid, rgb(0), 0.05)
	}
	var choices []power
	for _, tint := range tints {
		if ground := blend(colour, white, tint); lightness(ground) >= darkestGround {
			choices = append(choices, power{ground: ground, solid: solid, bright: bright})
		}
	}
	unlike := func(p power) float64 { return math.Abs(math.Remainder(hue(p.ground)-hue(colour), 2*math.Pi)) }
	return append(choices, slices.SortedFunc(slices.Values(powers[:]), func(a, b power) int { return cmp.Compare(unlike(a), unlike(b)) })...)
}
