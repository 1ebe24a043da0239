package seabox_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

func applyAdjustments(tb testing.TB, p rules.Position, lines ...string) {
	tb.Helper()
	for _, line := range lines {
		_, facts, err := p.Adjust(line)
		if err != nil {
			tb.Fatalf("%s: %v", line, err)
		}
		for _, f := range facts {
			if err := p.Apply(f); err != nil {
				tb.Fatal(err)
			}
		}
	}
}

// leadingNumber reads the number that a subject's entry in the ledger begins with.
func leadingNumber(p rules.Position, subject string) int {
	ledger := p.Ledger()
	state := ledger[slices.IndexFunc(ledger, func(e rules.Entry) bool { return e.Subject == subject })].State
	n, _ := strconv.Atoi(strings.Fields(state)[0])
	return n
}

// TestEscortExperiment fights the Faroes Gap example many times, with the same
// seeds for each kind of escort, and holds the manual to the figures.
func TestEscortExperiment(t *testing.T) {
	const combats, points = 2000, 13
	s := scenario(t, atlanticPaths)
	escorts := []string{"move Belfast to Faroes Gap escort", "move Sheffield to Faroes Gap escort"}
	manual, err := os.ReadFile("../../../docs/develop/measurements.md")
	if err != nil {
		t.Fatal(err)
	}
	worseSunk, worseGone := combats*points, combats*points
	for _, arm := range []struct {
		name  string
		setUp []string
	}{
		{"None", nil},
		{"Face down", append(slices.Clone(escorts), "set Belfast face down", "set Sheffield face down")},
		{"Face up", escorts},
	} {
		start := s.Open()
		applyAdjustments(t, start, append(arm.setUp, "set turn 1 impulse 2", "set 13 convoy in Faroes Gap",
			"move 2 Flotilla to Faroes Gap box 3", "move 7 Flotilla to Faroes Gap box 3")...)
		search, err := start.Parse("germany", "SEARCH Faroes Gap with 2 Flotilla, 7 Flotilla")
		if err != nil {
			t.Fatal(err)
		}
		resolution := rules.Resolution{
			Options: s.Info().Defaults(), Orders: map[rules.Seat][]rules.Order{"germany": search},
			Standing: map[rules.Seat]rules.StandingOrders{"commonwealth": {{Topic: "react", Text: "react never"}}},
		}
		sunk, gone := 0, 0
		for seed := range combats {
			p := start.Clone()
			rulings, err := resolution.Play(p, dice.NewKey([]byte("escorts"), strconv.Itoa(seed)))
			if err != nil {
				t.Fatal(err)
			}
			gone += points - leadingNumber(p, "Faroes Gap")
			for _, r := range rulings {
				sunk += strings.Count(strings.Join(r.Tags, ","), "convoy point sunk")
			}
		}
		row := fmt.Sprintf("| %s | %.2f | %.2f |", arm.name, float64(sunk)/combats, float64(gone)/combats)
		t.Log(row)
		if sunk >= worseSunk || gone >= worseGone {
			t.Errorf("%s is no better than the row before it", row)
		}
		if !strings.Contains(string(manual), row) {
			t.Errorf("the manual lacks the row %s", row)
		}
		worseSunk, worseGone = sunk, gone
	}
}
