package relay

import (
	"context"
	"time"

	"github.com/go-json-experiment/json"

	"umpire/cmd/umpire/internal/retry"
	"umpire/events"
)

// maxInFlight bounds the mail in the stream. A receipt waits behind no more than
// that, and no more workers than that can be busy.
const maxInFlight = 8

// publishAll publishes until ctx ends.
func (r *relay) publishAll(ctx context.Context) {
	for failures := 0; ; {
		wait, err := r.step(ctx)
		if ctx.Err() != nil {
			return
		}
		if r.Monitor.setPublishError(err) && err != nil {
			r.Log.Error("cannot publish the outbox, and all mail waits there", "cause", err)
		}
		if err != nil {
			failures++
			r.reconciled = time.Time{}
			retry.Sleep(ctx, retry.Backoff(failures, reconcileInterval))
			continue
		}
		if failures > 0 {
			r.Log.Info("the outbox is being published again")
		}
		failures = 0
		select {
		case <-ctx.Done():
		case <-r.Outbox.Posted():
		case <-r.reported:
		case <-time.After(min(wait, reconcileInterval)):
		}
	}
}

// step does what can be done now, and says how long until more can.
func (r *relay) step(ctx context.Context) (time.Duration, error) {
	// The notices before one that cannot be read still go out.
	loadErr := r.load()
	if r.reconciled.IsZero() || !r.conn.Embedded() && time.Since(r.reconciled) >= reconcileInterval {
		if err := r.reconcile(ctx); err != nil {
			return 0, r.conn.Explain(err)
		}
	}
	m, wait := r.takeNext()
	switch {
	case m != nil:
		return 0, r.publish(ctx, m)
	case r.results.ready():
		r.publishNextResult(ctx)
		return 0, nil
	}
	return wait, loadErr
}

// load queues the notices that are new.
func (r *relay) load() error {
	for {
		notices, err := r.Outbox.Envelopes(r.lastLoaded, 32)
		r.mu.Lock()
		for _, n := range notices {
			r.lastLoaded = n.ID
			if n.To == "" {
				r.results.ids = append(r.results.ids, n.ID)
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
func (r *relay) read(id uint64) (n events.Notice, found bool, err error) {
	notices, err := r.Outbox.Outbox(id-1, 1)
	if len(notices) == 0 || notices[0].ID != id {
		return n, false, err
	}
	return notices[0], true, nil
}

// takeNext marks the next mail as in flight, or says how long until one may be.
func (r *relay) takeNext() (*mail, time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	inFlight := len(r.queue.inFlight)
	if inFlight >= maxInFlight {
		return nil, reconcileInterval
	}
	m, wait := r.nextWithinCap()
	if m == nil {
		return nil, wait
	}
	if wait = r.perMinute.wait(r.Now(), inFlight, m.lane.urgent()); wait > 0 {
		return nil, wait
	}
	r.queue.inFlight[m] = time.Now()
	return m, 0
}

// publish leaves a mail in flight even if it fails, since the stream may have it
// all the same. The next reconcile finds out.
func (r *relay) publish(ctx context.Context, m *mail) error {
	n, found, err := r.read(m.id)
	if err != nil {
		return err
	}
	if !found {
		r.forget(m)
		return nil
	}
	n.CausedBy = "" // a worker has no use for it
	// Version 2 of the JSON package copies the report quicker, but has another omitempty.
	body, err := json.Marshal(n, json.OmitZeroStructFields(true))
	if err != nil {
		return err
	}
	r.mu.Lock()
	m.large = r.conn.IsLarge(body)
	r.mu.Unlock()
	if err := r.conn.PublishNotice(ctx, m.id, m.mark, body); err != nil {
		return r.conn.Explain(err)
	}
	return nil
}

func (r *relay) forget(m *mail) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.queue.remove(m, time.Now())
	r.Monitor.clearStuck(m.id)
}
