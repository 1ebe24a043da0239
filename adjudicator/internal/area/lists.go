package area

import (
	"cmp"
	"slices"
)

// only differs from lists.Only in returning nil when nothing is kept.
func only[T any](list []T, keep func(T) bool) (kept []T) {
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// best returns the first item with the highest score, if there is any item.
func best[T any, N int | float64](list []T, score func(T) N) (top T, found bool) {
	var highest N
	for _, item := range list {
		if s := score(item); !found || s > highest {
			top, highest, found = item, s, true
		}
	}
	return top, found
}

// ranked returns a copy with the highest scores first, and ties as they were.
func ranked[T any, N int | float64](list []T, score func(T) N) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int { return cmp.Compare(score(b), score(a)) })
}

func including[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// replaced returns a copy with one item changed, for lists that positions share.
func replaced[T any](list []T, i int, item T) []T {
	list = slices.Clone(list)
	list[i] = item
	return list
}
