package adjudicator

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
)

// threePhases has Japan land at Patani in phase 1 and attack Jitra in phase 3.
func threePhases(t *testing.T) *harness {
	t.Helper()
	h := startMalaya(t, gm)
	h.write(bob, "PASS")
	h.write(alice, "MOVE 11 Regt, 41 Regt to 0403", "SAIL 56 Regt to Patani", "DONE")
	h.write(gm, "ADJUST MOVE 28 Indian to Taiping")
	h.write(bob, "PASS")
	h.write(alice, "ATTACK Jitra with 11 Regt, 41 Regt", "DONE")
	return h
}

func wantSaid(t *testing.T, d Decision, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if said := asJSON(d.Mails); !strings.Contains(said, part) {
			t.Errorf("no %q in %.2000s", part, said)
		}
	}
}

func TestEachPlayerGetsOneReportOfAnOverrule(t *testing.T) {
	_, done := threePhases(t).overrule("1.3 REFUSE")
	var readers []string
	for _, mail := range done.Mails[1:] { // after the receipt
		readers = append(readers, mail.To)
	}
	if slices.Sort(readers); !slices.Equal(readers, []string{alice, bob, gm}) {
		t.Errorf("the reports go to %v", readers)
	}
}

func TestAReplyToTheReportBeforeAnOverruleIsInTime(t *testing.T) {
	h := threePhases(t)
	reported := len(h.log)
	h.overrule("1.3 REFUSE")
	h.take(h.g.Receive(Mail{From: bob, Proven: true, Answers: reported, Lines: linesOf("MOVE 28 Indian to Ipoh", "DONE")}, h.host))
	if p := h.state().Phases.LastResolved(); p.Carries != 4 {
		t.Errorf("the last phase to be resolved is %d (%s)", p.Number, p.Name)
	}
}

func TestUnderOtherRulesAnyDifferenceTouchesAPhase(t *testing.T) {
	played := threePhases(t)
	older := played.log
	for range 3 {
		older = forge(t, older, "phase.decided", fmt.Sprint(`"rules_version":`, played.state().Info.RulesVersion), `"rules_version":0`)
	}
	for _, c := range []struct {
		name, old, replacement, want string
	}{
		{"the same outcome", `"rule":"HX-6"`, `"rule":"HX-6"`, "phases 2 and 3, as phases 6 and 7"},
		{"another outcome", `"rule":"HX-6"`, `"rule":"HX-9"`, "The change touches phase 3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := played.fork(t)
			h.log = forge(t, older, "ruling.made", c.old, c.replacement)
			h.g = h.replayed()
			question, done := h.overrule("1.3 REFUSE")
			wantSaid(t, question, "rules have changed since it decided phases 1 to 3", c.want)
			wantSaid(t, done, "rules have changed since it decided phases 1 to 3", c.want)
			if audit := h.replayed().Audit(); len(audit.Faults) > 0 || !slices.Equal(audit.Unchecked, []int{1, 2, 3}) {
				t.Errorf("audit: %+v", audit)
			}
		})
	}
}

func TestAuditFindsForgeriesInCarriedPhases(t *testing.T) {
	h := threePhases(t)
	h.overrule("1.3 REFUSE")
	// Only the events from the overrule on are forged.
	first := h.state().Phases.Get(6).FirstEvent - 1
	for _, c := range []struct{ kind, old, replacement, want string }{
		{"phase.opened", `"pledge":{"phase":2`, `"pledge":{"phase":9`, "carries phase 2 forward, but has another secret"},
		{"hex.placed", `"0611"`, `"0610"`, "carries phase 2 forward, but has other adjustments"},
		{"ruling.made", `"sides":6,"value":`, `"sides":6,"value":1`, "which its key does not give"},
		{"ruling.made", `"rule":"HX-6"`, `"rule":"HX-9"`, "ruling 7.101 does not follow"},
	} {
		g, err := library.Replay(slices.Concat(h.log[:first-1], forge(t, h.log[first-1:], c.kind, c.old, c.replacement)))
		if err != nil {
			t.Fatal(err)
		}
		if faults := g.Audit().Faults; len(faults) == 0 || !strings.Contains(faults[0], c.want) {
			t.Errorf("with %s, the faults are %q; want %q", c.replacement, faults, c.want)
		}
	}
}

// The pause keeps a phase open whose only seat is done.
func TestADoneIsAskedForAgainIfTheOverruleCutItsOrders(t *testing.T) {
	h := threePhases(t)
	h.write(bob, "PASS")
	h.write(gm, "PAUSE")
	h.write(alice, "MOVE 56 Regt to 0803", "DONE")
	_, done := h.overrule("1.3 REFUSE")
	wantSaid(t, done, "Some of your orders no longer stand. Write DONE or PASS again")
	open := h.state().Phases.Open().Number
	wantSaid(t, h.write(gm, "RESUME"), "The phase now waits only for Japan")
	if h.state().Phases.Open().Number != open {
		t.Error("the phase was played")
	}
}

func TestAnsweredQuestionsAreCarriedForward(t *testing.T) {
	h := startQuestion(t, gm)
	h.write(alice, "fight on")
	due := h.state().Due()
	_, done := h.overrule("1.4 REFUSE") // the move to Austria, which was still to be played
	wantSaid(t, done, "phase 2, as phase 5", "becomes phase 6")
	if h.wantQuestion(4); !h.state().Due().Equal(due) {
		t.Errorf("the question is due at %v, and was at %v", h.state().Due(), due)
	}
	if said := mailsTo(h.write(alice, "retreat"), alice); strings.Contains(said, "went from East Germany to Austria") || strings.Contains(said, "rules changed") {
		t.Errorf("the rest of the turn went: %.3000s", said)
	}
	h.outcomeWith("The attacker withdrew")
	h.wantSound()
}

func TestATouchedQuestionIsPutAgainAndTellsNoSecret(t *testing.T) {
	h := startQuestion(t, gm)
	round := h.outcomeWith("Attacker (")
	h.write(alice, "fight on")
	question, done := h.overrule(fmt.Sprint(round.Number, " DICE", strings.Repeat(" 6", len(round.Dice()))))
	wantSaid(t, question, "touches phase 2", "What would have happened instead")
	if said := mailsTo(done, bob); strings.Contains(said, "would have happened") || strings.Contains(said, "to Austria") {
		t.Errorf("bob reads %.3000s", said)
	}
	h.wantQuestion(4)
	h.wantSound()
}

// startDonets stops Germany's turn for a question. Its orders are 1.1 to 1.7, and the last two are still to be played.
func startDonets(t *testing.T) *harness {
	t.Helper()
	h := newHarness(t, library)
	h.write(gm, "CREATE kota world-1942", "SEAT axis "+alice, "SEAT allies "+bob, "START")
	h.write(gm, "ADJUST ADD ussr 12 infantry in Donets")
	h.write(alice, "BUY 4 infantry", "MOVE 8 inf, 3 art, 4 tanks from Ukraine to Donets", "ATTACK Donets, ask me each round",
		"NONCOMBAT", "MOVE 1 inf from Poland to Hungary", "PLACE 4 inf in East Germany", "DONE")
	h.wantQuestion(1)
	return h
}

func TestAnOverruleTellsNoOtherSeatAnUnplayedOrder(t *testing.T) {
	started := startDonets(t)
	for words, order := range map[string]string{
		"1.1 REFUSE":        "PLACE 4 infantry",
		"1.1 REFUSE AFRESH": "PLACE 4 infantry",
		"1.6 REFUSE":        "Poland to Hungary",
		"1.6 REFUSE AFRESH": "Poland to Hungary",
	} {
		_, done := started.fork(t).overrule(words)
		if own, other := strings.Contains(mailsTo(done, alice), order), strings.Contains(mailsTo(done, bob), order); !own || other {
			t.Errorf("after %s, %q reaches its player: %t, and the opponent: %t", words, order, own, other)
		}
	}
}

func TestAQuestionThatIsPutAsItWasKeepsItsAnswer(t *testing.T) {
	played := startDonets(t)
	played.write(alice, "retreat")
	move := played.outcomeWith("Poland to Hungary").Number
	played.write(bob, "BUY 3 infantry", "DONE")
	for _, words := range []string{"1.1 REFUSE", move.String() + " REFUSE"} {
		h := played.fork(t)
		_, done := h.overrule(words)
		wantSaid(t, done, "phases 2 and 3, as phases 6 and 7", "becomes phase 8", "Germany chose to retreat")
		h.wantSound()
		if words != "1.1 REFUSE" { // the move has no new number, and its old one must not undo the overrule
			wantSaid(t, h.write(gm, "OVERRULE "+words), "decided again as phase 6")
		}
	}
}

func TestAPlayerIsToldHowAChangeTouchesTheirOwnQuestion(t *testing.T) {
	h := startQuestion(t, gm)
	round := h.outcomeWith("Attacker (")
	h.write(alice, "fight on")
	_, done := h.overrule(fmt.Sprint(round.Number, " DICE", strings.Repeat(" 6", len(round.Dice()))))
	said := mailsTo(done, alice)
	if !strings.Contains(said, "What would have happened instead") || !strings.Contains(said, "Its other dice keep their values") {
		t.Errorf("alice reads %.3000s", said)
	}
}

func TestADisputeFollowsItsRuling(t *testing.T) {
	disputed := startMalaya(t, gm)
	disputed.write(bob, "PASS")
	disputed.write(alice, "SAIL 21 Regt to Singora", "SAIL 56 Regt, 55 Regt to Kota Bharu", "DONE")
	battle := disputed.outcomeWith("attacked 8 Indian").Number.String()
	wantSaid(t, disputed.write(bob, "DISPUTE "+battle+" odds wrong"), "was at sea, off the beach")

	h := disputed.fork(t)
	_, done := h.overrule("1.1 REFUSE")
	now := h.outcomeWith("attacked 8 Indian").Number.String()
	wantSaid(t, done, "The dispute of "+battle+" stays open. That ruling is now "+now)
	wantSaid(t, h.write(bob, "PASS"), "Disputes that wait for a ruling: "+now)
	if h.write(gm, "UPHOLD "+now); len(h.state().OpenDisputes()) > 0 {
		t.Errorf("the disputes of %v are still open", h.state().OpenDisputes())
	}
	wantSaid(t, disputed.write(gm, "ROLLBACK TO PHASE 1"), "The dispute of "+battle+" would be closed")
}

func TestTheQuestionSaysWhichDisputesAnOverruleCloses(t *testing.T) {
	h := threePhases(t)
	battle := h.outcomeWith("attacked").Number.String()
	h.write(bob, "DISPUTE "+battle+" odds wrong")
	question, done := h.overrule("1.1 REFUSE")
	wantSaid(t, question, "The dispute of "+battle+" would be closed")
	wantSaid(t, done, "The dispute of "+battle+" is closed")
}

func TestTheDisputeOfAnEventOffersToUndoIt(t *testing.T) {
	const ore = "\n  - {name: Ore, when: [{at: before-income, of: west}], does: [{pays: 5, to: west}]}\n"
	h := newHarness(t, NewLibrary(fstest.MapFS{
		"realms.yaml": {Data: append(lo.Must(os.ReadFile("internal/area/testdata/politics/realms.yaml")), ore...)},
		"map.yaml":    {Data: lo.Must(os.ReadFile("internal/area/testdata/league/map.yaml"))},
	}))
	h.write(gm, "CREATE war realms", "SEAT west "+alice, "SEAT isles "+alice, "SEAT east "+bob, "START")
	h.write(alice, "PASS")
	paid, _ := lo.Find(h.state().Record(h.state().Phases.Get(1)).Rulings, func(r game.Ruling) bool { return r.Rule() == "TR-2" })
	wantSaid(t, h.write(bob, "DISPUTE "+paid.Number.String()), "ADJUST UNDO event 1")
	wantSaid(t, h.write(gm, "ADJUST UNDO event 1"), "is undone")
}
