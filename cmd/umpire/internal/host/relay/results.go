package relay

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// announce publishes the oldest public result. If that fails, only the results wait.
func (r *relay) announce(ctx context.Context) {
	err := r.publishResult(ctx, r.results[0])
	if err == nil {
		r.results, r.resultFailures = r.results[1:], 0
	} else if ctx.Err() == nil {
		r.resultFailures++
		r.resultsDue = time.Now().Add(Backoff(r.resultFailures, time.Minute))
		r.Log.Warn("cannot publish a result, which will be tried again", "cause", err)
	}
}

func (r *relay) publishResult(ctx context.Context, id uint64) error {
	n, there, err := r.read(id)
	if !there {
		return err
	}
	if b := r.broker; !b.embedded() { // nobody can subscribe to that
		name := fmt.Sprintf("%s.%.16x", n.Game, sha256.Sum256(n.Report))
		msg := &nats.Msg{Subject: b.result(n.Game), Header: nats.Header{jetstream.MsgIDHeader: {name}}, Data: n.Report}
		if err := b.publish(ctx, b.results(), name, msg); err != nil {
			return b.explain(err)
		}
	}
	return r.settle(id, "")
}
