// Package words parts the lines of an area game into words, lists and clauses.
// It knows no names, and no verbs.
package words

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// List is a line, or part of one, in the player's own spelling. A comma is a word.
type List []string

var arrow = regexp.MustCompile(`\s*(-+>|=>|→|>)\s*`)

var commas = strings.NewReplacer(",", " , ", ";", " , ", "&", " , ")

// Split parts a line into words. An arrow becomes "to".
func Split(line string) (w List) {
	if strings.ContainsAny(line, ">→") {
		line = arrow.ReplaceAllString(line, " to ")
	}
	for word := range strings.FieldsFuncSeq(commas.Replace(line), parts) {
		if word = strings.TrimRight(word, "."); word != "" {
			w = append(w, word)
		}
	}
	return w
}

func parts(r rune) bool { return r <= '?' && strings.IndexByte(" \t\n\f\r:()\"!?", byte(r)) >= 0 }

func (w List) String() string { return strings.ReplaceAll(strings.Join(w, " "), " ,", ",") }

// Is reports whether a word is one of some keywords, which spaces part.
func Is(word, keywords string) bool {
	for keyword := range strings.SplitSeq(keywords, " ") {
		if strings.EqualFold(word, keyword) {
			return true
		}
	}
	return false
}

// Index is that of the first word that is one of the keywords, or -1.
func (w List) Index(keywords string) int {
	return slices.IndexFunc(w, func(word string) bool { return Is(word, keywords) })
}

// Starts reports whether the first word is one of the keywords.
func (w List) Starts(keywords string) bool { return len(w) > 0 && Is(w[0], keywords) }

// Bare drops commas, small words and the given ones from both ends.
func (w List) Bare(keywords string) List {
	keywords += " , and then the"
	for w.Starts(keywords) {
		w = w[1:]
	}
	for len(w) > 0 && Is(w[len(w)-1], keywords) {
		w = w[:len(w)-1]
	}
	return w
}

// Around parts the words at the first of the keywords.
func (w List) Around(keywords string) (before, after List, found bool) {
	if i := w.Index(keywords); i >= 0 {
		return w[:i].Bare(""), w[i+1:].Bare(""), true
	}
	return w.Bare(""), nil, false
}

// Items parts a list at its commas.
func (w List) Items() (items []List) {
	for len(w) > 0 {
		var item List
		if item, w, _ = w.Around(", and then"); len(item) > 0 {
			items = append(items, item)
		}
	}
	return items
}

// Clause is a keyword's group, and the words up to the next keyword.
type Clause struct {
	Key   string
	Words List
}

// Clauses parts the words at keywords. A clause's key is the first word of its
// keyword's group, and the first clause has none.
func (w List) Clauses(groups ...string) []Clause {
	list := []Clause{{}}
	for _, word := range w {
		if i := slices.IndexFunc(groups, func(group string) bool { return Is(word, group) }); i >= 0 {
			key, _, _ := strings.Cut(groups[i], " ")
			list = append(list, Clause{Key: key})
		} else {
			list[len(list)-1].Words = append(list[len(list)-1].Words, word)
		}
	}
	for i := range list {
		list[i].Words = list[i].Words.Bare("")
	}
	return list
}

// Largest bounds a number in an order.
const Largest = 9999

// Number reads a whole number from least up. The subject is for a refusal.
func (w List) Number(subject string, least int) (int, error) {
	n, err := strconv.Atoi(strings.TrimPrefix(w.Bare("to").String(), "#"))
	if err != nil || n < least || n > Largest {
		return 0, rules.Refuse("", "%s must be a whole number from %d to %d, not %s.", subject, least, Largest, prose.Quote(w.String()))
	}
	return n, nil
}

// Mentions reports whether some run of up to three words passes a test.
func (w List) Mentions(test func(string) bool) bool {
	for i := range w {
		for n := 1; n <= 3 && i+n <= len(w); n++ {
			if test(w[i : i+n].String()) {
				return true
			}
		}
	}
	return false
}

// Glued makes one word of each of the names, so that no clause begins inside it.
func (w List) Glued(names []List) List {
	for _, name := range names {
		for i := 0; i+len(name) <= len(w); i++ {
			if run := w[i : i+len(name)]; slices.EqualFunc(run, name, strings.EqualFold) {
				w = slices.Concat(w[:i], List{run.String()}, w[i+len(name):])
			}
		}
	}
	return w
}
