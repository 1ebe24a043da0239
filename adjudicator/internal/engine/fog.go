package engine

import (
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// What fog of war keeps an official with a seat from doing. The answers to these commands
// would show them the other side, or their effects would be hidden from it (FW-2).

// needsClearSight refuses a command unless its writer sees all play. What is refused follows "cannot".
func needsClearSight(h *mailHandler, what string) error {
	if h.tx.Game.View(h.viewer()).SeesAllPlay() {
		return nil
	}
	return rules.Refuse(rules.RuleFogObservers, "With fog, a player cannot %s. An official with no seat can: DEPUTY and an address names one.", what)
}

// hiddenFromPublic reports whether fog keeps a ruling from anybody.
func hiddenFromPublic(g *game.Game, ruling game.Ruling) bool {
	return g.View(game.PublicViewer()).Hides(ruling.Number)
}

// replayViewer is the sender, who looks through the eyes of a seat if REPLAY names one.
func replayViewer(h *mailHandler, seat string) (game.Viewer, error) {
	viewer := h.viewer()
	if seat == "" || !h.asked.Exists() {
		return viewer, nil
	}
	id, err := h.asked.Scenario.FindSeat(seat)
	if err == nil && !viewer.Trusted(id) && !h.asked.View(viewer).SeesAllPlay() {
		err = rules.Refuse(rules.RuleFog, "What %s sees stays hidden from you until the game ends.", h.asked.Info.SeatTitle(id))
	}
	return viewer.Through(id), err
}
