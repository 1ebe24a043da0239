package choices

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
)

// Assignment is a module's command that gives counters something to do, which a
// new choice for those counters can take back.
type Assignment interface{ Task() Task }

// Task is who does what an order says, and when.
type Task struct {
	Counters []string
	When     core.Timing
	// Without returns the command less some of its counters, or nil if nothing is left
	// of it. An order for one counter needs none.
	Without func(names []string) order.Command
}

func taskOf(c order.Command) (Task, bool) {
	switch c := c.(type) {
	case Assignment:
		return c.Task(), true
	case order.Move:
		return Task{Counters: []string{c.Unit.Name}, When: core.Movement}, true
	case order.Attack:
		return Task{Counters: state.UnitNames(c.Units), When: core.Combat, Without: func(names []string) order.Command {
			if rest := withoutAttackers(c, names); len(rest.Units)+len(rest.Groups) > 0 {
				return rest
			}
			return nil
		}}, true
	}
	return Task{}, false
}

func withoutAttackers(a order.Attack, names []string) order.Attack {
	a.Units, a.Advancing = UnitsWithout(a.Units, names), UnitsWithout(a.Advancing, names)
	return a
}

// UnitsWithout leaves out the units that have one of some names.
func UnitsWithout(units []*state.Unit, names []string) []*state.Unit {
	return lo.Reject(units, func(u *state.Unit, _ int) bool { return slices.Contains(names, u.Name) })
}

// Release takes counters out of the draft's orders that are played from one timing to another.
func (m *Menu) Release(names []string, first, last core.Timing) rules.Edit {
	return m.release(func(name string, when core.Timing) bool {
		return slices.Contains(names, name) && first <= when && when <= last
	})
}

func (m *Menu) release(freed func(name string, when core.Timing) bool) (e rules.Edit) {
	for i, o := range m.End.Orders {
		task, _ := taskOf(o.Command)
		names := lo.Filter(task.Counters, func(name string, _ int) bool { return freed(name, task.When) })
		if len(names) == 0 {
			continue
		}
		if e = e.Drop(i); task.Without != nil {
			if rest := task.Without(names); rest != nil {
				e = e.Rewrite(i, rest.Order(m.Map))
			}
		}
	}
	return e
}

// Join adds to an edit the command that join makes of the draft's first of its kind
// that passes a test, in that one's place. If there is none, it starts from the zero command.
func Join[C order.Command](m *Menu, e rules.Edit, same func(C) bool, join func(C) C) rules.Edit {
	for i, o := range m.End.Orders {
		if old, ok := o.Command.(C); ok && same(old) {
			return e.Rewrite(i, join(old).Order(m.Map))
		}
	}
	var none C
	return e.Add(join(none).Order(m.Map))
}
