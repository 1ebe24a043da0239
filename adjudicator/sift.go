package adjudicator

import (
	"slices"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// sifted is how a batch meets the orders on file, or those filed ahead, before
// any is judged.
type sifted struct {
	// fresh is what is left to file, each with its place.
	fresh []submission
	// repeated has the orders on file that the batch has too, in the same place.
	repeated map[rules.Number]bool
	// resend is set if the batch replaces all the others.
	resend bool
}

// sift takes out of a batch what must not be filed twice or has been overtaken.
func sift(onFile []rules.Order, offered []submission, m manner, result *filed) sifted {
	offered = once(offered, m, result)
	again := lists.Only(onFile, func(old rules.Order) bool {
		return slices.ContainsFunc(offered, func(sub submission) bool { return sub.repeats(old) })
	})
	s := sifted{repeated: map[rules.Number]bool{}, resend: m.mayResend && 2*len(again) > len(onFile)}
	for k, stays := range arrange(onFile, offered, s.resend) {
		sub := offered[k]
		if sub.order == nil || m.adds(sub) {
			s.fresh = append(s.fresh, sub)
			continue
		}
		later := slices.IndexFunc(onFile, func(old rules.Order) bool { return m.yieldsTo(old) && clash(old, *sub.order) })
		switch {
		case stays >= 0:
			s.repeated[onFile[stays].Number] = true
			result.notef("%s was on file already.", numbered(onFile[stays]))
		case later >= 0:
			result.notef("%s is not filed: you have since ordered %s.", sub.order.Text, onFile[later].Text)
		default:
			if same := slices.IndexFunc(onFile, sub.repeats); same >= 0 && (s.resend || !sub.order.Heading) {
				order := *sub.order
				order.Waived, sub.order, sub.moved = onFile[same].Waived, &order, true
			}
			s.fresh = append(s.fresh, sub)
		}
	}
	return s
}

// ousts reports whether an order leaves the file. A refused one replaces nothing.
func (s sifted) ousts(old rules.Order) bool {
	return !s.repeated[old.Number] && (s.resend || s.replaces(old))
}

func (s sifted) replaces(old rules.Order) bool {
	return slices.ContainsFunc(s.fresh, func(sub submission) bool {
		return sub.refusal == nil && (clash(old, *sub.order) || sub.moved && sub.order.Text == old.Text)
	})
}

// tellOusted puts in the receipt why an order has left the file.
func (s sifted) tellOusted(old rules.Order, result *filed) {
	if s.replaces(old) {
		result.notef("%s is replaced.", numbered(old))
	} else {
		result.dropped = append(result.dropped, old.Text)
	}
}

// once drops a line that the batch has already. A heading can come back after another.
func once(offered []submission, m manner, result *filed) (rest []submission) {
	heading := ""
	for _, sub := range offered {
		twice := sub.order != nil && !m.adds(sub) &&
			slices.ContainsFunc(rest, func(first submission) bool { return first.order != nil && first.order.Text == sub.order.Text })
		if sub.order != nil && sub.order.Heading {
			twice, heading = heading == sub.order.Text, sub.order.Text
		}
		if twice {
			result.notef("%s stands twice in your mail, and counts once.", sub.order.Text)
		} else {
			rest = append(rest, sub)
		}
	}
	return rest
}

func (sub submission) repeats(old rules.Order) bool {
	return sub.order != nil && sub.order.Text == old.Text && len(sub.order.Waived) == 0
}

func clash(a, b rules.Order) bool {
	return slices.ContainsFunc(a.Claims, func(claim string) bool { return slices.Contains(b.Claims, claim) })
}

// numbered is an order as its list shows it. One that is filed ahead has no phase yet.
func numbered(o rules.Order) string {
	if o.Number.Phase == 0 {
		return strconv.Itoa(o.Number.Index) + ". " + o.Text
	}
	return o.Number.String() + " " + o.Text
}
