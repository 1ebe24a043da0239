package relay

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"umpire/events"
)

const (
	// mostOut bounds the mail in the stream. A receipt waits behind no more than
	// that, and no more mailers than that can be busy.
	mostOut = 8
	// tendEvery is how often the relay makes sure that NATS has what it was given.
	tendEvery = 5 * time.Second
)

// Outbox is the judge's side of the relay.
type Outbox interface {
	Outbox(after uint64, limit int) ([]events.Notice, error)
	// Envelopes is Outbox for a caller who reads no report.
	Envelopes(after uint64, limit int) ([]events.Notice, error)
	Posted() <-chan struct{}
	Settle(id uint64, failure string, now time.Time) error
}

// relay publishes an outbox, as the queue and the limits allow.
type relay struct {
	Post
	broker *broker
	// run tells this start from any other judge's, and from this one's last.
	run   string
	heard chan struct{}

	loaded uint64
	tended time.Time
	// inherits is set until what an earlier run left in the stream is sorted out.
	inherits       bool
	results        []uint64
	resultFailures int
	resultsDue     time.Time

	// mu guards what the mailers' reports change.
	mu          sync.Mutex
	queue       *queue
	minute, day window
	sent        uint64
}

func newRelay(p Post, b *broker) *relay {
	return &relay{
		Post: p, broker: b, run: rand.Text(), heard: make(chan struct{}, 1), queue: newQueue(),
		minute: window{most: p.Limits.PerMinute, length: time.Minute},
		day:    window{most: p.Limits.PerDay, length: day, sent: p.Limits.Earlier},
	}
}

// carry publishes until ctx ends.
func (r *relay) carry(ctx context.Context) {
	for failures := 0; ; {
		wait, err := r.step(ctx)
		if ctx.Err() != nil {
			return
		}
		if r.Monitor.trouble(err) && err != nil {
			r.Log.Error("cannot publish the outbox, and all mail waits there", "cause", err)
		}
		if err != nil {
			failures++
			r.tended = time.Time{}
			Sleep(ctx, Backoff(failures, tendEvery))
			continue
		}
		if failures > 0 {
			r.Log.Info("the outbox is being published again")
		}
		failures = 0
		select {
		case <-ctx.Done():
		case <-r.Outbox.Posted():
		case <-r.heard:
		case <-time.After(min(wait, tendEvery)):
		}
	}
}

// step does what can be done now, and says how long until more can.
func (r *relay) step(ctx context.Context) (time.Duration, error) {
	// What lies before a notice that cannot be read still goes out.
	unread := r.load()
	if r.tended.IsZero() || !r.broker.embedded() && time.Since(r.tended) >= tendEvery {
		if err := r.tend(ctx); err != nil {
			return 0, r.broker.explain(err)
		}
	}
	m, wait := r.take()
	switch {
	case m != nil:
		return 0, r.publish(ctx, m)
	case len(r.results) > 0 && !r.resultsDue.After(time.Now()):
		r.announce(ctx)
		return 0, nil
	}
	return wait, unread
}

// load queues the notices that are new.
func (r *relay) load() error {
	for {
		notices, err := r.Outbox.Envelopes(r.loaded, 32)
		r.mu.Lock()
		for _, n := range notices {
			if r.loaded = n.ID; n.To == "" {
				r.results = append(r.results, n.ID)
			} else {
				r.queue.add(n)
			}
		}
		r.mu.Unlock()
		if err != nil || len(notices) == 0 {
			return err
		}
	}
}

// read returns a queued notice, unless it has left the outbox since.
func (r *relay) read(id uint64) (n events.Notice, there bool, err error) {
	notices, err := r.Outbox.Outbox(id-1, 1)
	if len(notices) == 0 || notices[0].ID != id {
		return n, false, err
	}
	return notices[0], true, nil
}

// take marks the next mail as out, or says how long until one may be.
func (r *relay) take() (*mail, time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	out := len(r.queue.out)
	if out >= mostOut {
		return nil, tendEvery
	}
	m, wait := r.queue.next(time.Now())
	if m == nil {
		r.Monitor.resume(byCap)
		return nil, wait
	}
	now, urgent := r.Now(), m.lane.urgent()
	capped := r.day.wait(now, out, urgent)
	if out == 0 && capped > 0 && r.Monitor.halt(byCap, "the daily cap, smtp.per_day, is reached", now) {
		r.Log.Warn("the daily cap is reached, and mail waits", "for", capped.Round(time.Second))
	}
	if wait = max(capped, r.minute.wait(now, out, urgent)); wait > 0 {
		return nil, wait
	}
	if !urgent || r.day.wait(now, out, false) == 0 {
		r.Monitor.resume(byCap)
	}
	r.queue.out[m] = time.Now()
	return m, 0
}

// publish leaves a mail marked as out even if it fails, since the stream may
// have it all the same. The next tending finds out.
func (r *relay) publish(ctx context.Context, m *mail) error {
	n, there, err := r.read(m.id)
	if err != nil {
		return err
	}
	if !there {
		r.forget(m)
		return nil
	}
	id := strconv.FormatUint(n.ID, 10)
	msg := nats.NewMsg(r.broker.notice(id))
	msg.Header.Set(markHeader, m.mark)
	if msg.Data, err = json.Marshal(n); err != nil {
		return err
	}
	r.mu.Lock()
	m.large = r.broker.tooLarge(msg)
	r.mu.Unlock()
	if err := r.broker.publish(ctx, r.broker.notices(), id, msg); err != nil {
		return r.broker.explain(err)
	}
	return nil
}

func (r *relay) forget(m *mail) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.queue.remove(m, time.Now())
	r.Monitor.unstick(m.id)
}
