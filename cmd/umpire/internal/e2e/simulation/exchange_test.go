//go:build integration

package simulation

import (
	"crypto/sha256"
	"os/exec"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

// stepTimeout is far more than any step takes, even on a busy machine.
const stepTimeout = 3 * time.Minute

// exchange posts the players' letters over SMTP and fetches their mail over IMAP. A
// letter that may not have been taken is sent again.
func (s *server) exchange() {
	c := s.players
	for len(c.outbox) > 0 && s.sender.Send(s.Context(), c.outbox[0].from, c.outbox[0].to, c.outbox[0].raw) == nil {
		c.outbox = c.outbox[1:]
	}
	_ = s.inbox.Fetch(s.Context(), s.cursor, func(a mailer.Arrival) error { // the next exchange tries again
		header, received := lo.Must(a.Read()), lo.Must(client.Open(a.Raw))
		m := mail{id: received.MessageID, to: header.Recipients[0], replyTo: received.ReplyTo, subject: received.Subject, text: received.Text, sum: sha256.Sum256(a.Raw)}
		if strings.HasPrefix(header.InReplyTo, "letter") { // a report refers to its game's thread
			m.answers = header.InReplyTo
		}
		m.logLength, s.cursor = msgid.Parse(serverMaster, m.id).Events, a.Cursor
		c.receive(m, time.Now())
		return nil
	})
	time.Sleep(5 * time.Millisecond)
}

// playUntil keeps the orders coming.
func (s *server) playUntil(what string, done func() bool) {
	s.Helper()
	for end := time.Now().Add(stepTimeout); !done(); s.exchange() {
		if time.Now().After(end) {
			s.Fatalf("waited in vain for %s", what)
		}
		s.players.act(time.Now())
	}
}

// playFor plays until that many more mails have come.
func (s *server) playFor(mails int) {
	s.Helper()
	mails += len(s.players.mails)
	s.playUntil("mail", func() bool {
		if !s.running() {
			s.Fatal("the judge has stopped by itself")
		}
		return len(s.players.mails) >= mails
	})
}

// settle gives a running judge time to send all that it owes. It then kills it
// once more, and checks the promise against what is on the disk.
func (s *server) settle() counters {
	s.Helper()
	for end := time.Now().Add(stepTimeout); time.Now().Before(end) && s.running(); {
		before := len(s.players.mails)
		time.Sleep(200 * time.Millisecond)
		s.exchange()
		if len(s.players.mails) == before && len(s.players.unanswered()) == 0 && len(checkPromise(s.players, s.logs()).violations) == 0 {
			break
		}
	}
	s.kill()
	o := checkPromise(s.players, s.logs())
	o.report(s.T)
	if out, err := exec.Command(binary(), "verify", "--data", s.dir).CombinedOutput(); err != nil {
		s.Errorf("umpire verify: %v\n%s", err, out)
	}
	wantAll(s.T, o.checked, lettersAnswered, hashesFound, gamesVerified)
	return o.checked
}
