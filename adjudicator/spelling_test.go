package adjudicator_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
)

// A player who has learnt one game's way of writing an order can use it in every other.
func TestEveryFamilyReadsTheSameSpellings(t *testing.T) {
	const plain = "VERB ONE, TWO from HERE to THERE"
	spellings := []string{
		"VERB ONE, TWO from HERE -> THERE",
		"VERB ONE, TWO from HERE-->THERE",
		"VERB ONE, TWO from HERE => THERE",
		"VERB ONE, TWO from HERE > THERE",
		"VERB ONE, TWO from HERE → THERE",
		"VERB ONE, TWO from HERE - THERE",
		"VERB ONE, TWO from HERE – THERE",
		"VERB ONE, TWO from HERE -- THERE",
		"VERB - ONE, TWO - from HERE - to THERE",
		"VERB ONE; TWO from HERE to THERE",
		"VERB ONE & TWO from HERE to THERE",
		"VERB ONE + TWO from HERE to THERE",
		"VERB ONE+TWO from HERE to THERE",
		"VERB ONE/TWO from HERE to THERE",
		"VERB ONE / TWO from HERE - THERE",
		"VERB ONE and TWO from HERE to THERE",
		"VERB: ONE,TWO (from HERE) to THERE",
		"VERB [ONE, TWO] from {HERE} to THERE",
		`VERB ONE, TWO from "HERE" to “THERE”`,
		"*VERB* ONE, TWO from HERE to _THERE_",
		"Please VERB ONE, TWO from HERE to THERE.",
		"VERB ONE, TWO from HERE to THERE!",
		"VERB ONE, TWO from HERE to THERE...",
		"VERB\u00a0ONE,\u00a0TWO\tfrom  HERE\u202fto THERE",
	}
	for _, c := range []struct {
		scenario, seat string
		words          [5]string
	}{
		{"world-1939", "germany", [5]string{"MOVE", "2 infantry", "1 tank", "East Germany", "West Germany"}},
		{"malaya", "japan", [5]string{"SAIL", "11 Regt", "41 Regt", "Singora", "Patani"}},
		{"atlantic", "commonwealth", [5]string{"SAIL", "Belfast", "3 convoy", "Liverpool", "Faroes Gap"}},
	} {
		t.Run(c.scenario, func(t *testing.T) {
			game := startedGame(t, c.scenario, c.seat)
			fill := strings.NewReplacer("VERB", c.words[0], "ONE", c.words[1], "TWO", c.words[2], "THERE", c.words[4], "HERE", c.words[3])
			accepted := func(line string) (orders []string) {
				for _, verdict := range must(game.Check(c.seat, line)) {
					if verdict.Refused {
						t.Errorf("%q is refused: %s", line, verdict.Text)
					}
					orders = append(orders, verdict.Order)
				}
				return orders
			}
			want := accepted(fill.Replace(plain))
			if len(want) == 0 {
				t.Fatal("the plain spelling gives no order")
			}
			for _, spelling := range spellings {
				for _, line := range []string{fill.Replace(spelling), strings.ToLower(fill.Replace(spelling))} {
					if got := accepted(line); !slices.Equal(got, want) {
						t.Errorf("%q gives %q; want %q", line, got, want)
					}
				}
			}
		})
	}
}

// startedGame seats the gamemaster in one seat, and stand-ins in the rest.
func startedGame(t *testing.T, scenario, seat string) *adjudicator.Game {
	t.Helper()
	library := adjudicator.NewLibrary(nil)
	commands := []string{"CREATE test " + scenario, "SEAT " + seat + " me"}
	for _, other := range must(library.Scenario(scenario)).Describe().Seats {
		if other != seat {
			commands = append(commands, "SEAT "+other+" STAND-IN")
		}
	}
	mail := adjudicator.Mail{From: "gm@example.org", Proven: true}
	for _, command := range append(commands, "START") {
		mail.Lines = append(mail.Lines, adjudicator.Line{Text: command})
	}
	host := adjudicator.Host{Now: time.Now(), Master: []byte("a secret"), Library: library, MayCreate: true}
	return must(library.Replay(must(new(adjudicator.Game).Receive(mail, host)).Events))
}
