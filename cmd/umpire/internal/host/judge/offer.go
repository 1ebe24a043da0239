package judge

import (
	"context"
	"errors"
	"time"

	"umpire/mailer"
)

// errChanged means that a game has changed while a mail or a deadline was decided on it, as by an outage.
var errChanged = errors.New("the game has changed meanwhile")

// Cursor returns where to go on reading the inbox.
func (j *Judge) Cursor() (mailer.Cursor, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if queued := j.queue.LastCursor(); queued != (mailer.Cursor{}) {
		return queued, nil
	}
	c, err := j.store.Cursor()
	return mailer.Cursor(c), err
}

// Offer is Receive, but returns once the mail is in the queue. A later Offer, OfferTicks
// or Drain reports a failure, and the end of ctx is one for the mails that still wait.
func (j *Judge) Offer(ctx context.Context, a mailer.Arrival, now func() time.Time) error {
	in := &incoming{arrival: a}
	if err := j.enqueue(in, now()); err != nil {
		return err
	}
	go func() { _ = j.work(ctx, in, now) }() // the queue keeps the error
	return nil
}

// Idle returns a channel that is closed once the queue is empty.
func (j *Judge) Idle() <-chan struct{} {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.queue.Empty()
}

// Drain waits until the queue is empty, and returns its first failure. Ask for the
// Cursor again after it.
func (j *Judge) Drain() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.queue.Drain()
}

// unlocked does work that may be slow, and touches nothing that j.mu guards. The caller holds j.mu.
func (j *Judge) unlocked(work func()) {
	j.mu.Unlock()
	defer j.mu.Lock()
	work()
}
