package merge

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// file is a seat's orders, with the heading over each. The same line under two
// headings is two orders.
type file struct {
	orders   []rules.Order
	headings []string
}

func newFile(orders []rules.Order) file {
	f, heading := file{orders: orders}, ""
	for _, o := range orders {
		if o.Heading {
			heading = o.Text
		}
		f.headings = append(f.headings, heading)
	}
	return f
}

// twins returns for each line of a batch the place of the order on file that it
// repeats, or -1. No order has two twins, and a line under the same heading comes first.
func (f file) twins(batch []Submission) []int {
	twins, taken := slices.Repeat([]int{-1}, len(batch)), make([]bool, len(f.orders))
	for _, anyHeading := range []bool{false, true} {
		for k, sub := range batch {
			for i := 0; i < len(f.orders) && twins[k] < 0; i++ {
				if !taken[i] && sub.repeats(f.orders[i]) && (anyHeading || sub.heading == f.headings[i]) {
					twins[k], taken[i] = i, true
				}
			}
		}
	}
	return twins
}

// isResent reports whether a batch repeats most of the file. If it has all that it
// repeats under other headings, it is as likely to be more orders of the same kind.
func (f file) isResent(batch []Submission, twins []int) bool {
	repeats := lo.CountBy(f.orders, func(old rules.Order) bool {
		return slices.ContainsFunc(batch, func(sub Submission) bool { return sub.repeats(old) })
	})
	for k, sub := range batch {
		if twins[k] >= 0 && (sub.heading == "" || sub.heading == f.headings[twins[k]]) {
			return 2*repeats > len(f.orders)
		}
	}
	return false
}

// displace returns a new order with the orders on file whose place it takes: its
// twin, and those that share a claim with it and that the batch does not repeat.
func (f file) displace(sub Submission, twin int, twins []int, resend bool) Submission {
	if sub.Order.Heading && !resend {
		return sub
	}
	var rivals []int
	for i, old := range f.orders {
		if i == twin || old.Clashes(*sub.Order) && !slices.Contains(twins, i) {
			rivals = append(rivals, i)
		}
	}
	if twin >= 0 {
		order := *sub.Order
		order.Waived, sub.Order = f.orders[twin].Waived, &order
	}
	beside := lo.Filter(rivals, func(i, _ int) bool { return f.headings[i] == sub.heading })
	switch {
	case resend || len(rivals) == 0:
	case sub.heading != "" && len(beside) > 0:
		rivals = beside
	case len(lo.UniqBy(rivals, func(i int) string { return f.headings[i] })) > 1:
		sub.Refusal = cmp.Or(sub.Refusal, rules.Refuse("", "It could replace %s. CANCEL the one that you mean, and send all your orders again.", f.numbers(rivals)))
	case len(beside) == 0 && (sub.heading != "" || twin >= 0):
		sub.Question = rules.Refuse("", "Is this a second order, or is it instead of %s, on the other side of %s? "+
			"For both, send both lines. Otherwise CANCEL %[1]s, and send this again.", f.numbers(rivals), cmp.Or(sub.heading, f.headings[rivals[0]]))
	}
	sub.replaces = lo.Map(rivals, func(i, _ int) rules.Number { return f.orders[i].Number })
	return sub
}

func (f file) numbers(places []int) string {
	return prose.Or(lo.Map(places, func(i, _ int) string { return f.orders[i].Label() }))
}
