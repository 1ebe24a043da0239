package board_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

const isle = `format: 1
legend: {c: clear, j: jungle}
terrain: |
  01  c  c  j
  02  c  j  .
towns:
  - {hex: 0101, name: Northport, port: {coast: west, km: 50}, aliases: [NP]}
  - {hex: 0301, name: Eastwood}
roads:
  - name: High road
    hexes: [0101, 0201, 0301]
railways:
  - {name: Branch, hexes: [0201, 0101]}
rivers:
  - {name: Brook, sides: [0101-0201]}
straits: [0201-0202]
sea-sides: [0102-0202]
off-map:
  - {name: Overseas, at: [300, 280]}
anchors:
  0101: [90, 110]
coast:
  - 10,10 300,10 10,290
countries:
  - {name: Westland, hexes: [0101, 0102]}
  - name: Eastland
`

func load(text string) (*board.Board, error) {
	return board.Load(yamlfile.File{Name: "isle.yaml", Text: text})
}

func mustLoad(tb testing.TB, text string) *board.Board {
	tb.Helper()
	b, err := load(text)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func TestSidesAreTheSameFromBothHexes(t *testing.T) {
	b := mustLoad(t, isle)
	for pair, want := range map[[2]board.Hex]board.Features{
		{101, 201}: board.Road | board.Railway | board.River,
		{201, 301}: board.Road,
		{201, 202}: board.Strait,
		{101, 102}: 0,
		{101, 301}: 0,
	} {
		if there, back := b.Hexside(pair[0], pair[1]), b.Hexside(pair[1], pair[0]); there != want || back != want {
			t.Errorf("%v: got %b there and %b back, want %b", pair, there, back, want)
		}
	}
}

func TestTheSeaPartsNeighbours(t *testing.T) {
	b := mustLoad(t, isle)
	if got := b.Neighbours(202); !slices.Equal(got, []board.Hex{201}) {
		t.Errorf("got %v, want only 0201, across the strait", got)
	}
	if n := testing.AllocsPerRun(10, func() { b.Neighbours(201) }); n != 0 {
		t.Errorf("Neighbours allocates %v times", n)
	}
	for _, h := range []board.Hex{-1, 0, 302, 103, 9999, 1 << 30} {
		if b.Has(h) || b.Terrain(h) != "" || b.Town(h) != nil || len(b.Neighbours(h)) > 0 || b.Hexside(h, 101) != 0 {
			t.Errorf("there is something at %s", h)
		}
	}
}

func TestCountries(t *testing.T) {
	b := mustLoad(t, isle)
	for h, want := range map[board.Hex]string{101: "Westland", 301: "Eastland", 302: "", 9999: ""} {
		if got := b.Country(h); got != want {
			t.Errorf("%s is in %q, want %q", h, got, want)
		}
	}
	borders := slices.DeleteFunc(slices.Clone(b.Chart().Lines), func(l view.Line) bool { return l.Kind != "border" })
	if len(borders) != 2 {
		t.Errorf("got %v, want a border on the two sides of 0201 that face Westland", borders)
	}
	stateless, _, _ := strings.Cut(isle, "countries:")
	if b := mustLoad(t, stateless); b.Country(101) != "" || len(b.Countries()) > 0 {
		t.Errorf("a map without countries has %q", b.Countries())
	}
}

func TestFind(t *testing.T) {
	b := mustLoad(t, isle)
	for typed, want := range map[string]board.Hex{
		"0201": 201, "201": 201, "hex 0201": 201, "NORTHPORT": 101, "np": 101, "east": 301, b.Label(301): 301,
	} {
		if got, err := b.Find(typed); got != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", typed, got, err, want)
		}
	}
	for typed, want := range map[string]string{
		"":                      "missing",
		"0302":                  "Hex 0302 is at sea",
		"12":                    "not a hex number",
		strings.Repeat("9", 30): "not a hex number",
		"Eastwod":               "Did you mean Eastwood?",
		"Eastwod 0301":          "Did you mean Eastwood?",
		"Eastwood (0201)":       "Eastwood is hex 0301, not 0201",
	} {
		_, err := b.Find(typed)
		if _, refused := errors.AsType[*rules.Refusal](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a refusal with %q", typed, err, want)
		}
	}
}

func TestAMistakeGetsItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"format: 1", "format: 2", `1: this version of Umpire reads maps that say "format: 1"`},
		{"j: jungle", "j: jungle, sw: swamp", `2: the legend's key "sw" must be one letter`},
		{"j: jungle", `j: ""`, `2: the legend gives no terrain for "j"`},
		{"terrain: |", "terain: |", `3: unknown key "terain"`},
		{"01  c  c  j", "01", "3: the terrain must be a block"},
		{"c  c  j\n  02  c  j  .", ".", "3: the terrain is all sea"},
		{"02  c  j  .", "02  c  j", "5: row 2 has 2 letters, but the first row has 3"},
		{"02  c  j  .", "03  c  j  .", `5: expected the row number 02, found "03"`},
		{"02  c  j  .", "02  c  x  .", `5: hex 0202 has the letter "x"`},
		{"km: 50", "km: -5", "7: the distance to Northport cannot be negative"},
		{"km: 50", "km: far", `7: expected a whole number, found "far"`},
		{"hex: 0301, ", "", "8: a town needs a name and a hex"},
		{"hex: 0301", "hex: 0302", "8: hex 0302 is at sea"},
		{"hex: 0301", "hex: 0101", "8: Northport and Eastwood are both in hex 0101"},
		{"Eastwood", "N.P.", `8: the name "N.P." already stands for hex 0101`},
		{"Eastwood", "0102", `8: the name "0102" needs a letter`},
		{"[0101, 0201, 0301]", "[0101]", `10: the road "High road" needs at least two hexes`},
		{"[0101, 0201, 0301]", "[0101,\n      0301]", "12: hexes 0101 and 0301 are not next to each other"},
		{"[0201, 0101]", "[0201, 101]", `13: "101" is not a hex number`},
		{"[0201, 0101]", "[0202, 0102]", "13: the sea parts 0202 and 0102, so no railway"},
		{"[0101-0201]", "[0101]", `15: "0101" is not a hexside`},
		{"[0201-0202]", "[0201-0201]", "16: hexes 0201 and 0201 are not next to each other"},
		{"name: Overseas, ", "", "19: this place needs a name"},
		{"[300, 280]", "[300]", "19: expected a point"},
		{"[90, 110]", "[90, 1100]", "21: the point 90,1100 is outside the chart"},
		{"300,10 ", "300;10 ", `23: in the coastline that starts here, "300;10" is not a point`},
		{"300,10 ", "", "23: a coastline needs at least three points"},
		{"name: Westland, ", "", "25: a country needs a name"},
		{"[0101, 0102]", "[0101, 0302]", "25: hex 0302 is at sea"},
		{"name: Eastland", "name: Westland", `26: the country "Westland" is listed twice`},
		{"name: Eastland", "{name: Eastland, hexes: [0102]}", "26: hex 0102 is already in Westland"},
		{", hexes: [0101, 0102]", "", "26: Eastland needs hexes, since Westland already has"},
	} {
		_, err := load(strings.Replace(isle, c.right, c.wrong, 1))
		if err == nil || !strings.HasPrefix(err.Error(), "isle.yaml:"+c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("with %q for %q:\n got %v\nwant only isle.yaml:%s", c.wrong, c.right, err, c.want)
		}
	}
}

func TestAFloodOfMistakesIsCutShort(t *testing.T) {
	_, err := load(strings.Replace(isle, "[0201-0202]", "["+strings.Repeat("x, ", 500)+"]", 1))
	if err == nil || strings.Count(err.Error(), "\n") != 20 || !strings.HasSuffix(err.Error(), "mend these first") {
		t.Errorf("got %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(isle)
	f.Fuzz(func(t *testing.T, text string) {
		b, err := load(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "isle.yaml:") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		for _, h := range b.Hexes() {
			for _, next := range b.Neighbours(h) {
				if !slices.Contains(b.Neighbours(next), h) || h.Distance(next) != 1 {
					t.Errorf("%s leads to %s, but not back in one step", h, next)
				}
			}
		}
	})
}
