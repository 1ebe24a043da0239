package service

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/account/signature"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/cmd/umpire/internal/host/status"
	"umpire/cmd/umpire/internal/host/worker"
	"umpire/events"
	"umpire/internal/mailtest"
	"umpire/mailer"
)

func smtpWorker(t *testing.T, answer func(to string, raw []byte) string) *worker.SMTP {
	t.Helper()
	account := mailer.Account{Address: judge.Address, Username: mailtest.Username, Password: mailtest.Password, SMTP: mailtest.NewSMTP(t, answer).Address}
	smtp := worker.NewSMTP(account, signature.Signer{})
	t.Cleanup(smtp.Close)
	return smtp
}

// relayTo has a turn's reports go to a server, and returns the status as it then is.
func (p *provider) relayTo(answer func(to string, raw []byte) string) func() string {
	p.Check(p.Judge.Receive(p.Arrival(judgetest.Alice, p.Last[judgetest.Alice].ReplyTo, "PASS"), p.Now))
	var monitor relay.Monitor
	c := relay.Config{
		Dir: p.Dir, Outbox: p.Judge, Deliver: smtpWorker(p.T, answer).Deliver, Monitor: &monitor,
		Now: func() time.Time { return p.Now }, Log: slog.New(slog.DiscardHandler),
	}
	ctx, cancel := context.WithCancel(p.T.Context())
	ended := make(chan error)
	go func() { ended <- relay.Run(ctx, c) }()
	p.T.Cleanup(func() {
		cancel()
		p.Check(<-ended)
	})
	return func() string {
		return p.status(status.Live{Relay: monitor.Health()}) + monitor.Health().Halted
	}
}

func (p *provider) await(report func() string, part string) {
	p.T.Helper()
	for end := time.Now().Add(time.Minute); !strings.Contains(report(), part); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			p.T.Fatalf("no %q in:\n%s", part, report())
		}
	}
}

const unheardOf = "554 5.7.999 Computer says no"

func TestUnknownRefusalsOfEveryoneHoldTheMailAndTheClock(t *testing.T) {
	t.Parallel()
	p := newProvider(t)
	var mended atomic.Bool
	report := p.relayTo(func(string, []byte) string { return lo.Ternary(mended.Load(), "250 fine", unheardOf) })
	p.await(report, "several people in a row")
	if due := p.Judge.NextDue(); !due.IsZero() {
		t.Errorf("the clock runs, and is due at %v", due)
	}
	mended.Store(true)
	p.await(report, "Unsent mail  0")
	p.Want(report(), "Nothing needs attention")
}

func TestARefusalOfOnePersonIsFinalAndShown(t *testing.T) {
	t.Parallel()
	for _, answer := range []string{unheardOf, "550 5.1.1 No such user"} {
		p := newProvider(t)
		var refused atomic.Bool
		report := p.relayTo(func(to string, _ []byte) string {
			if to == judgetest.Bob {
				refused.Store(true)
				return answer
			}
			return "250 fine"
		})
		p.await(func() string { return fmt.Sprint(refused.Load()) }, "true")
		p.Check(p.Judge.Receive(p.Arrival(judgetest.GM, p.Last[judgetest.GM].ReplyTo, "STATUS"), p.Now))
		p.await(report, "Failed mail: 1")
		p.Want(report(), "to "+judgetest.Bob, answer[len(answer)-10:], "failed for good")
	}
}

func TestAMailThatIsTooLargeGoesAgainSmaller(t *testing.T) {
	t.Parallel()
	n := judgetest.New(t).Last[judgetest.Alice]
	for _, part := range []string{"image/png", "text/html"} {
		taken := make(chan string, 1)
		smtp := smtpWorker(t, func(_ string, raw []byte) string {
			if strings.Contains(string(raw), part) {
				return "552 5.3.4 Message size exceeds fixed limit"
			}
			taken <- strings.Join(strings.Fields(strings.ReplaceAll(string(raw), "=\n", "")), " ")
			return "250 fine"
		})
		if err := smtp.Deliver(t.Context(), n); err != nil {
			t.Fatal(err)
		}
		if raw := <-taken; !strings.Contains(raw, "for its size") || !strings.Contains(raw, "56 Regt") {
			t.Errorf("without %s, the mail is:\n%.2000s", part, raw)
		}
	}
}

// bounce puts a standard report on a notice into the inbox.
func (p *provider) bounce(n events.Notice, diagnosis string) {
	p.UID++
	p.imap.Add(fmt.Appendf(nil, `From: postmaster@provider.test
Message-ID: <bounce%d@provider.test>
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: text/plain

Delivery has failed.
--b
Content-Type: message/delivery-status

Final-Recipient: rfc822;%s
Action: failed
Diagnostic-Code: smtp;%s

--b
Content-Type: text/rfc822-headers

Message-ID: <%s>
--b--
`, p.UID, n.To, diagnosis, n.MessageID), p.Now, mailtest.None)
}

func (p *provider) wantUnsent(count int) []events.Notice {
	p.T.Helper()
	unsent := lo.Must(p.Judge.Outbox(0, 99))
	if len(unsent) != count {
		p.T.Fatalf("%d mails are unsent, want %d", len(unsent), count)
	}
	return unsent
}

func TestACapThatComesAsABounce(t *testing.T) {
	const tenantCap = "550 5.7.236 Your message can't be sent because your tenant has exceeded its allowance"
	for name, bounce := range map[string]func(*provider, events.Notice){
		"Microsoft": func(p *provider, n events.Notice) { p.bounce(n, tenantCap) },
		"with no id": func(p *provider, n events.Notice) {
			p.bounce(events.Notice{To: n.To, MessageID: "other@provider.test"}, tenantCap)
		},
		"Gmail": func(p *provider, n events.Notice) {
			p.imap.Add(fmt.Appendf(nil, "From: mailer-daemon@googlemail.com\nDate: %v\nIn-Reply-To: <%s>\n\n"+
				"You have reached a limit for sending mail. Your message was not sent.\n", p.Now, n.MessageID), p.Now, mailtest.None)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProvider(t)
			prompt, deadline := p.Last[judgetest.Alice], p.Judge.Summary("kota").Deadline
			for range 3 {
				p.HoldOutbox = true
				bounce(p, prompt)
				p.after(0)
				p.restart()
				p.after(4 * time.Hour)
				if again := p.wantUnsent(1)[0]; string(again.Report) != string(prompt.Report) || !p.Judge.NextDue().IsZero() {
					t.Fatalf("the clock is due at %v, and the outbox has %.200s", p.Judge.NextDue(), again.Report)
				}
				p.Want(p.status(status.Live{}), "sent it back", "Needs attention")
				p.HoldOutbox = false
				p.Collect()
			}
			p.after(5 * time.Minute)
			if got, want := p.Judge.Summary("kota").Deadline.Sub(deadline), 12*time.Hour+5*time.Minute; got != want || p.Judge.NextDue().IsZero() {
				t.Errorf("the deadline is put off by %v, want %v; the clock is due at %v", got, want, p.Judge.NextDue())
			}
		})
	}
}

func TestOtherBounces(t *testing.T) {
	p := newProvider(t)
	alices, bobs := p.Last[judgetest.Alice], p.Last[judgetest.Bob]
	p.bounce(alices, "552 5.2.3 Message too large")
	if p.after(time.Second); p.Last[judgetest.Alice].Reduced != 1 {
		t.Error("a mail that bounced for its size did not go again smaller")
	}
	p.bounce(bobs, "550 5.1.1 No such user")
	p.Want(p.after(time.Second), judgetest.GM+" {")
	p.Want(p.status(status.Live{}), "Failed mail: 1", "to "+judgetest.Bob)

	// A stranger knows no id, and Alice's mail is no longer new.
	p.after(10 * time.Minute)
	p.bounce(events.Notice{To: judgetest.Alice, MessageID: "guess@example.org"}, "550 5.4.5 Daily sending limit")
	if got := p.after(0); got != "" {
		t.Errorf("a forged bounce caused %.200s", got)
	}
}

func TestUnknownBouncesOfEveryoneHoldTheMailAndTheClock(t *testing.T) {
	p := newProvider(t)
	p.HoldOutbox = true
	for _, n := range slices.Backward(p.All[len(p.All)-3:]) {
		p.bounce(n, unheardOf)
	}
	p.after(time.Second)
	if again := lo.CountBy(lo.Must(p.Judge.Outbox(0, 99)), func(n events.Notice) bool { return n.Bounces > 0 }); again != 3 || !p.Judge.NextDue().IsZero() {
		t.Errorf("%d mails go again, and the clock is due at %v", again, p.Judge.NextDue())
	}
}
