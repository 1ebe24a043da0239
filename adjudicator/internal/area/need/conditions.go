package need

import (
	"fmt"
	"slices"
	"strings"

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

// maxSpeltOut bounds the needs of a condition that is told in its own words, and not by its name.
const maxSpeltOut = 8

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

// inWords says whose terms they are, since other terms name them.
func (t *Terms) inWords(s *state.Scenario) string {
	if t.size(maxSpeltOut) > maxSpeltOut || len(t.needs) == 0 {
		return `"` + t.name + `"`
	}
	text := strings.TrimSuffix(t.Text(s), ".")
	if who := prose.And(state.NamePowers(t.powers)); who != "" && isDuty(text) {
		allies := slices.ContainsFunc(t.needs, func(n need) bool { zones, is := n.(zoneNeed); return is && zones.withAllies })
		text = who + lo.Ternary(allies, " or its allies", "") + " must " + text
	} else if who != "" {
		text = "for " + who + ", " + text
	}
	if len(t.needs) > 1 {
		return "(" + text + ")"
	}
	return text
}

func (n conditionNeed) text(s *state.Scenario) string {
	names := lo.Map(n.conditions, func(t *Terms, _ int) string { return t.inWords(s) })
	switch {
	case n.least == len(names):
		return strings.Join(names, "; ")
	case n.least == 1 && n.most >= len(names):
		return "(either " + strings.Join(names, ", or ") + ")"
	}
	return fmt.Sprintf("from %d to %d of %s", n.least, n.most, strings.Join(names, "; "))
}
