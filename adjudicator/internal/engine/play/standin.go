package play

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// StandInLines returns what the stand-in would write for a seat now, without DONE.
// Its choices are seeded from the game's id, never from the key of the dice.
func StandInLines(g *game.Game, id rules.Seat) []string {
	seed := sha256.Sum256(fmt.Appendf(nil, "%s/%d/%s", g.ID, len(g.Phases), id))
	v := seatView(g, id)
	return rules.StandIn(v.Position(), v.SeatContext(id), rand.New(rand.NewChaCha8(seed)))
}

// playStandIns has the stand-in file a turn for each chosen seat that is not
// done. Its lines go through the same parser and checks as a player's.
func playStandIns(tx *Tx, chosen func(*game.Seat) bool) {
	g := tx.Game
	for _, id := range g.Phases.Open().WaitingFor() {
		seat := g.Roster.Seat(id)
		if !chosen(seat) {
			continue
		}
		batch := Batch{Seat: id, By: game.ByStandIn}
		for _, line := range StandInLines(g, id) {
			c := command.Parse(line)
			if c.Verb != command.Standing {
				batch.Orders = append(batch.Orders, ParseOrder(g, id, line, batch.Orders...)...)
			} else if standing, err := ParseStanding(g, id, c.Args); err != nil {
				batch.Orders = append(batch.Orders, merge.Submission{Typed: line, Refusal: rules.AsRefusal(err)})
			} else if seat.StandIn && !slices.Contains(seatView(g, id).Standing(id), standing) { // an absent player's own stay
				tx.Emit(game.StandingSet{Seat: id, Standing: standing})
			}
		}
		File(tx, batch)
		tx.Emit(game.FilingMarked{Seat: id, Done: true})
	}
}
