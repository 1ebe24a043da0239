package kernel

import (
	"slices"
	"strings"
)

// Unseated is a referee's answer to orders from a seat that the game lacks.
func Unseated() *Refusal { return Refuse("", "Only a player can give orders.") }

// Called reports whether a word in capitals is the verb's own or a synonym.
func (v Verb) Called(word string) bool { return word == v.Word || slices.Contains(v.Synonyms, word) }

// TrySample judges a scenario file's sample turn, so that no welcome shows
// orders that would be refused. It reports each mistake at its line.
func TrySample(r Referee, b Brief, sample []At[string], fail func(line int, format string, args ...any)) {
	var orders []Order
	var lines []int
	for _, line := range sample {
		var parsed []Order
		var err error
		if word, rest, _ := strings.Cut(line.Value, " "); slices.Equal(Words(word), []string{"standing"}) {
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
