package syntax

import "slices"

// Clause is the words between one keyword and the next, trimmed.
type Clause struct {
	// Key is the first keyword of the group that opened the clause, whichever of
	// them the player wrote. It is empty for the words before any keyword.
	Key   string
	Words Words
}

// Clauses parts the words at keywords. Each group lists keywords that mean the
// same. The clauses are in the order written, and the first is always the one
// with no key.
func (w Words) Clauses(groups ...[]string) []Clause {
	var clauses []Clause
	key, start := "", 0
	for i, word := range w {
		if next, ok := groupKey(word, groups); ok {
			clauses = append(clauses, Clause{key, w[start:i:i].Trim()})
			key, start = next, i+1
		}
	}
	return append(clauses, Clause{key, slices.Clip(w[start:]).Trim()})
}

// ClauseMap is [Words.Clauses] for an order whose clauses may come in any
// sequence. A key is in the map if its keyword was written, even with nothing
// after it. A keyword that comes again adds to its clause, after a comma.
func (w Words) ClauseMap(groups ...[]string) map[string]Words {
	clauses := map[string]Words{}
	key := ""
	for _, word := range w {
		if next, ok := groupKey(word, groups); ok {
			key, word = next, Comma
		}
		clauses[key] = append(clauses[key], word)
	}
	for key, words := range clauses {
		clauses[key] = words.Trim()
	}
	return clauses
}

func groupKey(word string, groups [][]string) (string, bool) {
	for _, group := range groups {
		if Is(word, group...) {
			return group[0], true
		}
	}
	return "", false
}

// Items parts a list at each comma, "and" and "then". No item is empty.
func (w Words) Items() []Words {
	var items []Words
	for len(w) > 0 {
		var item Words
		if item, w, _ = w.Around(Comma, "and", "then"); len(item) > 0 {
			items = append(items, item)
		}
	}
	return items
}

// NumberedItems is [Words.Items] for names that have a number only at their
// start, between which players leave out the commas: "11 Regt 41 Regt". It parts
// a list at each comma and "and", and before each number.
func (w Words) NumberedItems() []Words {
	var items []Words
	start := 0
	for i := 0; i <= len(w); i++ {
		if i == len(w) || Numeric(w[i]) || Is(w[i], Comma, "and") {
			if item := w[start:i].Trim(); len(item) > 0 {
				items = append(items, item)
			}
			start = i
		}
	}
	return items
}
