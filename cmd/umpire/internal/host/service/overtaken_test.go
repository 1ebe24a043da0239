package service

import (
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/status"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/internal/mailtest"
)

const wentOnWithout = "went on without a mail"

// In each case the server gives Bob's mail in the end, and nobody writes again.
func TestARestoreReportsAGameThatWentOnWithoutAMail(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		meanwhile   func(*provider)
		laterBackup bool
	}{
		"more orders came while its phase was kept open": {meanwhile: func(p *provider) { p.write(judgetest.Alice, sail+"\nDONE", mailtest.None) }},
		"its phase was resolved without it":              {meanwhile: func(p *provider) { p.after(25 * time.Hour) }},
		"its phase was forced":                           {meanwhile: func(p *provider) { p.write(judgetest.GM, "PROCESS 1", mailtest.None) }},
		"the backup was taken while it was withheld":     {meanwhile: func(p *provider) { p.after(25 * time.Hour) }, laterBackup: true},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProvider(t)
			restore := p.backUp()
			uid := p.write(judgetest.Bob, "STANDING ask me about everything\nDONE", mailtest.Refused)
			p.write(judgetest.Alice, march+"\nDONE", mailtest.None)
			p.meetWithheld()
			p.Want(p.after(time.Minute), "Everyone is done with phase 1")
			if p.after(time.Minute); c.laterBackup {
				restore = p.backUp()
			}
			c.meanwhile(p)
			p.after(time.Minute)
			p.imap.Set(uid, mailtest.None)
			p.after(time.Minute)
			p.wantPhase(2)

			restore()
			p.Want(p.after(time.Minute), judgetest.GM+` {"subject":"[kota] Please check`, wentOnWithout, "It is from "+judgetest.Bob)
			p.Want(p.status(status.Live{}), "kota", judgetest.Bob)
			if !p.Judge.Summary("kota").Paused {
				t.Error("the game runs on")
			}
		})
	}
}

func TestARestoreReportsADoneThatWasGivenUpWithADeletedMail(t *testing.T) {
	t.Parallel()
	p := newProvider(t)
	restore := p.backUp()
	uid := p.write(judgetest.Alice, sail, mailtest.Refused)
	p.write(judgetest.Alice, march+"\nDONE", mailtest.None)
	p.meetWithheld()
	p.after(time.Minute)
	p.imap.Set(uid, mailtest.Deleted)
	p.Want(p.after(time.Minute), "NOT APPLIED, your mail was held back")
	restore()
	p.Want(p.after(time.Minute), wentOnWithout, "It is from "+judgetest.Alice)
}

func TestNeitherAQuestionNorAForgedNotePutsAGameInDoubt(t *testing.T) {
	t.Parallel()
	p := newProvider(t)
	restore := p.backUp()
	uid := p.write(judgetest.Alice, sail, mailtest.Refused)
	p.write(judgetest.Bob, "STATUS", mailtest.None)
	forged := client.Draft{From: judge.Address, To: judge.Address, Subject: "Note for a restore: guess kota " + judgetest.Alice}
	p.imap.Add(lo.Must(forged.Bytes()), p.Now, mailtest.None)
	p.meetWithheld()
	p.after(time.Minute)
	p.imap.Set(uid, mailtest.None)
	p.after(time.Minute)
	restore()
	if sent := p.after(time.Minute); strings.Contains(sent, wentOnWithout) || p.Judge.Summary("kota").Paused {
		t.Errorf("the restore has doubts: %.2000s", sent)
	}
}
