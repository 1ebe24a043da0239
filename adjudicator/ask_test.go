package adjudicator

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
	"umpire/events"
)

// startQuestion has alice's Germany attack with a force that no round can end, so that
// phase 2 asks her whether to fight on. Her order 1.4 is still to be played. Bob has the rest.
func startQuestion(t *testing.T, gamemaster string) *harness {
	t.Helper()
	h := newHarness(t, library)
	h.write(gamemaster, "CREATE kota world-1939")
	for _, id := range h.state().Roster.AllSeats() {
		h.write(gamemaster, "SEAT "+string(id)+" "+lo.Ternary(id == "germany", alice, bob))
	}
	h.write(gamemaster, "START")
	h.write(gamemaster, "ADJUST set war ussr war", "ADJUST clear Poland", "ADJUST owner Poland ussr", "ADJUST add ussr 30 inf in Poland", "ADJUST add germany 30 inf in Hungary")
	h.write(alice, "MOVE 30 inf from Hungary to Poland", "ATTACK Poland retreat after round 2, ask me after each round", "NONCOMBAT MOVE 1 tank from East Germany to Austria", "DONE")
	h.wantQuestion(1)
	return h
}

// wantQuestion expects Germany to be asked.
func (h *harness) wantQuestion(interrupts int) {
	h.t.Helper()
	if p := h.state().Phases.Open(); p.Interrupts != interrupts || !p.WaitsFor("germany") {
		h.t.Fatalf("phase %d is %q, interrupts %d and waits for %v", p.Number, p.Name, p.Interrupts, p.WaitingFor())
	}
}

// outcomeWith finds a ruling of the newest resolved phase.
func (h *harness) outcomeWith(words string) game.Ruling {
	h.t.Helper()
	outcomes := h.state().Record(h.state().Phases.LastResolved()).Outcomes()
	r, found := lo.Find(outcomes, func(r game.Ruling) bool { return strings.Contains(r.Outcome.Text, words) })
	if !found {
		h.t.Fatalf("no ruling has %q: %q", words, lo.Map(outcomes, func(r game.Ruling, _ int) string { return r.Outcome.Text }))
	}
	return r
}

func (h *harness) wantSound() {
	h.t.Helper()
	if faults := h.replayed().Audit().Faults; len(faults) > 0 {
		h.t.Fatalf("audit: %q", faults)
	}
}

func mailsTo(d Decision, reader string) string {
	return asJSON(lo.FilterMap(d.Mails, func(mail Outgoing, _ int) (any, bool) { return withoutCharts(mail.Report), mail.To == reader }))
}

func TestAnUnansweredQuestionIsLeftToTheOrdersAndIsNoMiss(t *testing.T) {
	h := startQuestion(t, gm)
	start := h.host.Now
	h.write(alice, "ABSENT for 5 days")
	if due := h.state().Due(); !due.Equal(start.Add(12 * time.Hour)) {
		t.Fatalf("the question is due at %v", due)
	}
	h.write(alice, "ABSENT NO")
	h.host.Now = h.state().Due()
	h.take(h.decide(func(g *Game) (Decision, error) { return g.Tick(h.host) }))
	h.outcomeWith("round 2")
	h.outcomeWith("The attacker withdrew")
	h.outcomeWith("to Austria")
	if slices.ContainsFunc(h.log, func(e events.Event) bool { return e.Type == "misses.counted" }) || h.state().Phases.Open().IsQuestion() {
		t.Errorf("a miss was counted, or phase %q is another question", h.state().Stage())
	}
	h.wantSound()
}

func TestTheRestOfATurnKeepsItsDeadlineAfterAQuestion(t *testing.T) {
	h := startQuestion(t, gm)
	h.write(alice, "retreat")
	if g := h.state(); !g.Prompt().Continues || !g.Phases.Open().Deadline.Equal(g.Phases.Get(1).Deadline) {
		t.Errorf("%s has until %v", g.Stage(), g.Phases.Open().Deadline)
	}
}

func TestOnlyAClearAnswerRollsDice(t *testing.T) {
	h := startQuestion(t, gm)
	for _, mail := range []string{"Hmm, tough one\nDONE", "1\nWAIT", "CLEAR", "CHECK\n1", "1\nretreat to Moscow", "CLEAR\nDONE"} {
		if h.write(alice, mail); len(h.state().Phases) != 2 {
			t.Fatalf("%q resolved the question", mail)
		}
	}
	h.write(alice, "1")
	h.wantQuestion(1)
	h.outcomeWith("round 2")
}

func TestAnAnswerThatIsTakenBackIsNeverPlayed(t *testing.T) {
	asked := startQuestion(t, gm)
	for _, mail := range []string{"2\nActually no, fight on", "1\nno wait, 2", "1\n2", "2\nOn reflection, let's not", "1\nHmm, better to withdraw I think", "2\nscratch that\nDONE"} {
		h := asked.fork(t)
		said := mailsTo(h.write(alice, mail), alice)
		if f := h.state().Filing("germany"); len(h.state().Phases) != 2 || len(f.Orders) > 0 || !strings.Contains(said, "NOT ANSWERED") {
			t.Errorf("%q led to %s", mail, said)
		}
	}
}

func TestAnAnswerAmongCourtesiesIsPlayed(t *testing.T) {
	asked := startQuestion(t, gm)
	for _, mail := range []string{"option 2 pls", "OPTION 2", "Hi Bob,\n2\nNice roll!\nCheers, Alice", "Sorry for the wait\n2"} {
		h := asked.fork(t)
		if said := mailsTo(h.write(alice, mail), alice); !strings.Contains(said, "chose to retreat") {
			t.Errorf("%q led to %s", mail, said)
		}
	}
}

func TestAnUnclearAnswerGetsTheChoicesAgain(t *testing.T) {
	h := startQuestion(t, gm)
	for _, line := range []string{"keep the tank", "option 7", "I guess we had better retreat"} {
		if said := mailsTo(h.write(alice, line), alice); !strings.Contains(said, "Reply 1 to fight on; 2 to retreat") {
			t.Errorf("%q led to %s", line, said)
		}
	}
}

func TestALateAnswerIsToldWhatDecided(t *testing.T) {
	h := startQuestion(t, gm)
	answered := h.fork(t)
	h.host.Now = h.state().Due()
	h.take(h.decide(func(g *Game) (Decision, error) { return g.Tick(h.host) }))
	for _, line := range []string{"2", "retreat to Hungary", "Fight on", "ANSWER 2"} {
		if said := receiptText(h.write(alice, line)); !strings.Contains(said, "time ran out, so your orders") || !strings.Contains(said, "Poland, round 2") {
			t.Errorf("%q led to %s", line, said)
		}
	}
	answered.write(alice, "2")
	if said := receiptText(answered.write(alice, "1")); !strings.Contains(said, "has been played: ANSWER retreat to Hungary") {
		t.Errorf("a second answer led to %s", said)
	}
}

func TestOrdersThatAreStillToBePlayedStaySealedInAPause(t *testing.T) {
	h := startQuestion(t, bob)
	for _, mail := range []struct{ from, text string }{{alice, "DISPUTE 1.4"}, {bob, "STATUS\nREPLAY PHASE 1\nODDS Poland\nMAP"}, {bob, "PREVIEW\nOVERRULE 1.4 REFUSE"}} {
		if said := mailsTo(h.write(mail.from, mail.text), bob); strings.Contains(said, "to Austria") || strings.Contains(said, "after round 2") {
			t.Errorf("after %q, bob reads %s", mail.text, said)
		}
	}
}

func TestTheStandInAnswersForASeatThatItTakesOver(t *testing.T) {
	h := startQuestion(t, gm)
	h.write(gm, "SEAT germany STAND-IN")
	h.write(gm, "CONFIRM")
	// With 1 against 2, and no more men, the attack is lost.
	if f := h.state().Record(h.state().Phases.Get(2)).Filing("germany"); !slices.Equal(rules.OrderTexts(f.Orders), []string{"ANSWER retreat to Hungary"}) {
		t.Errorf("the stand-in wrote %v", f.Orders)
	}
	h.wantSound()
}

func TestRollbackToAQuestionAsksItAgain(t *testing.T) {
	h := startQuestion(t, gm)
	asked := positionOf(h.g).Ledger()
	h.write(alice, "retreat")
	h.write(gm, "ROLLBACK TO PHASE 2")
	h.write(gm, "CONFIRM")
	if h.wantQuestion(1); !slices.Equal(positionOf(h.g).Ledger(), asked) {
		t.Fatal("the position is not that of the question")
	}
	h.write(alice, "fight on")
	h.outcomeWith("round 2")
	h.wantSound()
}

func TestOverrulingAcrossAQuestion(t *testing.T) {
	overrule := func(h *harness, r game.Ruling, change string) {
		h.write(gm, fmt.Sprintf("OVERRULE %s %s", r.Number, change))
		h.write(gm, "CONFIRM")
	}
	t.Run("the dice before it", func(t *testing.T) {
		h := startQuestion(t, gm)
		overrule(h, h.outcomeWith("Attacker ("), "DICE"+strings.Repeat(" 6", 60))
		h.write(alice, "retreat")
		h.outcomeWith("withdrew 30 infantry")
		h.wantSound()
	})
	t.Run("the dice after it", func(t *testing.T) {
		h := startQuestion(t, gm)
		h.write(alice, "fight on")
		round := h.outcomeWith("Attacker (")
		overrule(h, round, "DICE"+strings.Repeat(" 6", len(round.Dice())))
		h.outcomeWith("round 2. Attacker")
		h.outcomeWith("no hit. Defender")
		h.wantQuestion(1)
		h.wantSound()
	})
	t.Run("an order from before it", func(t *testing.T) {
		h := startQuestion(t, gm)
		h.write(alice, "retreat")
		overrule(h, h.outcomeWith("to Austria"), "REFUSE")
		if p := h.state().Phases.Live()[0]; p.Redoes != 1 || len(h.state().Record(p).Filing("germany").Orders) != 3 {
			t.Errorf("the first phase is now %+v", p)
		}
		h.wantSound()
	})
}

func TestThePositionCannotBeAdjustedInAPause(t *testing.T) {
	h := startQuestion(t, gm)
	if said := mailsTo(h.write(gm, "ADJUST clear Poland"), gm); !strings.Contains(said, "fought out with PROCESS") {
		t.Fatal(said)
	}
	h.write(gm, "PROCESS")
	h.outcomeWith("The attacker withdrew")
}

// A phase that stops for a question, which is left to the orders, is the phase that nobody asked about.
func TestAQuestionThatIsPassedChangesNothing(t *testing.T) {
	t.Parallel()
	for _, name := range askingScenarios {
		h := newHarness(t, leagueLibrary)
		h.write(gm, "CREATE kota "+name)
		for _, id := range h.state().Roster.AllSeats() {
			h.write(gm, "SEAT "+string(id)+" "+alice)
		}
		h.write(gm, "START")
		questions := 0
		for range 8 {
			questions += compareWithAsking(t, h.state())
			h.playTurn()
		}
		if questions == 0 {
			t.Errorf("%s had no question", name)
		}
	}
}

var askingScenarios = []string{"marches", "malaya", "atlantic"}

// compareWithAsking plays the stand-in's orders for the open phase, and returns how many questions they can meet.
func compareWithAsking(t *testing.T, g *game.Game) (questions int) {
	t.Helper()
	plain := rules.Resolution{Options: g.Options, Orders: map[rules.Seat][]rules.Order{}, Standing: map[rules.Seat]rules.StandingOrders{}}
	for _, id := range g.Phases.Open().Seats() {
		for _, line := range play.StandInLines(g, id) {
			orders, _ := g.FullPositionAt(g.History).Parse(id, line)
			plain.Orders[id] = append(plain.Orders[id], orders...)
		}
	}
	key, want, got := dice.NewKey([]byte("one key")), g.FullPositionAt(g.History), g.FullPositionAt(g.History)
	var wantDice, gotDice []dice.Die
	for _, r := range lo.Must(plain.Play(want, key)) {
		wantDice = append(wantDice, r.Dice...)
	}
	for _, id := range g.Roster.AllSeats() {
		plain.Standing[id] = rules.StandingOrders{lo.Must(got.ParseStanding(id, "ask me about everything"))}
	}
	for r := plain; ; questions++ {
		played := rules.Played{Options: r.Options, Orders: r.Orders, Standing: r.Standing}
		for _, ruling := range lo.Must(r.Play(got, key)) {
			played.Dice = append(played.Dice, ruling.Dice...)
		}
		if gotDice, r.Orders, r.Earlier = append(gotDice, played.Dice...), nil, append(r.Earlier, played); !ask.Waits(got) {
			break
		}
	}
	if changes := rules.Changes(want, got); len(changes) > 0 || !slices.Equal(gotDice, wantDice) {
		t.Errorf("%s: with %d questions there are %d dice for %d, and %v", g.Stage(), questions, len(gotDice), len(wantDice), changes)
	}
	return questions
}
func TestTheBoardOffersAQuestionsChoices(t *testing.T) {
	h := startQuestion(t, gm)
	board := lo.Must(h.g.Board(alice, view.BoardRequest{Panel: "question"}))
	choices := board.Panels[0].Controls[0].Options
	if len(choices) != 2 || choices[1].Order != "ANSWER retreat to Hungary" {
		t.Fatalf("the choices are %+v", choices)
	}
	board = lo.Must(h.g.Board(alice, view.BoardRequest{Draft: &choices[1].Draft}))
	h.write(alice, board.Mail)
	h.wantQuestion(1)
	h.write(alice, board.FinalMail)
	h.outcomeWith("The attacker withdrew")
}

func TestTheBoardEditsADraftThatHasAWish(t *testing.T) {
	h := startMalaya(t, gm)
	offered := func(draft string) []string {
		var drafts []string
		for _, panel := range lo.Must(h.g.Board(alice, view.BoardRequest{Draft: &draft, Panel: "attacks"})).Panels {
			for _, control := range panel.Controls {
				drafts = append(drafts, lo.Map(control.Options, func(c view.Choice, _ int) string { return c.Draft })...)
			}
		}
		return drafts
	}
	const wish, orders = "ASK me after each round\n", "MOVE 11 Regt to 0403\nATTACK Jitra with 11 Regt"
	want := lo.Map(offered(orders), func(draft string, _ int) string { return wish + draft })
	if got := offered(wish + orders); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("the board offers %q, want %q", got, want)
	}
}
