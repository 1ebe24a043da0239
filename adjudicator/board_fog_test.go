package adjudicator

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

func TestUnderFogTheBoardShowsASeatOnlyToThoseTrustedWithIt(t *testing.T) {
	b := startBoardGame(t, library, "malaya"+withFog, 0)
	request := view.BoardRequest{Seat: "japan", Draft: new("MOVE 11 Regt to 0403"), Place: "0501", Panel: "standing"}
	own := b.board(alice, request)
	if own.Fogged || len(own.Spots) == 0 || !slices.ContainsFunc(own.Map.Counters, func(c view.Counter) bool { return c.LastSeen != "" }) {
		t.Errorf("Japan's player gets %.600s", asJSON(own.Lines))
	}
	if official := b.board(gm, request); asJSON(official.Map) != asJSON(own.Map) || asJSON(official.Selection) != asJSON(own.Selection) {
		t.Error("an official who writes for Japan does not see as Japan does")
	}
	// No units touch at set-up, so both sides know of none.
	for _, viewer := range []string{"", bob} {
		if board := b.board(viewer, request); !board.Fogged || len(board.Map.Counters)+len(board.Spots)+len(board.Lines)+len(board.Panels) > 0 || board.Selection != nil || board.Mail != "" {
			t.Errorf("%q gets %d counters, %d spots and the verdicts %s", viewer, len(board.Map.Counters), len(board.Spots), asJSON(board.Lines))
		}
	}
}

func TestAHexOutOfReconnaissancesReachSaysWhy(t *testing.T) {
	b := startBoardGame(t, library, "malaya"+withFog, 0)
	s := lo.FromPtr(b.board(alice, view.BoardRequest{Place: "2127"}).Selection)
	for _, want := range []string{"Singapore is out of sight, and was last seen with", "and a flight reaches"} {
		if !strings.Contains(s.Note, want) || len(s.Controls) > 0 {
			t.Errorf("Singapore has %d controls, and a note without %q: %s", len(s.Controls), want, s.Note)
		}
	}
}
