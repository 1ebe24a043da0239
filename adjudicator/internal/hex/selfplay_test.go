package hex_test

import (
	"flag"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

var games = flag.Int("games", 40, "how many games the stand-ins play")

// game is as much of the engine as these tests need.
type game struct {
	testing.TB
	rules.Position
	rng      *rand.Rand
	options  rules.Options
	standing map[rules.Seat]rules.StandingOrders
}

func newGame(tb testing.TB, s rules.Scenario, rng *rand.Rand) *game {
	tb.Helper()
	return &game{tb, s.Open(), rng, s.Info().Defaults(), map[rules.Seat]rules.StandingOrders{}}
}

func (g *game) context(seat rules.Seat) rules.SeatContext {
	return rules.SeatContext{Seat: seat, Options: g.options, Standing: g.standing[seat]}
}

// standIns returns the stand-ins' orders for the phase, none of which may be refused.
func (g *game) standIns() map[rules.Seat][]rules.Order {
	orders := map[rules.Seat][]rules.Order{}
	for _, duty := range g.Prompt(g.options).Acting {
		seat := duty.Seat
		for _, line := range rules.StandIn(g.Position, g.context(seat), g.rng) {
			parsed, err := g.Parse(seat, line)
			if words, ok := strings.CutPrefix(line, "STANDING "); ok {
				var s rules.Standing
				s, err = g.ParseStanding(seat, words)
				g.standing[seat] = g.standing[seat].With(s)
			}
			if err != nil {
				g.Fatalf("%s: %v", line, err)
			}
			orders[seat] = append(orders[seat], parsed...)
		}
		g.mustPass(seat, orders[seat])
	}
	return orders
}

func (g *game) mustPass(seat rules.Seat, orders []rules.Order) {
	for i, verdict := range g.Check(g.context(seat), orders) {
		if verdict.Refusal != nil {
			g.Fatalf("%s: %v", orders[i].Text, verdict.Refusal)
		}
	}
}

func (g *game) resolve(orders map[rules.Seat][]rules.Order) []rules.Ruling {
	key := dice.NewKey([]byte(strconv.FormatUint(g.rng.Uint64(), 10)))
	rulings, err := rules.Resolution{Options: g.options, Orders: orders, Standing: g.standing}.Play(g.Position, key)
	if err != nil {
		g.Fatal(err, orders)
	}
	return rulings
}

// selfPlay counts a whole game's tags and its winner.
func selfPlay(tb testing.TB, s rules.Scenario, seed int, counts map[string]int) {
	tb.Helper()
	g := newGame(tb, s, rand.New(rand.NewPCG(uint64(seed), 1)))
	for left := g.Prompt(g.options).TurnsLeft; g.Prompt(g.options).End == nil; left-- {
		if g.Prompt(g.options).Continues {
			left++ // the same seat's turn
		}
		if left == 0 {
			tb.Fatalf("game %d outlasted its turns", seed)
		}
		for _, ruling := range g.resolve(g.standIns()) {
			for _, tag := range ruling.Tags {
				counts[tag]++
			}
		}
	}
	counts[g.Prompt(g.options).End.Winner]++
}

func TestStandInsPlayAnEvenGame(t *testing.T) {
	s, counts := malaya(t), map[string]int{}
	for seed := range *games {
		selfPlay(t, s, seed, counts)
	}
	t.Log(counts)
	for _, side := range []string{"Japan", "Commonwealth"} {
		if counts[side] < *games/4 {
			t.Errorf("%s won %d of %d games", side, counts[side], *games)
		}
	}
	for _, tag := range []string{"battle", "landing", "interception", "force-z-sunk", "penang-shipping-captured"} {
		if counts[tag] == 0 {
			t.Errorf("no ruling was tagged %q", tag)
		}
	}
}

func BenchmarkWholeGame(b *testing.B) {
	s := malaya(b)
	for seed := 0; b.Loop(); seed++ {
		selfPlay(b, s, seed, map[string]int{})
	}
}
