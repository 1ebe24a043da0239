package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout"
	"umpire/templates/internal/layout/palette"
	"umpire/templates/internal/scene"
)

// front has a stack of one to four in every hex, each with a port and an airfield, and
// under attack from its neighbours.
func front() *view.Map {
	m := &view.Map{Chart: &view.Chart{Width: 1500, Height: 1500, Step: 100}}
	hex := func(i int) view.Point { return view.Point{300 + i%5*87, 300 + i/5*100 + i%5%2*50} }
	for i := range 25 {
		at, name := hex(i), fmt.Sprintf("%04d", i)
		m.Chart.Areas = append(m.Chart.Areas, view.Area{Name: name, Kind: "clear", Outline: []view.Point{
			{at[0] - 58, at[1]}, {at[0], at[1] - 50}, {at[0] + 58, at[1]}, {at[0], at[1] + 50},
		}})
		m.Chart.Places = append(m.Chart.Places, view.Place{Name: fmt.Sprint("Town ", i), Kind: "port", At: at})
		m.Badges = append(m.Badges, view.Badge{Zone: name, Kind: []string{"airfield", "large airfield"}[i%2]})
		for _, from := range []int{i - 1, i - 5} {
			m.Arrows = append(m.Arrows, view.Arrow{Kind: "attack", Path: []view.Point{hex(from), at}})
		}
		for j := range 1 + i%4 {
			m.Counters = append(m.Counters, view.Counter{At: at, Name: fmt.Sprintf("%d Pz", 10+j), Values: "8-6-6", Kind: "armour", CutOff: i%3 == 0})
		}
	}
	return m
}

// inked is the room of a shape, or of each leg of a line.
func inked(shape scene.Shape) (rooms []scene.Rect) {
	switch s := shape.(type) {
	case scene.Fill:
		return []scene.Rect{scene.Bounds(s.Ring)}
	case scene.Text:
		return []scene.Rect{scene.Around(s.At, s.Width(), 0.72*s.Size)}
	case scene.Stroke:
		for i := 1; i < len(s.Path); i++ {
			rooms = append(rooms, scene.Bounds(s.Path[i-1:i+1]).Grow(s.Width/2))
		}
	}
	return rooms
}

func TestNoMarkCoversACountersName(t *testing.T) {
	m := front()
	s, err := layout.Map(m)
	if err != nil {
		t.Fatal(err)
	}
	names := 0
	for i, shape := range s.Shapes {
		name, isText := shape.(scene.Text)
		if !isText || !strings.HasSuffix(name.Words, " Pz") {
			continue
		}
		names++
		for _, later := range s.Shapes[i+1:] {
			if slices.ContainsFunc(inked(later), inked(name)[0].Intersects) {
				t.Errorf("%q at %v is covered by %v", name.Words, name.At, later)
			}
		}
	}
	if names != len(m.Counters) {
		t.Errorf("%d of %d counters are named", names, len(m.Counters))
	}
}

func TestAStackCanBeReadInACloseUpOnAPhone(t *testing.T) {
	const phone, leastPrint = 351.0, 9 // pixels: a screen of 375, less a mail's margins
	m := front()
	m.Focus = []view.Point{{387, 350}, {561, 650}} // three columns and four rows
	s, err := layout.Map(m)
	if err != nil {
		t.Fatal(err)
	}
	all, _ := texts(t, m)
	for _, text := range all {
		if size := text.Size * phone / float64(s.Width); strings.HasSuffix(text.Words, " Pz") && size < leastPrint {
			t.Fatalf("%q is %.1f pixels high", text.Words, size)
		}
	}
}

func TestOnlyACloseUpNamesTheShipsInItsPorts(t *testing.T) {
	near, far := view.Point{300, 300}, view.Point{1800, 300}
	m := &view.Map{
		Chart: &view.Chart{Width: 2000, Height: 1200, Step: 100, Places: []view.Place{{Name: "Kiel", Kind: "port", At: near}, {Name: "Brest", Kind: "port", At: far}}},
		Counters: []view.Counter{
			{At: near, Name: "2", Members: "Bismarck, Prinz Eugen"}, {At: near, Name: "1", Members: "1 Flotilla"}, {At: far, Name: "1", Members: "Gneisenau"},
		},
	}
	if _, words := texts(t, m); slices.Contains(words, "Kiel:") {
		t.Errorf("the whole map has %q", words)
	}
	m.Focus = []view.Point{near}
	_, words := texts(t, m)
	if got := strings.Join(words, " "); !strings.Contains(got, "Kiel: Bismarck, Prinz Eugen, 1 Flotilla") || strings.Contains(got, "Gneisenau") {
		t.Errorf("the close-up has %q", got)
	}
}

func TestGreyStaysApartFromItsEnemiesForTheColourBlind(t *testing.T) {
	for _, enemy := range []string{view.SovietRed, ""} {
		colours := layout.SideColours(&view.Map{Sides: make([]string, 2), Colours: []string{view.GermanGrey, enemy}})
		if apart := palette.AppearanceOf(colours[0]).Distance(palette.AppearanceOf(colours[1])); apart < palette.MinDistance {
			t.Errorf("%x and %x are only %.1f apart", colours[0], colours[1], apart)
		}
	}
}
