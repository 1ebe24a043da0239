package adjudicator

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
)

// trail is a family's facts, newest first, back to the set-up, which is nil.
// Every past position is a pointer into it, so going back copies nothing and
// an abandoned line stays as it was.
type trail struct {
	before *trail
	fact   rules.Fact
}

// since returns the facts that came after an earlier trail, oldest first.
func (t *trail) since(earlier *trail) []rules.Fact {
	var facts []rules.Fact
	for ; t != nil && t != earlier; t = t.before {
		facts = append(facts, t.fact)
	}
	slices.Reverse(facts)
	return facts
}

// passes reports whether t leads through an earlier trail.
func (t *trail) passes(earlier *trail) bool {
	for t != nil && t != earlier {
		t = t.before
	}
	return t == earlier
}

// positionAt returns a fresh position at the end of a trail.
func (g *Game) positionAt(t *trail) rules.Position {
	if t == g.trail {
		return g.position.Clone()
	}
	if g.Abridged() {
		panic("an abridged game has no earlier position")
	}
	position := g.scenario.rules.Open()
	t.foldInto(position, nil)
	return position
}

// foldInto brings a position from the end of an earlier trail to the end of t.
func (t *trail) foldInto(position rules.Position, earlier *trail) {
	for _, fact := range t.since(earlier) {
		_ = position.Apply(fact) // each has been folded before, in this sequence
	}
}

// changes lists what differs between two positions.
func changes(before, after rules.Position) []string {
	earlier := before.Ledger()
	was := make(map[string]rules.Entry, len(earlier))
	for _, e := range earlier {
		was[e.Subject] = e
	}
	var found []string
	for _, e := range after.Ledger() {
		switch old, known := was[e.Subject]; {
		case !known:
			found = append(found, e.Subject+": now "+describe(e))
		case old != e:
			found = append(found, e.Subject+": was "+describe(old)+"; now "+describe(e))
		}
		delete(was, e.Subject)
	}
	for _, e := range earlier {
		if _, gone := was[e.Subject]; gone {
			found = append(found, e.Subject+": was "+describe(e)+"; now gone")
		}
	}
	return found
}

func describe(e rules.Entry) string {
	if e.Place == "" || strings.Contains(e.State, e.Place) || e.Subject == e.Place || strings.HasSuffix(e.Subject, " in "+e.Place) {
		return e.State
	}
	return e.Place + ", " + e.State
}
