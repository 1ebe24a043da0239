package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/view"
)

func TestARulingsMapsCloseInOnItsPlace(t *testing.T) {
	v := selfPlayed(t, "world-1942")
	for _, words := range []string{"Germany placed", "Germany took"} { // a counter changes; only the owner does
		r := new(http.Request)
		r.SetPathValue("ruling", rulingWith(t, v, words))
		p, err := rulingPage(v, r)
		if err != nil {
			t.Fatal(err)
		}
		if body := string(p.Data.(article).Body); strings.Count(body, "<svg") != 2 || strings.Contains(body, ">Brazil<") {
			t.Errorf("the page of %q does not have two close-ups", words)
		}
	}
}

func rulingWith(t *testing.T, v *visit, words string) string {
	t.Helper()
	for phase := range v.Phases {
		replay, err := v.game.Recount(0, phase+1, "")
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range replay.Phases[0].Rulings {
			if strings.Contains(r.Text, words) {
				return r.Number
			}
		}
	}
	t.Fatalf("no ruling says %q", words)
	return ""
}

func TestAZoneIsNotFoundInALongerNameOrAPowers(t *testing.T) {
	m := &view.Map{Sides: []string{"Japan"}, Chart: &view.Chart{Zones: []view.Zone{
		{Name: "India", Centre: view.Point{1, 1}}, {Name: "Indian Ocean", Centre: view.Point{2, 2}}, {Name: "Japan", Centre: view.Point{3, 3}},
	}}}
	if got := zonesNamed("Japan lacked a food transport in Indian Ocean.", m); !slices.Equal(got, []view.Point{{2, 2}}) {
		t.Errorf("found the zones at %v", got)
	}
}
