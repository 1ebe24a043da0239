package adjudicator

import (
	"strings"
	"testing"

	"github.com/samber/lo"
)

// foggyMalaya is in turn 2. Japan has met the enemy at Jitra, and 28 Indian has gone from Ipoh to Taiping unseen.
func foggyMalaya(t *testing.T, gamemaster string, setUp ...string) *harness {
	t.Helper()
	h := newHarness(t, library)
	h.write(gamemaster, "CREATE kota malaya", "SEAT japan "+alice, "SEAT commonwealth "+bob, "OBSERVER "+olga, "OPTION fog on", strings.Join(setUp, "\n"), "START")
	h.write(bob, "PASS")
	h.write(alice, "MOVE 11 Regt, 41 Regt to 0403", "SAIL 56 Regt to Patani", "DONE")
	h.write(bob, "MOVE 28 Indian to Taiping", "DONE")
	return h
}

const (
	hiddenMove = "28 Indian moved from Ipoh to Taiping"
	// hiddenRuling is the number of that move: the Commonwealth's first secret outcome in its own phase.
	hiddenRuling = "2.301"
)

// told is all that one reader gets of a decision.
func told(d Decision, reader string) string {
	return asJSON(lo.FilterMap(d.Mails, func(m Outgoing, _ int) (any, bool) { return withoutCharts(m.Report), m.To == reader }))
}

func wantTold(t *testing.T, d Decision, reader string, want bool, words string) {
	t.Helper()
	if got := told(d, reader); strings.Contains(got, words) != want {
		t.Errorf("%s is told %q: %t, in %.1500s", reader, words, !want, got)
	}
}

func TestFogIsRefusedWithTheCause(t *testing.T) {
	h := newHarness(t, library)
	wantSaid(t, h.write(gm, "CREATE war world-1942", "OPTION fog on"), "no rules for fog")
	wantSaid(t, startMalaya(t, gm).write(gm, "OPTION fog on"), "Fog is set before START")
	wantSaid(t, foggyMalaya(t, gm).write(gm, "OPTION fog off"), "Fog is set before START")
}

func TestWhoSeesAHiddenMove(t *testing.T) {
	h := foggyMalaya(t, gm)
	for reader, sees := range map[string]bool{bob: true, gm: true, alice: false, olga: false} {
		wantTold(t, h.write(reader, "REPLAY PHASE 2"), reader, sees, hiddenMove)
		wantTold(t, h.write(reader, "REPLAY "+hiddenRuling), reader, sees, hiddenMove)
		wantTold(t, h.write(reader, "REPLAY PHASE 2 AS commonwealth"), reader, sees, hiddenMove)
		wantTold(t, h.write(reader, "REPLAY PHASE 2 AS japan"), reader, false, hiddenMove)
	}
}

func TestTheFogLiftsWhenTheGameEnds(t *testing.T) {
	h := foggyMalaya(t, gm)
	wantTold(t, h.write(alice, "REPLAY PHASE 1"), alice, false, "secret 1")
	h.write(gm, "END GAME")
	last := h.write(gm, "CONFIRM")
	for _, reader := range []string{alice, bob, olga} {
		wantTold(t, last, reader, true, "The fog has lifted")
		wantTold(t, last, reader, true, "secret 1")
		wantTold(t, h.write(reader, "REPLAY PHASE 2"), reader, true, hiddenMove)
		wantTold(t, h.write(reader, "REPLAY PHASE 2 AS commonwealth"), reader, true, hiddenMove)
		wantTold(t, h.write(reader, "REPLAY PHASE 2 AS japan"), reader, false, hiddenMove)
	}
	// The only die was Force Z's, of which the Commonwealth was not told.
	if audit := h.replayed().Audit(); audit.Phases != 2 || audit.Dice != 1 || len(audit.Faults)+len(audit.Unchecked) > 0 {
		t.Errorf("the audit: %+v", audit)
	}
}

func TestAnObserverSeesEverythingSomeTurnsLate(t *testing.T) {
	h := foggyMalaya(t, gm, "OPTION fog-delay 1")
	wantTold(t, h.write(olga, "REPLAY PHASE 2"), olga, false, hiddenMove)
	h.write(alice, "PASS")
	d := h.write(bob, "MOVE 28 Indian to Ipoh", "DONE")
	wantTold(t, d, olga, true, hiddenMove)
	wantTold(t, d, olga, false, "from Taiping to Ipoh")
	wantTold(t, d, alice, false, hiddenMove)
	wantTold(t, h.write(olga, "REPLAY PHASE 2"), olga, true, hiddenMove)
	wantTold(t, h.write(olga, "REPLAY PHASE 4"), olga, false, "from Taiping to Ipoh")
	if page, _ := h.g.ReplayAt(0, 2, ""); strings.Contains(asJSON(page), hiddenMove) {
		t.Error("the pages show it too")
	}
}

func TestGoingBackTellsWhatEachSideHasSeen(t *testing.T) {
	const byJapan, byCommonwealth = "2 infantry units at Jitra", "2 infantry units at 0403"
	for _, command := range []string{"ROLLBACK TO PHASE 1", "OVERRULE 1.3 REFUSE"} {
		d := foggyMalaya(t, gm).write(gm, command)
		wantSaid(t, d, "Japan has already seen", byJapan, "Commonwealth has already seen", byCommonwealth)
	}
	d := foggyMalaya(t, alice).write(alice, "ROLLBACK TO PHASE 1")
	wantTold(t, d, alice, true, "You cannot be told what Commonwealth alone has seen")
	wantTold(t, d, alice, false, byCommonwealth)
	wantTold(t, d, alice, false, "Taiping, 2 steps")
}

func TestAnOverruleInFogKeepsLaterPlayHidden(t *testing.T) {
	h := foggyMalaya(t, gm)
	_, done := h.overrule("1.3 REFUSE")
	wantTold(t, done, alice, true, "56 Regt")
	wantTold(t, done, bob, false, "56 Regt to Patani")
	wantTold(t, done, alice, false, hiddenMove)
	wantTold(t, h.write(bob, "STATUS 28 Indian"), bob, true, "Taiping")
	sameGame(t, h.g, h.replayed())
}

func TestAnAdjustmentInFogShowsOnlyToThoseWhoSeeIt(t *testing.T) {
	h := foggyMalaya(t, gm)
	d := h.write(gm, "ADJUST MOVE 28 Indian to Kampar", "REASON Kampar was meant")
	for reader, sees := range map[string]bool{bob: true, gm: true, alice: false, olga: false} {
		wantTold(t, d, reader, true, "adjusted the position")
		wantTold(t, d, reader, sees, "at Kampar")
		wantTold(t, h.write(reader, "RULINGS"), reader, reader == gm, "Kampar was meant")
	}
}

func TestAGamemasterWithASeatCannotProbeTheFog(t *testing.T) {
	h := foggyMalaya(t, alice)
	wantSaid(t, h.write(alice, "ADJUST MOVE 11 Regt to Taiping"), "With fog, a player cannot ADJUST")
	wantSaid(t, h.write(alice, "FOR commonwealth", "AHEAD", "HOLD 28 Indian"), "With fog, a player cannot write FOR")
	wantSaid(t, h.write(alice, "OVERRULE 1.3 REFUSE"), "With fog, a player cannot OVERRULE")
}

func TestADisputeOfAHiddenRulingGoesOnlyToThoseWhoSeeIt(t *testing.T) {
	d := foggyMalaya(t, gm).write(bob, "DISPUTE "+hiddenRuling+" I meant Kampar")
	wantTold(t, d, gm, true, hiddenMove)
	for _, reader := range []string{alice, olga} {
		if got := told(d, reader); got != "[]" {
			t.Errorf("%s gets %.500s", reader, got)
		}
	}
	// With no official who may see it, the dispute is refused.
	if d := foggyMalaya(t, alice).write(bob, "DISPUTE "+hiddenRuling+" I meant Kampar"); told(d, alice) != "[]" {
		t.Errorf("the gamemaster, who plays Japan, gets %.500s", told(d, alice))
	}
}

func TestALaterOrderForContactReplacesTheEarlier(t *testing.T) {
	h := foggyMalaya(t, gm)
	for _, next := range [][2]string{{"fall back", "EVADE"}, {"attack", "ENGAGE"}, {"stop", "PROBE"}, {"attack", "ENGAGE"}, {"fall back", "EVADE"}} {
		h.write(alice, "MOVE 56 Regt to Yala, "+next[0]+" on contact")
		if got, want := strings.Join(h.onFile(), "; "), "MOVE 56 Regt to Yala; "+next[1]+" 56 Regt"; got != want {
			t.Errorf("on file: %s; want %s", got, want)
		}
	}
}

func TestBothSidesAreToldWhoTookAHexByOverrun(t *testing.T) {
	h := newHarness(t, library)
	h.write(gm, "CREATE east barbarossa", "SEAT axis "+alice, "SEAT soviet "+bob, "OPTION fog on", "START")
	h.write(bob, "PASS")
	d := h.write(alice, "OVERRUN 1424 with 41 Panzer, 56 Panzer", "DONE")
	wantTold(t, d, bob, true, "the enemy took it")
	wantTold(t, d, alice, true, "you took it")
	wantTold(t, d, alice, false, "had left 1424")
}
