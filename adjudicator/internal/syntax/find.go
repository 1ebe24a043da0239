package syntax

import "strings"

// FindVerb returns the verb that a word stands for, or nil. V is a family's own
// type that embeds rules.Verb. If the word is no verb as it stands, FindVerb
// tries it without each of the endings, which are in capitals: "S", "ED".
func FindVerb[V interface{ Called(word string) bool }](verbs []V, word string, endings ...string) *V {
	word = strings.ToUpper(word)
	for i := range verbs {
		if verbs[i].Called(word) {
			return &verbs[i]
		}
	}
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(word, ending); ok {
			if v := FindVerb(verbs, stem); v != nil {
				return v
			}
		}
	}
	return nil
}

// FindAll looks up each of [Words.NumberedItems]. An item can be two names with
// no comma between them. An empty list gets find's refusal of an empty name.
func FindAll[T comparable](w Words, find func(typed string) (T, error)) ([]T, error) {
	items := w.NumberedItems()
	if len(items) == 0 {
		items = []Words{nil}
	}
	var found []T
	for _, item := range items {
		value, err := find(item.String())
		if err != nil {
			first, second, ok := Divide(item, ByName(find), ByName(find))
			// "7 Mountain" is a name that is not there, and not 7 Corps with 49 Mountain.
			if !ok || first == second || len(item) == 2 && Numeric(item[0]) && len(item[0]) < 3 {
				return nil, err
			}
			found, value = append(found, first), second
		}
		found = append(found, value)
	}
	return found, nil
}

// ByName fits a look-up such as [Names.Find] to [Divide].
func ByName[T any](find func(typed string) (T, error)) func(Words) (T, error) {
	return func(w Words) (T, error) { return find(w.Trim().String()) }
}

// Divide reads two things with no keyword between them, as in "11 Regt Jitra".
// It reports false unless exactly one division of the words makes sense.
func Divide[A, B any](w Words, head func(Words) (A, error), tail func(Words) (B, error)) (a A, b B, ok bool) {
	const maxWords = 12 // looking up a name that is not there is slow
	readings := 0
	for i := 1; i < len(w) && len(w) <= maxWords; i++ {
		if w[i] == Comma {
			continue
		}
		if y, err := tail(w[i:]); err == nil {
			if x, err := head(w[:i]); err == nil {
				a, b = x, y
				readings++
			}
		}
	}
	return a, b, readings == 1
}
