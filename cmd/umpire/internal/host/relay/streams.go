package relay

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	resultsKept = 100 // for each game
	// ackWait is how long a mailer that has died keeps its mail. One that lives
	// says so every heartbeat.
	ackWait   = 15 * time.Second
	heartbeat = 3 * time.Second

	// The notice stream's metadata says which run of which judge it belongs to.
	runKey  = "umpire.run"
	hostKey = "umpire.host"
)

// claim makes the notice stream that of this run, unless its judge still lives.
// It returns the stream with the subjects that are in it, and whether it was
// this run's already.
func (b *broker) claim(ctx context.Context, run string) (s jetstream.Stream, subjects map[string]uint64, held bool, err error) {
	s, err = b.js.Stream(ctx, b.notices())
	if err != nil && !errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil, nil, false, err
	}
	if held = err == nil && s.CachedInfo().Config.Metadata[runKey] == run; !held {
		if err == nil {
			if host, lives := b.owner(ctx, s); lives {
				return nil, nil, false, fmt.Errorf("%w, on %s", errTaken, host)
			}
		}
		host, _ := os.Hostname() // it is only for that message
		// A notice has a subject to itself, so publishing it again replaces it,
		// however long after. JetStream's own memory of duplicates is two minutes.
		s, err = b.js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
			Name: b.notices(), Subjects: []string{b.notice("*")}, Retention: jetstream.WorkQueuePolicy, MaxMsgsPerSubject: 1,
			Storage: b.storage(), Replicas: b.replicas(), Metadata: map[string]string{runKey: run, hostKey: host},
		})
		if err != nil {
			return nil, nil, false, err
		}
	}
	info, err := s.Info(ctx, jetstream.WithSubjectFilter(b.notice("*")))
	if err != nil {
		return nil, nil, false, err
	}
	return s, info.State.Subjects, held, nil
}

// owner says where a stream's judge ran, and whether it answers.
func (b *broker) owner(ctx context.Context, s jetstream.Stream) (host string, lives bool) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	meta := s.CachedInfo().Config.Metadata
	_, err := b.conn.RequestWithContext(ctx, b.judge(meta[runKey]), nil)
	return meta[hostKey], err == nil
}

// answerFor shows other judges that a run lives, until the connection is closed.
func (b *broker) answerFor(run string) error {
	_, err := b.conn.Subscribe(b.judge(run), func(msg *nats.Msg) { _ = msg.Respond(nil) })
	return err
}

// consumer returns the state of the mailers' consumer, and creates it if need be.
func (b *broker) consumer(ctx context.Context, s jetstream.Stream) (*jetstream.ConsumerInfo, error) {
	c, err := s.Consumer(ctx, consumerName)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		c, err = s.CreateConsumer(ctx, jetstream.ConsumerConfig{Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait})
	}
	if err != nil {
		return nil, err
	}
	return c.CachedInfo(), nil
}

// resultStream creates that stream if need be. Of one that is there, it changes
// only the replicas, so that a host can have it keep more.
func (b *broker) resultStream(ctx context.Context) error {
	s, err := b.js.Stream(ctx, b.results())
	switch {
	case errors.Is(err, jetstream.ErrStreamNotFound):
		_, err = b.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: b.results(), Subjects: []string{b.result("*")}, MaxMsgsPerSubject: resultsKept, Replicas: b.replicas(),
		})
	case err == nil && s.CachedInfo().Config.Replicas != b.replicas():
		config := s.CachedInfo().Config
		config.Replicas = b.replicas()
		_, err = b.js.UpdateStream(ctx, config)
	}
	return err
}

// quietPeer is a few heartbeats. A leader calls a lost server current for much longer.
const quietPeer = 3 * time.Second

// Check connects as a judge or a mailer would, and describes what it finds. It
// changes nothing. Its error is a *Fault.
func (n NATS) Check(ctx context.Context) (string, error) {
	b, err := n.dial("doctor", slog.New(slog.DiscardHandler))
	if err != nil {
		return "", err
	}
	defer b.close()
	manner := "with TLS"
	if _, err := b.conn.TLSConnectionState(); err != nil {
		manner = "unencrypted"
	}
	found := fmt.Sprintf("connected to %s, %s", b.conn.ConnectedAddr(), manner)
	s, err := b.js.Stream(ctx, b.notices())
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return fmt.Sprintf("%s. The judge will create %s, for which as many servers must run as nats.replicas, which is %d", found, b.notices(), b.replicas()), nil
	}
	if err != nil {
		return "", b.explain(err)
	}
	info, current := s.CachedInfo(), 1
	if info.Cluster != nil {
		for _, peer := range info.Cluster.Replicas {
			if peer.Current && !peer.Offline && peer.Active < quietPeer {
				current++
			}
		}
	}
	if 2*current <= info.Config.Replicas {
		return "", b.explain(fmt.Errorf("%w: only %d of the %d copies of %s are up to date", errSilent, current, info.Config.Replicas, b.notices()))
	}
	return fmt.Sprintf("%s. %s has %d of %d copies up to date, and was last set up by a judge on %s",
		found, b.notices(), current, info.Config.Replicas, info.Config.Metadata[hostKey]), nil
}
