package rulecase

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

var (
	duels     = flag.Uint64("duels", 0, "how many games each mindless plan plays, if not the test's own number")
	firstSeed = flag.Uint64("first-seed", 1, "the seed of the first of those games")
)

// Plan writes a seat's phase as a player would. A line that is refused is left out.
type Plan func(rules.Position, rules.SeatContext) []string

// Pass is the plan that gives no order.
func Pass(rules.Position, rules.SeatContext) []string { return nil }

// BeatsMindlessPlans has each side of a scenario follow each plan against the
// stand-in, and fails if it wins more than one game in five.
func BeatsMindlessPlans(t *testing.T, s rules.Scenario, games uint64, plans map[string]Plan) {
	t.Helper()
	if *duels > 0 {
		games = *duels
	}
	sides := map[string]bool{}
	for _, seat := range s.Info().Seats {
		sides[seat.Side] = true
	}
	for _, side := range slices.Sorted(maps.Keys(sides)) {
		for _, name := range slices.Sorted(maps.Keys(plans)) {
			t.Run(s.Info().Name+"/"+side+"/"+name, func(t *testing.T) {
				t.Parallel()
				wins, end := uint64(0), (*rules.End)(nil)
				for seed := range games {
					if end = duel(t, s, *firstSeed+seed, side, plans[name], nil); end.Winner == side {
						wins++
					}
				}
				if t.Logf("won %d of %d. The last: %s", wins, games, end.Text); 5*wins > games {
					t.Error("that is more than one in five")
				}
			})
		}
	}
}

// TimeStandIn reports the median time that the stand-in takes for a phase.
func TimeStandIn(b *testing.B, s rules.Scenario) {
	b.Helper()
	var times []time.Duration
	for seed := uint64(1); b.Loop(); seed++ {
		duel(b, s, seed, "", nil, func(d time.Duration) { times = append(times, d) })
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Microseconds())/1000, "ms/median-phase")
}

// duel plays a game in which one side, if any, follows a plan and the stand-in plays the rest.
func duel(tb testing.TB, s rules.Scenario, seed uint64, side string, plan Plan, timed func(time.Duration)) *rules.End {
	tb.Helper()
	p, options, rng := s.Open(), s.Info().Defaults(), rand.New(rand.NewPCG(seed, 0))
	standing := map[rules.Seat]rules.StandingOrders{}
	for phase := 1; ; phase++ {
		prompt := p.Prompt(options)
		if prompt.End != nil {
			return prompt.End
		}
		orders := map[rules.Seat][]rules.Order{}
		for _, duty := range prompt.Acting {
			c := rules.SeatContext{Seat: duty.Seat, Options: options, Standing: standing[duty.Seat]}
			var lines []string
			if start := time.Now(); s.Info().Seat(duty.Seat).Side == side {
				lines = plan(p, c)
			} else if lines = standIn(p, c, rng); timed != nil {
				timed(time.Since(start))
			}
			orders[duty.Seat] = accepted(p, &c, phase, lines)
			standing[duty.Seat] = c.Standing
		}
		if _, err := (rules.Resolution{Options: options, Orders: orders, Standing: standing}).Play(p, dice.NewKey(fmt.Append(nil, seed, phase))); err != nil {
			tb.Fatal(err)
		}
	}
}

// accepted takes the standing orders among some lines, and returns the orders that pass the check.
func accepted(p rules.Position, c *rules.SeatContext, phase int, lines []string) (legal []rules.Order) {
	var orders []rules.Order
	for _, line := range lines {
		if words, is := strings.CutPrefix(line, "STANDING "); !is {
			parsed, _ := p.Parse(c.Seat, line)
			orders = append(orders, parsed...)
		} else if s, err := p.ParseStanding(c.Seat, words); err == nil {
			c.Standing = c.Standing.With(s)
		}
	}
	for i, verdict := range p.Check(*c, orders) {
		if verdict.Refusal == nil {
			orders[i].Number = rules.Number{Phase: phase, Index: i + 1}
			legal = append(legal, orders[i])
		}
	}
	return legal
}

func standIn(p rules.Position, c rules.SeatContext, rng *rand.Rand) []string {
	player, _ := rules.As[rules.Player](p)
	return player.StandIn(c, rng)
}
