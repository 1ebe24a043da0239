package family

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Draft is the orders that a rules.Menu proposes changes to.
type Draft []rules.Order

// Has reports whether the draft has that very order.
func (d Draft) Has(o rules.Order) bool {
	return slices.ContainsFunc(d, func(old rules.Order) bool { return old.Text == o.Text })
}

// Withdraw drops some orders, and all that share a claim with one of them.
func (d Draft) Withdraw(orders ...rules.Order) (e rules.Edit) {
	for i, old := range d {
		if slices.ContainsFunc(orders, func(o rules.Order) bool { return rivals(o, old) }) {
			e = e.Drop(i)
		}
	}
	return e
}

func rivals(a, b rules.Order) bool { return a.Text == b.Text || a.Clashes(b) }

// Put adds orders as a later mail would: each replaces those that share a claim with it.
func (d Draft) Put(orders ...rules.Order) rules.Edit {
	e := d.Withdraw(orders...)
	for _, o := range orders {
		if i := slices.IndexFunc(d, func(old rules.Order) bool { return rivals(o, old) }); i >= 0 && e.Rewritten[i] == nil {
			e = e.Rewrite(i, o)
		} else {
			e = e.Add(o)
		}
	}
	return e
}

// WithoutSpoilt adds to an edit the dropping of all orders that a check refuses after it,
// such as the terms of an attack that it calls off. The edit must add none.
func (d Draft) WithoutSpoilt(e rules.Edit, check func([]rules.Order) []rules.Verdict) rules.Edit {
	for {
		spoilt := slices.IndexFunc(check(e.Apply(d)), func(v rules.Verdict) bool { return v.Refusal != nil })
		if spoilt < 0 {
			return e
		}
		kept := lo.Filter(lo.Range(len(d)), func(i, _ int) bool { o, rewritten := e.Rewritten[i]; return !rewritten || o != nil })
		e = e.Drop(kept[spoilt])
	}
}

// ReadOnce returns a reader of orders that remembers each line, since the drafts that a
// menu tries differ in only a few.
func ReadOnce[C any](read func(string) ([]C, error)) func(string) ([]C, error) {
	known := map[string][]C{}
	return func(line string) (commands []C, err error) {
		if commands = known[line]; commands == nil {
			if commands, err = read(line); err == nil {
				known[line] = commands
			}
		}
		return commands, err
	}
}

// Option offers to put an order in the draft.
func (d Draft) Option(label string, o rules.Order) rules.Offer {
	return rules.Offer{Label: label, Edit: d.Put(o), Chosen: d.Has(o)}
}

// OneOf offers some orders that replace each other, after the option of having none.
func (d Draft) OneOf(none string, labels []string, orders []rules.Order) []rules.Offer {
	without := d.Withdraw(orders...)
	options := []rules.Offer{{Label: none, Edit: without, Chosen: len(without.Rewritten) == 0}}
	for i, o := range orders {
		options = append(options, d.Option(labels[i], o))
	}
	return options
}

// Switch offers to have an order or not.
func (d Draft) Switch(label, note string, o rules.Order) rules.Control {
	return rules.Control{Label: label, Note: note, Options: d.OneOf("No", []string{"Yes"}, []rules.Order{o})}
}

// TakeBack offers an edit that drops the orders of a selection.
func TakeBack(e rules.Edit) rules.Control {
	return rules.Control{Options: []rules.Offer{{Label: "Take back orders", Edit: e}}}
}

// Unit is the group of one named unit, with those of the draft's orders that are for it.
func (d Draft) Unit(name, note string, orders []int) view.Group {
	texts := lo.Map(orders, func(i, _ int) string {
		verb, rest, _ := strings.Cut(d[i].Text, " ")
		return verb + " " + strings.TrimPrefix(rest, name+" ")
	})
	return view.Group{ID: name, Label: name, Note: prose.Join(": ", note, strings.Join(texts, "; ")), Count: 1, Ordered: len(orders) > 0}
}

// Count is a stepper for an order that has one number, and is left out at 0.
func (d Draft) Count(value int, spell func(n int) rules.Order) *rules.Stepper {
	return Stepper(value, func(n int) rules.Edit {
		if n == 0 {
			return d.Withdraw(spell(value))
		}
		return d.Put(spell(n))
	})
}

// Stepper offers one less and one more than a value, which is never below 0.
func Stepper(value int, set func(n int) rules.Edit) *rules.Stepper {
	s := &rules.Stepper{Value: value, More: &rules.Offer{Label: "More", Edit: set(value + 1)}}
	if value > 0 {
		s.Less = &rules.Offer{Label: "Less", Edit: set(value - 1)}
	}
	return s
}

// Pick fills in how many of each group are picked: as many as were asked for and
// exist. If nothing was asked, it picks all that pass the first test that any passes.
func Pick(groups []view.Group, asked map[string]int, usual ...func(i int) bool) {
	if asked != nil {
		for i, g := range groups {
			groups[i].Picked = lo.Clamp(asked[g.ID], 0, g.Count)
		}
		return
	}
	for _, test := range usual {
		passed := lo.Filter(lo.Range(len(groups)), func(i, _ int) bool { return groups[i].Count > 0 && test(i) })
		for _, i := range passed {
			groups[i].Picked = groups[i].Count
		}
		if len(passed) > 0 {
			return
		}
	}
}
