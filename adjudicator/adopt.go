package adjudicator

import (
	"fmt"

	"umpire/adjudicator/internal/compose"
)

// Import takes on a game that was replayed from another host's export, under
// its own name or a new one. The game is paused, and pledged to a new secret.
func (g *Game) Import(name string, host Host) (Decision, error) {
	if !gameName.MatchString(name) {
		return Decision{}, fmt.Errorf("%q is no name for a game, which has up to 24 small letters, digits and hyphens", name)
	}
	s := g.sit(host)
	id := s.newID(name)
	s.emit(gameImported{ID: id, Name: name, Pledge: s.pledge(id, g.pledge.Phase)})
	if g.end != nil {
		return s.decide(nil) // it is here to be looked at, which is no news
	}
	if g.started() && !g.paused() {
		s.emit(clockSwitched{Paused: true})
	}
	s.reports = true
	s.announce("the game has moved", compose.Alert("The game %s has moved to this judge. From now on, reply only to this mail or later ones.", name))
	return s.decide(nil)
}
