package adjudicator

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/rules"
)

func (h *harness) onFile() []string { return rules.OrderTexts(h.state().Filing("japan").Orders) }

func TestOrdersInTheQuotedFormWaitForConfirm(t *testing.T) {
	h := startMalaya(t, gm)
	form := h.form("japan")
	quoted := Mail{From: alice, Proven: true, Form: linesOf(append(form, "DONE")...)}
	if d := h.take(h.g.Receive(quoted, h.host)); d.Mails[0].Asks != nil || len(d.Events) > 0 {
		t.Fatalf("an untouched form did something: %s", asJSON(d.Mails))
	}

	quoted.Form = linesOf(strings.Replace(strings.Join(form, "\n"), "SAIL 56 Regt to ___", "SAIL 56 Regt to ___Patani", 1), "DONE")
	h.take(h.g.Receive(quoted, h.host))
	if f := h.state().Filing("japan"); len(f.Orders) > 0 || !f.Doubt {
		t.Fatalf("before CONFIRM, the filing is %+v", f)
	}
	h.write(alice, "CONFIRM")
	if f := h.state().Filing("japan"); !slices.Equal(h.onFile(), []string{"SAIL 56 Regt to Patani"}) || f.Doubt || f.Done {
		t.Fatalf("after CONFIRM, the filing is %+v", f)
	}
	if d := h.take(h.g.Receive(quoted, h.host)); d.Mails[0].Asks != nil {
		t.Error("an order that is on file was asked about again")
	}
}

func TestOrdersThatAnswerAnEarlierPhaseWaitForConfirm(t *testing.T) {
	h := startMalaya(t, gm)
	late := Mail{From: alice, Proven: true, MessageID: "first@example.org", Answers: len(h.log), Lines: linesOf("SAIL 56 Regt to Patani")}
	h.write(gm, "PROCESS")
	h.write(gm, "PROCESS")
	if h.take(h.g.Receive(late, h.host)); len(h.onFile()) > 0 {
		t.Fatalf("on file before CONFIRM: %q", h.onFile())
	}
	h.write(gm, "PROCESS")
	h.write(gm, "PROCESS")
	if h.write(alice, "CONFIRM"); len(h.onFile()) > 0 {
		t.Fatal("a CONFIRM that was meant for phase 3 filed orders in phase 5")
	}
	h.write(alice, "CONFIRM")
	if f := h.state().Filing("japan"); len(f.Orders) != 1 || f.Luck != "first@example.org" {
		t.Errorf("the filing is %+v", f)
	}
}

func TestTooManyCommandsDoNothing(t *testing.T) {
	h := startMalaya(t, gm)
	d := h.write(alice, strings.Repeat("SAIL Tank to Singora\n", 2001))
	if text := asJSON(d.Mails); len(d.Events) > 0 || !strings.Contains(text, "more than 2000 commands") {
		t.Errorf("%d events, and %.300s", len(d.Events), text)
	}
}

func TestOnlyThoseAllowedCreateGames(t *testing.T) {
	host := startMalaya(t, gm).host
	host.MayCreate = false
	d, err := (&Game{}).Receive(Mail{From: gm, Proven: true, Lines: linesOf("CREATE kota malaya")}, host)
	if err != nil || len(d.Events) > 0 || !strings.Contains(asJSON(d.Mails), "has not allowed") {
		t.Errorf("%v, %d events, %s", err, len(d.Events), asJSON(d.Mails))
	}
}

// FuzzReceive sends any text from each kind of person, at each stage of a game.
func FuzzReceive(f *testing.F) {
	for _, v := range command.Verbs() {
		word := string(v)
		f.Add(word, uint8(0))
		f.Add(v.Usage()+"\nCONFIRM", uint8(1))
		f.Add("FOR japan\n"+word+" 1.1 x\n"+strings.ToLower(word)+" 0", uint8(2))
	}
	for _, line := range []string{"I'm away 5-9 Jan, so let's pause :) ok?", "SAIL 56 Regt to Patani\nthat's my turn", "Add two days to the deadline", "Tell Bob that I resign"} {
		f.Add(line, uint8(1))
	}
	h := startMalaya(f, gm)
	h.write(gm, "OBSERVER "+olga)
	h.playTurn()
	running := h.g
	h.write(gm, "END GAME")
	h.write(gm, "CONFIRM")
	created, err := (&Game{}).Receive(Mail{From: gm, Proven: true, Lines: linesOf("CREATE kota malaya", "SEAT japan "+alice)}, h.host)
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string, proven uint8) {
		for _, g := range []*Game{{}, created.Game, running, h.g} {
			for _, from := range []string{gm, alice, bob, olga, "eve@example.org"} {
				mail := Mail{From: from, Proven: proven > 0, Lines: linesOf(text)}
				d, err := g.Receive(mail, h.host)
				if err != nil || !mail.Proven && len(d.Events) > 0 {
					t.Fatalf("from %s in %s: %v, with %d events", from, g.Summary().Stage, err, len(d.Events))
				}
			}
		}
	})
}

func TestALineThatIsTooLongHoldsDoneBack(t *testing.T) {
	for _, name := range []string{"malaya", "atlantic", "world-1939"} {
		started := newHarness(t, library)
		started.write(gm, "CREATE long "+name)
		for _, id := range started.state().Roster.AllSeats() {
			started.write(gm, "SEAT "+string(id)+" "+string(id)+"@example.org")
		}
		started.write(gm, "START")
		seat := started.state().Phases.Open().WaitingFor()[0]
		for _, line := range []string{strings.Repeat("and so on ", 201), "ODDS " + strings.Repeat("x", command.MaxLength), strings.Repeat("so ", 151)} {
			h := started.fork(t)
			text := asJSON(h.write(string(seat)+"@example.org", line, "PASS").Mails)
			if f := h.state().Filing(seat); f == nil || f.Done || !strings.Contains(text, "NOT FINAL") || !strings.Contains(text, "too long") {
				t.Errorf("in %s, a line of %d characters got %.300s", name, len(line), text)
			}
		}
	}
}

func TestTooManyRemarksHoldDoneBack(t *testing.T) {
	h := startMalaya(t, gm)
	text := asJSON(h.write(alice, strings.Repeat("Good luck\n", 201), "PASS").Mails)
	if h.state().Filing("japan").Done || !strings.Contains(text, "more than 200 lines") {
		t.Errorf("got %.400s", text)
	}
}

func TestChatDoesNotMakeUpForAMissedDeadline(t *testing.T) {
	h := startMalaya(t, gm)
	for h.state().Roster.Misses(alice) == 0 {
		h.host.Now = h.g.Summary().Due
		h.take(h.decide(func(g *Game) (Decision, error) { return g.Tick(h.host) }))
	}
	if d := h.write(alice, "Thank you for your mail"); len(d.Mails) != 1 || len(d.Events) > 0 {
		t.Errorf("%d mails and %d events", len(d.Mails), len(d.Events))
	}
}
