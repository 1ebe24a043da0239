package broker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// maxPeerSilence is a few of the cluster's heartbeats. A leader calls a lost
// server current for much longer.
const maxPeerSilence = 3 * time.Second

// Check connects as a judge or a worker would, and describes what it finds. It
// changes nothing. Its error is a *Fault.
func Check(ctx context.Context, config Config) (string, error) {
	c, err := Dial(config, "doctor", slog.New(slog.DiscardHandler))
	if err != nil {
		return "", err
	}
	defer c.Close()
	security := "with TLS"
	if _, err := c.nats.TLSConnectionState(); err != nil {
		security = "unencrypted"
	}
	found, name := fmt.Sprintf("connected to %s, %s", c.nats.ConnectedAddr(), security), c.prefix.noticeStream()
	stream, err := c.js.Stream(ctx, name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return fmt.Sprintf("%s. The judge will create %s, for which as many servers must run as nats.replicas, which is %d", found, name, c.replicas()), nil
	}
	if err != nil {
		return "", c.Explain(err)
	}
	info, current := stream.CachedInfo(), 1
	if info.Cluster != nil {
		for _, peer := range info.Cluster.Replicas {
			if peer.Current && !peer.Offline && peer.Active < maxPeerSilence {
				current++
			}
		}
	}
	if 2*current <= info.Config.Replicas {
		return "", c.Explain(fmt.Errorf("%w: only %d of the %d copies of %s are up to date", errNoAnswer, current, info.Config.Replicas, name))
	}
	return fmt.Sprintf("%s. %s has %d of %d copies up to date, and was last set up by a judge on %s",
		found, name, current, info.Config.Replicas, info.Config.Metadata[hostKey]), nil
}
