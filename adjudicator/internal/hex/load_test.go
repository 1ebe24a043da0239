package hex_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/yamlfile"
)

func TestMistakesAreReportedAtTheirLine(t *testing.T) {
	for _, c := range []struct{ old, edit, want string }{
		{"format: 1", "format: 2", "reads format 1"},
		{"start: 1941-12-08", "start: Christmas", "must be a date"},
		{"turns: 14}", "turns: 14000}", `"turns" is 14000, and must be from 1 to 200`},
		{"{stacking: 6, ", "{stacking: 6, stakcing: 6, ", `unknown key "stakcing"`},
		{"{name: clear, infantry: 2}", "{name: clear}", `"infantry" is missing`},
		{"{name: clear,", "{name: desert,", "no row for clear"},
		{"{name: swamp,", "{name: jungle,", "listed twice"},
		{"[1-2,  1-1,", "[1-1,  1-2,", "must rise"},
		{"[2/0,  1/0,  1/0,", "[2/0,  1/0,", "the row has 6 results, and the table has 7 columns"},
		{"[0/0R, 0/1R,", "[DR, 0/1R,", `not "DR"`},
		{"goal: Singapore", "goal: 0403", "no town in 0403"},
		{"{place: Ipoh,", "{place: Penang,", "given points twice"},
		{"name: early-convoy", "name: Early Convoy", "small letters"},
		{"off-map-port: Indochina", "off-map-port: Formosa", `no "Formosa"`},
		{"{port: Penang,", "{port: Ipoh,", "not a port"},
		{"bold: 65", "bold: 650", "from 0 to 100"},
		{"within: 400", "within: 100", "from 201"},
		{"{option: west-coast-submarines", "{option: submarines", "no option"},
		{"[lands, turns back,", "[lands,", "has 5"},
		{"holds: [Singora,", "holds: [Singapore, Singora,", "would be over"},
		{"at: Kroh}", "at: Krho}", "Did you mean Kroh?"},
		{"at: Kroh}", "at: Patani}", "held by Japan"},
		{"at: Kroh}", "at: Indochina}", "held by Japan"},
		{"stacking: 1, at: Malacca}", "stacking: 3, at: Jitra}", "overstacks Jitra"},
		{"name: 41 Regt", "name: 11th Regiment", "already the name of another unit"},
		{"name: Krohcol", "name: Kroh", "already the name of a town"},
		{"name: Krohcol", "name: Force to Kroh", "orders could not name"},
		{"values: [2-2-6]", "values: [2-0-6]", "attack-defence-movement"},
		{"values: [2-2-6]", "values: []", "one or two steps"},
		{"kind: armour", "kind: cavalry", "infantry or armour"},
		{"turn: 6}", "turn: 60}", "from 2 to 14"},
		{"turn: 5, option", "option", "only a reinforcement"},
		{"seat: commonwealth", "seat: japan", "different seats"},
		{"SAIL 1 Tank to Singora", "SAIL 1 Tank to Kuantan", "would be refused (NM-9)"},
		{"STANDING force z bold", "STANDING force z rash", "cannot be read"},
	} {
		files := malayaFiles(t)
		before, after, found := strings.Cut(files[0].Text, c.old)
		if !found {
			t.Fatalf("the scenario has no %q to edit", c.old)
		}
		files[0].Text = before + c.edit + after
		_, err := hex.Load(files)
		line, reported := fmt.Sprintf("malaya.yaml:%d: ", 1+strings.Count(before, "\n")), false
		for problem := range strings.Lines(fmt.Sprint(err)) {
			reported = reported || strings.HasPrefix(problem, line) && strings.Contains(problem, c.want)
		}
		if !reported {
			t.Errorf("%s\ngave %v\nwant %s... %s", c.edit, err, line, c.want)
		}
	}
}

func TestEveryMissingSectionIsNamed(t *testing.T) {
	files := malayaFiles(t)
	files[0].Text, _, _ = strings.Cut(files[0].Text, "calendar:")
	_, err := hex.Load(files)
	for _, section := range []string{"calendar", "movement", "terrain", "combat", "victory", "sides"} {
		if want := fmt.Sprintf("malaya.yaml: the section %q is missing", section); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %s in:\n%v", want, err)
		}
	}
	if _, err := hex.Load(files[:1]); !strings.Contains(fmt.Sprint(err), "needs a map") {
		t.Errorf("without a map: %v", err)
	}
}

// Whatever line is lost from the file, it is either refused or can be played.
func TestAScenarioThatLoadsIsPlayable(t *testing.T) {
	files := malayaFiles(t)
	lines := strings.SplitAfter(files[0].Text, "\n")
	for i := range lines {
		edited := yamlfile.File{Name: "edited.yaml", Text: strings.Join(lines[:i], "") + strings.Join(lines[i+1:], "")}
		s, err := hex.Load([]yamlfile.File{edited, files[1]})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "edited.yaml") {
				t.Errorf("without line %d the error names no file: %v", i+1, err)
			}
			continue
		}
		g := newGame(t, s, rand.New(rand.NewPCG(uint64(i), 0)))
		for range 2 {
			g.resolve(g.standIns())
		}
	}
}

func TestAUnitsNameCanHaveMarksThatOrdersIgnore(t *testing.T) {
	for _, name := range []string{"Krohcol*", "Krohcol [reserve]", "Kroh–col", "Krohcol [1]", "21 Krohcol*2"} {
		files := malayaFiles(t)
		files[0].Text = strings.Replace(files[0].Text, "name: Krohcol", `name: "`+name+`"`, 1)
		orders, err := mustLoad(t, files).Open().Parse("commonwealth", "HOLD "+name)
		if err != nil || orders[0].Text != "HOLD "+name {
			t.Errorf("%s gave %v, %v", name, orders, err)
		}
	}
}
