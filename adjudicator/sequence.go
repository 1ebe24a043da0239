package adjudicator

import (
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// The sequence of orders can matter, most of all where a line is the heading of
// those below it. So a mail's lines keep their sequence on file, and their side
// of each heading that the mail has.

// arrange returns for each line of a batch the place of the order on file that it
// repeats and that can stay there, or -1. It tells the others where to go. Only
// a resend moves an order that is under the right heading.
func arrange(onFile []rules.Order, offered []submission, resend bool) (stays []int) {
	stays = repeatedHeadings(onFile, offered)
	nextStay := func(k int) int {
		if i := slices.IndexFunc(stays[k:], func(place int) bool { return place >= 0 }); i >= 0 {
			return stays[k+i]
		}
		return len(onFile)
	}
	from, to, ends := 0, len(onFile), make([]int, len(offered)) // the stretch under the mail's last heading
	for k, sub := range offered {
		same := slices.IndexFunc(onFile, sub.repeats)
		switch {
		case stays[k] >= 0:
			from = stays[k] + 1
			to = from + firstOrEnd(onFile[from:], func(o rules.Order) bool { return o.Heading })
		case sub.order != nil && sub.order.Heading:
			from, to = len(onFile), len(onFile)
		case from <= same && same < min(to, nextStay(k)):
			stays[k], from = same, lists.Either(resend, same+1, from)
		}
		ends[k] = to
	}
	for k := range offered {
		if offered[k].above == nil {
			offered[k].above = indexesOf(onFile[min(ends[k], nextStay(k)):])
		}
	}
	return stays
}

// repeatedHeadings is arrange for the headings alone.
func repeatedHeadings(onFile []rules.Order, offered []submission) []int {
	places, from := slices.Repeat([]int{-1}, len(offered)), 0
	for k, sub := range offered {
		if i := slices.IndexFunc(onFile[from:], sub.repeats); i >= 0 && sub.order.Heading {
			places[k], from = from+i, from+i+1
		}
	}
	return places
}

func indexesOf(orders []rules.Order) []int {
	return lists.Each(orders, func(o rules.Order) int { return o.Number.Index })
}

// placeAbove is the place of the first order that has one of these indexes.
func placeAbove(orders []rules.Order, indexes []int) int {
	return firstOrEnd(orders, func(o rules.Order) bool { return slices.Contains(indexes, o.Number.Index) })
}

func firstOrEnd(orders []rules.Order, fits func(rules.Order) bool) int {
	if i := slices.IndexFunc(orders, fits); i >= 0 {
		return i
	}
	return len(orders)
}
