package seabox_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"umpire/adjudicator/internal/seabox"
	"umpire/adjudicator/internal/yamlfile"
)

func TestMistakesAreToldWithTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{"modules: [escorts]", "modules: [mines]", `the only module is "escorts"`},
		{"start: 1940-01", "start: soon", "year and month"},
		{"impulses: 3", "impulses: 1", `"impulses" must be from 2`},
		{"needed: 12", "neded: 12", `unknown key "neded"`},
		{"recon: 7, ", "", `"recon" must be from 1 to 10, and is missing`},
		{"recon-submarines: 3", "recon-submarines: 8", `"recon-submarines" must be from 0 to 7`},
		{"needed: 12", "", `"needed" must be from 1 to 9999, and is missing`},
		{"fair 9, rain 1", "fair 9, fog 1", "share the die's 10 faces"},
		{"[1, 2, 3, 4, 5, 6]", "[1, 2, 3, 4, 5]", "month 6 has no weather"},
		{"{north: fair 10, south: fair 10}", "{north: fair 10}", "north and south"},
		{"[1, 3, 5, 8]", "[1, 5, 3, 8]", `"combat columns" must be from 6`},
		{"XA, XDA]", "XA]", "3 cells for 4 columns"},
		{"XA, XDA]", "XA, Q]", "letters X, D and A"},
		{"[[.], [X]]", "[[.], [X], [X]]", "1, 2, 5 or 10 rows"},
		{"class: fighter", "class: zeppelin", "the class must be"},
		{"areas: [Middle Sea, Far Sea]", "areas: [Middle Sea, Lair]", "Lair is a port"},
		{"{place: Haven", "{place: Lair", "not a port of Blue"},
		{"ports: [Lair]", "ports: [Lair, Haven]", "given out twice"},
		{"seat: red", "seat: blue", "must differ"},
		{"name: Pike", "name: Wolf", "name or alias of another unit"},
		{"name: Pike", "name: Escort Pike", "orders could not name"},
		{"Pike, type: submarine", "Pike, type: whale", `no type called "whale"`},
		{"Pike, type: submarine, base: Lair", "Pike, type: submarine, base: Haven", "not a port of Red"},
		{"on: Eagle", "on: Ajax", "Ajax is not a carrier"},
		{"Ramillies, type: battleship", "Ramillies, unbuilt: true, type: battleship", "needs a cost"},
		{"briefing: Sink.", "briefing: Sink.\n    sample: [SAIL Wolf to Haven]", "the sample order would be refused"},
		{"break off never", "break off sometimes", "not an answer on break off"},
		{"next: [Far Sea], ", "", "no way leads from Near Sea to Far Sea"},
		{"on: [Far Sea]", "on: [Red Sea]", `no sea area or port called "Red Sea"`},
		{"height: 500", "height: 500\ncoast: [\"1,2 three\"]", "is not a point"},
	} {
		_, err := loadEdited(t, drillPaths, c[0], c[1])
		if err == nil || !regexp.MustCompile(`drill(-map)?\.yaml:\d+: .*`+regexp.QuoteMeta(c[2])).MatchString(err.Error()) {
			t.Errorf("with %q for %q: got %v, want a line and %q", c[1], c[0], err, c[2])
		}
	}
}

// Whatever line is left out, the scenario is refused or can be played.
func TestDamagedFilesAreRefusedOrPlayable(t *testing.T) {
	var whole []yamlfile.File
	for _, path := range drillPaths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		whole = append(whole, yamlfile.File{Name: path, Text: string(text)})
	}
	for i, file := range whole {
		for line := range strings.Lines(file.Text) {
			files := []yamlfile.File{whole[0], whole[1]}
			files[i].Text = strings.Replace(file.Text, line, "", 1)
			if s, err := seabox.Load(files); err == nil {
				play(t, s, s.Info().Defaults(), 1, nil)
			}
		}
	}
}
