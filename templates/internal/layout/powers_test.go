package layout

import (
	"fmt"
	"image/color"
	"testing"
)

func checkApart(t *testing.T, looks []power) {
	t.Helper()
	grounds := []color.NRGBA{openSea, neutral.ground}
	for _, p := range looks {
		grounds = append(grounds, p.ground)
	}
	for i, a := range grounds {
		for _, b := range grounds[:i] {
			if apart := appearanceOf(a).apart(appearanceOf(b)); apart < plainlyDifferent {
				t.Errorf("%x and %x are only %.1f apart", a, b, apart)
			}
		}
	}
}

func TestGroundsStayApartForTheColourBlind(t *testing.T) { checkApart(t, powers[:]) }

func TestAMapsOwnColoursAreKeptOnlyAsFarAsTheyStayApart(t *testing.T) {
	// Red, green, brown, the same red, white, and one that has none.
	looks := familiarLooks([]string{"c02020", "507000", "906000", "c02020", "ffffff", ""})
	checkApart(t, looks)
	if red, green := looks[0].ground, looks[1].ground; red.R <= max(red.G, red.B) || green.G <= max(green.R, green.B) {
		t.Errorf("red is %x and green is %x", red, green)
	}
	if looks[0].bright.A != 0 || looks[3].bright.A == 0 && looks[3].solid == looks[0].solid {
		t.Errorf("the two reds have the plates %v and %v", looks[0], looks[3])
	}
	for i, look := range looks {
		if lightness(look.solid) > 50 {
			t.Errorf("white print cannot be read on the plates of side %d, which are %x", i, look.solid)
		}
	}
}

func TestNoTwoOfManySidesShareAColourAndAnEmblem(t *testing.T) {
	looks := map[string]int{}
	for side := -1; side < 64; side++ {
		look := fmt.Sprint(powerOf(side).solid, powerOf(side).emblem)
		if other, taken := looks[look]; taken {
			t.Errorf("sides %d and %d look alike", other, side)
		}
		looks[look] = side
	}
}
