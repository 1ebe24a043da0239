package syntax

import (
	"slices"
	"strconv"
	"strings"
)

// Words is a line, or part of one, as [Split] parts it. Its methods match
// keywords in any case, and never change the receiver. What they return may
// share its memory.
type Words []string

// String joins the words again, for a look-up by name or a refusal.
func (w Words) String() string { return strings.ReplaceAll(strings.Join(w, " "), " "+Comma, Comma) }

// Is reports whether a word is one of the keywords, in any case.
func Is(word string, keywords ...string) bool {
	for _, keyword := range keywords {
		if strings.EqualFold(word, keyword) {
			return true
		}
	}
	return false
}

// Index returns the position of the first word that is one of the keywords, or -1.
func (w Words) Index(keywords ...string) int {
	return slices.IndexFunc(w, func(word string) bool { return Is(word, keywords...) })
}

// Has reports whether any word is one of the keywords.
func (w Words) Has(keywords ...string) bool { return w.Index(keywords...) >= 0 }

// Starts reports whether the first word is one of the keywords.
func (w Words) Starts(keywords ...string) bool { return len(w) > 0 && Is(w[0], keywords...) }

// Trim drops commas, "and", "then", "the" and the given words from both ends.
func (w Words) Trim(keywords ...string) Words {
	filler := func(word string) bool { return Is(word, Comma, "and", "then", "the") || Is(word, keywords...) }
	for len(w) > 0 && filler(w[0]) {
		w = w[1:]
	}
	for len(w) > 0 && filler(w[len(w)-1]) {
		w = w[:len(w)-1]
	}
	return w
}

// Without drops the keywords wherever they stand.
func (w Words) Without(keywords ...string) Words {
	return slices.DeleteFunc(slices.Clone(w), func(word string) bool { return Is(word, keywords...) })
}

// Cut parts the words at the first keyword, like [strings.Cut]. The keyword
// that it found is w[len(before)].
func (w Words) Cut(keywords ...string) (before, after Words, found bool) {
	if i := w.Index(keywords...); i >= 0 {
		return w[:i:i], w[i+1:], true
	}
	return w, nil, false
}

// Around is [Words.Cut] with both parts trimmed.
func (w Words) Around(keywords ...string) (before, after Words, found bool) {
	before, after, found = w.Cut(keywords...)
	return before.Trim(), after.Trim(), found
}

// CutPrefix returns the words after the longest of the prefixes that w begins
// with. A prefix stands for up to three words, written as [Fold] gives them:
// "breakoff" matches "Break off".
func (w Words) CutPrefix(folded ...string) (after Words, found bool) {
	for n := min(maxPhraseWords, len(w)); n > 0; n-- {
		if slices.Contains(folded, Fold(w[:n].String())) {
			return w[n:], true
		}
	}
	return nil, false
}

// Number reads the words as one whole number, such as "5", "-5", "#5" or "to 5".
// It reports false for anything else, and for a number outside the bounds.
func (w Words) Number(least, most int) (n int, ok bool) {
	n, err := strconv.Atoi(strings.TrimPrefix(w.Trim("to").String(), "#"))
	if err != nil || n < least || n > most {
		return 0, false
	}
	return n, true
}

const maxPhraseWords = 3

// MentionsFolded reports whether some run of up to three words passes the test,
// which gets them as [Fold] gives them. It also sees the "Jitra" of "Jitra-bound".
func (w Words) MentionsFolded(test func(folded string) bool) bool {
	folded := FoldedWords(w.String())
	for i := range folded {
		for end := i + 1; end <= min(i+maxPhraseWords, len(folded)); end++ {
			if test(strings.Join(folded[i:end], "")) {
				return true
			}
		}
	}
	return false
}

// Compounds picks the names that a keyword or a comma would cut in two, such as
// "Trinidad and Tobago", for [Words.KeepWhole]. The longest come first.
func Compounds(names []string, keywords ...string) []Words {
	var compounds []Words
	for _, name := range names {
		if w := Split(name); len(w) > 1 && (w.Has(keywords...) || w.Has(Comma)) {
			compounds = append(compounds, w)
		}
	}
	slices.SortStableFunc(compounds, func(a, b Words) int { return len(b) - len(a) })
	return compounds
}

// KeepWhole makes one word of each of the names, so that no clause or item
// begins inside it.
func (w Words) KeepWhole(names []Words) Words {
	for _, name := range names {
		for i := 0; i+len(name) <= len(w); i++ {
			if run := w[i : i+len(name)]; slices.EqualFunc(run, name, strings.EqualFold) {
				w = slices.Concat(w[:i], Words{run.String()}, w[i+len(name):])
			}
		}
	}
	return w
}
