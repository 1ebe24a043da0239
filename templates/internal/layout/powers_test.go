package layout

import (
	"fmt"
	"image/color"
	"testing"

	"umpire/adjudicator/view"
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

func TestAChartsOwnColoursAreKeptOnlyAsFarAsTheyStayApart(t *testing.T) {
	m := &view.Map{Sides: []string{"Red", "Green", "Brown", "Twin", "White", "Unlisted"}, Chart: &view.Chart{
		Colours: map[string]string{"Red": "c02020", "Green": "507000", "Brown": "906000", "Twin": "c02020", "White": "ffffff"},
	}}
	looks := familiarLooks(m)
	checkApart(t, looks)
	if red, green := looks[0].ground, looks[1].ground; red.R <= max(red.G, red.B) || green.G <= max(green.R, green.B) {
		t.Errorf("red is %x and green is %x", red, green)
	}
	for i, look := range looks {
		if lightness(look.solid) > 50 {
			t.Errorf("white print cannot be read on the plates of %s, which are %x", m.Sides[i], look.solid)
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
