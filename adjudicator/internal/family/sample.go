// Package family holds code that the rule families have in common, and that is
// no part of their contract with the engine.
package family

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
)

// TrySample judges a scenario file's sample turn, so that no welcome shows
// orders that would be refused. It reports each mistake at its line.
func TrySample(r rules.Position, b rules.SeatContext, sample []yamlfile.At[string], fail func(line int, format string, args ...any)) {
	var orders []rules.Order
	var lines []int
	for _, line := range sample {
		var parsed []rules.Order
		var err error
		if word, rest, _ := strings.Cut(line.Value, " "); slices.Equal(syntax.FoldedWords(word), []string{"standing"}) {
			_, err = r.ParseStanding(b.Seat, rest)
		} else {
			parsed, err = r.Parse(b.Seat, line.Value)
		}
		if err != nil {
			fail(line.Line, "the sample order cannot be read: %v", err)
		}
		for _, o := range parsed {
			orders, lines = append(orders, o), append(lines, line.Line)
		}
	}
	for i, verdict := range r.Check(b, orders) {
		if refusal := verdict.Refusal; refusal != nil {
			fail(lines[i], "the sample order would be refused (%s): %s", refusal.Rule, refusal.Text)
		}
	}
}
