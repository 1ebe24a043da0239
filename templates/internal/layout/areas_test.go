package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout"
	"umpire/templates/internal/scene"
)

// crowded has a clump of nine towns, with a stack on every other one.
func crowded() *view.Map {
	m := &view.Map{Chart: &view.Chart{Width: 2000, Height: 1200, Step: 100}, Sides: []string{"Red", "Blue"}}
	for i := range 9 {
		at := view.Point{300 + i%3*87, 300 + i/3*100 + i%3%2*50}
		m.Chart.Places = append(m.Chart.Places, view.Place{Name: fmt.Sprint("Harbour", i), Kind: "port", At: at})
		for j := range i / 2 * (1 - i%2) {
			m.Counters = append(m.Counters, view.Counter{At: at, Name: fmt.Sprint("U", i, j), Values: "8-6-7", Kind: "infantry"})
		}
	}
	m.Chart.Places = append(m.Chart.Places, view.Place{Name: "Overseas", Kind: "box", At: view.Point{1600, 300}})
	for i := range 12 {
		m.Counters = append(m.Counters, view.Counter{At: view.Point{1600, 300}, Name: fmt.Sprint("Far", i), Kind: "armour", Reduced: true})
	}
	return m
}

func texts(t *testing.T, m *view.Map) (found []scene.Text, words []string) {
	t.Helper()
	s, err := layout.Map(m)
	if err != nil {
		t.Fatal(err)
	}
	for _, shape := range s.Shapes {
		if text, ok := shape.(scene.Text); ok {
			found, words = append(found, text), append(words, text.Words)
		}
	}
	return found, words
}

func TestEveryNameIsPrintedAndNoneCollide(t *testing.T) {
	m := crowded()
	all, words := texts(t, m)
	for _, place := range m.Chart.Places {
		if !slices.Contains(words, place.Name) {
			t.Errorf("%s has no label", place.Name)
		}
	}
	for _, c := range m.Counters {
		if !slices.Contains(words, c.Name) {
			t.Errorf("%s is hidden", c.Name)
		}
	}
	for i, a := range all {
		for _, b := range all[:i] {
			if a.Box().Overlap(b.Box()) > 0 {
				t.Errorf("%q collides with %q", a.Words, b.Words)
			}
		}
	}
}

func TestAHugeStackSaysHowManyAreHidden(t *testing.T) {
	m := crowded()
	m.Counters = slices.Repeat(m.Counters[:1], 9)
	if _, words := texts(t, m); !slices.Contains(words, "+5 more") {
		t.Errorf("got %q", words)
	}
}

func TestACloseUpIsLargerAndExplainsOnlyWhatItShows(t *testing.T) {
	m := crowded()
	whole, wholeWords := texts(t, m)
	m.Focus = []view.Point{{387, 450}}
	near, nearWords := texts(t, m)
	if before, after := whole[slices.Index(wholeWords, "Harbour4")].Size, near[slices.Index(nearWords, "Harbour4")].Size; after < 1.5*before {
		t.Errorf("a label grew from %.0f to only %.0f pixels", before, after)
	}
	if got, want := strings.Join(wholeWords, "|"), "|Red|armour|infantry|reduced (pale)|port"; !strings.HasSuffix(got, want) {
		t.Errorf("the whole map has %s, want the legend %s", got, want)
	}
	if got, want := strings.Join(nearWords, "|"), "|Red|infantry|port"; !strings.HasSuffix(got, want) || strings.Contains(got, "Overseas") {
		t.Errorf("the close-up has %s, want the legend %s and no box", got, want)
	}
}

func TestAVoyageGoesRoundTheLand(t *testing.T) {
	s, err := layout.Map(&view.Map{
		Chart:  &view.Chart{Width: 1000, Height: 1000, Step: 100, Land: [][]view.Point{{{0, 200}, {600, 500}, {0, 800}}}},
		Arrows: []view.Arrow{{Kind: "sail", Path: []view.Point{{400, 200}, {400, 800}}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	var voyage []scene.Point
	for _, shape := range s.Shapes {
		if stroke, ok := shape.(scene.Stroke); ok && stroke.Dash > 0 && len(stroke.Path) > len(voyage) {
			voyage = stroke.Path
		}
	}
	aground := slices.ContainsFunc(voyage, scene.NewPolygon(s.Clip[0]).Contains)
	if aground || scene.Bounds(voyage).Max.X < scene.Bounds(s.Clip[0]).Max.X {
		t.Errorf("the voyage %v does not round the cape", voyage)
	}
}

func TestTheLegendExplainsTheWorksThatAreShown(t *testing.T) {
	m := crowded()
	m.Chart.Areas = []view.Area{{Name: "0101", Kind: "clear", Outline: []view.Point{{50, 50}, {150, 50}, {150, 150}, {50, 150}}}}
	m.Badges = []view.Badge{{Zone: "0101", Kind: "airfield"}, {Zone: "0101", Kind: "fort", Unfinished: true}, {Zone: "9999", Kind: "large airfield"}}
	_, words := texts(t, m)
	for word, want := range map[string]bool{"airfield": true, "fort being built": true, "fort": false, "large airfield": false} {
		if slices.Contains(words, word) != want {
			t.Errorf("%q shown: %v", word, !want)
		}
	}
}
