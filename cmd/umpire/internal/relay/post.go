package relay

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"umpire/events"
)

// Post is a relay and a mailer on an embedded broker.
type Post struct {
	// Dir is where the broker keeps its data.
	Dir     string
	Outbox  Outbox
	Deliver func(context.Context, events.Notice) error
	Limits  Limits
	Now     func() time.Time
	Log     *slog.Logger
	// Settled, if set, is called after a notice has left the outbox.
	Settled func()
	// Monitor, if set, is kept up to date.
	Monitor *Monitor
}

// Run carries notices from the outbox to Deliver until ctx ends.
func (p Post) Run(ctx context.Context) error {
	b, err := startBroker(ctx, p.Dir)
	if err != nil {
		return ignoreIfEnded(ctx, err)
	}
	defer b.close()
	r := &relay{Post: p, broker: b}
	// It hears reports for as long as the broker runs, so that the mailer's last
	// one is not lost in a stop.
	if _, err := b.conn.Subscribe(settledSubject, r.hear); err != nil {
		return err
	}
	// What the last run left in the stream is replaced before the mailer can take
	// it, or both copies would be sent. If this fails, run tries again and logs it.
	_ = r.drain(ctx)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		r.run(ctx)
		return nil
	})
	group.Go(func() error { return newMailer(p, b).run(ctx) })
	return group.Wait()
}
