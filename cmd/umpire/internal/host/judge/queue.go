package judge

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/samber/lo"

	"umpire/mailer"
)

// Each game's mails and deadlines are judged one at a time, in the order of the inbox, and
// those of different games side by side. Three rules keep the promise:
//
//   - The stored cursor never passes a mail that is not committed. After a crash the
//     later ones are read again, and known by their identity.
//   - A game's clock waits while the queue has mail for that game, or a bounce.
//   - After a failure no mail is committed, and no deadline falls, until Drain has
//     emptied the queue. The caller then reads on from the stored cursor.

// These bound the queue's memory. Past the first two, Offer waits.
const (
	maxQueuedJobs  = 1000
	maxQueuedBytes = 32 << 20
	maxGamesAtOnce = 4
)

// errChanged means that a game has changed while a mail or a deadline was decided on it, as by an outage.
var errChanged = errors.New("the game has changed meanwhile")

// queued is the place in the queue of a mail or a tick.
type queued struct {
	// game is the name that its game is called by, and is empty for no game.
	game string
	size int
	// tick is set for a step of the game's clock. It has no cursor, and holds none back,
	// since it is still due after a crash.
	tick bool
	// bounce is set for one, which may stop any game's clock. late is set if the mail's
	// game has something due, which the mail would set off.
	bounce, late bool
	// cursor is past this mail, and past those just behind it that are committed already.
	cursor mailer.Cursor
}

// queue has the mails and ticks that have been offered, and are not yet committed. Judge.mu guards it.
type queue struct {
	jobs []*queued
	// err is the first failure since the last Drain.
	err     error
	changed *sync.Cond
	// empty is closed while there are no jobs.
	empty chan struct{}
}

func newQueue(mu *sync.Mutex) *queue {
	q := &queue{changed: sync.NewCond(mu), empty: make(chan struct{})}
	close(q.empty)
	return q
}

// add waits for room, and puts a job last.
func (q *queue) add(m *queued) error {
	for q.err == nil && q.isFull() {
		q.changed.Wait()
	}
	if q.err != nil {
		return q.err
	}
	if len(q.jobs) == 0 {
		q.empty = make(chan struct{})
	}
	q.jobs = append(q.jobs, m)
	return nil
}

func (q *queue) isFull() bool {
	size := 0
	for _, m := range q.jobs {
		size += m.size
	}
	return size >= maxQueuedBytes || len(q.jobs) >= maxQueuedJobs
}

// awaitTurn files a job under a game, and waits until that game has no earlier one.
func (q *queue) awaitTurn(m *queued, game string) error {
	if m.game != called(game) {
		m.game = called(game)
		q.changed.Broadcast()
	}
	for q.err == nil && !q.hasTurn(m) {
		q.changed.Wait()
	}
	return q.err
}

// hasTurn looks only at earlier jobs, so the first always has its turn.
func (q *queue) hasTurn(m *queued) bool {
	var busy []string
	for _, earlier := range q.jobs[:slices.Index(q.jobs, m)] {
		if !slices.Contains(busy, earlier.game) {
			busy = append(busy, earlier.game)
		}
		if earlier.game == m.game || earlier.bounce && m.late || len(busy) == maxGamesAtOnce {
			return false
		}
	}
	return true
}

// mailBefore returns the nearest mail ahead of m, or nil.
func (q *queue) mailBefore(m *queued) *queued {
	before, _, _ := lo.FindLastIndexOf(q.jobs[:slices.Index(q.jobs, m)], func(earlier *queued) bool { return !earlier.tick })
	return before
}

// cursorAfter is the cursor to commit with a mail, or zero while an earlier one is queued.
func (q *queue) cursorAfter(m *queued) mailer.Cursor {
	if q.mailBefore(m) != nil {
		return mailer.Cursor{}
	}
	return m.cursor
}

// remove takes out a job that was committed, or has failed.
func (q *queue) remove(m *queued, err error) {
	i := slices.Index(q.jobs, m)
	if q.err == nil {
		q.err = err
	}
	if before := q.mailBefore(m); before != nil && err == nil && m.cursor != (mailer.Cursor{}) {
		before.cursor = m.cursor
	}
	if q.jobs = slices.Delete(q.jobs, i, i+1); len(q.jobs) == 0 {
		close(q.empty)
	}
	q.changed.Broadcast()
}

// holdsClock reports whether a game may have mail that came before its deadline,
// or has a tick in the queue already.
func (q *queue) holdsClock(game string) bool {
	return q.err != nil || slices.ContainsFunc(q.jobs, func(m *queued) bool { return m.game == called(game) || m.bounce })
}

// Cursor returns where to go on reading the inbox.
func (j *Judge) Cursor() (mailer.Cursor, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, m := range slices.Backward(j.queue.jobs) {
		if m.cursor != (mailer.Cursor{}) {
			return m.cursor, nil
		}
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
	return j.queue.empty
}

// Drain waits until the queue is empty, and returns its first failure. Ask for the
// Cursor again after it.
func (j *Judge) Drain() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	for len(j.queue.jobs) > 0 {
		j.queue.changed.Wait()
	}
	err := j.queue.err
	j.queue.err = nil
	return err
}

// unlocked does work that may be slow, and touches nothing that j.mu guards. The caller holds j.mu.
func (j *Judge) unlocked(work func()) {
	j.mu.Unlock()
	defer j.mu.Lock()
	work()
}
