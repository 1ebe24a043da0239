package adjudicator_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/events"
)

// The meanings, in testdata/phrasing.tsv, of the lines that give no order.
const (
	doubt  = "doubt"
	remark = "remark"
)

// An opening is the first turn of a scenario, in which lines are tried.
type opening struct {
	scenario, seat string
	// waiting is the other seat that the first phase waits for, if any.
	waiting string
	// order goes with every line, so that a turn without the line can be played.
	order string
}

var openings = []opening{
	{"world-1939", "germany", "", "MOVE 1 infantry from Austria to Yugoslavia"},
	{"malaya", "japan", "commonwealth", "SAIL 114 Regt to Singora"},
	{"atlantic", "commonwealth", "germany", "SAIL Dorsetshire to Cape Verde Basin box 3"},
	{"barbarossa", "axis", "soviet", "MOVE 2 Romanian to 1839"},
}

func TestLinesArePlayedAsTheyAreMeant(t *testing.T) {
	for _, o := range openings {
		t.Run(o.scenario, func(t *testing.T) {
			t.Parallel()
			turn := o.start()
			without, _ := turn.outcomeOf()
			var orders, remarks share
			meant := map[string]string{} // many lines have one meaning
			for _, p := range readPhrases(o.scenario) {
				got, played := turn.outcomeOf(p.line)
				want := without
				switch p.meaning {
				case doubt:
					want = ""
				case remark:
					remarks.add(played)
				default:
					orders.add(played)
					if meant[p.meaning] == "" {
						meant[p.meaning], _ = turn.outcomeOf(p.orders()...)
					}
					if want = meant[p.meaning]; want == "" || want == without {
						t.Errorf("the meaning cannot be played: %s", p.meaning)
					}
				}
				if played && got != want {
					t.Errorf("played wrongly: %s", p.line)
				} else if !played && p.meaning != doubt {
					t.Logf("held back: %s", p.line)
				}
			}
			t.Logf("%d of %d orders played, and %d of %d remarks passed over", orders.played, orders.all, remarks.played, remarks.all)
			if !orders.nineInTen() || !remarks.nineInTen() {
				t.Error("more than one line in ten was held back")
			}
		})
	}
}

// share counts the lines of one kind, and those that did not hold the turn back.
type share struct{ played, all int }

func (s *share) add(played bool) {
	s.all++
	if played {
		s.played++
	}
}

func (s *share) nineInTen() bool { return 10*s.played >= 9*s.all }

type phrase struct{ line, meaning string }

func (p phrase) orders() []string { return strings.Split(p.meaning, " | ") }

func readPhrases(scenario string) (phrases []phrase) {
	for row := range strings.Lines(string(must(os.ReadFile("testdata/phrasing.tsv")))) {
		if cells := strings.Split(strings.TrimSpace(row), "\t"); cells[0] == scenario {
			phrases = append(phrases, phrase{cells[1], cells[2]})
		}
	}
	return phrases
}

// firstTurn is a game that waits only for the opening's seat. Every try starts from it.
type firstTurn struct {
	opening opening
	game    *adjudicator.Game
	host    adjudicator.Host
}

func (o opening) start() firstTurn {
	library := adjudicator.NewLibrary(nil)
	turn := firstTurn{o, new(adjudicator.Game), adjudicator.Host{
		Now: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), Master: []byte("phrasing"), Library: library, MayCreate: true,
	}}
	commands := []string{"CREATE test " + o.scenario}
	for _, seat := range must(library.Scenario(o.scenario)).Describe().Seats {
		commands = append(commands, "SEAT "+seat+" "+seat+"@example.org")
	}
	turn.game = turn.send("gm", append(commands, "START")...).Game
	if o.waiting != "" {
		turn.game = turn.send(o.waiting, "PASS").Game
	}
	return turn
}

func (f firstTurn) send(from string, lines ...string) adjudicator.Decision {
	mail := adjudicator.Mail{From: from + "@example.org", Proven: true}
	for _, line := range lines {
		mail.Lines = append(mail.Lines, adjudicator.Line{Text: line})
	}
	return must(f.game.Receive(mail, f.host))
}

// play sends the lines between the opening's own order and DONE.
func (f firstTurn) play(lines ...string) adjudicator.Decision {
	return f.send(f.opening.seat, slices.Concat([]string{"LUCK a", f.opening.order}, lines, []string{"DONE"})...)
}

// outcomeOf returns the position that the lines lead to, unless the turn is held
// back. The number of rulings goes with it, as a raid that misses changes nothing, and so
// does whether a condition was judged.
func (f firstTurn) outcomeOf(lines ...string) (outcome string, played bool) {
	decision := f.play(lines...)
	results := decision.Results
	if len(results) == 0 {
		return "", false
	}
	return fmt.Sprint(results[0].Position, len(results[0].Phases[0].Rulings), slices.ContainsFunc(decision.Events, judgesCondition)), true
}

func judgesCondition(e events.Event) bool { return bytes.Contains(e.Data, []byte(`"asides"`)) }
