// Package relay carries committed notices from the outbox to the workers, over
// NATS, and their reports back.
//
// The relay runs beside the judge and decides what goes next: it alone knows the
// order, the retries and the account's rate limits, and it keeps only a few notices
// in the stream. So any number of workers can run without knowing of each other.
//
// # Failure policy
//
// The outbox is the truth and NATS is a copy. A notice leaves the outbox only
// when a worker reports it sent or failed for good, and the worker acknowledges
// it only after that report has been committed. Every few seconds the relay
// reconciles the stream with what it published. So losing NATS's data loses
// nothing, and a crash at the worst moment sends a mail twice. Only a server that
// cannot be used at the start is an error; any later failure is logged and retried.
package relay

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"time"

	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/host/worker"
	"umpire/cmd/umpire/internal/retry"
	"umpire/events"
)

// Outbox is the judge's side of the relay.
type Outbox interface {
	// Outbox returns unsent notices whose IDs are past after, oldest first.
	Outbox(after uint64, limit int) ([]events.Notice, error)
	// Envelopes is Outbox for a caller who reads no report.
	Envelopes(after uint64, limit int) ([]events.Notice, error)
	// Posted receives a value when there are new notices.
	Posted() <-chan struct{}
	// Settle removes a notice that was sent or, if failure is not empty, never can be.
	Settle(id uint64, failure string, now time.Time) error
}

// Config is how a relay is run.
type Config struct {
	NATS broker.Config
	// Dir is the data folder, in which an embedded server makes its scratch folder.
	Dir    string
	Outbox Outbox
	// Deliver, if set, runs a worker beside the relay.
	Deliver worker.DeliverFunc
	// SpareWorkers is how many more to run, so that one game's mail holds up no other's.
	SpareWorkers int
	Limits       Limits
	Now          func() time.Time
	Log          *slog.Logger
	// OnSettled, if set, is called after a notice has left the outbox.
	OnSettled func()
	// Monitor, if set, is kept up to date.
	Monitor *Monitor
}

// relay is the state of one Run. One goroutine publishes, and another handles reports.
type relay struct {
	Config
	conn *broker.Conn
	// run identifies this start of this judge.
	run string
	// reported wakes the publishing goroutine after a report.
	reported chan struct{}

	// These are the publishing goroutine's alone.
	lastLoaded uint64
	reconciled time.Time
	// adopting is set until what an earlier run left in the stream is sorted out.
	adopting bool
	results  resultQueue

	// mu guards the rest, which reports change.
	mu        sync.Mutex
	queue     *queue
	perMinute window
	perDay    dailyCap
	sent      uint64
	// refusedInARow has those whose mail was refused for no known reason since the last was sent.
	refusedInARow map[string]bool
}

// Run carries notices from the outbox to the workers until ctx ends.
func Run(ctx context.Context, c Config) error {
	if c.Monitor == nil {
		c.Monitor = &Monitor{}
	}
	conn, err := connect(ctx, c)
	if conn == nil {
		return err
	}
	defer conn.Close()
	r := newRelay(c, conn)
	if conn.Embedded() { // so these are all the workers, and one is left for the other games
		r.queue.maxPerGame = c.SpareWorkers
	}
	reports, err := r.start(ctx)
	if err != nil {
		return err
	}

	// Reports are handled to the last, so that the worker's is not lost in a stop.
	reportsCtx, stopReports := context.WithCancel(context.WithoutCancel(ctx))
	var listener, senders sync.WaitGroup
	listener.Go(func() { r.handleReports(reportsCtx, reports) })
	senders.Go(func() { r.publishAll(ctx) })
	for i := 0; c.Deliver != nil && i <= c.SpareWorkers; i++ {
		senders.Go(func() { worker.Worker{Conn: conn, Deliver: c.Deliver, Log: c.Log}.Run(ctx) })
	}
	senders.Wait()
	stopReports()
	listener.Wait()
	return nil
}

// connect returns no connection and no error if ctx ends first.
func connect(ctx context.Context, c Config) (*broker.Conn, error) {
	if len(c.NATS.Servers) > 0 {
		return broker.Dial(c.NATS, "judge", c.Log)
	}
	for failures := 1; ; failures++ {
		conn, err := broker.Embed(c.Dir)
		if err == nil {
			return conn, nil
		}
		if c.Monitor.setPublishError(err) {
			c.Log.Error("all mail waits in the outbox", "cause", err)
		}
		if !retry.Sleep(ctx, retry.Backoff(failures, time.Minute)) {
			return nil, nil
		}
	}
}

func newRelay(c Config, conn *broker.Conn) *relay {
	return &relay{
		Config: c, conn: conn, run: rand.Text(), reported: make(chan struct{}, 1), queue: newQueue(), refusedInARow: map[string]bool{},
		perMinute: window{limit: c.Limits.PerMinute, length: time.Minute},
		perDay:    newDailyCap(c.Limits),
	}
}

// start fails only for what waiting would not mend. Anything else, such as a
// cluster that is electing its leader, is met again and logged by publishAll.
func (r *relay) start(ctx context.Context) (broker.Reports, error) {
	_ = r.load()
	reports, err := r.conn.SubscribeReports()
	if err = errors.Join(err, r.conn.AnswerPings(r.run)); err != nil {
		return reports, r.conn.Explain(err)
	}
	if err = r.reconcile(ctx); err == nil {
		err = r.conn.RefusedSubscription()
	}
	if err == nil {
		r.Monitor.setPublishError(nil)
	} else if err = r.conn.Explain(err); broker.IsPermanent(err) {
		return reports, err
	}
	return reports, nil
}
