package adjudicator

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

// decide runs the harness's game and its abridged twin, which must decide alike.
func (h *harness) decide(run func(*Game) (Decision, error)) (Decision, error) {
	h.t.Helper()
	d, err := run(h.g)
	if err != nil {
		return d, err
	}
	if h.twin == nil || h.twin.state.Head != h.g.state.Head {
		h.twin = h.g.Abridge()
	}
	short, err := run(h.twin)
	if errors.Is(err, ErrAbridged) {
		return d, nil
	}
	if err != nil {
		return d, err
	}
	h.twin, short.Game = short.Game.Abridge(), d.Game
	if !reflect.DeepEqual(short, d) || !reflect.DeepEqual(h.twin.Summary(), d.Game.Summary()) {
		h.t.Fatalf("the abridged game decides\n%.3000s\nand the whole\n%.3000s", asJSON(short), asJSON(d))
	}
	return d, nil
}

func TestAnAbridgedGameStillTellsEachSeatWhatItMissed(t *testing.T) {
	t.Parallel()
	h := newHarness(t, library)
	scenario, err := library.Scenario("world-1942")
	if err != nil {
		t.Fatal(err)
	}
	founding := []string{"CREATE world world-1942"}
	for _, seat := range scenario.Describe().Seats {
		founding = append(founding, "SEAT "+seat+" "+seat+"@example.org")
	}
	h.write(gm, append(founding, "START")...)
	caughtUp := 0
	h.heard = func(d Decision) {
		for _, mail := range d.Mails {
			for _, s := range mail.Report.Sections {
				caughtUp += strings.Count(s.Blocks[0].Text, "since your last turn")
			}
		}
	}
	for range 25 {
		h.playTurn()
	}
	facts := func(g *Game) int { return len(g.state.FullFacts(nil, g.state.History)) }
	if caughtUp == 0 || facts(h.twin) >= facts(h.g) {
		t.Errorf("%d reports caught up, or the history was not cut", caughtUp)
	}
	if _, err := h.twin.Receive(Mail{From: gm, Proven: true, Lines: linesOf("REPLAY 1")}, h.host); !errors.Is(err, ErrAbridged) {
		t.Errorf("REPLAY got %v", err)
	}
}
