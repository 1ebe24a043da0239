package area

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

var (
	stowageSeeds = flag.Uint64("stowage-seeds", 20, "how many random turns of transports to try")
	stowageShips = flag.Int("stowage-ships", 8, "how many transports each has")
)

// ferryTurn is a turn that is legal because it was made up one transport at a
// time. Lines with the same ends are then joined, and all are shuffled.
func ferryTurn(rng *rand.Rand, ships int) (setUp, lines []string) {
	seas := []string{"Baltic Sea", "North Sea"}
	shores := map[string][]string{
		"Baltic Sea": {"East Germany", "Finland", "Baltic States", "Poland"},
		"North Sea":  {"Norway", "Western Europe", "West Germany"},
	}
	pick := func(list []string) string { return list[rng.IntN(len(list))] }
	var ways []string
	units := map[string][]string{}
	send := func(unit, way string) {
		if !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
		units[way] = append(units[way], "1 "+unit)
	}
	for range ships {
		quay, end := pick(seas), pick(seas)
		beach, stepwise := pick(shores[end]), rng.IntN(2) == 0
		setUp = append(setUp, "add germany 1 transport in "+quay)
		if stepwise && quay != end {
			send("transport", quay+" to "+end)
		}
		for _, unit := range []string{"inf", pick([]string{"inf", "art", "tank"})} {
			home := pick(slices.DeleteFunc(slices.Clone(shores[quay]), func(s string) bool { return s == beach }))
			setUp = append(setUp, fmt.Sprintf("add germany 1 %s in %s", unit, home))
			if stepwise {
				send(unit, home+" to "+quay)
				send(unit, end+" to "+beach)
			} else {
				send(unit, home+" to "+beach+" by sea")
			}
		}
	}
	for _, way := range ways {
		lines = append(lines, "MOVE "+strings.Join(units[way], ", ")+" from "+way)
	}
	rng.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	return setUp, append([]string{"NONCOMBAT"}, lines...)
}

func openFerryTurn(tb testing.TB, seed uint64, ships int) (*testGame, []rules.Order) {
	tb.Helper()
	b := newTestGame(tb, "world-1942", seed)
	setUp, lines := ferryTurn(b.rng, ships)
	for _, line := range append([]string{"clear Baltic Sea, North Sea, Norwegian Sea, Biscay"}, setUp...) {
		adjusted(tb, b.game, "\tADJUST "+line)
	}
	return b, b.parse(lines)
}

func TestTheSequenceOfTransportOrdersDoesNotMatter(t *testing.T) {
	for seed := range *stowageSeeds {
		b, orders := openFerryTurn(t, seed, *stowageShips)
		for i, verdict := range b.game.Check(b.seatContext(), orders) {
			if verdict.Refusal != nil {
				t.Errorf("seed %d: %s\n%v, among\n%s", seed, orders[i].Text, verdict.Refusal, strings.Join(rules.OrderTexts(orders), "\n"))
				break
			}
		}
	}
}

func TestOnlyALineTooManyIsRefused(t *testing.T) {
	for seed := range *stowageSeeds / 5 {
		b, orders := openFerryTurn(t, seed, *stowageShips)
		orders = append(orders, b.parse([]string{"MOVE 1 tank from East Germany to Denmark by sea"})...)
		for i, verdict := range b.game.Check(b.seatContext(), orders) {
			if last := i == len(orders)-1; (verdict.Refusal != nil) != last {
				t.Errorf("seed %d: %s: the refusal is %v", seed, orders[i].Text, verdict.Refusal)
			}
		}
	}
}

func TestAGamemasterPutsNoTroopsOnAnAllysTransportWhereFleetsAreApart(t *testing.T) {
	for scenario, rule := range map[string]string{"world-1942": "IN-15", "world-1939": ""} {
		b := newTestGame(t, scenario, 1)
		adjusted(t, b.game, "\tADJUST set war usa war\n\tADJUST clear North Sea\n\tADJUST add usa 1 transport in North Sea")
		_, _, err := b.game.Adjust("add uk 1 inf in North Sea")
		if (err != nil) != (rule != "") || err != nil && rules.AsRefusal(err).Rule != rule {
			t.Errorf("%s: got %v, want a refusal under %q", scenario, err, rule)
		}
	}
}

// BenchmarkStowage checks a turn of eight transports with one line too many, so that the search finds nothing.
func BenchmarkStowage(b *testing.B) {
	g, orders := openFerryTurn(b, 1, 8)
	orders = append(orders, g.parse([]string{"MOVE 1 tank from East Germany to Denmark by sea"})...)
	for b.Loop() {
		g.game.Check(g.seatContext(), orders)
	}
}
