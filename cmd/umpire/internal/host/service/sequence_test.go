package service

import (
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/internal/mailtest"
)

const (
	march      = "MOVE 11 Regt to 0403"
	cannotRead = "cannot be read yet"
)

// withWaitingDone has the server refuse Alice's orders, so that her next ones wait with her DONE.
func withWaitingDone(t *testing.T) (p *provider, uid int) {
	t.Helper()
	t.Parallel()
	p = newProvider(t)
	uid = p.write(judgetest.Alice, sail, mailtest.Refused)
	p.write(judgetest.Alice, march+"\nDONE", mailtest.None)
	p.meetWithheld()
	told := p.after(time.Minute)
	p.Want(told, judgetest.Alice+` {"subject":"[kota] Your mail cannot be read yet`, "SKIP MAIL",
		judgetest.GM+` {"subject":"[kota] A mail cannot be read yet`, "from "+judgetest.Alice, "PROCESS")
	if strings.Count(told, "\n") != 2 {
		t.Fatalf("want those two mails alone, got %s", told)
	}
	p.wantPhase(1)
	return p, uid
}

func (p *provider) wantSilence(got string) {
	p.T.Helper()
	if got != "" {
		p.T.Fatalf("want no mail, got %.600s", got)
	}
}

func TestDoneWaitsForRefusedOrdersHoweverLong(t *testing.T) {
	p, uid := withWaitingDone(t)
	p.restart()
	p.wantSilence(p.after(10 * 24 * time.Hour))
	p.write(judgetest.Alice, "STATUS", mailtest.None)
	p.Want(p.after(time.Minute), judgetest.Alice+" {")
	p.wantPhase(1)
	p.imap.Set(uid, mailtest.None)
	p.Want(p.after(time.Minute), `"1.1","order":"SAIL 56 Regt`, "held it back until now", `"1.2","order":"MOVE 11 Regt`)
	p.wantPhase(2)
}

func TestSkipMailPutsItsOrdersInThePlaceOfTheWithheldOnes(t *testing.T) {
	p, uid := withWaitingDone(t)
	p.after(10 * 24 * time.Hour)
	p.write(judgetest.Alice, "SKIP MAIL\nSAIL 56 Regt to Singora", mailtest.None)
	p.Want(p.after(time.Minute), "will not be carried out", `"1.1","order":"SAIL 56 Regt to Singora`, "put off")
	p.Want(p.after(time.Minute), `"1.2","order":"MOVE 11 Regt`)
	p.wantPhase(2)

	before := p.EventCount()
	p.imap.Set(uid, mailtest.None)
	p.Want(p.after(time.Minute), "NOT APPLIED, your mail was held back", sail)
	if p.EventCount() != before || len(p.Judge.Unread()) > 0 {
		t.Errorf("the skipped mail has changed the game, or is left: %v", p.Judge.Unread())
	}
	p.Want(p.Reply(judgetest.Alice, "SKIP MAIL"), "not waiting for any mail")
}

func TestAForcedPhaseGivesUpWhatWaited(t *testing.T) {
	p, _ := withWaitingDone(t)
	p.write(judgetest.GM, "PROCESS 1", mailtest.None)
	p.after(time.Minute)
	p.wantPhase(2)
	p.Want(p.after(time.Minute), "NOT APPLIED, your mail was held back", march)
	p.write(judgetest.Bob, "PASS", mailtest.None)
	p.write(judgetest.Alice, "PASS", mailtest.None)
	p.after(time.Minute)
	p.wantPhase(4) // each PASS has ended a turn, so hers waits no longer
}

func TestDoneDoesNotOutliveTheOrdersThatAreDeleted(t *testing.T) {
	p, uid := withWaitingDone(t)
	p.imap.Set(uid, mailtest.Deleted)
	p.Want(p.after(time.Minute), "your mail is lost", "NOT APPLIED, your mail was held back", march)
	p.wantPhase(1)
}

func TestAWithheldMailHoldsUpNoOtherGameOfItsSender(t *testing.T) {
	t.Parallel()
	p := newProvider(t)
	kota := p.Last[judgetest.Alice]
	p.Create("penang")
	for range 2 {
		p.imap.Add(nil, p.Now, mailtest.Deleted)
	}
	p.imap.Add(p.Arrival(judgetest.Alice, kota.ReplyTo, sail).Raw, p.Now, mailtest.Refused)
	p.write(judgetest.Alice, march, mailtest.None)
	p.meetWithheld()
	if got := p.after(time.Minute); strings.Count(got, cannotRead) != 2 || !strings.Contains(got, `"1.1","order":"MOVE 11 Regt`) {
		t.Errorf("got %.2000s", got)
	}
}

func TestAGamemastersWithheldMailHoldsTheDeadline(t *testing.T) {
	t.Parallel()
	p := newProvider(t)
	uid := p.write(judgetest.GM, "PAUSE", mailtest.Refused)
	p.meetWithheld()
	p.Want(p.after(time.Minute), cannotRead)
	p.outlastDeadline()
	p.imap.Set(uid, mailtest.None)
	p.after(time.Minute)
	if game := p.Judge.Summary("kota"); game.Phase != 1 || !game.Paused {
		t.Errorf("the game is %+v", game)
	}
}

func TestAnEmptyAnswerIsToldOfOnlyIfItLasts(t *testing.T) {
	t.Parallel()
	p := newProvider(t)
	p.write(judgetest.Alice, sail, mailtest.NilBody)
	p.write(judgetest.Alice, "DONE", mailtest.None)
	p.meetWithheld()
	p.wantSilence(p.after(time.Minute))
	p.Want(p.after(10*time.Minute), cannotRead)
	p.wantSilence(p.after(time.Hour))
}

// withHeldPhase has the server refuse a mail, before Alice's DONE would end the phase.
func withHeldPhase(t *testing.T, from, text string, slip mailtest.Slip) (p *provider, uid int) {
	t.Helper()
	t.Parallel()
	p = newProvider(t)
	uid = p.write(from, text, slip)
	p.write(judgetest.Alice, march+"\nDONE", mailtest.None)
	p.meetWithheld()
	p.Want(p.after(time.Minute), `"1.1","order":"MOVE 11 Regt`, "Everyone is done with phase 1", "at the latest")
	p.wantPhase(1)
	return p, uid
}

func TestDoneDoesNotOvertakeAGamemastersPause(t *testing.T) {
	p, uid := withHeldPhase(t, judgetest.GM, "PAUSE", mailtest.Refused)
	p.restart()
	p.after(23 * time.Hour)
	p.imap.Set(uid, mailtest.None)
	p.after(time.Minute)
	if game := p.Judge.Summary("kota"); game.Phase != 1 || !game.Paused {
		t.Errorf("the game is %+v", game)
	}
}

func TestDoneDoesNotOvertakeOrdersWhoseSenderIsUnknown(t *testing.T) {
	p, uid := withHeldPhase(t, judgetest.Alice, sail, mailtest.AllRefused)
	p.imap.Set(uid, mailtest.None)
	p.Want(p.after(50*time.Minute), `"1.2","order":"SAIL 56 Regt`)
}

func TestAPhaseThatWaitsForAnotherPlayersMailGoesOn(t *testing.T) {
	for name, goOn := range map[string]func(p *provider, uid int){
		"when it is read":    func(p *provider, uid int) { p.imap.Set(uid, mailtest.None) },
		"when it is deleted": func(p *provider, uid int) { p.imap.Set(uid, mailtest.Deleted) },
		"when it is skipped": func(p *provider, _ int) { p.write(judgetest.Bob, "SKIP MAIL", mailtest.None) },
		"when it is forced":  func(p *provider, _ int) { p.write(judgetest.GM, "PROCESS 1", mailtest.None) },
		"after a day":        func(p *provider, _ int) { p.Now = p.Now.Add(time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			p, uid := withHeldPhase(t, judgetest.Bob, "STATUS", mailtest.Refused)
			p.after(23 * time.Hour)
			p.wantPhase(1)
			goOn(p, uid)
			p.after(time.Minute)
			p.wantPhase(2)
		})
	}
}
