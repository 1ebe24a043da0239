package game

import (
	"slices"

	"umpire/adjudicator/internal/rules"
)

// History is the facts of a family that lead from the set-up, which is nil, to one
// position. It is a linked list, newest first, and every past position is a
// pointer into it, so going back copies nothing and an abandoned line stays as it
// was. Outside this package it only names a moment of the game.
type History struct {
	previous *History
	fact     rules.Fact
	// outcome is the ruling that the fact came with, if fog hides that.
	outcome *rules.Ruling
}

// since returns the facts that came after an earlier history and are in sight, oldest first.
func (h *History) since(earlier *History, s sight) []rules.Fact {
	var facts []rules.Fact
	for ; h != nil && h != earlier; h = h.previous {
		if s.knows(h.outcome) {
			facts = append(facts, h.fact)
		}
	}
	slices.Reverse(facts)
	return facts
}

// continues reports whether h leads through an earlier history.
func (h *History) continues(earlier *History) bool {
	for h != nil && h != earlier {
		h = h.previous
	}
	return h == earlier
}

// applyTo brings a position from the end of an earlier history to the end of h.
func (h *History) applyTo(position rules.Position, earlier *History) {
	for _, fact := range h.since(earlier, sight{all: true}) {
		_ = position.Apply(fact) // each has been applied before, in this sequence
	}
}
