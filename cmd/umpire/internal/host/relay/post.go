// Package relay carries committed notices over NATS JetStream, from the outbox
// to the mailers, and their word on each one back.
//
// The relay, beside the judge, decides what goes next: it alone knows the order,
// the retries and the account's limits, and it keeps only a few notices in the
// stream. So any number of mailers can work without knowing of each other.
//
// # Failure policy
//
// The outbox is the truth and NATS is a copy. A notice leaves the outbox only
// when a mailer reports it sent or failed for good, and the mailer acknowledges
// it only after that report has been committed. Every few seconds the relay
// compares the stream with what it published, and mends the difference. So
// losing NATS's data loses nothing, and a crash at the worst moment sends a mail
// twice. Only a server that cannot be used at the start is an error; any later
// failure is logged and tried again.
package relay

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"umpire/events"
)

// Post is a relay, and a mailer beside it.
type Post struct {
	NATS NATS
	// Dir is a folder for the embedded broker alone, which deletes it.
	Dir    string
	Outbox Outbox
	// Deliver is nil to leave all sending to mailers elsewhere.
	Deliver func(context.Context, events.Notice) error
	Limits  Limits
	Now     func() time.Time
	Log     *slog.Logger
	// Settled, if set, is called after a notice has left the outbox.
	Settled func()
	// Monitor, if set, is kept up to date.
	Monitor *Monitor
}

// Run carries notices from the outbox to the mailers until ctx ends.
func (p Post) Run(ctx context.Context) error {
	if p.Monitor == nil {
		p.Monitor = &Monitor{}
	}
	b, err := p.connect(ctx)
	if b == nil {
		return err
	}
	defer b.close()
	r := newRelay(p, b)
	reports := make(chan *nats.Msg, 256)
	if err := r.begin(ctx, reports); err != nil {
		return err
	}

	// Reports are heard to the last, so that the mailer's is not lost in a stop.
	hearing, deafen := context.WithCancel(context.WithoutCancel(ctx))
	var listener, workers sync.WaitGroup
	listener.Go(func() { r.listen(hearing, reports) })
	workers.Go(func() { r.carry(ctx) })
	if p.Deliver != nil {
		workers.Go(func() { Mailer{Deliver: p.Deliver, Log: p.Log}.work(ctx, b) })
	}
	workers.Wait()
	deafen()
	listener.Wait()
	return nil
}

// connect returns no broker and no error if ctx ends first.
func (p Post) connect(ctx context.Context) (*broker, error) {
	if len(p.NATS.Servers) > 0 {
		return p.NATS.dial("judge", p.Log)
	}
	for failures := 1; ; failures++ {
		b, err := embed(p.Dir)
		if err == nil {
			return b, nil
		}
		if p.Monitor.trouble(err) {
			p.Log.Error("all mail waits in the outbox", "cause", err)
		}
		if !Sleep(ctx, Backoff(failures, time.Minute)) {
			return nil, nil
		}
	}
}

// begin fails for what waiting would not mend. Anything else, such as a cluster
// that is choosing its leader, is met again and logged by carry.
func (r *relay) begin(ctx context.Context, reports chan *nats.Msg) error {
	b := r.broker
	_ = r.load()
	_, err := b.conn.ChanSubscribe(b.settled(), reports)
	if err = errors.Join(err, b.answerFor(r.run)); err != nil {
		return b.explain(err)
	}
	if err = r.tend(ctx); err == nil && errors.Is(b.conn.LastError(), nats.ErrPermissionViolation) {
		err = b.conn.LastError() // a subscription was refused
	}
	if err == nil {
		r.Monitor.trouble(nil)
		return nil
	}
	err = b.explain(err)
	for _, lasting := range []error{errTaken, nats.ErrPermissionViolation, jetstream.ErrJetStreamNotEnabled, jetstream.ErrJetStreamNotEnabledForAccount} {
		if errors.Is(err, lasting) {
			return err
		}
	}
	return nil
}
