package hex_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

var marginShown = regexp.MustCompile(`give or take (\d+)`)

// BenchmarkTurnOdds checks the stand-ins' orders of 24 phases, with their odds.
func BenchmarkTurnOdds(b *testing.B) {
	for name, load := range map[string]func(testing.TB) rules.Scenario{"malaya": malaya, "east-front": eastFront} {
		b.Run(name, func(b *testing.B) {
			var took []time.Duration
			var margins []int
			for b.Loop() {
				g := newGame(b, load(b), rand.New(rand.NewPCG(1, 1)))
				for range 24 {
					orders := g.standIns()
					for seat, list := range orders {
						c, began := g.context(seat), time.Now()
						c.WantsOdds = true
						margins = append(margins, lo.Map(g.Check(c, list), marginOf)...)
						took = append(took, time.Since(began))
					}
					g.resolve(orders)
				}
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(took[len(took)-1].Seconds()*1000, "slowest-ms")
			b.ReportMetric(float64(slices.Max(margins)), "widest-points")
		})
	}
}

func marginOf(v rules.Verdict, _ int) int {
	points, _ := strconv.Atoi(lo.LastOrEmpty(marginShown.FindStringSubmatch(v.Odds)))
	return points
}
