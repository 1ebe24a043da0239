package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/yamlfile"
)

// Big runs from 60°W to the meridian and from 30°S to 30°N. Small lies east of
// it, and reaches only 5° into the south.
const testCountries = `{
  "transform": {"scale": [1, 1], "translate": [0, 0]},
  "arcs": [[[-60, -30], [60, 0], [0, 60], [-60, 0]], [[0, -5], [40, 0], [0, 35], [-40, 0]]],
  "objects": {"countries": {"geometries": [
    {"type": "Polygon", "arcs": [[0]], "properties": {"name": "Big"}},
    {"type": "MultiPolygon", "arcs": [[[1]]], "properties": {"name": "Small"}}
  ]}}
}`

const testSource = `projection: {width: 360, height: 140, west: -180, equator: 70, scale: 1}
step: 72
arctic: 80
territories:
  - {name: North, countries: [Big], seeds: [[15, -30]]}
  - {name: South, countries: [Big], seeds: [[-15, -30]]}
  - {name: East, countries: [Small]}
  - {name: Atoll, patches: [{width: 12, along: [[0, 180]]}]}
seas:
  - {name: Home Sea, seeds: [[50, -10]]}
  - {name: Far Sea, seeds: [[0, 170]]}
`

func runOn(t *testing.T, source string) (text, notes string, err error) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"countries.json": testCountries, "source.yaml": source} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out, said strings.Builder
	err = run(filepath.Join(dir, "countries.json"), filepath.Join(dir, "source.yaml"), &out, &said)
	return out.String(), said.String(), err
}

func TestNeighboursComeFromTheShapesAndSliversAreClosed(t *testing.T) {
	text, notes, err := runOn(t, testSource)
	if err != nil {
		t.Fatal(err)
	}
	a, err := atlas.Load(yamlfile.File{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string][]string{
		"East":    {"North", "Home Sea"},
		"North":   {"South", "East", "Home Sea"},
		"Atoll":   {"Far Sea"},
		"Far Sea": {"Atoll", "Home Sea"},
	} {
		z, _ := a.Exact(name)
		var got []string
		for _, n := range a.Neighbours(z) {
			got = append(got, a.Name(n))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s touches %q, want %q", name, got, want)
		}
	}
	if notes != "South and East meet only at a point\n" {
		t.Errorf("the notes are %q", notes)
	}
}

func TestAMistakeInTheSourceIsExplained(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"width: 360", "width: 0", "the projection needs"},
		{"[Small]", "[Smal]", `:7: Natural Earth has no country called "Smal"`},
		{", seeds: [[15, -30]]", "", ":5: North shares Big, so it needs seeds"},
		{"[50, -10]", "[10, -10]", ":10: the seed [10 -10] is not on water"},
		{"width: 12", "width: 1", "Atoll needs an outline"},
	} {
		if _, _, err := runOn(t, strings.Replace(testSource, c.right, c.wrong, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
