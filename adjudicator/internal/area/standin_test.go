package area

import (
	"testing"

	"umpire/adjudicator/internal/area/standin"
)

func TestTheStandInHoldsACityThatTransportsCanReach(t *testing.T) {
	garrison := func(adjustments string) int {
		b := newTestGame(t, "world-1942", 1)
		adjusted(t, b.game, "\tADJUST clear North Sea, English Channel, Western Approaches, Biscay"+adjustments)
		for b.pos.Mover.Seat == "germany" {
			b.playPhase()
		}
		return b.pos.Count(b.pos.Scenario.Board.ByName["Western Europe"], standin.IsTroop)
	}
	safe, threatened := garrison(""), garrison("\n\tADJUST add uk 6 transports, 9 battleships in Western Approaches\n\tADJUST add uk 8 inf in United Kingdom")
	if safe < 2 || threatened < 5 || threatened <= safe {
		t.Errorf("Paris keeps %d troops with the sea empty, and %d against an invasion fleet", safe, threatened)
	}
}
