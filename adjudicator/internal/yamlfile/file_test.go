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
