package adjudicator

import (
	"umpire/adjudicator/internal/engine"
	"umpire/adjudicator/internal/outcome"
)

// Entry is a confirmed JOIN or OBSERVE that names no game which its sender can see.
type Entry struct {
	Game string
	// Play is set for JOIN, and Seat is the seat as it was typed, if one was.
	Play bool
	Seat string
}

// RequestEntry asks the officials of a hidden game to let a stranger in. The
// stranger gets no mail from it, and has had their answer from the zero Game.
func (g *Game) RequestEntry(from string, entry Entry, host Host) (Decision, error) {
	return g.decision(engine.RequestEntry(&g.state, from, outcome.Entry(entry), host.env()))
}

// AnnounceObservers tells the people of a private game who observes it without
// their gamemaster's yes. Only a game whose stored Summary is Outdated can have any.
func (g *Game) AnnounceObservers(host Host) (Decision, error) {
	return g.decision(engine.AnnounceObservers(&g.state, host.env()))
}
