package gamefile

import (
	"strings"

	"umpire/adjudicator/internal/syntax"
)

// spelling is all that orders heed in the name of a zone or a unit: its words, without case, accents or punctuation.
func spelling(name string) string { return strings.Join(syntax.FoldedWords(name), " ") }

// CheckNamesDiffer refuses names that an order's reader takes for the same.
func (f *Findings) CheckNamesDiffer(elements []*Element) {
	seen := make(map[string]string, len(elements))
	for _, e := range elements {
		name := e.Get("name")
		key := spelling(name)
		if other, taken := seen[key]; taken && other != name {
			f.Fail(e.Line, "orders could not tell %q from %q; rename one of them", name, other)
		}
		seen[key] = name
	}
}
