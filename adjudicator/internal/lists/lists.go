// Package lists holds the slice helpers that slices and samber/lo lack.
// None changes an item of the list that it is given, and an empty result is nil.
package lists

import (
	"cmp"
	"slices"
)

// Including appends an item, unless the list has it.
func Including[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Replaced returns a copy with one item changed.
func Replaced[T any](list []T, i int, item T) []T {
	list = slices.Clone(list)
	list[i] = item
	return list
}

// Rising returns a copy with the lowest ranks first, and ties as they were.
func Rising[T any, N cmp.Ordered](list []T, rank func(T) N) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int { return cmp.Compare(rank(a), rank(b)) })
}

// Falling returns a copy with the highest scores first, and ties as they were.
func Falling[T any, N cmp.Ordered](list []T, score func(T) N) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int { return cmp.Compare(score(b), score(a)) })
}

// Best returns the first item with the highest score, if there is any item.
func Best[T any, N cmp.Ordered](list []T, score func(T) N) (top T, found bool) {
	var highest N
	for _, item := range list {
		if s := score(item); !found || s > highest {
			top, highest, found = item, s, true
		}
	}
	return top, found
}
