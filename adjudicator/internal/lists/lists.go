// Package lists holds the small generic helpers that the rule families share.
// None changes an item of the list that it is given, and an empty result is nil.
package lists

import (
	"cmp"
	"slices"
)

// Each returns what f makes of every item.
func Each[T, U any](list []T, f func(T) U) []U {
	if len(list) == 0 {
		return nil
	}
	out := make([]U, len(list))
	for i, item := range list {
		out[i] = f(item)
	}
	return out
}

// Only returns the items to keep.
func Only[T any](list []T, keep func(T) bool) (kept []T) {
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Count is how many items pass the test.
func Count[T any](list []T, test func(T) bool) (n int) {
	for i := range list {
		if test(list[i]) {
			n++
		}
	}
	return n
}

// Distinct returns each item once, where it first stands.
func Distinct[T comparable](list []T) (kept []T) {
	for _, item := range list {
		kept = Including(kept, item)
	}
	return kept
}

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

// First returns the first item that passes the test, or else the zero value.
func First[T any](list []T, test func(T) bool) (found T) {
	if i := slices.IndexFunc(list, test); i >= 0 {
		found = list[i]
	}
	return found
}

// OfType returns the first item that is a U, or else the zero value.
func OfType[U, T any](list []T) (none U) {
	for _, item := range list {
		if found, ok := any(item).(U); ok {
			return found
		}
	}
	return none
}

// Last returns the last item of a list that has one.
func Last[T any](list []T) T { return list[len(list)-1] }

// Sum adds up what f makes of every item.
func Sum[T any, N int | float64](list []T, f func(T) N) (total N) {
	for _, item := range list {
		total += f(item)
	}
	return total
}

// Either picks one of two values. Both are worked out, whichever is picked.
func Either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
