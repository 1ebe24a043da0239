//go:build integration

package simulation

import (
	"crypto/sha256"
	"os/exec"
	"strings"
	"time"

	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

// patience is far more than any step takes, even on a busy machine.
const patience = 3 * time.Minute

// exchange posts the club's letters over SMTP and fetches its mail over IMAP. A
// letter that may not have been taken is sent again.
func (s *server) exchange() {
	c := s.club
	for len(c.outbox) > 0 && s.sender.Send(s.Context(), c.outbox[0].from, c.outbox[0].to, c.outbox[0].raw) == nil {
		c.outbox = c.outbox[1:]
	}
	_ = s.inbox.Fetch(s.Context(), s.cursor, func(a mailer.Arrival) error { // the next exchange tries again
		header, shown := must(a.Read()), must(client.Open(a.Raw))
		m := mail{id: shown.MessageID, to: header.Recipients[0], replyTo: shown.ReplyTo, subject: shown.Subject, text: shown.Text, sum: sha256.Sum256(a.Raw)}
		if strings.HasPrefix(header.InReplyTo, "letter") { // a report refers to its game's thread
			m.answers = header.InReplyTo
		}
		s.cursor = a.Cursor
		c.receive(m, time.Now())
		return nil
	})
	time.Sleep(5 * time.Millisecond)
}

// playUntil keeps the orders coming.
func (s *server) playUntil(what string, done func() bool) {
	s.Helper()
	for end := time.Now().Add(patience); !done(); s.exchange() {
		if time.Now().After(end) {
			s.Fatalf("waited in vain for %s", what)
		}
		s.club.act(time.Now())
	}
}

// playFor plays until that many more mails have come.
func (s *server) playFor(mails int) {
	s.Helper()
	mails += len(s.club.mails)
	s.playUntil("mail", func() bool {
		if !s.running() {
			s.Fatal("the judge has stopped by itself")
		}
		return len(s.club.mails) >= mails
	})
}

// settle gives a running judge time to send all that it owes. It then kills it
// once more, and checks the promise against what is on the disk.
func (s *server) settle() tally {
	s.Helper()
	for end := time.Now().Add(patience); time.Now().Before(end) && s.running(); {
		before := len(s.club.mails)
		time.Sleep(200 * time.Millisecond)
		s.exchange()
		if len(s.club.mails) == before && len(s.club.unanswered()) == 0 && len(examine(s.club, s.logs()).broken) == 0 {
			break
		}
	}
	s.kill()
	o := examine(s.club, s.logs())
	o.report(s.T)
	if out, err := exec.Command(binary(), "verify", "--data", s.dir).CombinedOutput(); err != nil {
		s.Errorf("umpire verify: %v\n%s", err, out)
	}
	wantAll(s.T, o.checked, lettersAnswered, hashesFound, gamesVerified)
	return o.checked
}
