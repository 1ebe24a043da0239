package need

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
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

// maxSpeltOut bounds the needs of a condition that is told in its own words, and not by its name.
const maxSpeltOut = 16

// size counts the needs of some terms with those that they rest on, up to a little past a limit.
func (t *Terms) size(limit int) (n int) {
	for _, own := range t.needs {
		nested, rests := own.(conditionNeed)
		if !rests {
			n++
		}
		for _, other := range nested.conditions {
			if n <= limit {
				n += max(1, other.size(limit-n-1))
			}
		}
	}
	return n
}

// named words a condition that other terms rest on.
func (w wording) named(t *Terms, so bool) clause {
	if t.size(maxSpeltOut) > maxSpeltOut || len(t.needs) == 0 {
		return clause{text: fmt.Sprintf("the condition %q %s", t.name, lo.Ternary(so, "holds", "does not hold"))}
	}
	w.addressed = false
	return w.terms(t, so)
}

func (n conditionNeed) clause(w wording, _ []*state.Power, so bool) clause {
	each := func(all, so bool) clause {
		if !all {
			w.check = nil
		}
		return join(all, lo.FilterMap(n.conditions, func(t *Terms, _ int) (clause, bool) {
			return w.named(t, so), w.check == nil || (w.check.Times(t) > 0) != so
		}))
	}
	switch total := len(n.conditions); {
	case n.least == total:
		return each(so, so)
	case n.least == 1 && n.most >= total:
		return each(!so, so)
	case n.most == 0:
		return each(so, !so)
	}
	w.check = nil // all are listed, met or not
	how := fmt.Sprintf("%d to %d", n.least, n.most)
	if n.most >= len(n.conditions) {
		how = fmt.Sprint("at least ", n.least)
	} else if n.least == n.most {
		how = fmt.Sprint("exactly ", n.least)
	}
	return clause{text: fmt.Sprintf("%s%s of these hold (%s)", lo.Ternary(so, "", "not "), how, strings.Join(lo.Map(n.conditions, func(t *Terms, _ int) string {
		return w.named(t, true).words(1)
	}), "; "))}
}

// deciding lists the conditions that make the need met, or else those that keep it from that.
func (n conditionNeed) deciding(c *Check) []*Terms {
	met, unmet := lo.FilterReject(n.conditions, func(t *Terms, _ int) bool { return c.Times(t) > 0 })
	switch {
	case len(met) < n.least:
		return unmet
	case len(met) <= n.most && n.most < len(n.conditions):
		return n.conditions
	}
	return met
}
