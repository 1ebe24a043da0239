// Package lists holds the few slice helpers that neither slices nor samber/lo
// has in this form. None changes an item of the list that it is given, and an
// empty result is nil.
package lists

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
)

// AppendUnique appends an item, unless the list has it.
func AppendUnique[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// CopyWith returns a copy with one item changed.
func CopyWith[T any](list []T, i int, item T) []T {
	list = slices.Clone(list)
	list[i] = item
	return list
}

// SortedBy returns a copy with the lowest keys first, and ties as they were.
func SortedBy[T any, N cmp.Ordered](list []T, key func(T) N) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int { return cmp.Compare(key(a), key(b)) })
}

// SortedByDesc returns a copy with the highest keys first, and ties as they were.
func SortedByDesc[T any, N cmp.Ordered](list []T, key func(T) N) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int { return cmp.Compare(key(b), key(a)) })
}

// MaxBy returns the first item with the highest key, if there is any item.
// It works each key out once.
func MaxBy[T any, N cmp.Ordered](list []T, key func(T) N) (top T, found bool) {
	var highest N
	for _, item := range list {
		if k := key(item); !found || k > highest {
			top, highest, found = item, k, true
		}
	}
	return top, found
}

// UniqMap returns each different result of transform once, in the sequence of the list. The
// library's function of that name returns them in a random one.
func UniqMap[T any, R comparable](list []T, transform func(T, int) R) []R {
	return lo.Uniq(lo.Map(list, transform))
}
