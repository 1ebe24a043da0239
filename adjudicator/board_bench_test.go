package adjudicator

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

// BenchmarkBoard opens each stack and panel in turn, with no draft and with most of the
// stand-in's turn. On east-front a tap may take 100 ms.
func BenchmarkBoard(b *testing.B) {
	for _, scenario := range []string{"east-front", "world-1942", "atlantic"} {
		game := startBoardGame(b, library, scenario, 0)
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
	board := game.board("", view.BoardRequest{Seat: seat, Draft: &draft})
	taps := slices.Concat(
		lo.Map(board.Spots, func(s view.Spot, _ int) view.BoardRequest { return view.BoardRequest{Place: s.Name} }),
		lo.Map(board.Panels, func(p view.Panel, _ int) view.BoardRequest { return view.BoardRequest{Panel: p.ID} }))
	// Each tap counts with its best time, which leaves out the machine's other work.
	best := slices.Repeat([]time.Duration{time.Hour}, len(taps))
	for b.Loop() {
		for i, tap := range taps {
			tap.Seat, tap.Draft = seat, &draft
			began := time.Now()
			game.board("", tap)
			best[i] = min(best[i], time.Since(began))
		}
	}
	b.ReportMetric(lo.Mean(best).Seconds()*1000, "mean-ms")
	b.ReportMetric(slices.Max(best).Seconds()*1000, "slowest-ms")
}
