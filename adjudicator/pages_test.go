package adjudicator

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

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
		samples := g.Graphs()[0].Curves[0].Samples
		if got := samples[len(samples)-1].Turn; got != wantTurns[0] {
			t.Errorf("at %s the graphs end after turn %d, want %d", g.Summary().Stage, got, wantTurns[0])
		}
		wantTurns = wantTurns[1:]
	}
	if len(wantTurns) > 0 {
		t.Error("too few phases were opened")
	}
}

// reportOnFirst sets out the first outcome that has these words.
func reportOnFirst(t *testing.T, g *Game, words string) (text string, blocks []view.Block) {
	t.Helper()
	for _, p := range g.state.Phases {
		for _, r := range g.state.Record(p).Outcomes() {
			if text = r.Outcome.Text; strings.Contains(text, words) {
				_, page, err := g.Ruling(r.Number.String())
				if err != nil {
					t.Fatal(err)
				}
				position, _ := lo.Find(page.Sections, func(s view.Section) bool { return s.Title == "The position" })
				return text, position.Blocks
			}
		}
	}
	t.Fatalf("no ruling says %q", words)
	return "", nil
}

func TestARulingsMapsCloseInOnItsPlace(t *testing.T) {
	g := selfPlayed(t, "world-1942").Game
	for _, words := range []string{"Germany placed", "Germany took"} { // a counter changes; only the owner does
		text, blocks := reportOnFirst(t, g, words)
		before, after := blocks[1].Map, blocks[len(blocks)-1].Map
		if len(before.Focus) == 0 || !slices.Equal(before.Focus, after.Focus) {
			t.Fatalf("%q is shown at %v, and then at %v", text, before.Focus, after.Focus)
		}
		i := slices.IndexFunc(before.Chart.Zones, func(z view.Zone) bool { return strings.Contains(strings.TrimPrefix(text, words), z.Name) })
		centre, reach := before.Chart.Zones[i].Centre, before.Chart.Step
		for _, p := range before.Focus {
			if max(p[0]-centre[0], centre[0]-p[0], p[1]-centre[1], centre[1]-p[1]) > reach {
				t.Errorf("%q is shown at %v, far from %v", text, p, centre)
			}
		}
	}
}

func TestTheGraphHasThePointsForTime(t *testing.T) {
	h := startMalaya(t, "gm@example.org")
	h.playTurn()
	h.write("gm@example.org", "ADJUST REMOVE Fortress Troops", "ADJUST REMOVE 1 Malaya", "ADJUST REMOVE 2 Malaya", "ADJUST OWNER Singapore japan")
	h.write("gm@example.org", "CONFIRM")
	graph, _ := lo.Find(h.g.Graphs(), func(g view.Graph) bool { return g.Title == "Victory points" })
	result, last := h.g.Overview().Result, lo.LastOrEmpty(graph.Curves[0].Samples).Value
	if !strings.Contains(result, "points for time") || !strings.Contains(result, fmt.Sprintf("has %v victory points", last)) {
		t.Errorf("the graph ends on %v, but: %s", last, result)
	}
}
