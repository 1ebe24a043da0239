package everyday

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/syntax"
)

const (
	// stops end a clause.
	stops = ",.;!?"
	marks = stops + `:"'()<>[]`
)

type word struct {
	// text is in small letters, without the marks around it.
	text string
	// typed is empty for the second half of a contraction.
	typed string
}

// bare is the word as typed, without the marks around it.
func (w word) bare() string { return strings.Trim(w.typed, marks) }

// clause is a run of words.
type clause []word

// String gives the words as they were typed.
func (c clause) String() string {
	var typed []string
	for _, w := range c {
		if w.typed != "" {
			typed = append(typed, w.typed)
		}
	}
	return strings.Join(typed, " ")
}

func (c clause) isAsked() bool { return strings.Contains(c.String(), "?") }

func (c clause) mood() syntax.Mood { return syntax.MoodOf(c.String()) }

func join(clauses []clause) clause { return slices.Concat(clauses...) }

// splitClauses breaks a line after each stop, and before each conjunction.
func splitClauses(line string) []clause {
	var clauses []clause
	stopped := true
	for typed := range strings.FieldsSeq(line) {
		text := strings.ToLower(strings.Trim(typed, marks))
		if text == "" && len(clauses) > 0 { // a mark that stands alone, or a smiley
			last := clauses[len(clauses)-1]
			last[len(last)-1].typed += " " + typed
		} else if text != "" {
			if stopped || slices.Contains(conjunctions, text) {
				clauses = append(clauses, nil)
			}
			clauses[len(clauses)-1] = append(clauses[len(clauses)-1], spellOut(text, typed)...)
		}
		stopped = len(clauses) == 0 || strings.ContainsAny(typed[len(typed)-1:], stops)
	}
	return clauses
}

// spellOut gives the two words of a contraction, or else the one word.
func spellOut(text, typed string) []word {
	if first, second, ok := strings.Cut(contractions[text], " "); ok {
		return []word{{first, typed}, {text: second}}
	}
	return []word{{text, typed}}
}
