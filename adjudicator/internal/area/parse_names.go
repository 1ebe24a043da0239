package area

import (
	"slices"
	"strings"
)

// grammar is the words that part an order into its clauses and lists.
const grammar = ", and then from to into onto via through thru over in at on by with using for but land landing return returning retreat withdraw when if after empty"

// compoundNames lists the zones' names that have a word of the grammar in them,
// such as "Trinidad and Tobago" or "Franz Josef Land", the longest first.
func (s *scenario) compoundNames() (names []words) {
	for z := range s.everywhere {
		if w := split(s.name(z)); len(w) > 1 && w.index(grammar) >= 0 {
			names = append(names, w)
		}
	}
	slices.SortStableFunc(names, func(a, b words) int { return len(b) - len(a) })
	return names
}

// glued makes one word of each of the names, so that no clause begins inside it.
func (w words) glued(names []words) words {
	for _, name := range names {
		for i := 0; i+len(name) <= len(w); i++ {
			if run := w[i : i+len(name)]; slices.EqualFunc(run, name, strings.EqualFold) {
				w = slices.Concat(w[:i], words{run.String()}, w[i+len(name):])
			}
		}
	}
	return w
}
