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

// palette is the colours in use for one purpose.
type palette []appearance

// take adds the first choice that everybody can tell from those in use, or else
// the one that comes nearest to it.
func (p *palette) take(choices []power, colour func(power) color.NRGBA) power {
	clearance := func(look power) float64 {
		least, seen := float64(plainlyDifferent), appearanceOf(colour(look))
		for _, other := range *p {
			least = min(least, seen.apart(other))
		}
		return least
	}
	best := slices.MaxFunc(choices, func(a, b power) int { return cmp.Compare(clearance(a), clearance(b)) })
	*p = append(*p, appearanceOf(colour(best)))
	return best
}

// familiarLooks keeps each side's own colour as far as those before it allow.
func familiarLooks(colours []string) []power {
	const mostSides = 32
	grounds, plates := palette{appearanceOf(openSea), appearanceOf(neutral.ground), appearanceOf(wasteColour)}, palette{}
	looks := make([]power, min(len(colours), mostSides))
	for side := range looks {
		look := grounds.take(choicesFor(side, colours[side]), func(p power) color.NRGBA { return p.ground })
		look.emblem = powerOf(side).emblem
		// Dark colours are the harder to tell apart: olive from brown, say.
		choices := []power{look, look, look}
		choices[1].bright, choices[2].bright = look.ground, blend(look.ground, white, 0.45)
		looks[side] = plates.take(choices, func(p power) color.NRGBA { return cmp.Or(p.bright, p.solid) })
	}
	return looks
}

// choicesFor offers the tints of a colour, and then the usual colours, the
// nearest in hue first.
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
