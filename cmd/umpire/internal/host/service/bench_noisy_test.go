package service

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/costly"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

// correspondent writes to a running judge through its post office.
type correspondent struct {
	address, replyTo string
	sender           *mailer.Sender
	inbox            *mailer.Inbox
	cursor           mailer.Cursor
	sent             int
}

func newCorrespondent(b *testing.B, s *Service, address string) *correspondent {
	b.Helper()
	account := s.Office.Account(address)
	c := &correspondent{address: address, replyTo: judge.Address, sender: mailer.NewSender(account), inbox: mailer.NewInbox(account)}
	b.Cleanup(c.sender.Close)
	b.Cleanup(c.inbox.Close)
	return c
}

// ask sends a mail, whose body begins with any further header fields, and waits for the answer.
func (c *correspondent) ask(ctx context.Context, body string) {
	c.sent++
	id := fmt.Sprint(c.sent, ".", c.address)
	raw := fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nMessage-ID: <%s>\r\n%s", c.address, c.replyTo, id, body)
	lo.Must0(c.sender.Send(ctx, c.address, c.replyTo, raw))
	for answered := false; ; lo.Must0(c.inbox.Wait(ctx)) {
		lo.Must0(c.inbox.Fetch(ctx, c.cursor, func(a mailer.Arrival) error {
			if c.cursor = a.Cursor; mailer.ReadHeader(a.Raw).InReplyTo == id {
				answered, c.replyTo = true, lo.CoalesceOrEmpty(lo.Must(client.Open(a.Raw)).ReplyTo, c.replyTo)
			}
			return nil
		}))
		if answered {
			return
		}
	}
}

// start begins a game in which the correspondent holds all those seats.
func (c *correspondent) start(ctx context.Context, game string, seats ...string) {
	c.ask(ctx, "\r\nCREATE "+game+"\r\nSEAT "+strings.Join(seats, " me\r\nSEAT ")+" me\r\nSTART")
	c.ask(ctx, "\r\nCONFIRM")
	c.ask(ctx, "\r\nTIMEZONE UTC") // its answer comes after the welcome
}

// BenchmarkNoisyNeighbour times a receipt in one game, from SMTP to IMAP, while another
// game gets one costly mail after another.
func BenchmarkNoisyNeighbour(b *testing.B) {
	lines := func(line string, n int) string { return "\r\n" + strings.Repeat(line+"\r\n", n) }
	const wholeGame = "\r\nCREATE wholeNUMBER east-front\r\nSEAT axis STAND-IN\r\nSEAT soviet STAND-IN\r\nSTART"
	for _, c := range []struct{ name, before, body string }{
		{"nothing", "", ""},
		{"words", "", lines("move"+strings.Repeat(" xqzzy", 115), 85)},
		{"orders", "", lines("MOVE 1 inf from Germany to Poland\r\nCANCEL 999", 1000)},
		{"maps", "", lines("MAP Germany\r\nMAP Japan\r\nMAP Egypt\r\nMAP India", 3)},
		{"nested", "", costly.Nested(20, "\r\nSTATUS\r\n"+strings.Repeat("> "+strings.Repeat("quoted ", 14)+"\r\n", 99_000))},
		{"stand-ins", "", wholeGame},
		{"overrule", wholeGame, "\r\nOVERRULE NUMBER.101 OPTION points-to-win 40"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				timeReceipts(b, c.before, c.body)
			}
		})
	}
}

// timeReceipts sends the mail before, if there is one, untimed. NUMBER counts the costly mails from 1.
func timeReceipts(b *testing.B, before, body string) {
	b.Helper()
	s := lo.Must(Open(Config{Dir: b.TempDir(), SMTPListen: "127.0.0.1:0", IMAPListen: "127.0.0.1:0", Log: slog.New(slog.DiscardHandler)}))
	ctx, cancel := context.WithCancel(b.Context())
	ended := lo.Async(func() error { return s.Run(ctx) })
	defer func() {
		cancel()
		lo.Must0(errors.Join(<-ended, s.Close()))
	}()
	honest, hostile := newCorrespondent(b, s, alice), newCorrespondent(b, s, "mallory@example.org")
	honest.start(ctx, "kota malaya", "japan", "commonwealth")
	hostile.start(ctx, "noisy world-1942", lo.Must(adjudicator.NewLibrary(nil).Scenario("world-1942")).Describe().Seats...)
	send := func(body string, number int) {
		if body == "" { // the machine's own noise, over as many receipts as a slow mail sees
			time.Sleep(2 * time.Second)
			return
		}
		hostile.ask(ctx, strings.Replace(body, "NUMBER", fmt.Sprint(number), 1))
		if strings.Contains(body, "CREATE") || strings.Contains(body, "OVERRULE") {
			hostile.ask(ctx, "\r\nCONFIRM")
		}
	}
	if before != "" {
		send(before, 0)
		hostile.ask(ctx, "\r\nHELP") // its answer comes after the report
	}
	receipt := func(int) time.Duration {
		began := time.Now()
		honest.ask(ctx, "\r\nCLEAR\r\nSAIL 56 Regt to Patani")
		return time.Since(began)
	}
	idle := slices.Sorted(slices.Values(lo.Times(11, receipt)))[5]

	peak := costly.WatchMemory()
	var busy []time.Duration
	for i := range 3 {
		answered := lo.Async0(func() { send(body, i+1) })
		for busy = append(busy, receipt(0)); len(answered) == 0; {
			time.Sleep(time.Duration(len(busy)) * 2 * time.Millisecond) // to stay within the rate limit
			busy = append(busy, receipt(0))
		}
	}
	slices.Sort(busy)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(idle.Seconds()*1000, "idle-ms")
	b.ReportMetric(float64(busy[len(busy)/2])/float64(idle), "median-x")
	b.ReportMetric(float64(slices.Max(busy))/float64(idle), "worst-x")
	b.ReportMetric(peak(), "MB")
}
