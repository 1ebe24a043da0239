//go:build integration

package relay

import (
	"context"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/e2e/natstest"
	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/retry"
	"umpire/events"
)

func TestIntegrationWhatNATSLosesIsPublishedAgain(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*natstest.Node, jetstream.JetStream, *outbox) error{
		"the notices": func(_ *natstest.Node, js jetstream.JetStream, _ *outbox) error {
			return lo.Must(js.Stream(t.Context(), "UMPIRE_NOTICES")).Purge(t.Context())
		},
		"the stream": func(_ *natstest.Node, js jetstream.JetStream, _ *outbox) error {
			return js.DeleteStream(t.Context(), "UMPIRE_NOTICES")
		},
		"the consumer": func(_ *natstest.Node, js jetstream.JetStream, _ *outbox) error {
			return js.DeleteConsumer(t.Context(), "UMPIRE_NOTICES", "mailer")
		},
		"everything": func(node *natstest.Node, _ jetstream.JetStream, o *outbox) error {
			node.Stop()
			defer node.Restart()
			natstest.Until(t, "the trouble", func() bool { return strings.Contains(o.monitor.Health().PublishError, "server is running") })
			return os.RemoveAll(node.Store)
		},
	} {
		node, o := natstest.Start(t, ""), newOutbox(notice(1, "a", 1), notice(2, "b", 1))
		o.nats = configFor(node)
		defer runRelay(t, "", o, nil)()
		js := connectClient(t, node)
		awaitStream(t, js, 2)
		if err := lose(node, js, o); err != nil {
			t.Fatal(name, err)
		}
		o.add(notice(3, "", 1))
		defer runWorker(t, o.nats, deliverAll)()
		defer natstest.Until(t, "the mail after losing "+name, func() bool { return len(o.settled) == 3 })
	}
}

func TestIntegrationASlowMailerKeepsItsMail(t *testing.T) {
	t.Parallel()
	o := newOutbox(notice(1, "a", 1))
	o.nats = configFor(natstest.Start(t, ""))
	var tries atomic.Int32
	slowly := func(ctx context.Context, _ events.Notice) error {
		tries.Add(1)
		retry.Sleep(ctx, broker.AckWait+broker.KeepAliveInterval)
		return nil
	}
	defer runRelay(t, "", o, slowly)()
	defer runWorker(t, o.nats, slowly)()
	if <-o.settled; tries.Load() != 1 {
		t.Errorf("sent %d times", tries.Load())
	}
}
