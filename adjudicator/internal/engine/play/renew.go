package play

import "umpire/adjudicator/internal/game"

// RenewSecret commits to a new secret for the next dice. Orders stay on file, but
// no player's stay final: they were made so under the old commitment.
func RenewSecret(tx *Tx) {
	g := tx.Game
	tx.Emit(game.SecretRenewed{Commitment: commitment(tx, g.ID, g.Commitment.Phase)})
	tx.keyLog()
	p := g.Phases.Open()
	if p == nil {
		return
	}
	for _, id := range p.Seats() {
		if g.Filing(id).Done && !g.Roster.Seat(id).StandIn {
			Mark(tx, game.FilingMarked{Seat: id, Doubt: true}) // in doubt, a PASS gets grace and is no missed turn
		}
	}
}
