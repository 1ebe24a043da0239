package rules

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

// Changes lists what differs between two positions.
func Changes(before, after Position) []Change {
	earlier, later := before.Ledger(), after.Ledger()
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
