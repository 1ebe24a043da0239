package relay

import (
	"context"
	"time"

	"umpire/cmd/umpire/internal/host/broker"
)

const (
	// reconcileInterval is how often the relay makes sure that NATS has what it was given.
	reconcileInterval = 5 * time.Second
	// maxUnfetched is how long a mail may wait in the stream before that is a fault.
	maxUnfetched = 30 * time.Second
)

// reconcile makes NATS agree with the queue: it creates the streams that are
// missing, purges stale notices, and requeues those that have been lost.
func (r *relay) reconcile(ctx context.Context) error {
	stream, err := r.conn.ClaimNotices(ctx, r.run)
	if err != nil {
		return err
	}
	r.adopting = r.adopting || stream.TakenOver
	inStream := map[*mail]bool{}
	for _, subject := range stream.Subjects {
		m, err := r.mailUnder(ctx, stream, subject)
		if err != nil {
			return err
		}
		if m != nil {
			inStream[m] = true
		} else if err := stream.Purge(ctx, subject); err != nil {
			return err
		}
	}
	r.adopting = false
	backlog, err := stream.EnsureConsumer(ctx)
	if err != nil {
		return err
	}
	r.checkInFlight(inStream, backlog)
	if err := r.conn.EnsureResultStream(ctx); err != nil {
		return err
	}
	r.reconciled = time.Now()
	return nil
}

// mailUnder returns the mail that belongs under a subject, or nil if the message
// there is stale. One that the last run left is adopted, as a worker may be
// sending it just now.
func (r *relay) mailUnder(ctx context.Context, stream *broker.NoticeStream, subject string) (*mail, error) {
	var header broker.Header
	if r.adopting {
		var err error
		if header, err = stream.Header(ctx, subject); err != nil {
			return nil, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	m := r.queue.mails[broker.NoticeID(subject)]
	switch {
	case m == nil:
		return nil, nil
	case r.adopting && (header.Mark != m.mark || m.lane.head() != m):
		return nil, nil
	case r.adopting:
		r.queue.inFlight[m], m.large = time.Now(), header.Large
	case !r.queue.isInFlight(m):
		return nil, nil
	}
	return m, nil
}

// checkInFlight requeues lost mail, and notices when no worker runs. A worker
// reports before it acknowledges, so a mail that is in flight but no longer in
// the stream was lost.
func (r *relay) checkInFlight(inStream map[*mail]bool, backlog broker.Backlog) {
	r.mu.Lock()
	defer r.mu.Unlock()
	lost, noWorker := 0, false
	for m, since := range r.queue.inFlight {
		unfetched := time.Since(since) > maxUnfetched && backlog.Sending == 0
		if !inStream[m] || unfetched && backlog.Waiting == 0 {
			delete(r.queue.inFlight, m)
			lost++
		} else if unfetched {
			noWorker = true
		}
	}
	if lost > 0 {
		r.Log.Warn("NATS lacks notices, which are published again from the outbox", "notices", lost)
	}
	const cause = "no mailer is taking mail. Start umpire mailer with the same servers, NATS account and nats.prefix, or read its log"
	if !noWorker {
		r.Monitor.resume(haltNoWorker)
	} else if r.Monitor.halt(haltNoWorker, cause, r.Now()) {
		r.Log.Warn("mail waits", "cause", cause)
	}
}
