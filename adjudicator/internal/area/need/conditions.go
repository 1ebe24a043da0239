package need

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// conditionNeed asks for a number of named conditions to be met.
type conditionNeed struct {
	conditions  []*Terms
	least, most int
}

func (r *Reader) readConditions(w schema.Need) need {
	n := conditionNeed{least: len(w.Conditions), most: len(w.Conditions)}
	for _, name := range w.Conditions {
		// Only earlier ones are known, so none can rest on itself.
		if t := r.conditions[name.Value]; r.loader.Require(t != nil, name.Line, "there is no condition %q, or it comes later", name.Value) {
			n.conditions = append(n.conditions, t)
		}
	}
	if w.Count.Line > 0 {
		n.least = r.loader.Number(w.Count, "count", 0)
	}
	if w.Most.Line > 0 {
		n.most = r.loader.Number(w.Most, "most", n.least)
	}
	return n
}

func (n conditionNeed) times(c *Check, _ []*state.Power) int {
	met, times := 0, 1
	for _, t := range n.conditions {
		met, times = met+count(c.Times(t) > 0), max(times, c.Times(t))
	}
	return times * count(n.least <= met && met <= n.most)
}

func (n conditionNeed) text(*state.Scenario) string {
	names := lo.Map(n.conditions, func(t *Terms, _ int) string { return `"` + t.name + `"` })
	switch {
	case n.least == len(names):
		return prose.And(names)
	case n.least == 1 && n.most >= len(names):
		return prose.Or(names)
	}
	return fmt.Sprintf("from %d to %d of %s", n.least, n.most, prose.And(names))
}
