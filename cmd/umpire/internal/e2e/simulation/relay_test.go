package simulation

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing/synctest"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/cmd/umpire/internal/host/worker"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/events"
	"umpire/mailer"
	"umpire/templates"
)

// relayGate is all that the relay can reach. The relay has many goroutines, so each of
// its calls waits here until they are all at rest. The seed then picks the call
// that goes first, and the world's goroutine carries it out.
type relayGate struct {
	w     *world
	judge *judge.Judge
	stop  func()
	// publishing is set while the relay gives a notice to NATS.
	publishing bool

	mu        sync.Mutex
	calls     []*call
	judgeTime time.Time
	closed    chan struct{}
}

type call struct {
	name string
	run  func() error
	// idle, if set, reports whether the call would find nothing to do.
	idle func() bool
	done chan error
}

// startRelay starts the relay and a mailer, on an embedded NATS that is empty.
func (w *world) startRelay() *relayGate {
	g := &relayGate{w: w, judge: w.host.judge, judgeTime: w.instant().judge, closed: make(chan struct{})}
	relayConfig := relay.Config{Dir: w.dir, Outbox: g, Deliver: g.deliver, Now: g.now, Log: quiet}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- relay.Run(ctx, relayConfig) }()
	g.stop = func() {
		cancel()
		close(g.closed)
		lo.Must0(<-ended)
	}
	time.Sleep(time.Second) // NATS takes a moment
	return g
}

func (g *relayGate) wait(c *call) error {
	c.done = make(chan error, 1)
	g.mu.Lock()
	g.calls = append(g.calls, c)
	g.mu.Unlock()
	select {
	case err := <-c.done:
		return err
	case <-g.closed:
		return errDead
	}
}

// serveRelay lets the relay go on until it has nothing to do but wait.
func (w *world) serveRelay() {
	for h := w.host; !h.dead; {
		c := h.relay.next()
		if c == nil {
			return
		}
		c.done <- c.run()
		if synctest.Wait(); h.judge.Unsent() > 0 && w.fires(natsLost) {
			h.relay.stop()
			h.relay = w.startRelay()
		}
	}
}

func (g *relayGate) next() *call {
	time.Sleep(time.Millisecond) // so that no two of the relay's timers end together
	// How often the relay wakes in vain is the scheduler's choice, so that must
	// cost neither time nor a random number.
	for c := g.take(firstIdle); c != nil; c = g.take(firstIdle) {
		c.done <- nil
	}
	return g.take(func(calls []*call) int {
		if len(calls) == 0 || g.w.isActive(relayStalled) {
			return -1
		}
		return g.w.rand.IntN(len(calls))
	})
}

func firstIdle(calls []*call) int {
	return slices.IndexFunc(calls, func(c *call) bool { return c.idle != nil && c.idle() })
}

func (g *relayGate) take(pick func([]*call) int) *call {
	synctest.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	g.judgeTime = g.w.instant().judge
	slices.SortFunc(g.calls, func(a, b *call) int { return strings.Compare(a.name, b.name) })
	i := pick(g.calls)
	if i < 0 {
		return nil
	}
	c := g.calls[i]
	g.calls = slices.Delete(g.calls, i, i+1)
	return c
}

func (g *relayGate) now() time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.judgeTime
}

func (g *relayGate) Posted() <-chan struct{} { return g.judge.Posted() }

// Outbox is asked for a notice just before that is published, so the next call
// comes just after. If either fails, the relay cannot tell what the stream has.
func (g *relayGate) Outbox(after uint64, limit int) (notices []events.Notice, err error) {
	err = g.wait(&call{name: "outbox", run: func() error {
		if err := g.published(); err != nil {
			return err
		}
		if err := g.w.inject(publishing.faults("before")); err != nil {
			return err
		}
		g.publishing, notices = true, lo.Must(g.judge.Outbox(after, limit))
		return nil
	}})
	return notices, err
}

func (g *relayGate) Envelopes(after uint64, limit int) (notices []events.Notice, err error) {
	idle := func() bool { return !g.publishing && len(lo.Must(g.judge.Envelopes(after, 1))) == 0 }
	err = g.wait(&call{name: "outbox", idle: idle, run: func() (err error) {
		if err = g.published(); err == nil {
			notices = lo.Must(g.judge.Envelopes(after, limit))
		}
		return err
	}})
	return notices, err
}

func (g *relayGate) published() error {
	if !g.publishing {
		return nil
	}
	g.publishing = false
	return g.w.inject(publishing.faults("after"))
}

func (g *relayGate) Settle(id uint64, failure string, _ time.Time) error {
	return g.wait(&call{name: "settle", run: func() error {
		return g.w.attempt(reporting, func() error { return g.judge.Settle(id, failure, g.w.instant().judge) })
	}})
}

// deliver stands in for the SMTP server. It draws no map: the notice has all
// that a mail is made of.
func (g *relayGate) deliver(_ context.Context, n events.Notice) error {
	return g.wait(&call{name: "deliver", run: func() error {
		w := g.w
		switch {
		case w.isActive(smtpDown):
			return worker.Halt(errors.New("connection refused"))
		case n.To == deadAddress:
			return worker.Permanent(errors.New("550 no such user"))
		}
		if slipped, answer := w.slipInSending(n); slipped {
			return answer
		}
		return w.attempt(sending, func() error {
			if n.To == judge.Address { // a note for a restore
				w.inbox.held, w.host.idle = append(w.inbox.held, mailer.Arrival{Time: w.now, Raw: lo.Must(mailer.Compose(n))}), false
				return nil
			}
			var report view.Report
			lo.Must0(json.Unmarshal(n.Report, &report))
			frozen := sha256.New()
			frozen.Write(n.Report)
			same := n // a notice that has bounced has a new place in the outbox
			same.ID, same.Bounces, same.Reduced, same.Report = 0, 0, 0, nil
			fmt.Fprint(frozen, same)
			m := mail{
				id: n.MessageID, answers: n.InReplyTo, to: n.To, replyTo: cmp.Or(n.ReplyTo, n.From),
				subject: report.Subject, text: templates.Text(report), sum: [sha256.Size]byte(frozen.Sum(nil)), sent: w.now,
			}
			m.logLength = msgid.Parse(rehearsal.Master(w.seed), m.id).Events
			w.tracef("notice %d %.4x goes to %s: %s", n.ID, m.sum, m.to, m.subject)
			w.transmit(mailDelayed, mailRepeated, func() { w.deliver(m) })
			return nil
		})
	}})
}
