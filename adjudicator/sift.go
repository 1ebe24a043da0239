package adjudicator

import (
	"slices"

	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/lists"
)

// Which orders of a batch repeat or replace those on file, and where the rest go.

// resends reports whether a batch replaces all that is on file.
func (m manner) resends(onFile []kernel.Order, offered []submission) bool {
	repeated := lists.Only(onFile, func(old kernel.Order) bool { return repeats(offered, old) })
	return m.mayResend && 2*len(repeated) > len(onFile)
}

func repeats(offered []submission, old kernel.Order) bool {
	return slices.ContainsFunc(offered, func(sub submission) bool { return sub.order != nil && sub.order.Text == old.Text })
}

// sift takes out of a batch what must not be filed twice or has been
// overtaken. It returns the rest, each with its place among the orders on file,
// and which of those were repeated. A resend's sequence replaces the file's.
func sift(onFile []kernel.Order, offered []submission, m manner, result *filed) ([]submission, map[kernel.Number]bool) {
	repeated := map[kernel.Number]bool{}
	var fresh []submission
	resend, last, placed := m.resends(onFile, offered), -1, 0
	for _, sub := range offered {
		if sub.order == nil || m.add && len(sub.order.Claims) == 0 {
			fresh = append(fresh, sub)
			continue
		}
		same := slices.IndexFunc(onFile, func(old kernel.Order) bool {
			return old.Text == sub.order.Text && len(sub.order.Waived) == 0
		})
		later := slices.IndexFunc(onFile, func(old kernel.Order) bool {
			return m.yields && old.Number.Index > m.since && clash(old, *sub.order)
		})
		if sub.moved = resend && same >= 0 && same < last && !repeated[onFile[same].Number]; sub.moved {
			order := *sub.order
			order.Waived, sub.order = onFile[same].Waived, &order
		}
		switch {
		case same >= 0 && !sub.moved:
			if same > last {
				for last = same; placed < len(fresh); placed++ {
					fresh[placed].above = indexesOf(onFile[same:])
				}
			}
			repeated[onFile[same].Number] = true
			result.notef("%s %s was on file already.", onFile[same].Number, sub.order.Text)
		case later >= 0:
			result.notef("%s is not filed: you have since ordered %s.", sub.order.Text, onFile[later].Text)
		case slices.ContainsFunc(fresh, func(f submission) bool { return f.order != nil && f.order.Text == sub.order.Text }):
			result.notef("%s stands twice in your mail, and counts once.", sub.order.Text)
		default:
			fresh = append(fresh, sub)
		}
	}
	return fresh, repeated
}

func indexesOf(orders []kernel.Order) []int {
	return lists.Each(orders, func(o kernel.Order) int { return o.Number.Index })
}

// placeAbove is the place of the first order that has one of these indexes, or else the end of the list.
func placeAbove(orders []kernel.Order, indexes []int) int {
	if i := slices.IndexFunc(orders, func(o kernel.Order) bool { return slices.Contains(indexes, o.Number.Index) }); i >= 0 {
		return i
	}
	return len(orders)
}

func replaced(old kernel.Order, offered []submission) bool {
	return slices.ContainsFunc(offered, func(sub submission) bool {
		return sub.refusal == nil && (clash(old, *sub.order) || sub.moved && sub.order.Text == old.Text)
	})
}

func clash(a, b kernel.Order) bool {
	return slices.ContainsFunc(a.Claims, func(claim string) bool { return slices.Contains(b.Claims, claim) })
}
