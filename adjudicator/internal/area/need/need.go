// Package need tests the terms that a scenario sets for an objective, a political
// action or a trigger (TR-1), and says in words what they lack.
package need

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
)

// Terms are met if all their needs are or, if they are turned round, if any is not.
type Terms struct {
	// name is that of a condition.
	name   string
	powers []*state.Power
	needs  []need
	not    bool
}

// need is one test of a position.
type need interface {
	// times is 0 if it is not met, and otherwise what it multiplies a reward by.
	times(c *Check, powers []*state.Power) int
	// text words it, as in "hold Norway".
	text(s *state.Scenario) string
}

// Check tests terms against one position, which must not change meanwhile. It tests each condition once.
type Check struct {
	pos   *state.Position
	known map[*Terms]int
}

// NewCheck returns a check of a position.
func NewCheck(p *state.Position) *Check { return &Check{pos: p, known: map[*Terms]int{}} }

// Times is 0 if the terms are not met. Otherwise it is 1, or the number of zones of a need for each.
func (c *Check) Times(t *Terms) int {
	times, known := c.known[t]
	if known {
		return times
	}
	times = 1
	for _, n := range t.needs {
		own := n.times(c, t.powers)
		if times = max(times, own); own == 0 {
			times = 0
			break
		}
	}
	if t.not {
		times = count(times == 0)
	}
	c.known[t] = times
	return times
}

// Lacks says what is missing from terms that are not met.
func (c *Check) Lacks(t *Terms) string {
	if t.not {
		return t.Text(c.pos.Scenario)
	}
	return asSentence(lo.FilterMap(t.needs, func(n need, _ int) (string, bool) {
		if zones, partly := n.(zoneNeed); partly {
			return zones.lacks(c.pos, t.powers), n.times(c, t.powers) == 0
		}
		return n.text(c.pos.Scenario), n.times(c, t.powers) == 0
	}))
}

// Text words the terms as a sentence that begins in lower case.
func (t *Terms) Text(s *state.Scenario) string {
	text := asSentence(lo.Map(t.needs, func(n need, _ int) string { return n.text(s) }))
	switch {
	case !t.not:
		return text
	case len(t.needs) == 1 && isDuty(text):
		return "not " + strings.Replace(text, " 1 of ", " any of ", 1)
	case len(t.needs) == 1:
		return "it is not so that " + text
	}
	return "not all of this: " + text
}

// isDuty reports whether the words of a need begin with a verb, and so can follow "must".
func isDuty(text string) bool {
	return slices.ContainsFunc([]string{"hold ", "be ", "have ", "not hold ", "not be ", "not have "}, func(verb string) bool { return strings.HasPrefix(text, verb) })
}

// asSentence ends a sentence, with one full stop even after "Karelia S.S.R.".
func asSentence(parts []string) string {
	return strings.TrimSuffix(strings.Join(parts, "; "), ".") + "."
}

func count(met bool) int { return lo.Ternary(met, 1, 0) }

// plain is a need that is either met or not, and whose words never change.
type plain struct {
	met     func(p *state.Position, powers []*state.Power) bool
	wording string
}

func (n plain) times(c *Check, powers []*state.Power) int { return count(n.met(c.pos, powers)) }

func (n plain) text(*state.Scenario) string { return n.wording }
