package stored

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"testing"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/store"
)

// game describes one folder of testdata.
type game struct {
	format       int
	name, family string
	// lapses has the rule id of each order that passed its check and lapsed in the resolution.
	// An audit has to arrive at those rulings too.
	lapses []string
	// exportOnly marks a game that was kept without its data folder or its rehearsal.
	exportOnly bool
	// unnumberedEvents is set if its triggers fired with no account, which deciding a phase again adds.
	unnumberedEvents bool
}

// games only ever grows: hosts have games like each of these.
var games = []game{
	{format: 1, name: "area", family: "area"},
	{format: 1, name: "asked", family: "area"},
	{format: 1, name: "atlantic", family: "seabox"},
	{format: 1, name: "atlantic-fog", family: "seabox"},
	{format: 1, name: "carried", family: "hex"},
	{format: 1, name: "club", family: "hex"},
	{format: 1, name: "east-front", family: "hex"},
	{format: 1, name: "east-front-fog", family: "hex"},
	{format: 1, name: "entry", family: "area"},
	{format: 1, name: "events", family: "area"},
	{format: 1, name: "freighters", family: "area"},
	{format: 1, name: "hex", family: "hex"},
	{format: 1, name: "landing", family: "hex", lapses: []string{"HX-5"}},
	{format: 1, name: "league", family: "area"},
	{format: 1, name: "malaya", family: "hex", exportOnly: true},

	{format: 1, name: "outposts", family: "area"},
	{format: 1, name: "people", family: "area"},
	{format: 1, name: "politics", family: "area", unnumberedEvents: true},
	{format: 1, name: "restored", family: "hex"},
	{format: 1, name: "seabox", family: "seabox"},
	{format: 1, name: "sealed", family: "hex"},
	{format: 1, name: "straits", family: "area", lapses: []string{"WC-12", "WC-12"}},
	{format: 1, name: "treaties", family: "area"},
	{format: 1, name: "world-1939", family: "area", lapses: []string{"WC-1", "WC-6"}},
	{format: 1, name: "world-1942", family: "area"},
}

// rulesVersions repeats each family's RulesVersion. A raised version exempts every stored
// phase from the audit, so it must not change unnoticed.
var rulesVersions = map[string]int{"area": 3, "hex": 2, "seabox": 1}

func (g game) dir() string { return fmt.Sprintf("testdata/format-%d/%s", g.format, g.name) }

func (g game) play() string { return "testdata/plays/" + g.name + ".txt" }

func (g game) files() []string {
	names := []string{exportFile, phasesFile}
	if !g.exportOnly {
		names = append(names, datadir.Database, unsentFile, replyFile)
	}
	for i, name := range names {
		names[i] = path.Join(g.dir(), name+".gz")
	}
	return names
}

func TestTestdataHoldsTheListedGames(t *testing.T) {
	var want []string
	for _, g := range games {
		want = append(want, g.files()...)
		if !g.exportOnly {
			want = append(want, g.play())
		}
	}
	var got []string
	for _, pattern := range []string{"testdata/format-*/*/*", "testdata/plays/*"} {
		matches, err := fs.Glob(os.DirFS("."), pattern)
		check(t, err)
		got = append(got, matches...)
	}
	for _, file := range want {
		if !slices.Contains(got, file) {
			t.Errorf("%s is missing", file)
		}
	}
	for _, file := range got {
		if !slices.Contains(want, file) {
			t.Errorf("%s belongs to none of the listed games", file)
		}
	}
	if !slices.ContainsFunc(games, func(g game) bool { return g.format == store.Format }) {
		t.Errorf("no game has data format %d; doc.go says how to store them", store.Format)
	}
}
