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

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/cmd/umpire/internal/host/worker"
	"umpire/events"
	"umpire/templates"
)

// gate is all that the post can reach. The post has many goroutines, so each of
// its calls waits here until they are all at rest. The seed then picks the call
// that goes first, and the world's goroutine carries it out.
type gate struct {
	w     *world
	judge *judge.Judge
	stop  func()
	// publishing is set while the relay gives a notice to NATS.
	publishing bool

	mu    sync.Mutex
	calls []*call
	shown time.Time
	shut  chan struct{}
}

type call struct {
	name string
	run  func() error
	// idle, if set, reports whether the call would find nothing to do.
	idle func() bool
	done chan error
}

// startPost starts the relay and a mailer, on an embedded NATS that is empty.
func (w *world) startPost() *gate {
	g := &gate{w: w, judge: w.host.judge, shown: w.instant().shown, shut: make(chan struct{})}
	relayConfig := relay.Config{Dir: w.dir, Outbox: g, Deliver: g.deliver, Now: g.now, Log: quiet}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- relay.Run(ctx, relayConfig) }()
	g.stop = func() {
		cancel()
		close(g.shut)
		must(0, <-ended)
	}
	time.Sleep(time.Second) // NATS takes a moment
	return g
}

func (g *gate) wait(c *call) error {
	c.done = make(chan error, 1)
	g.mu.Lock()
	g.calls = append(g.calls, c)
	g.mu.Unlock()
	select {
	case err := <-c.done:
		return err
	case <-g.shut:
		return errDead
	}
}

// servePost lets the post go on until it has nothing to do but wait.
func (w *world) servePost() {
	for h := w.host; !h.dead; {
		c := h.post.next()
		if c == nil {
			return
		}
		c.done <- c.run()
		if synctest.Wait(); h.judge.Unsent() > 0 && w.strikes(natsLost) {
			h.post.stop()
			h.post = w.startPost()
		}
	}
}

func (g *gate) next() *call {
	time.Sleep(time.Millisecond) // so that no two of the post's timers end together
	// How often the relay wakes in vain is the scheduler's choice, so that must
	// cost neither time nor a random number.
	for c := g.take(firstIdle); c != nil; c = g.take(firstIdle) {
		c.done <- nil
	}
	return g.take(func(calls []*call) int {
		if len(calls) == 0 || g.w.lasts(postStalled) {
			return -1
		}
		return g.w.rand.IntN(len(calls))
	})
}

func firstIdle(calls []*call) int {
	return slices.IndexFunc(calls, func(c *call) bool { return c.idle != nil && c.idle() })
}

func (g *gate) take(pick func([]*call) int) *call {
	synctest.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	g.shown = g.w.instant().shown
	slices.SortFunc(g.calls, func(a, b *call) int { return strings.Compare(a.name, b.name) })
	i := pick(g.calls)
	if i < 0 {
		return nil
	}
	c := g.calls[i]
	g.calls = slices.Delete(g.calls, i, i+1)
	return c
}

func (g *gate) now() time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.shown
}

func (g *gate) Posted() <-chan struct{} { return g.judge.Posted() }

// Outbox is asked for a notice just before that is published, so the next call
// comes just after. If either fails, the relay cannot tell what the stream has.
func (g *gate) Outbox(after uint64, limit int) (notices []events.Notice, err error) {
	err = g.wait(&call{name: "outbox", run: func() error {
		if err := g.published(); err != nil {
			return err
		}
		if err := g.w.trip(publishing.faults("before")); err != nil {
			return err
		}
		g.publishing, notices = true, must(g.judge.Outbox(after, limit))
		return nil
	}})
	return notices, err
}

func (g *gate) Envelopes(after uint64, limit int) (notices []events.Notice, err error) {
	idle := func() bool { return !g.publishing && len(must(g.judge.Envelopes(after, 1))) == 0 }
	err = g.wait(&call{name: "outbox", idle: idle, run: func() (err error) {
		if err = g.published(); err == nil {
			notices = must(g.judge.Envelopes(after, limit))
		}
		return err
	}})
	return notices, err
}

func (g *gate) published() error {
	if !g.publishing {
		return nil
	}
	g.publishing = false
	return g.w.trip(publishing.faults("after"))
}

func (g *gate) Settle(id uint64, failure string, _ time.Time) error {
	return g.wait(&call{name: "settle", run: func() error {
		return g.w.attempt(reporting, func() error { return g.judge.Settle(id, failure, g.w.instant().shown) })
	}})
}

// deliver stands in for the SMTP server. It draws no map: the notice has all
// that a mail is made of.
func (g *gate) deliver(_ context.Context, n events.Notice) error {
	return g.wait(&call{name: "deliver", run: func() error {
		w := g.w
		switch {
		case w.lasts(smtpDown):
			return worker.Halt(errors.New("connection refused"))
		case n.To == ghost:
			return worker.Permanent(errors.New("550 no such user"))
		}
		return w.attempt(sending, func() error {
			var report view.Report
			must(0, json.Unmarshal(n.Report, &report))
			frozen := sha256.New()
			frozen.Write(n.Report)
			n.Report = nil
			fmt.Fprint(frozen, n)
			m := mail{
				id: n.MessageID, answers: n.InReplyTo, to: n.To, replyTo: cmp.Or(n.ReplyTo, n.From),
				subject: report.Subject, text: templates.Text(report), sum: [sha256.Size]byte(frozen.Sum(nil)), sent: w.now,
			}
			w.notef("notice %d %.4x goes to %s: %s", n.ID, m.sum, m.to, m.subject)
			w.carry(mailDelayed, mailRepeated, func() { w.club.receive(m, w.now) })
			return nil
		})
	}})
}
