package service

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

const alice = "alice@example.org"

// host starts and stops a service on one folder, and is its only player.
type host struct {
	t      testing.TB
	dir    string
	s      *Service
	stop   func()
	sent   int
	cursor mailer.Cursor
	inbox  []client.Received
}

func (h *host) check(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *host) open() {
	var err error
	h.s, err = Open(Config{Dir: h.dir, SMTPListen: "127.0.0.1:0", IMAPListen: "127.0.0.1:0", Log: slog.New(slog.DiscardHandler)})
	h.check(err)
	h.stop = func() { h.check(h.s.Close()) }
}

func (h *host) run() {
	ctx, cancel := context.WithCancel(h.t.Context())
	ended := make(chan error)
	go func() { ended <- h.s.Run(ctx) }()
	h.stop = func() {
		cancel()
		h.check(errors.Join(<-ended, h.s.Close()))
	}
}

func (h *host) draft(text string) (to string, raw []byte) {
	h.sent++
	d := client.Draft{From: alice, To: judge.Address, Text: text, Date: time.Now(), MessageID: fmt.Sprintf("%d@example.org", h.sent)}
	if n := len(h.inbox); n > 0 {
		d.To, d.InReplyTo, d.Quoted = h.inbox[n-1].ReplyTo, h.inbox[n-1].MessageID, h.inbox[n-1].Text
	}
	raw, err := d.Bytes()
	h.check(err)
	return d.To, raw
}

func (h *host) reply(text string) {
	sender := mailer.NewSender(h.s.Office.Account(alice))
	defer sender.Close()
	to, raw := h.draft(text)
	h.check(sender.Send(h.t.Context(), alice, to, raw))
}

// await reads mail until the latest has that subject.
func (h *host) await(subject string) string {
	h.t.Helper()
	ctx, cancel := context.WithTimeout(h.t.Context(), 2*time.Minute)
	defer cancel()
	inbox := mailer.NewInbox(h.s.Office.Account(alice))
	defer inbox.Close()
	for {
		h.check(inbox.Fetch(ctx, h.cursor, func(a mailer.Arrival) error {
			mail, err := client.Open(a.Raw)
			h.cursor, h.inbox = a.Cursor, append(h.inbox, mail)
			return err
		}))
		if n := len(h.inbox); n > 0 && strings.Contains(h.inbox[n-1].Subject, subject) {
			return h.inbox[n-1].Text
		}
		if err := inbox.Wait(ctx); err != nil {
			h.t.Fatalf("no %q in %d mails: %v", subject, len(h.inbox), err)
		}
	}
}

func TestAGameOutlivesRestartsAndTheLossOfNATS(t *testing.T) {
	// The folder is too deep for a socket's path.
	h := &host{t: t, dir: filepath.Join(t.TempDir(), strings.Repeat("deep", 30))}
	h.open()
	h.run()
	defer func() { h.stop() }()
	h.reply("CREATE kota malaya\nSEAT japan me\nSEAT commonwealth STAND-IN\nSTART")
	h.await("Please CONFIRM")
	h.reply("CONFIRM")
	h.await("welcome")
	h.stop()

	// One mail is committed but unanswered, and one is still in the inbox.
	h.open()
	_, raw := h.draft("SAIL 56 Regt to Patani")
	h.check(h.s.Judge.Receive(mailer.Arrival{Time: time.Now(), Raw: raw}, time.Now()))
	h.reply("MOVE 11 Regt to 0403\nDONE")
	h.stop() // the embedded NATS keeps nothing

	h.open()
	h.run()
	if report := h.await("Turn 2, Japan: YOUR MOVE"); !strings.Contains(report, "56 Regt") || !strings.Contains(report, "11 Regt moved") {
		t.Errorf("the report is:\n%s", report)
	}
	answered := map[string]bool{}
	for _, mail := range h.inbox {
		answered[mail.MessageID] = true
	}
	if len(answered) != 6 { // the question, three receipts and two reports
		t.Errorf("%d different mails came", len(answered))
	}

	folder, err := control.Open(h.dir)
	h.check(err)
	defer folder.Close()
	log, err := folder.Log("kota")
	h.check(err)
	if _, err := folder.Import(log, "copy", time.Now()); err != nil {
		t.Errorf("an import through the socket: %v", err)
	}
	h.await("[copy]")
}
