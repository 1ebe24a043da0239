package state

import "slices"

// Purchases is the part of a turn without which nothing is for sale.
const Purchases = "purchases"

// Pause takes some parts out of a power's turn in the round From, and in Every so many after it (SQ-1).
type Pause struct {
	// Parts are the ids of steps.
	Parts       []string
	From, Every int
}

// Skips reports whether a power's present turn, or else its next, lacks a part.
func (p *Position) Skips(pw *Power, part string) bool {
	return slices.ContainsFunc(pw.Leader().Pauses, func(pause Pause) bool {
		since := p.NextRoundOf(pw) - pause.From
		return since >= 0 && since%pause.Every == 0 && slices.Contains(pause.Parts, part)
	})
}
