// Package queue orders the judge's work. Each game's mails and deadlines are judged one at
// a time, in the order of the inbox, and those of different games side by side.
//
// Three rules keep the promise:
//
//   - The stored cursor never passes a mail that is not committed. After a crash the
//     later ones are read again, and known by their identity.
//   - A game's clock waits while the queue has mail for that game, or a bounce.
//   - After a failure no mail is committed, and no deadline falls, until Drain has
//     emptied the queue. The caller then reads on from the stored cursor.
package queue

import (
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/mailer"
)

// These bound the queue's memory. Past the first two, Add waits.
const (
	maxJobs        = 1000
	maxBytes       = 32 << 20
	maxGamesAtOnce = 4
)

// Job is the place in the queue of a mail or a tick.
type Job struct {
	// Game is empty for no game. Games that are called alike take turns as one.
	Game string
	Size int
	// Tick is set for a step of the game's clock. It has no cursor, and holds none back,
	// since it is still due after a crash.
	Tick bool
	// Bounce is set for one, which may stop any game's clock. Late is set if the mail's
	// game has something due, which the mail would set off.
	Bounce, Late bool
	// Cursor is past this mail, and past those just behind it that are committed already.
	Cursor mailer.Cursor
}

// Queue has the mails and ticks that have been offered, and are not yet committed.
type Queue struct {
	jobs    []*Job
	err     error
	changed *sync.Cond
	empty   chan struct{}
}

// New returns a queue whose methods are all called with mu held. Those that wait release it meanwhile.
func New(mu *sync.Mutex) *Queue {
	q := &Queue{changed: sync.NewCond(mu), empty: make(chan struct{})}
	close(q.empty)
	return q
}

// Err returns the first failure since the last Drain.
func (q *Queue) Err() error { return q.err }

// Empty returns a channel that is closed once there are no jobs.
func (q *Queue) Empty() <-chan struct{} { return q.empty }

// AllCommitted reports whether there is no job, and none has failed.
func (q *Queue) AllCommitted() bool { return len(q.jobs) == 0 && q.err == nil }

// Ticks counts the jobs that are ticks.
func (q *Queue) Ticks() int { return lo.CountBy(q.jobs, func(job *Job) bool { return job.Tick }) }

// Add waits for room, and puts a job last.
func (q *Queue) Add(job *Job) error {
	for q.err == nil && q.isFull() {
		q.changed.Wait()
	}
	if q.err != nil {
		return q.err
	}
	if len(q.jobs) == 0 {
		q.empty = make(chan struct{})
	}
	job.Game, q.jobs = gameindex.Called(job.Game), append(q.jobs, job)
	return nil
}

func (q *Queue) isFull() bool {
	return len(q.jobs) >= maxJobs || lo.SumBy(q.jobs, func(job *Job) int { return job.Size }) >= maxBytes
}

// AwaitTurn files a job under a game, and waits until that game has no earlier one.
func (q *Queue) AwaitTurn(job *Job, game string) error {
	if game = gameindex.Called(game); job.Game != game {
		job.Game = game
		q.changed.Broadcast()
	}
	for q.err == nil && !q.hasTurn(job) {
		q.changed.Wait()
	}
	return q.err
}

// hasTurn looks only at earlier jobs, so the first always has its turn.
func (q *Queue) hasTurn(job *Job) bool {
	var busy []string
	for _, earlier := range q.ahead(job) {
		if !slices.Contains(busy, earlier.Game) {
			busy = append(busy, earlier.Game)
		}
		if earlier.Game == job.Game || earlier.Bounce && job.Late || len(busy) == maxGamesAtOnce {
			return false
		}
	}
	return true
}

func (q *Queue) ahead(job *Job) []*Job { return q.jobs[:slices.Index(q.jobs, job)] }

// mailBefore returns the nearest mail ahead of a job, or nil.
func (q *Queue) mailBefore(job *Job) *Job {
	before, _, _ := lo.FindLastIndexOf(q.ahead(job), func(earlier *Job) bool { return !earlier.Tick })
	return before
}

// CursorAfter is the cursor to commit with a mail, or zero while an earlier one is queued.
func (q *Queue) CursorAfter(job *Job) mailer.Cursor {
	if q.mailBefore(job) != nil {
		return mailer.Cursor{}
	}
	return job.Cursor
}

// LastCursor is past all the mail in the queue, or zero if it has none.
func (q *Queue) LastCursor() mailer.Cursor {
	for _, job := range slices.Backward(q.jobs) {
		if job.Cursor != (mailer.Cursor{}) {
			return job.Cursor
		}
	}
	return mailer.Cursor{}
}

// Remove takes out a job that was committed, or has failed.
func (q *Queue) Remove(job *Job, err error) {
	if q.err == nil {
		q.err = err
	}
	if before := q.mailBefore(job); before != nil && err == nil && job.Cursor != (mailer.Cursor{}) {
		before.Cursor = job.Cursor
	}
	i := slices.Index(q.jobs, job)
	if q.jobs = slices.Delete(q.jobs, i, i+1); len(q.jobs) == 0 {
		close(q.empty)
	}
	q.changed.Broadcast()
}

// Drain waits until the queue is empty, and returns and forgets its first failure.
func (q *Queue) Drain() error {
	for len(q.jobs) > 0 {
		q.changed.Wait()
	}
	err := q.err
	q.err = nil
	return err
}

// HoldsClock reports whether a game may have mail that came before its deadline,
// or has a tick in the queue already.
func (q *Queue) HoldsClock(game string) bool {
	game = gameindex.Called(game)
	return q.err != nil || slices.ContainsFunc(q.jobs, func(job *Job) bool { return job.Game == game || job.Bounce })
}
