package adjudicator

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"umpire/adjudicator/internal/yamlfile"
)

func shippedText(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(shipped, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func wantFirstMistake(t *testing.T, text, want string) {
	t.Helper()
	_, err := library.ReadScenario(fstest.MapFS{"mine.yaml": {Data: []byte(text)}}, "mine.yaml")
	if !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("want %s, got: %.300v", want, err)
	}
}

func TestAMistypedKeyIsTheFirstMistake(t *testing.T) {
	for _, name := range []string{"malaya.yaml", "barbarossa.yaml", "world-1942.yaml", "atlantic.yaml"} {
		t.Run(name, func(t *testing.T) {
			text := shippedText(t, name)
			for key, line := range (yamlfile.File{Text: text}).KeyLines() {
				mistyped := strings.Replace("\n"+text, "\n"+key+":", "\n"+key+"x:", 1)[1:]
				wantFirstMistake(t, mistyped, fmt.Sprintf("mine.yaml:%d: unknown key %q", line, key+"x"))
			}
		})
	}
}

func TestTheFirstMistakeIsTheCause(t *testing.T) {
	const noInclude = `mine.yaml:1: unknown key "include": only a hex scenario can include another`
	for _, c := range []struct{ text, want string }{
		{"include: world-1942.yaml\nformat: 1\nfamily: area\nname: mine\ntitle: Mine\nmap: maps/world.yaml", noInclude},
		{"include: atlantic.yaml\nformat: 1\nfamily: seabox\nname: mine\nmap: maps/atlantic.yaml", noInclude},
		{"include: nowhere.yaml\nformat: 1\nfamily: area", noInclude},
		{"include: world-1939.yaml\n" + shippedText(t, "world-1942.yaml"), noInclude},
		{"format: 1\nfamily: hex\nmap: nowhere.yaml\ncolour: red", `mine.yaml:4: unknown key "colour"`},
		{"colour: red\nformat: 2\nfamily: hex", `mine.yaml:2: this Umpire reads scenarios that say "format: 1"`},
		{"format: 1\nfamily: hexes\ncolour: red", "mine.yaml:2: the family must be"},
		{strings.Replace(shippedText(t, "atlantic.yaml"), "family: seabox", "", 1), "mine.yaml: the family must be"},
	} {
		wantFirstMistake(t, c.text, c.want)
	}
}

func TestAStoredScenarioLoadsDespiteAnIdleInclude(t *testing.T) {
	files := []yamlfile.File{{Name: "mine.yaml", Text: "include: world-1939.yaml\n" + shippedText(t, "world-1942.yaml")}}
	for _, name := range []string{"maps/world.yaml", "world-1939.yaml"} {
		files = append(files, yamlfile.File{Name: name, Text: shippedText(t, name)})
	}
	if _, err := library.scenarios.Load(files); err != nil {
		t.Error(err)
	}
}
