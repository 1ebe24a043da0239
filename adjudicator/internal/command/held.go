package command

import "umpire/adjudicator/internal/prose"

// Held is a request that waits for CONFIRM. The host keeps it outside the log,
// since it may be forged or hold private press.
type Held struct {
	// ID, To and Alias are as in adjudicator.Held.
	ID, To, Alias string

	Lines     []Line
	MessageID string
	// Phase, Rulings and Events say how far the game was when it first arrived.
	Phase, Rulings, Events int
	// Answers is the Answers of the mail that it came in.
	Answers int
	// Shown lists the doubts that were put to the sender.
	Shown []string
	// OldAddress is set if the request is to move that person to the address asked.
	OldAddress string
	// NewAddress is set if the person asked has been moved there, and may undo that.
	NewAddress string
}

// Quoted is the request as a mail shows it.
func (h *Held) Quoted() []string {
	var lines []string
	for _, line := range h.Lines {
		if line.Text != "" {
			lines = append(lines, prose.Clip(line.Text, MaxQuoted))
		}
	}
	return lines
}
