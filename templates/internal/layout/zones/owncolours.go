package zones

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/palette"
)

// On the scale of CIELAB, from 0 to 100.
const (
	// Black print can be read down to minGroundLightness.
	minGroundLightness = 52
	// A colour lighter than this changes if it is darkened: yellow turns brown.
	brightLightness = 65
)

// tints are the shares of white that a map's own colour may take, the best first.
var tints = []float64{0.35, 0.28, 0.42, 0.2, 0.5, 0.1, 0.58, 0, 0.66, 0.74}

// styleTable has the styles of the sides for which a map names its own colours.
type styleTable []sideStyle

func (t styleTable) of(side int) sideStyle {
	if side >= 0 && side < len(t) {
		return t[side]
	}
	return defaultStyle(side)
}

// usedColours is the colours in use for one purpose.
type usedColours []palette.Appearance

// take adds the first choice that everybody can tell from those in use, or else
// the one that comes nearest to it.
func (p *usedColours) take(choices []sideStyle, colour func(sideStyle) color.NRGBA) sideStyle {
	clearance := func(style sideStyle) float64 {
		least, seen := float64(palette.MinDistance), palette.AppearanceOf(colour(style))
		for _, other := range *p {
			least = min(least, seen.Distance(other))
		}
		return least
	}
	best := slices.MaxFunc(choices, func(a, b sideStyle) int { return cmp.Compare(clearance(a), clearance(b)) })
	*p = append(*p, palette.AppearanceOf(colour(best)))
	return best
}

// stylesOf adds the styles of a map's minors to those of its powers.
func stylesOf(m *view.Map) styleTable {
	own := stylesFor(m.Colours)
	return lo.Map(m.Sides, func(_ string, side int) sideStyle {
		if n := side - (len(m.Sides) - m.Minors); n >= 0 {
			return minorStyle(n)
		}
		return own.of(side)
	})
}

// stylesFor keeps each side's own colour as far as those before it allow.
func stylesFor(colours []string) styleTable {
	const maxSides = 32
	grounds, panels := usedColours{palette.AppearanceOf(openSea), palette.AppearanceOf(neutral.ground), palette.AppearanceOf(impassableColour)}, usedColours{}
	styles := make([]sideStyle, min(len(colours), maxSides))
	for side := range styles {
		style := grounds.take(choicesFor(side, colours[side]), func(p sideStyle) color.NRGBA { return p.ground })
		style.emblem = defaultStyle(side).emblem
		// Dark colours are the harder to tell apart: olive from brown, say.
		choices := []sideStyle{style, style, style}
		choices[1].bright, choices[2].bright = style.ground, palette.Blend(style.ground, palette.White, 0.45)
		styles[side] = panels.take(choices, func(p sideStyle) color.NRGBA { return cmp.Or(p.bright, p.solid) })
	}
	return styles
}

// choicesFor offers the tints of a colour, and then the usual colours, the
// nearest in hue first.
func choicesFor(side int, rrggbb string) []sideStyle {
	colour, ok := palette.Parse(rrggbb)
	if !ok {
		return append([]sideStyle{defaultStyle(side)}, sideStyles[:]...)
	}
	solid, bright := palette.ForWhitePrint(colour), color.NRGBA{}
	if palette.Lightness(colour) > brightLightness {
		bright = colour
	}
	var choices []sideStyle
	for _, tint := range tints {
		if ground := palette.Blend(colour, palette.White, tint); palette.Lightness(ground) >= minGroundLightness {
			choices = append(choices, sideStyle{ground: ground, solid: solid, bright: bright})
		}
	}
	unlike := func(p sideStyle) float64 {
		return math.Abs(math.Remainder(palette.Hue(p.ground)-palette.Hue(colour), 2*math.Pi))
	}
	return append(choices, slices.SortedFunc(slices.Values(sideStyles[:]), func(a, b sideStyle) int { return cmp.Compare(unlike(a), unlike(b)) })...)
}

// SideColours gives each side's colour, between that of its ground and that of its counters.
func SideColours(m *view.Map) []color.NRGBA {
	styles, colours := stylesOf(m), make([]color.NRGBA, len(m.Sides))
	for side := range colours {
		style := styles.of(side)
		colours[side] = palette.Blend(style.ground, style.solid, 0.4)
	}
	return colours
}
