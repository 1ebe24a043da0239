package templates_test

import (
	"bytes"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"umpire/adjudicator/view"
	"umpire/templates"
)

func island() *view.Chart {
	square := []view.Point{{50, 50}, {350, 50}, {350, 250}, {50, 250}}
	return &view.Chart{
		Width: 400, Height: 300, Step: 100,
		Land:   [][]view.Point{square},
		Areas:  []view.Area{{Name: "0101", Kind: "jungle", Outline: square}},
		Places: []view.Place{{Name: "Haven", Kind: "port", At: view.Point{100, 200}}},
	}
}

func TestEachImageInTheHTMLHasItsPicture(t *testing.T) {
	report := reportOf(view.Block{Map: &view.Map{Caption: "Before", Chart: island()}}, view.Block{Text: "Then."})
	report.Sections = append(report.Sections, reportOf(view.Block{Map: &view.Map{Chart: island(), Battles: []view.Point{{200, 150}}}}).Sections...)
	pictures, err := templates.Pictures(report)
	if err != nil || len(pictures) != 2 {
		t.Fatalf("got %d pictures, %v", len(pictures), err)
	}
	want := []string{"cid:" + pictures[0].ContentID, "Before", "cid:map-2@umpire", "Map"}
	if got := parse(t, report).images; !slices.Equal(got, want) {
		t.Errorf("got the images %q, want %q", got, want)
	}
	if p := pictures[1]; p.Name != "map-2.png" || p.ContentID != "map-2@umpire" || bytes.Equal(p.PNG, pictures[0].PNG) {
		t.Errorf("the second picture is %s, %s, or is the first again", p.Name, p.ContentID)
	}
}

func TestAnAbsurdMapIsRefused(t *testing.T) {
	scribbled := island()
	scribbled.Lines = []view.Line{{Kind: "road", Points: slices.Repeat([]view.Point{{0, 0}, {400, 300}}, 50_000)}}
	for want, m := range map[string]view.Map{
		"no chart":      {},
		"must be from":  {Chart: &view.Chart{Width: 10, Height: math.MaxInt, Step: 1}},
		"more than":     {Chart: island(), Counters: make([]view.Counter, 5000)},
		"too intricate": {Chart: scribbled},
	} {
		_, err := templates.Pictures(reportOf(view.Block{Map: &m}))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "map 1") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnyMapGivesTheSameBoundedPictureTwice(t *testing.T) {
	number := rapid.OneOf(rapid.IntRange(0, 400), rapid.Int())
	point := rapid.Custom(func(t *rapid.T) view.Point { return view.Point{number.Draw(t, "x"), number.Draw(t, "y")} })
	path := rapid.SliceOfN(point, 0, 4)
	kind := rapid.SampledFrom([]string{"", "port", "box", "sea", "railway", "attack", "sail", "swamp", "armour", "lava"})
	size := rapid.OneOf(rapid.IntRange(1, 400), rapid.Just(1<<20))
	rapid.Check(t, func(t *rapid.T) {
		name, at := rapid.String().Draw(t, "name"), point.Draw(t, "at")
		counter := view.Counter{At: at, Side: number.Draw(t, "side"), Name: name, Values: name, Kind: kind.Draw(t, "unit"), CutOff: true}
		m := view.Map{
			Chart: &view.Chart{
				Width: size.Draw(t, "width"), Height: rapid.IntRange(1, 100).Draw(t, "height"), Step: size.Draw(t, "step"),
				Land:   [][]view.Point{path.Draw(t, "land")},
				Areas:  []view.Area{{Name: name, Kind: kind.Draw(t, "terrain"), Outline: path.Draw(t, "area")}},
				Lines:  []view.Line{{Kind: kind.Draw(t, "line"), Points: path.Draw(t, "points")}},
				Places: []view.Place{{Name: name, Kind: kind.Draw(t, "place"), At: at}},
			},
			Focus: path.Draw(t, "focus"), Battles: path.Draw(t, "battles"), Sides: []string{name}, Shaded: []string{name},
			Counters: slices.Repeat([]view.Counter{counter}, rapid.IntRange(0, 7).Draw(t, "stack")),
			Arrows:   []view.Arrow{{Kind: kind.Draw(t, "arrow"), Side: counter.Side, Path: path.Draw(t, "path")}},
		}
		if rapid.Bool().Draw(t, "zones") {
			route := append(path.Draw(t, "centres"), at)
			for _, centre := range route {
				rings := [][]view.Point{path.Draw(t, "ring")}
				m.Chart.Zones = append(m.Chart.Zones, view.Zone{Name: name, Sea: rapid.Bool().Draw(t, "sea"), Centre: centre, Rings: rings})
			}
			m.Chart.Wraps = rapid.Bool().Draw(t, "wraps")
			m.Holdings = []view.Holding{{Zone: name, Side: counter.Side, Value: counter.Side}}
			m.Badges = []view.Badge{{Zone: name, Kind: kind.Draw(t, "badge"), Side: counter.Side, Text: name}}
			m.Lanes = []view.Lane{{Side: counter.Side, Path: route}}
			m.Arrows = append(m.Arrows, view.Arrow{Path: route})
		}
		again := m
		again.Chart = new(*m.Chart) // which has the map drawn anew
		pictures, err := templates.Pictures(reportOf(view.Block{Map: &m}, view.Block{Map: &again}))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(pictures[0].PNG, pictures[1].PNG) {
			t.Error("the pictures differ")
		}
		if c, err := png.DecodeConfig(bytes.NewReader(pictures[0].PNG)); err != nil || c.Width*c.Height > 6_000_000 {
			t.Errorf("the picture is %d by %d, %v", c.Width, c.Height, err)
		}
	})
}
