package adjudicator

import (
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

func (c *club) onFile() []string { return orderTexts(c.g.open().filing("japan").orders) }

func TestOrdersInTheQuotedFormWaitForConfirm(t *testing.T) {
	c := newClub(t, gm)
	_, form := rules.Form(c.g.position, c.g.brief("japan"))
	quoted := Mail{From: alice, Proven: true, Form: linesOf(append(form, "DONE")...)}
	if d := c.take(c.g.Receive(quoted, c.host)); d.Mails[0].Asks != nil || len(d.Events) > 0 {
		t.Fatalf("an untouched form did something: %s", asJSON(d.Mails))
	}

	quoted.Form = linesOf(strings.Replace(strings.Join(form, "\n"), "SAIL 56 Regt to ___", "SAIL 56 Regt to ___Patani", 1), "DONE")
	c.take(c.g.Receive(quoted, c.host))
	if f := c.g.open().filing("japan"); len(f.orders) > 0 || !f.doubt {
		t.Fatalf("before CONFIRM, the filing is %+v", f)
	}
	c.write(alice, "CONFIRM")
	if f := c.g.open().filing("japan"); !slices.Equal(c.onFile(), []string{"SAIL 56 Regt to Patani"}) || f.doubt || f.done {
		t.Fatalf("after CONFIRM, the filing is %+v", f)
	}
	if d := c.take(c.g.Receive(quoted, c.host)); d.Mails[0].Asks != nil {
		t.Error("an order that is on file was asked about again")
	}
}

func TestOrdersThatAnswerAnEarlierPhaseWaitForConfirm(t *testing.T) {
	c := newClub(t, gm)
	late := Mail{From: alice, Proven: true, MessageID: "first@example.org", Answers: len(c.log), Lines: linesOf("SAIL 56 Regt to Patani")}
	c.write(gm, "PROCESS")
	c.write(gm, "PROCESS")
	if c.take(c.g.Receive(late, c.host)); len(c.onFile()) > 0 {
		t.Fatalf("on file before CONFIRM: %q", c.onFile())
	}
	c.write(gm, "PROCESS")
	c.write(gm, "PROCESS")
	if c.write(alice, "CONFIRM"); len(c.onFile()) > 0 {
		t.Fatal("a CONFIRM that was meant for phase 3 filed orders in phase 5")
	}
	c.write(alice, "CONFIRM")
	if f := c.g.open().filing("japan"); len(f.orders) != 1 || f.luck != "first@example.org" {
		t.Errorf("the filing is %+v", f)
	}
}

func TestTooManyCommandsDoNothing(t *testing.T) {
	c := newClub(t, gm)
	d := c.write(alice, strings.Repeat("SAIL 56 Regt to Patani\n", mostCommands+1))
	if text := asJSON(d.Mails); len(d.Events) > 0 || !strings.Contains(text, "more than 2000 commands") {
		t.Errorf("%d events, and %.300s", len(d.Events), text)
	}
}

func TestOnlyThoseAllowedCreateGames(t *testing.T) {
	host := newClub(t, gm).host
	host.MayCreate = false
	d, err := (&Game{}).Receive(Mail{From: gm, Proven: true, Lines: linesOf("CREATE kota malaya")}, host)
	if err != nil || len(d.Events) > 0 || !strings.Contains(asJSON(d.Mails), "has not allowed") {
		t.Errorf("%v, %d events, %s", err, len(d.Events), asJSON(d.Mails))
	}
}

func TestTheManualHasEveryCommand(t *testing.T) {
	var manual []byte
	for _, page := range []string{"playing", "gamemaster"} {
		text, err := os.ReadFile("../docs/play/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	for _, v := range verbs {
		if !strings.Contains(string(manual), "`"+v.word) && !strings.Contains(string(manual), "\n"+v.word) {
			t.Errorf("%s is not in the manual", v.word)
		}
	}
}

// FuzzReceive sends any text from each kind of person, at each stage of a game.
func FuzzReceive(f *testing.F) {
	for _, v := range verbs {
		f.Add(v.word, uint8(0))
		f.Add(v.usage+"\nCONFIRM", uint8(1))
		f.Add("FOR japan\n"+v.word+" 1.1 x\n"+strings.ToLower(v.word)+" 0", uint8(2))
	}
	c := newClub(f, gm)
	c.write(olga, "OBSERVE kota")
	c.playTurn()
	running := c.g
	c.write(gm, "END GAME")
	c.write(gm, "CONFIRM")
	created, err := (&Game{}).Receive(Mail{From: gm, Proven: true, Lines: linesOf("CREATE kota malaya", "SEAT japan "+alice)}, c.host)
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string, proven uint8) {
		for _, g := range []*Game{{}, created.Game, running, c.g} {
			for _, from := range []string{gm, alice, bob, olga, "eve@example.org"} {
				mail := Mail{From: from, Proven: proven > 0, Lines: linesOf(text)}
				d, err := g.Receive(mail, c.host)
				if err != nil || !mail.Proven && len(d.Events) > 0 {
					t.Fatalf("from %s in %s: %v, with %d events", from, g.stage(), err, len(d.Events))
				}
			}
		}
	})
}
