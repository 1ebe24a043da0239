package engine

import (
	"cmp"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// What fog of war keeps an official with a seat from doing. The answers to these commands
// would show them the other side, or their effects would be hidden from it (FW-2).

// needsClearSight refuses a command unless its writer sees all play. What is refused follows "cannot".
func needsClearSight(h *mailHandler, what string) error {
	if h.tx.Game.View(h.viewer()).SeesAllPlay() {
		return nil
	}
	return rules.Refuse(rules.RuleFogObservers, "With fog, a player cannot %s. An official who has had no seat can: DEPUTY and an address names one.", what)
}

// deputySight ends the sentence that names a deputy with what they will see.
func deputySight(g *game.Game, address string) string {
	switch {
	case !g.FogHolds() || !g.Started():
		return ""
	case len(g.Roster.SeenBy(address).Seats) > 0:
		return ", who has played in this game and so does not see through the fog"
	}
	return ", who sees both sides through the fog"
}

// tellReasonKept tells an official from whom fog keeps the mail's REASON.
func tellReasonKept(h *mailHandler) {
	g := cmp.Or(h.dropped, h.tx).Game
	if seats, kept := g.ReasonsKeptFrom(h.tx.Before); kept && !h.rejected {
		h.alert(outcome.ReasonKept{From: lo.Map(seats, func(id rules.Seat, _ int) string { return g.Info.SeatTitle(id) })})
	}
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
