package rules

import (
	"cmp"
	"fmt"
)

// Entry is one line of a position's ledger.
type Entry struct {
	// Subject is unique in the ledger: "56 Regt", "Force Z", "turn".
	Subject string `json:"subject"`
	// Place is where the subject is, named as in Order.Places, if anywhere.
	Place string `json:"place,omitempty"`
	State string `json:"state"`
}

// Change is one difference between two ledgers. Before is nil for a new subject,
// and After for one that is gone.
type Change struct{ Before, After *Entry }

// Latest is the entry after the change or, if its subject is gone, before it.
func (c Change) Latest() *Entry { return cmp.Or(c.After, c.Before) }

// String tells the change in a sentence.
func (c Change) String() string {
	switch {
	case c.Before == nil:
		return fmt.Sprintf("%s is now %s.", c.After.Subject, c.After.State)
	case c.After == nil:
		return c.Before.Subject + " is no longer there."
	}
	return fmt.Sprintf("%s was %s, and is now %s.", c.After.Subject, c.Before.State, c.After.State)
}

// Changes lists what differs between two positions.
func Changes(before, after Position) []Change { return Compare(before.Ledger(), after.Ledger()) }

// Compare lists what differs between two ledgers, or the same part of each.
func Compare(earlier, later []Entry) []Change {
	unmatched := make(map[string]*Entry, len(earlier))
	for i, e := range earlier {
		unmatched[e.Subject] = &earlier[i]
	}
	var changes []Change
	for i, e := range later {
		if old := unmatched[e.Subject]; old == nil || *old != e {
			changes = append(changes, Change{Before: old, After: &later[i]})
		}
		delete(unmatched, e.Subject)
	}
	for i, e := range earlier {
		if unmatched[e.Subject] != nil {
			changes = append(changes, Change{Before: &earlier[i]})
		}
	}
	return changes
}
