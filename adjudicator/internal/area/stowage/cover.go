package stowage

import (
	"encoding/binary"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
)

// cover is a search for voyages whose tasks add up to the parts exactly.
type cover struct {
	*fleet
	// need has what is left of each part, and idle the ships of each class without a voyage.
	need, idle []int
	deadEnds   map[string]bool
	// failures counts the dead ends at which each part was the hardest.
	failures []int
	// limit is the work at which the present attempt is given up.
	limit int
}

// find makes ever longer attempts. Each begins with the parts on which those before it
// failed, so that a bad early choice does not use up the work.
func (c *cover) find(options []*option) (voyages []voyage, found bool) {
	end := c.work + (maxWork-c.work)/3 // the rest is for allotments that leave an order out
	for allowed := firstAttempt; c.work < end && !c.exhausted(); allowed += allowed / 8 {
		c.limit = c.work + allowed
		if voyages, found = c.fill(options); found || !c.cutShort() {
			return voyages, found
		}
	}
	return nil, false
}

func (c *cover) cutShort() bool { return c.work > c.limit }

// fill goes on with the part that the fewest options serve.
func (c *cover) fill(options []*option) (voyages []voyage, found bool) {
	if lo.Sum(c.need) == 0 {
		return nil, true
	}
	key := c.key()
	if c.work += len(options) + 10*workPerVoyage; c.deadEnds[key] {
		return nil, false
	}
	options = lo.Filter(options, func(o *option, _ int) bool {
		return c.idle[o.class] > 0 && !slices.ContainsFunc(o.tasks, func(t task) bool { return t.count > c.need[t.part] })
	})
	if !c.hasRoom(options) {
		return nil, false
	}
	hardest := c.hardest(options)
	serving, others := lo.FilterReject(options, func(o *option, _ int) bool {
		return slices.ContainsFunc(o.tasks, func(t task) bool { return t.part == hardest })
	})
	options = slices.Concat(serving, others)
	for i, o := range options[:len(serving)] {
		c.book(o, 1)
		if voyages, found = c.fill(options[i:]); found { // those before it lead nowhere
			return append(voyages, o.voyage), true
		}
		if c.book(o, -1); c.cutShort() {
			return nil, false
		}
	}
	c.deadEnds[key] = true
	c.failures[hardest]++
	return nil, false
}

// key is the same whenever the same work and ships are left.
func (c *cover) key() string {
	var key []byte
	for _, n := range slices.Concat(c.need, c.idle) {
		key = binary.AppendVarint(key, int64(n))
	}
	return string(key)
}

func (c *cover) book(o *option, ships int) {
	c.idle[o.class] -= ships
	for _, t := range o.tasks {
		c.need[t.part] -= ships * t.count
	}
}

// hasRoom reports whether the idle ships, each at its fullest, could do what is left.
func (c *cover) hasRoom(options []*option) bool {
	var left bulk
	beaches := map[state.Zone]bulk{}
	for i, p := range c.parts {
		if left.add(p, c.need[i]); p.kind >= unloading && c.need[i] > 0 {
			b := beaches[p.to]
			b.add(p, c.need[i])
			beaches[p.to] = b
		}
	}
	var fullest bulk
	for _, o := range options {
		fullest = bulk{max(fullest.sailings, o.sailings), fullest.boarding.max(o.boarding), fullest.landed.max(o.landed)}
	}
	landing := lo.SumBy(lo.Values(beaches), func(b bulk) int { return b.landed.loads(fullest.landed) }) // a ship has one beach
	return max(loads(left.sailings, fullest.sailings), left.boarding.loads(fullest.boarding), landing) <= lo.Sum(c.idle)
}

// hardest is the part with the fewest options for each failure that it has had.
func (c *cover) hardest(options []*option) int {
	ways := make([]int, len(c.need))
	for _, o := range options {
		for _, t := range o.tasks {
			ways[t.part]++
		}
	}
	left := lo.Filter(lo.Range(len(c.need)), func(i, _ int) bool { return c.need[i] > 0 })
	return lo.MinBy(left, func(a, b int) bool { return ways[a]*(1+c.failures[b]) < ways[b]*(1+c.failures[a]) })
}
