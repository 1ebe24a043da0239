package adjudicator

import (
	"fmt"
	"strings"
	"testing"
)

// LG-1: orders that were written for the bids are no first turn, nor the reverse.
func TestAnOverruledOptionCannotMakeItAnotherPhase(t *testing.T) {
	for _, c := range []struct{ seat, was, now string }{{"west", "7", "0"}, {"east", "7", "0"}, {"west", "0", "7"}} {
		h := newHarness(t, leagueLibrary)
		h.write(gm, "CREATE fen marches", "SEAT west "+alice, "SEAT east "+bob, "SEAT clans "+olga, "SEAT isles ivy@example.org", "OPTION bid-"+c.seat+" "+c.was, "START")
		h.playTurn()
		phases, ruling := len(h.state().Phases), h.state().Record(h.state().Phases.Get(1)).Outcomes()[0].Number
		answer := h.write(gm, fmt.Sprintf("OVERRULE %s OPTION bid-%s %s", ruling, c.seat, c.now))
		if said := fmt.Sprintf("%+v", answer.Mails[0].Report); len(h.state().Phases) != phases || !strings.Contains(said, "ROLLBACK TO PHASE 1, and then set the OPTION") {
			t.Errorf("%+v left %d phases of %d, and said %s", c, len(h.state().Phases), phases, said)
		}
	}
}
