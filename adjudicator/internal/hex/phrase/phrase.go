// Package phrase parts the lines of a hex game into words, lists and clauses.
// It knows no names, and no verbs.
package phrase

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Words is a line, or part of one, in the player's own spelling. A
// comma is a word.
type Words []string

// Longest bounds the work that one line can cause. It leaves room to
// name 80 units.
const Longest = 300

var punctuation = strings.NewReplacer(
	"-->", " to ", "->", " to ", "=>", " to ", "→", " to ", ">", " to ", " - ", " to ",
	",", " , ", ";", " , ", "&", " , ", "+", " , ", "/", " , ", ":", " ", "(", " ", ")", " ",
)

// Split parts a line into words. An arrow or a dash becomes "to".
func Split(line string) Words {
	var words Words
	for word := range strings.FieldsSeq(punctuation.Replace(line)) {
		if word = strings.Trim(word, `.!?"'`); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func (ph Words) String() string { return strings.ReplaceAll(strings.Join(ph, " "), " ,", ",") }

// Among reports whether a word is one of the keywords, in any case.
func Among(word string, keywords ...string) bool {
	return slices.ContainsFunc(keywords, func(k string) bool { return strings.EqualFold(k, word) })
}

// Cut parts a phrase at the first of the keywords.
func (ph Words) Cut(keywords ...string) (before, after Words, found bool) {
	if i := slices.IndexFunc(ph, func(word string) bool { return Among(word, keywords...) }); i >= 0 {
		return ph[:i], ph[i+1:], true
	}
	return ph, nil, false
}

// Trim drops commas, "and" and the given words from both ends.
func (ph Words) Trim(words ...string) Words {
	idle := func(word string) bool { return Among(word, ",", "and", "then", "the") || Among(word, words...) }
	for len(ph) > 0 && idle(ph[0]) {
		ph = ph[1:]
	}
	for len(ph) > 0 && idle(ph[len(ph)-1]) {
		ph = ph[:len(ph)-1]
	}
	return ph
}

// Clauses sorts a phrase by the keywords in it, in whatever sequence they come.
// Each group of keywords is filed under its first, and the words before any
// keyword under "". A keyword that comes again adds to its clause.
func (ph Words) Clauses(groups ...[]string) map[string]Words {
	found := map[string]Words{}
	key := ""
	for _, word := range ph {
		if i := slices.IndexFunc(groups, func(g []string) bool { return Among(word, g...) }); i >= 0 {
			key, word = groups[i][0], ","
		}
		found[key] = append(found[key], word)
	}
	for key, words := range found {
		found[key] = words.Trim()
	}
	return found
}

// Chained rewrites "to A to B to C" as "via A via B to C".
func (ph Words) Chained() Words {
	ph = slices.Clone(ph)
	earlier := -1
	for i, word := range ph {
		if Among(word, "to") {
			if earlier >= 0 {
				ph[earlier] = "via"
			}
			earlier = i
		}
	}
	return ph
}

// Numeric reports whether a word begins with a digit.
func Numeric(word string) bool { return word != "" && unicode.IsDigit(rune(word[0])) }

// Fold joins words, so that spaces in a name make no difference.
func Fold(words []string) string { return strings.Join(words, "") }

// Items parts a list at its commas and, since these are often left out, before
// each number.
func (ph Words) Items() []Words {
	var items []Words
	start := 0
	for i := 0; i <= len(ph); i++ {
		if i == len(ph) || Numeric(ph[i]) || Among(ph[i], ",", "and") {
			if item := ph[start:i].Trim(); len(item) > 0 {
				items = append(items, item)
			}
			start = i
		}
	}
	return items
}

// List finds each name of a list. An empty list gets find's refusal.
func List[T comparable](ph Words, find func(string) (T, error)) ([]T, error) {
	items := ph.Items()
	if items == nil {
		items = []Words{nil}
	}
	var found []T
	for _, item := range items {
		value, err := find(item.String())
		if err != nil {
			first, second, ok := Divide(item, One(find), One(find))
			if !ok || first == second {
				return nil, err
			}
			found, value = append(found, first), second
		}
		found = append(found, value)
	}
	return found, nil
}

// One fits a finder of names to Divide.
func One[T any](find func(string) (T, error)) func(Words) (T, error) {
	return func(ph Words) (T, error) { return find(ph.Trim().String()) }
}

// Divide reads two things with no word between them, if only one division of
// the phrase makes sense.
func Divide[A, B any](ph Words, head func(Words) (A, error), tail func(Words) (B, error)) (a A, b B, ok bool) {
	const longest = 12 // words; finding a name that is not there is slow
	readings := 0
	for i := 1; i < len(ph) && len(ph) <= longest; i++ {
		if ph[i] == "," {
			continue
		}
		if y, err := tail(ph[i:]); err == nil {
			if x, err := head(ph[:i]); err == nil {
				a, b = x, y
				readings++
			}
		}
	}
	return a, b, readings == 1
}

// Mentions reports whether some run of up to three words passes the test,
// which gets them folded.
func (ph Words) Mentions(test func(folded string) bool) bool {
	words := syntax.FoldedWords(ph.String())
	for i := range words {
		for end := i + 1; end <= min(i+3, len(words)); end++ {
			if test(Fold(words[i:end])) {
				return true
			}
		}
	}
	return false
}

// Opening returns the words after one of the cues, if the phrase begins with one.
func (ph Words) Opening(cues ...string) (Words, bool) {
	for n := min(3, len(ph)); n > 0; n-- {
		if slices.Contains(cues, Fold(syntax.FoldedWords(ph[:n].String()))) {
			return ph[n:], true
		}
	}
	return nil, false
}

// Number reads a whole number within bounds. What is the subject of its refusal.
func (ph Words) Number(what string, lowest, highest int) (int, error) {
	n, err := strconv.Atoi(ph.Trim("to", "=").String())
	if err != nil || n < lowest || n > highest {
		return 0, rules.Refuse("", "%s must be a number from %d to %d.", what, lowest, highest)
	}
	return n, nil
}

// Flag reads one of two words, and reports whether it is the first.
func (ph Words) Flag(yes, no string) (bool, error) {
	word := ph.Trim("to", "is", "=").String()
	if !Among(word, yes, no) {
		return false, rules.Refuse("", "That can be set to %q or %q.", yes, no)
	}
	return Among(word, yes), nil
}
