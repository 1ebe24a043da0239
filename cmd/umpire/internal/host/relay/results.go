package relay

import (
	"context"
	"time"

	"umpire/cmd/umpire/internal/retry"
)

// resultQueue has the notices that are public results for other programs, and
// not mail. They are retried apart from the mail, so that they never delay it.
type resultQueue struct {
	ids      []uint64
	failures int
	retryAt  time.Time
}

func (q *resultQueue) ready() bool { return len(q.ids) > 0 && !q.retryAt.After(time.Now()) }

func (r *relay) publishNextResult(ctx context.Context) {
	q := &r.results
	err := r.publishResult(ctx, q.ids[0])
	if err == nil {
		q.ids, q.failures = q.ids[1:], 0
	} else if ctx.Err() == nil {
		q.failures++
		q.retryAt = time.Now().Add(retry.Backoff(q.failures, time.Minute))
		r.Log.Warn("cannot publish a result, which will be tried again", "cause", err)
	}
}

func (r *relay) publishResult(ctx context.Context, id uint64) error {
	n, found, err := r.read(id)
	if !found {
		return err
	}
	if err := r.conn.PublishResult(ctx, n.Game, n.Report); err != nil {
		return r.conn.Explain(err)
	}
	return r.settle(id, "")
}
