package everyday

import "slices"

// index finds the rows of a table whose patterns can begin with some word, so that
// a remark is not tried against them all.
type index struct {
	byWord map[string][]int
	// always are the rows that can begin with a slot.
	always []int
}

func newIndex(patterns []pattern) index {
	x := index{byWord: map[string][]int{}}
	for row, p := range patterns {
		for _, it := range p {
			if it.mark != "" {
				x.always = append(x.always, row)
			}
			for first := range it.choices {
				x.byWord[first] = append(x.byWord[first], row)
			}
			if !it.optional {
				break
			}
		}
	}
	return x
}

// rowsFor returns the rows for any of the words, in the table's sequence.
func (x index) rowsFor(words clause) []int {
	rows := slices.Clone(x.always)
	for _, w := range words {
		rows = append(rows, x.byWord[w.text]...)
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
