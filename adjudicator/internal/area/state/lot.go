package state

import (
	"slices"

	"umpire/adjudicator/internal/area/battle"
)

// Lot is a number of units of one kind.
type Lot struct {
	Type  *UnitType
	Count int
}

// All stands for a count: as many as there are.
const All = -1

// MaxNumber bounds every number in an order or a scenario.
const MaxNumber = 9999

// MaxOfAType bounds the units of one type in an order.
const MaxOfAType = battle.MaxUnitCount

// LotsOf counts units by kind, in the scenario's sequence of kinds.
func LotsOf(units []Unit) []Lot {
	var list []Lot
	for _, u := range units {
		list = addLot(list, Lot{Type: u.Type, Count: 1})
	}
	return list
}

// WithLot returns a new list with a lot added, or taken away if it is negative.
func WithLot(list []Lot, more Lot) []Lot { return addLot(slices.Clone(list), more) }

func addLot(list []Lot, more Lot) []Lot {
	i, found := slices.BinarySearchFunc(list, more, func(a, b Lot) int { return a.Type.Index - b.Type.Index })
	if !found {
		list = slices.Insert(list, i, Lot{Type: more.Type})
	}
	if list[i].Count += more.Count; list[i].Count <= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}

// MergeLots returns a list with more lots in it, each kind once, in the scenario's sequence.
func MergeLots(list []Lot, more ...Lot) []Lot {
	list = slices.Clone(list)
	for _, l := range more {
		switch i := slices.IndexFunc(list, func(other Lot) bool { return other.Type == l.Type }); {
		case i < 0:
			list = append(list, l)
		case l.Count == All || list[i].Count == All:
			list[i].Count = All
		default:
			list[i].Count = min(list[i].Count+l.Count, MaxOfAType)
		}
	}
	// A bare "all" has no kind.
	rank := func(l Lot) int {
		if l.Type == nil {
			return -1
		}
		return l.Type.Index
	}
	slices.SortFunc(list, func(a, b Lot) int { return rank(a) - rank(b) })
	return list
}

// CountOf is how many of a type some lots have.
func CountOf(list []Lot, k *UnitType) int {
	n := 0
	for _, l := range list {
		if l.Type == k {
			n += l.Count
		}
	}
	return n
}

// HasType reports whether the type of any lot passes a test.
func HasType(list []Lot, test func(*UnitType) bool) bool {
	return slices.ContainsFunc(list, func(l Lot) bool { return l.Type != nil && test(l.Type) })
}
