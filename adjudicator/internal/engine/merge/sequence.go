package merge

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// The sequence of orders can matter, most of all where a line is the heading of
// those below it. So a mail's lines keep their sequence on file, and their side
// of each heading that the mail has.

// arrange returns for each line of a batch the place of the order on file that it
// repeats and that can stay there, or -1. It tells the others where to go. Only
// a resend moves an order that is under the right heading.
func arrange(onFile []rules.Order, batch []Submission, twins []int, resend bool) (stays []int) {
	stays = repeatedHeadings(onFile, batch)
	nextStay := func(k int) int {
		if i := slices.IndexFunc(stays[k:], func(place int) bool { return place >= 0 }); i >= 0 {
			return stays[k+i]
		}
		return len(onFile)
	}
	from, to, ends := 0, len(onFile), make([]int, len(batch)) // the stretch under the mail's last heading
	for k, sub := range batch {
		same := twins[k]
		switch {
		case stays[k] >= 0:
			from = stays[k] + 1
			to = from + firstOrEnd(onFile[from:], func(o rules.Order) bool { return o.Heading })
		case sub.Order != nil && sub.Order.Heading:
			from, to = len(onFile), len(onFile)
		case from <= same && same < min(to, nextStay(k)):
			if stays[k] = same; resend {
				from = same + 1
			}
		}
		ends[k] = to
	}
	for k := range batch {
		if len(batch[k].Above) == 0 {
			batch[k].Above = Indexes(onFile[min(ends[k], nextStay(k)):])
		}
	}
	return stays
}

// repeatedHeadings is arrange for the headings alone.
func repeatedHeadings(onFile []rules.Order, batch []Submission) []int {
	places, from := slices.Repeat([]int{-1}, len(batch)), 0
	for k, sub := range batch {
		if i := slices.IndexFunc(onFile[from:], sub.repeats); i >= 0 && sub.Order.Heading {
			places[k], from = from+i, from+i+1
		}
	}
	return places
}

// Indexes returns the indexes of orders' numbers, for Submission.Above.
func Indexes(orders []rules.Order) []int {
	return lo.Map(orders, func(o rules.Order, _ int) int { return o.Number.Index })
}

// PlaceIn returns where among some orders the submission goes.
func (sub Submission) PlaceIn(orders []rules.Order) int {
	return firstOrEnd(orders, func(o rules.Order) bool { return slices.Contains(sub.Above, o.Number.Index) })
}

func firstOrEnd(orders []rules.Order, fits func(rules.Order) bool) int {
	if i := slices.IndexFunc(orders, fits); i >= 0 {
		return i
	}
	return len(orders)
}

// IndexOf finds an order by its number, whole or less its phase, or returns -1.
func IndexOf(orders []rules.Order, number string) int {
	return slices.IndexFunc(orders, func(o rules.Order) bool { return number == o.Label() || number == strconv.Itoa(o.Number.Index) })
}
