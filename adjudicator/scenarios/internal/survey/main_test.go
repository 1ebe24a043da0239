package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paulmach/orb/planar"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/yamlfile"
)

// One land mass, from 1°W to 0.9°E and from 2°N to 2°S, in two arcs of which
// the second is stored backwards.
const testAtlas = `{
  "transform": {"scale": [0.1, 0.1], "translate": [-1, -2]},
  "arcs": [[[0, 0], [19, 0], [0, 40]], [[0, 0], [0, 40], [19, 0]]],
  "objects": {"land": {"geometries": [{"arcs": [[[0, -2]]]}]}}
}`

// One lake, from 0.25°E to 0.65°E and from 0.15°N to 0.75°N.
const testLakes = `{
  "transform": {"scale": [0.05, 0.05], "translate": [0, 0]},
  "arcs": [[[5, 3], [8, 0], [0, 12], [-8, 0], [0, -12]]],
  "objects": {"lakes": {"geometries": [{"type": "Polygon", "arcs": [[0]]}]}, "ocean": {"geometries": [{"type": "Polygon", "arcs": [[0]]}]}}
}`

const testSource = `title: Test
grid: {origin: [1, 0], km: 25, columns: 6, rows: 4}
mainland: [0.5, 0.5]
legend: {c: clear, M: mountain}
ground: clear
belts:
  - {name: Peak, terrain: mountain, km: 5, along: [[0.1, 0.2]]}
towns:
  - {name: Inland, at: [0.55, 0.2]}
  - {name: Haven, at: [0.45, 0.78], port: {coast: east, km: 9}}
roads:
  - {name: High road, along: [Inland, Haven]}
rivers:
  - {name: Brook, along: [[1, 0.3], [0, 0.3]]}
`

func runOn(t *testing.T, atlas, source string) (string, error) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"land.json": atlas, "source.yaml": source, "lakes.json": testLakes} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return run(filepath.Join(dir, "land.json"), filepath.Join(dir, "source.yaml"), filepath.Join(dir, "lakes.json"))
}

func TestGeographyIsSnappedToTheGrid(t *testing.T) {
	text, err := runOn(t, testAtlas, testSource)
	if err != nil {
		t.Fatal(err)
	}
	b, err := board.Load(yamlfile.File{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	if b.Name(102) != "Inland" || b.Name(402) != "Haven" || b.Terrain(104) != "mountain" || b.Terrain(103) != "clear" {
		t.Errorf("a town or the peak is misplaced in\n%s", text)
	}
	if !b.Has(404) || b.Has(602) {
		t.Errorf("the coast is misplaced in\n%s", text)
	}
	if b.Hexside(102, 202) != board.Road|board.River || b.Hexside(202, 302) != board.Road {
		t.Errorf("the road does not bridge the river between columns 1 and 2 in\n%s", text)
	}
}

func TestLakesCountriesAndCorrections(t *testing.T) {
	source, _, _ := strings.Cut(testSource, "roads:")
	text, err := runOn(t, testAtlas, strings.Replace(source, "[0.5, 0.5]", "[0.9, 0.1]", 1)+`
lakes: [{name: Mere, at: [0.5, 0.5]}]
countries:
  - {name: North, within: [[2, 0], [2, 2], [0.7, 2], [0.7, 0]]}
  - {name: South, within: [[2, 0], [2, 2], [0.2, 2], [0.2, 0]]}
corrections: {straits: [[0101, 0102]]}
`)
	if err != nil {
		t.Fatal(err)
	}
	b, err := board.Load(yamlfile.File{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	if b.Has(202) || b.Has(104) || b.Country(101) != "North" || b.Country(102) != "South" || b.Hexside(102, 101) != board.Strait {
		t.Errorf("the lake, a country or the strait is misplaced in\n%s", text)
	}
}

func TestTheConeIsTrueAlongItsMeridianAndParallels(t *testing.T) {
	c := conic{Meridian: 33, Parallels: [2]float64{47, 60}}
	for _, leg := range []struct {
		from, to position
		km       float64
	}{{position{50, 33}, position{60, 33}, 1112}, {position{60, 10}, position{60, 11}, 55.6}} {
		if got := planar.Distance(c.project(leg.from), c.project(leg.to)); math.Abs(got-leg.km) > 0.1 {
			t.Errorf("%v to %v is %.1f km, want %.1f", leg.from, leg.to, got, leg.km)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"[0, -2]", "[0, 7]", "arc 7 is missing"},
		{`"land"`, `"countries"`, "has no land in it"},
		{"km: 25", "km: 0", "the grid needs a scale"},
		{"[0.5, 0.5]", "[0.5, 1.2]", "the mainland's point is at sea"},
		{"[0.45, 0.78]", "[0.55, 0.21]", "Inland and Haven are both in hex 0102"},
		{"[Inland, Haven]", "[Inland, Heaven]", `"Heaven" is not a town`},
		{"[Inland, Haven]", "[Inland, [0.5, 1.2]]", "the sea is in the way"},
		{"ground: clear", "ground: ice", `no letter for "ice"`},
		{"ground: clear", "ground: clear\nlakes: [{name: Mere, at: [0.9, 0.1]}]", "Mere: no file of lakes"},
		{"ground: clear", "ground: clear\ncorrections: {sea: [0102]}", "Inland is in hex 0102, which is off the board"},
	} {
		_, err := runOn(t, strings.Replace(testAtlas, c.right, c.wrong, 1), strings.Replace(testSource, c.right, c.wrong, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.wrong, err, c.want)
		}
	}
}
