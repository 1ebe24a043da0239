package adjudicator

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// LG-1: orders that were written for the bids are no first turn, nor the reverse.
func TestAnOverruledOptionCannotMakeItAnotherPhase(t *testing.T) {
	for _, c := range []struct{ seat, was, now string }{{"west", "7", "0"}, {"east", "7", "0"}, {"west", "0", "7"}} {
		club := newClub(t, gm)
		club.g, club.log, club.host.Library = &Game{}, nil, NewLibrary(os.DirFS("internal/area/testdata/league"))
		club.write(gm, "CREATE fen marches", "SEAT west "+alice, "SEAT east "+bob, "SEAT clans "+olga, "SEAT isles ivy@example.org", "OPTION bid-"+c.seat+" "+c.was, "START")
		club.playTurn()
		phases, ruling := len(club.g.phases), club.g.phase(1).outcomes()[0].number
		answer := club.write(gm, fmt.Sprintf("OVERRULE %s OPTION bid-%s %s", ruling, c.seat, c.now))
		if said := fmt.Sprintf("%+v", answer.Mails[0].Report); len(club.g.phases) != phases || !strings.Contains(said, "ROLLBACK TO PHASE 1, and then set the OPTION") {
			t.Errorf("%+v left %d phases of %d, and said %s", c, len(club.g.phases), phases, said)
		}
	}
}
