package adjudicator

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/view"
)

// reportOnFirst sets out the first outcome that has these words.
func reportOnFirst(t *testing.T, g *Game, words string) (text string, blocks []view.Block) {
	t.Helper()
	for _, p := range g.phases {
		for _, r := range p.rulings {
			if text = r.view().Text; r.outcome != nil && strings.Contains(text, words) {
				position, _ := g.beforeAndAfter(p, r)
				return text, position.Blocks
			}
		}
	}
	t.Fatalf("no ruling says %q", words)
	return "", nil
}

func TestARulingsMapsCloseInOnItsPlace(t *testing.T) {
	g := selfPlayed(t, "world-1942").Game
	for _, words := range []string{"Germany placed", "Germany took"} { // a counter changes; only the owner does
		text, blocks := reportOnFirst(t, g, words)
		before, after := blocks[1].Map, blocks[len(blocks)-1].Map
		if len(before.Focus) == 0 || !slices.Equal(before.Focus, after.Focus) {
			t.Fatalf("%q is shown at %v, and then at %v", text, before.Focus, after.Focus)
		}
		i := slices.IndexFunc(before.Chart.Zones, func(z view.Zone) bool { return strings.Contains(strings.TrimPrefix(text, words), z.Name) })
		centre, reach := before.Chart.Zones[i].Centre, before.Chart.Step
		for _, p := range before.Focus {
			if max(p[0]-centre[0], centre[0]-p[0], p[1]-centre[1], centre[1]-p[1]) > reach {
				t.Errorf("%q is shown at %v, far from %v", text, p, centre)
			}
		}
	}
}

func TestAZoneIsNotFoundInALongerNameOrAPowers(t *testing.T) {
	m := &view.Map{Sides: []string{"Japan"}, Chart: &view.Chart{Zones: []view.Zone{
		{Name: "India", Centre: view.Point{1, 1}}, {Name: "Indian Ocean", Centre: view.Point{2, 2}}, {Name: "Japan", Centre: view.Point{3, 3}},
	}}}
	if got := zonesNamed("Japan lacked a food transport in Indian Ocean.", m); !slices.Equal(got, []view.Point{{2, 2}}) {
		t.Errorf("found the zones at %v", got)
	}
}
