package broker

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const maxResultsPerGame = 100

// NoticeStream is the stream of notices, as ClaimNotices found it.
type NoticeStream struct {
	// Subjects has one for each notice in the stream.
	Subjects []string
	// TakenOver is set if the stream was not this run's before.
	TakenOver bool

	stream jetstream.Stream
}

// AnswerPings shows other judges that a run is alive, until the connection is closed.
func (c *Conn) AnswerPings(run string) error {
	_, err := c.nats.Subscribe(c.prefix.pingSubject(run), func(msg *nats.Msg) { _ = msg.Respond(nil) })
	return err
}

func (c *Conn) isAlive(ctx context.Context, run string) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, err := c.nats.RequestWithContext(ctx, c.prefix.pingSubject(run), nil)
	return err == nil
}

// ClaimNotices makes the notice stream that of one run of the judge, and creates
// it if need be. It fails with ErrPrefixTaken while another run owns it and is alive.
func (c *Conn) ClaimNotices(ctx context.Context, run string) (*NoticeStream, error) {
	var owner map[string]string
	stream, err := c.js.Stream(ctx, c.prefix.noticeStream())
	if err == nil {
		owner = stream.CachedInfo().Config.Metadata
	} else if !errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil, err
	}
	takenOver := owner[runKey] != run
	if takenOver {
		if err == nil && c.isAlive(ctx, owner[runKey]) {
			return nil, fmt.Errorf("%w, on %s", ErrPrefixTaken, owner[hostKey])
		}
		host, _ := os.Hostname() // it is only for that message
		// A notice has a subject to itself, so publishing it again replaces it,
		// however long after. JetStream's own deduplication lasts two minutes.
		stream, err = c.js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
			Name: c.prefix.noticeStream(), Subjects: []string{c.prefix.noticeSubject("*")}, Retention: jetstream.WorkQueuePolicy, MaxMsgsPerSubject: 1,
			Storage: c.storage(), Replicas: c.replicas(), Metadata: map[string]string{runKey: run, hostKey: host},
		})
		if err != nil {
			return nil, err
		}
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(c.prefix.noticeSubject("*")))
	if err != nil {
		return nil, err
	}
	return &NoticeStream{Subjects: slices.Collect(maps.Keys(info.State.Subjects)), TakenOver: takenOver, stream: stream}, nil
}

// Header is what a notice's message says beside its body.
type Header struct {
	Mark string
	// Large is set if the body is in the object store.
	Large bool
}

// Header returns that of the notice under a subject, or zero if it has gone.
func (s *NoticeStream) Header(ctx context.Context, subject string) (Header, error) {
	msg, err := s.stream.GetLastMsgForSubject(ctx, subject)
	switch {
	case errors.Is(err, jetstream.ErrMsgNotFound):
		return Header{}, nil
	case err != nil:
		return Header{}, err
	}
	return Header{Mark: msg.Header.Get(markHeader), Large: msg.Header.Get(objectHeader) != ""}, nil
}

// Purge removes the notice under a subject.
func (s *NoticeStream) Purge(ctx context.Context, subject string) error {
	return s.stream.Purge(ctx, jetstream.WithPurgeSubject(subject))
}

// Backlog counts the notices that no worker has fetched, and those that one is sending.
type Backlog struct{ Waiting, Sending int }

// EnsureConsumer creates the workers' consumer if need be, and returns its backlog.
func (s *NoticeStream) EnsureConsumer(ctx context.Context) (Backlog, error) {
	consumer, err := s.stream.Consumer(ctx, consumerName)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		consumer, err = s.stream.CreateConsumer(ctx, jetstream.ConsumerConfig{Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: AckWait})
	}
	if err != nil {
		return Backlog{}, err
	}
	info := consumer.CachedInfo()
	return Backlog{Waiting: int(info.NumPending), Sending: info.NumAckPending}, nil
}

// EnsureResultStream creates that stream on an external server if need be. Of one
// that is there it changes only the replicas, so that a host can have it keep more.
func (c *Conn) EnsureResultStream(ctx context.Context) error {
	if c.Embedded() {
		return nil
	}
	stream, err := c.js.Stream(ctx, c.prefix.resultStream())
	switch {
	case errors.Is(err, jetstream.ErrStreamNotFound):
		_, err = c.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: c.prefix.resultStream(), Subjects: []string{c.prefix.resultSubject("*")}, MaxMsgsPerSubject: maxResultsPerGame, Replicas: c.replicas(),
		})
	case err == nil && stream.CachedInfo().Config.Replicas != c.replicas():
		config := stream.CachedInfo().Config
		config.Replicas = c.replicas()
		_, err = c.js.UpdateStream(ctx, config)
	}
	return err
}
