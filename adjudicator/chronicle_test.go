package adjudicator

import "testing"

func TestGraphsLeaveOutTheTurnInPlay(t *testing.T) {
	log := selfPlayed(t, "malaya").Events
	wantTurns := []int{0, 0, 1, 1, 2} // as each phase opens, two to a turn
	for i, e := range log {
		if e.Type != "phase.opened" || len(wantTurns) == 0 {
			continue
		}
		g, err := library.Replay(log[:i+1])
		if err != nil {
			t.Fatal(err)
		}
		readings := g.Graphs()[0].Curves[0].Samples
		if got := readings[len(readings)-1].Turn; got != wantTurns[0] {
			t.Errorf("at %s the graphs end after turn %d, want %d", g.stage(), got, wantTurns[0])
		}
		wantTurns = wantTurns[1:]
	}
	if len(wantTurns) > 0 {
		t.Error("too few phases were opened")
	}
}
