package hex

import (
	"slices"
	"strings"
	"unicode"

	"umpire/adjudicator/internal/kernel"
)

// phrase is a line, or part of one, as words in the player's own spelling. A
// comma is a word.
type phrase []string

// longestPhrase bounds the work that one line can cause. It leaves room to
// name 80 units.
const longestPhrase = 300

var punctuation = strings.NewReplacer(
	"-->", " to ", "->", " to ", "=>", " to ", "→", " to ", ">", " to ", " - ", " to ",
	",", " , ", ";", " , ", "&", " , ", "+", " , ", "/", " , ", ":", " ", "(", " ", ")", " ",
)

func split(line string) phrase {
	var words phrase
	for word := range strings.FieldsSeq(punctuation.Replace(line)) {
		if word = strings.Trim(word, `.!?"'`); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func (ph phrase) String() string { return strings.ReplaceAll(strings.Join(ph, " "), " ,", ",") }

func among(word string, keywords ...string) bool {
	return slices.ContainsFunc(keywords, func(k string) bool { return strings.EqualFold(k, word) })
}

// cut parts a phrase at the first of the keywords.
func (ph phrase) cut(keywords ...string) (before, after phrase, found bool) {
	if i := slices.IndexFunc(ph, func(word string) bool { return among(word, keywords...) }); i >= 0 {
		return ph[:i], ph[i+1:], true
	}
	return ph, nil, false
}

// trim drops commas, "and" and the given words from both ends.
func (ph phrase) trim(words ...string) phrase {
	idle := func(word string) bool { return among(word, ",", "and", "then", "the") || among(word, words...) }
	for len(ph) > 0 && idle(ph[0]) {
		ph = ph[1:]
	}
	for len(ph) > 0 && idle(ph[len(ph)-1]) {
		ph = ph[:len(ph)-1]
	}
	return ph
}

// clauses sorts a phrase by the keywords in it, in whatever sequence they come.
// Each group of keywords is filed under its first, and the words before any
// keyword under "". A keyword that comes again adds to its clause.
func (ph phrase) clauses(groups ...[]string) map[string]phrase {
	found := map[string]phrase{}
	key := ""
	for _, word := range ph {
		if i := slices.IndexFunc(groups, func(g []string) bool { return among(word, g...) }); i >= 0 {
			key, word = groups[i][0], ","
		}
		found[key] = append(found[key], word)
	}
	for key, words := range found {
		found[key] = words.trim()
	}
	return found
}

// chained rewrites "to A to B to C" as "via A via B to C".
func (ph phrase) chained() phrase {
	ph = slices.Clone(ph)
	earlier := -1
	for i, word := range ph {
		if among(word, "to") {
			if earlier >= 0 {
				ph[earlier] = "via"
			}
			earlier = i
		}
	}
	return ph
}

func numeric(word string) bool { return word != "" && unicode.IsDigit(rune(word[0])) }

func fold(words []string) string { return strings.Join(words, "") }

// items parts a list at its commas and, since these are often left out, before
// each number.
func (ph phrase) items() []phrase {
	var items []phrase
	start := 0
	for i := 0; i <= len(ph); i++ {
		if i == len(ph) || numeric(ph[i]) || among(ph[i], ",", "and") {
			if item := ph[start:i].trim(); len(item) > 0 {
				items = append(items, item)
			}
			start = i
		}
	}
	return items
}

// list finds each name of a list. An empty list gets find's refusal.
func list[T comparable](ph phrase, find func(string) (T, error)) ([]T, error) {
	items := ph.items()
	if items == nil {
		items = []phrase{nil}
	}
	var found []T
	for _, item := range items {
		value, err := find(item.String())
		if err != nil {
			first, second, ok := divide(item, one(find), one(find))
			if !ok || first == second {
				return nil, err
			}
			found, value = append(found, first), second
		}
		found = append(found, value)
	}
	return found, nil
}

func one[T any](find func(string) (T, error)) func(phrase) (T, error) {
	return func(ph phrase) (T, error) { return find(ph.trim().String()) }
}

// divide reads two things with no word between them, if only one division of
// the phrase makes sense.
func divide[A, B any](ph phrase, head func(phrase) (A, error), tail func(phrase) (B, error)) (a A, b B, ok bool) {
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

// mentions reports whether some run of up to three words passes the test,
// which gets them folded.
func (ph phrase) mentions(test func(folded string) bool) bool {
	words := kernel.Words(ph.String())
	for i := range words {
		for end := i + 1; end <= min(i+3, len(words)); end++ {
			if test(fold(words[i:end])) {
				return true
			}
		}
	}
	return false
}
