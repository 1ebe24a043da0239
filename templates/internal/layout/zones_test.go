package layout_test

import (
	"fmt"
	"slices"
	"testing"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout"
	"umpire/templates/internal/scene"
)

// chequers is a world of 20 by 4 squares that wraps. The bottom row is sea, and
// every zone has troops.
func chequers() *view.Map {
	m := &view.Map{Chart: &view.Chart{Width: 1600, Height: 320, Step: 72, Wraps: true}, Sides: []string{"Red", "Blue"}}
	for i := range 80 {
		x, y := i%20*80, i/20*80
		z := view.Zone{
			Name: fmt.Sprint("Zone ", i), Sea: i >= 60, Centre: view.Point{x + 40, y + 40},
			Rings: [][]view.Point{{{x, y}, {x + 80, y}, {x + 80, y + 80}, {x, y + 80}}},
		}
		m.Chart.Zones = append(m.Chart.Zones, z)
		m.Holdings = append(m.Holdings, view.Holding{Zone: z.Name, Side: i % 2, Value: 2})
		for _, kind := range []string{"infantry", "artillery", "bomber"} {
			m.Counters = append(m.Counters, view.Counter{At: z.Centre, Side: i % 2, Name: kind[:3], Kind: kind, Count: i + 1})
		}
	}
	return m
}

func TestEveryZoneShowsItsNameAndUnitsInsideItself(t *testing.T) {
	m := chequers()
	all, words := texts(t, m)
	for i, z := range m.Chart.Zones {
		square := scene.Around(scene.Pt(float64(z.Centre[0]), float64(z.Centre[1])), 80, 80)
		if n := slices.Index(words, fmt.Sprint(i+1, " art")); n < 0 || !square.Contains(all[n].At) {
			t.Errorf("the artillery of %s is hidden or elsewhere", z.Name)
		}
	}
	for i, a := range all {
		for _, b := range all[:i] {
			if a.Box().Overlap(b.Box()) > 0 {
				t.Errorf("%q covers %q", a.Words, b.Words)
			}
		}
	}
}

func TestABoardsLegendListsWhatIsShown(t *testing.T) {
	m := chequers()
	m.Badges = []view.Badge{{Zone: "Zone 0", Kind: "factory", Text: "-3"}, {Zone: "Zone 1", Kind: "oil well"}, {Zone: "Zone 10", Kind: "capital"}}
	m.Focus = []view.Point{m.Chart.Zones[0].Centre}
	_, words := texts(t, m)
	for word, want := range map[string]bool{"Red": true, "bomber": true, "factory": true, "-3": true, "oil well": true, "capital": false, "battle": false} {
		if slices.Contains(words, word) != want {
			t.Errorf("%q shown: %v", word, !want)
		}
	}
}

func TestACloseUpSpansTheJoin(t *testing.T) {
	m := chequers()
	m.Focus = []view.Point{m.Chart.Zones[20].Centre, m.Chart.Zones[39].Centre}
	all, words := texts(t, m)
	east, west := slices.Index(words, "21 inf"), slices.Index(words, "40 inf")
	if east < 0 || west < 0 || all[west].At.X > all[east].At.X || slices.Contains(words, "31 inf") {
		t.Errorf("the close-up shows %q", words)
	}
}

func TestAnArrowLeavesByOneEdgeAndComesInAtTheOther(t *testing.T) {
	m := chequers()
	m.Counters = nil
	m.Arrows = []view.Arrow{{Kind: "move", Side: 1, Path: []view.Point{m.Chart.Zones[38].Centre, m.Chart.Zones[21].Centre}}}
	s, err := layout.Map(m)
	if err != nil {
		t.Fatal(err)
	}
	edges := map[float64]bool{}
	for _, shape := range s.Shapes {
		if stroke, ok := shape.(scene.Stroke); ok {
			for _, x := range []float64{0, 800, 1600} {
				box := scene.Bounds(stroke.Path)
				edges[x] = edges[x] || box.Min.X < x-20 && box.Max.X > x+20 && box.Max.Y < 320
			}
		}
	}
	if !edges[0] || edges[800] || !edges[1600] {
		t.Errorf("the arrow crosses %v", edges)
	}
}

func TestASeaNamedByItsNumberAndImpassableLandArePrintedPlainly(t *testing.T) {
	m := chequers()
	m.Counters, m.Holdings = nil, []view.Holding{{Zone: "Zone 0", Value: 77}}
	m.Chart.Zones[60].Name, m.Chart.Zones[60].Number, m.Chart.Zones[61].Number = "41 Sea Zone", 41, 42
	m.Badges = []view.Badge{{Zone: "Zone 0", Kind: "impassable"}}
	_, words := texts(t, m)
	for word, want := range map[string]bool{"41": true, "41 Sea Zone": false, "Zone 61": true, "42": true, "sea zone": true, "impassable": true, "77": false} {
		if slices.Contains(words, word) != want {
			t.Errorf("%q shown: %v", word, !want)
		}
	}
}
