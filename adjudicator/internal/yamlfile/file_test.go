package yamlfile

import "testing"

func TestFileErrorsHaveTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "a.yaml: the file is empty",
		"name: x\ncolour: red":    `a.yaml:2: unknown key "colour"`,
		"name: x\nformat: one":    `a.yaml:2: expected a whole number, found "one"`,
		"title: [a]":              "a.yaml:1: expected a word or text, found a list",
		"name: x\ntitle: a: b: c": "a.yaml:2: mapping values are not allowed in this context: put text with a colon in quotes, and a plain space after each key's colon",
	} {
		if err := (File{"a.yaml", text}).Decode(&Header{}); err == nil || err.Error() != want {
			t.Errorf("%q gives %v; want %s", text, err, want)
		}
	}
}

func TestAHeaderIsFoundAmongTheSections(t *testing.T) {
	for _, text := range []string{
		"units:\n  - name: tank\n\n    map: other\nsummary:\n  Short.\nmap: world.yaml\n",
		"units:\n  - name: tank\n\n    map: &m world.yaml\nsummary:\n  Short.\nmap: *m\n",
	} {
		got, err := File{"a.yaml", text}.Header()
		if err != nil || got.Summary != "Short." || got.Map.Value != "world.yaml" || got.Name.Line != 0 {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
	if got, _ := (File{"a.yaml", "units:\n  - tank\nformat: 1"}).Header(); got.Format.Line != 3 {
		t.Errorf("the format is on line 3, not %d", got.Format.Line)
	}
}
