package zones

import (
	"fmt"
	"image/color"
	"testing"

	"umpire/templates/internal/layout/palette"
)

func checkApart(t *testing.T, styles []sideStyle) {
	t.Helper()
	grounds := []color.NRGBA{openSea, neutral.ground}
	for _, p := range styles {
		grounds = append(grounds, p.ground)
	}
	for i, a := range grounds {
		for _, b := range grounds[:i] {
			if apart := palette.AppearanceOf(a).Distance(palette.AppearanceOf(b)); apart < palette.MinDistance {
				t.Errorf("%x and %x are only %.1f apart", a, b, apart)
			}
		}
	}
}

func TestGroundsStayApartForTheColourBlind(t *testing.T) { checkApart(t, sideStyles[:]) }

func TestAMapsOwnColoursAreKeptOnlyAsFarAsTheyStayApart(t *testing.T) {
	// Red, green, brown, the same red, white, and one that has none.
	styles := stylesFor([]string{"c02020", "507000", "906000", "c02020", "ffffff", ""})
	checkApart(t, styles)
	if red, green := styles[0].ground, styles[1].ground; red.R <= max(red.G, red.B) || green.G <= max(green.R, green.B) {
		t.Errorf("red is %x and green is %x", red, green)
	}
	if styles[0].bright.A != 0 || styles[3].bright.A == 0 && styles[3].solid == styles[0].solid {
		t.Errorf("the two reds have the plates %v and %v", styles[0], styles[3])
	}
	for i, style := range styles {
		if palette.Lightness(style.solid) > 50 {
			t.Errorf("white print cannot be read on the plates of side %d, which are %x", i, style.solid)
		}
	}
}

func TestNoTwoOfManySidesShareAColourAndAnEmblem(t *testing.T) {
	styles := map[string]int{}
	for side := -1; side < 64; side++ {
		style := fmt.Sprint(defaultStyle(side).solid, defaultStyle(side).emblem)
		if other, taken := styles[style]; taken {
			t.Errorf("sides %d and %d look alike", other, side)
		}
		styles[style] = side
	}
}
