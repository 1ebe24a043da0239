package atlas_test

import (
	"reflect"
	"strings"
	"testing"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

const isthmus = `format: 1
chart: {width: 300, height: 100, step: 72}
territories:
  - name: The Neck
    short: Neck
    aliases: [Isthmus]
    continent: Middle
    touches: [East Sea, West Sea]
    centre: 150,50
    outline: ["100,0 +100+0 +0+100 -100+0"]
  - name: Rock
    touches: [West Sea]
    centre: 20,20
    outline: ["10,10 30,10 20,30"]
seas:
  - name: West Sea
    number: 1
    touches: [The Neck, Rock, East Sea]
    centre: 50,50
    outline: ["0,0 100,0 100,100 0,100"]
  - name: East Sea
    number: 12
    touches: [The Neck, SZ 1]
    centre: 250,50
    outline: ["200,0 300,0 300,100 200,100"]
canals:
  - {name: The Cut, between: [West Sea, East Sea], banks: [Neck], line: "100,50 200,50"}
wastes:
  - {name: Dunes, centre: "150,95", outline: ["110,90 190,90 150,100"]}
colours: {Free French: "00aaff"}
`

func load(text string) (*atlas.Atlas, error) {
	return atlas.Load(yamlfile.File{Name: "map.yaml", Text: text})
}

func TestAMapIsReadAsWritten(t *testing.T) {
	a, err := load(isthmus)
	if err != nil {
		t.Fatal(err)
	}
	for what, c := range map[string][2]any{
		"zones":      {a.Len(), 4},
		"neighbours": {a.Neighbours(0), []atlas.Zone{2, 3}},
		"adjacent":   {[]bool{a.Adjacent(2, 3), a.Adjacent(0, 1)}, []bool{true, false}},
		"islands":    {[]bool{a.Island(1), a.Island(2)}, []bool{true, false}},
		"continent":  {a.Continent(0), "Middle"},
		"canals":     {a.Canals(), []atlas.Canal{{Name: "The Cut", Between: [2]atlas.Zone{2, 3}, Banks: []atlas.Zone{0}}}},
		"steps":      {a.Chart().Zones[0].Rings, [][]view.Point{{{100, 0}, {200, 0}, {200, 100}, {100, 100}}}},
		"colours":    {[]string{a.Colour("free-french"), a.Colour("free")}, []string{"00aaff", ""}},
		"drawn only": {[]int{len(a.Chart().Lines), len(a.Chart().Land), len(a.Chart().Places)}, []int{1, 1, 1}},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("%s: got %v, want %v", what, c[0], c[1])
		}
	}
	for typed, want := range map[string]string{"isthmus": "The Neck", "sz12": "East Sea", "Sea Zone 1": "West Sea", "w sea": "West Sea", "12": "East Sea"} {
		if z, err := a.Find(typed); err != nil || a.Name(z) != want {
			t.Errorf("%q gives %s, %v", typed, a.Name(z), err)
		}
	}
}

func TestABoxedZoneHasALineToEachNeighbour(t *testing.T) {
	a, err := load(strings.Replace(isthmus, "number: 12", "boxed: true", 1))
	if err != nil {
		t.Fatal(err)
	}
	want := []view.Line{{Kind: "link", Points: []view.Point{{250, 50}, {150, 50}}}, {Kind: "link", Points: []view.Point{{250, 50}, {50, 50}}}}
	if got := a.Chart().Lines[1:]; !reflect.DeepEqual(got, want) {
		t.Errorf("the lines are %v", got)
	}
}

func TestEachMistakeHasItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"format: 1", "format: 2", `:1: a map needs "format: 1"`},
		{"step: 72", "step: 0", `:2: "chart" needs a width`},
		{"continent:", "contnent:", `:7: unknown key "contnent"`},
		{"name: Rock", "name: ''", ":11: zone 2 of the file needs a name"},
		{"name: Rock", "name: Isthmus", `:11: "Isthmus" already stands for The Neck`},
		{"number: 12", "number: 1", `:22: "SZ 1" already stands for West Sea`},
		{"continent: Middle", "number: 3", ":7: only a sea zone has a number"},
		{"[West Sea]", "[]", ":11: Rock touches nothing"},
		{"[West Sea]", "[Wets Sea]", `:12: There is no place called "Wets Sea". Did you mean West Sea`},
		{"[West Sea]", "[West]", `:12: write "West" in full: West Sea`},
		{"[West Sea]", "[Rock]", ":12: Rock cannot touch itself"},
		{"[West Sea]", "[West Sea, SZ 1]", ":12: Rock lists West Sea twice"},
		{"[West Sea]", "[West Sea, East Sea]", ":12: Rock touches East Sea, but East Sea (line 21) does not list Rock"},
		{"centre: 20,20", "centre: 50,50", ":19: West Sea has the same centre as Rock"},
		{"centre: 20,20", "centre: 20 20", ":13: Rock needs a centre"},
		{"centre: 20,20", "centre: 20,200", ":13: the point 20,200 is off the chart"},
		{`["10,10 30,10 20,30"]`, "[]", ":11: Rock needs an outline"},
		{"10,10 30,10 20,30", "10,10 30,10", ":14: this needs at least 3 points"},
		{"10,10 30,10", "+10+10 30,10", `:14: "+10+10" is no point`},
		{"10,10 30,10", "10,10 20+0", `:14: "20+0" is no point`},
		{"10,10 30,10", "10,10 +20,0", `:14: "+20,0" is no point`},
		{"00aaff", "blue", `:30: the colour of "Free French" needs six`},
		{"banks: [Neck]", "banks: []", ":27: a canal needs"},
		{"banks: [Neck]", "banks: [East Sea]", ":27: East Sea will not do here"},
		{"between: [West Sea,", "between: [East Sea,", ":27: The Cut joins East Sea and East Sea"},
	} {
		_, err := load(strings.Replace(isthmus, c.right, c.wrong, 1))
		if err == nil || !strings.Contains(err.Error(), "map.yaml"+c.want) {
			t.Errorf("with %s: got %v, want %s", c.wrong, err, c.want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(isthmus)
	f.Fuzz(func(t *testing.T, text string) {
		a, err := load(text)
		if err != nil {
			return
		}
		for z := range atlas.Zone(a.Len()) {
			if zone(t, a, a.Name(z)) != z {
				t.Errorf("%s is not found by its name", a.Name(z))
			}
			for _, n := range a.Neighbours(z) {
				if !a.Adjacent(n, z) {
					t.Errorf("%s touches %s, but not the other way", a.Name(z), a.Name(n))
				}
			}
		}
	})
}
