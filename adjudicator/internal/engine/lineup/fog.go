package lineup

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
)

// TellSightChanges tells everybody if someone has come to a seat who has seen what fog hides
// from it, and an official who has left their last seat that the fog stays (FW-2).
func TellSightChanges(tx *play.Tx, was *game.Game) {
	g := tx.Game
	if !g.FogHolds() || !g.Started() {
		return
	}
	for _, id := range g.Roster.AllSeats() {
		for _, address := range lo.Without(g.Roster.PlayersOf(id), was.Roster.PlayersOf(id)...) {
			seen := was.Roster.SeenBy(address)
			if others := lo.Without(seen.Seats, g.Info.SideOf(id)...); seen.All || seen.Late || len(others) > 0 {
				tx.Announce(outcome.PlayerHasSeen{Seat: g.Info.SeatTitle(id), Played: g.Info.SeatTitles(others), AsOfficial: seen.All})
			}
		}
	}
	for _, address := range lo.Without(lo.Intersect(g.Roster.Officials(), was.Roster.Players()), g.Roster.Players()...) {
		tx.Tell([]string{address}, outcome.FogStays{})
	}
}
