// Package need tests the terms that a scenario sets for an objective, a political
// action or a trigger (TR-1), and says in words what they lack.
package need

import (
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
	// clause words it, or its opposite if so is false.
	clause(w wording, powers []*state.Power, so bool) clause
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

func count(met bool) int { return lo.Ternary(met, 1, 0) }

// plain is a need that is either met or not, and whose words never change.
type plain struct {
	met func(p *state.Position, powers []*state.Power) bool
	// verb is set if the need is something that the powers do. so and notSo then follow it.
	verb      verb
	so, notSo string
}

func (n plain) times(c *Check, powers []*state.Power) int { return count(n.met(c.pos, powers)) }

func (n plain) clause(w wording, powers []*state.Power, so bool) clause {
	text := lo.Ternary(so, n.so, n.notSo)
	if n.verb == (verb{}) {
		return clause{text: text}
	}
	return w.of(subject(powers), n.verb, so, text)
}
