package board_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/cmd/umpire/internal/web"
	"umpire/mailer"
)

// BenchmarkTap times the whole handler on east-front, compression included. It selects
// each of the Axis stacks in turn, with no draft and with all of the stand-in's turn.
// A tap may take 100 ms. The case "odds" is the request that follows it, for the sampled odds.
func BenchmarkTap(b *testing.B) {
	quiet := slog.New(slog.DiscardHandler)
	j := lo.Must(judge.Open(judge.Config{Dir: b.TempDir(), Log: quiet}))
	defer j.Close()
	j.LinkTo("http://umpire.example.org")
	mail := client.Draft{From: judgetest.Alice, To: judge.Address, Text: "CREATE east east-front\nSEAT axis me\nSEAT soviet me\nPUBLISH\nSTART", Date: time.Now()}
	lo.Must0(j.ReceiveTrusted(mailer.Arrival{Time: time.Now(), Raw: lo.Must(mail.Bytes())}, time.Now()))
	game := lo.Must(j.GameBySlug("east"))
	v := visitor{handler: web.Site{Judge: j, Log: quiet}.Handler(), path: "/games/east/board/"}
	turn, _ := game.StandIn("axis")

	whole := strings.Join(turn, "\n")
	for name, request := range map[string]view.BoardRequest{
		"first": {Seat: "axis", Draft: new(""), Quick: true}, "last": {Seat: "axis", Draft: &whole, Quick: true}, "odds": {Seat: "axis", Draft: &whole},
	} {
		spots := lo.Must(game.Board("", request)).Spots
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				request.Place = spots[len(times)%len(spots)].Name
				began := time.Now()
				if w := v.request("turn", string(lo.Must(json.Marshal(request))), "Accept-Encoding", "gzip"); w.Code != http.StatusOK {
					b.Fatal(w.Code, w.Body)
				}
				times = append(times, time.Since(began))
			}
			b.ReportMetric(slices.Max(times).Seconds()*1000, "slowest-ms")
		})
	}
	b.Run("map", func(b *testing.B) {
		for b.Loop() {
			b.ReportMetric(float64(v.request("map", "{}", "Accept-Encoding", "gzip").Body.Len())/1000, "KB")
		}
	})
}
