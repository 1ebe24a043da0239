package adjudicator

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

// BenchmarkBoard opens each stack and panel in turn, as the page first asks, with no draft and with
// most of the stand-in's turn. On east-front a tap may take 100 ms.
func BenchmarkBoard(b *testing.B) {
	for _, scenario := range []string{"east-front", "east-front" + withFog, "world-1942", "atlantic"} {
		game := startBoardGame(b, library, scenario, 0)
		if strings.HasPrefix(scenario, "east-front") {
			game.playPhases(3) // to the Axis's second turn, in which the fronts are in contact
		}
		seat := game.acting()[0]
		lines, _ := game.g.StandIn(seat)
		for _, draft := range []struct {
			name  string
			lines []string
		}{{"first", nil}, {"last", lines[:len(lines)*9/10]}} {
			b.Run(scenario+"/"+draft.name, func(b *testing.B) { timeTaps(b, game, seat, strings.Join(draft.lines, "\n")) })
		}
	}
}

func timeTaps(b *testing.B, game *boardGame, seat, draft string) {
	b.Helper()
	board := game.seatBoard(view.BoardRequest{Seat: seat, Draft: &draft})
	taps := slices.Concat(
		lo.Map(board.Spots, func(s view.Spot, _ int) view.BoardRequest { return view.BoardRequest{Place: s.Name} }),
		lo.Map(board.Panels, func(p view.Panel, _ int) view.BoardRequest { return view.BoardRequest{Panel: p.ID} }))
	// Each tap counts with its best time, which leaves out the machine's other work.
	best := slices.Repeat([]time.Duration{time.Hour}, len(taps))
	for b.Loop() {
		for i, tap := range taps {
			tap.Seat, tap.Draft, tap.Quick = seat, &draft, true
			began := time.Now()
			game.seatBoard(tap)
			best[i] = min(best[i], time.Since(began))
		}
	}
	b.ReportMetric(lo.Mean(best).Seconds()*1000, "mean-ms")
	b.ReportMetric(slices.Max(best).Seconds()*1000, "slowest-ms")
}

// BenchmarkHopelessDraft has as many lines as a draft may, nearly all of them refused, and
// each in want of a transport. No costlier request is known.
func BenchmarkHopelessDraft(b *testing.B) {
	game := startBoardGame(b, library, "world-1942", 0)
	spots := game.board("", view.BoardRequest{}).Spots
	draft := strings.Join(lo.Times(400, func(i int) string {
		return fmt.Sprintf("MOVE %d infantry from %s to %s by sea", 1+i/100, spots[i%len(spots)].Label, spots[i/7%len(spots)].Label)
	}), "\n")
	for b.Loop() {
		game.board("", view.BoardRequest{Draft: &draft, Place: spots[0].Name})
	}
}
