package broker

import (
	"context"
	"errors"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/nats-io/nats.go/jetstream"

	"umpire/cmd/umpire/internal/retry"
	"umpire/events"
)

const (
	// FetchTimeout bounds a request for a notice, which is lost if its server goes down.
	FetchTimeout = 3 * time.Second
	// AckWait is how long a worker that has died keeps its notice.
	AckWait = 15 * time.Second
	// KeepAliveInterval is how often a worker that is alive says so.
	KeepAliveInterval = 3 * time.Second
)

// Job is a notice that one worker has fetched.
type Job struct {
	// ID and Mark go into the worker's Report.
	ID   uint64
	Mark string

	conn *Conn
	msg  jetstream.Msg
}

// Consume hands over notices until none has come for a while. It fetches one at
// a time, so that none waits here that another worker could send.
func (c *Conn) Consume(ctx context.Context, handle func(Job)) error {
	consumer, err := c.js.Consumer(ctx, c.prefix.noticeStream(), consumerName)
	if errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrConsumerNotFound) {
		return errNoJudge
	}
	if err != nil {
		return err
	}
	for ctx.Err() == nil {
		fetchCtx, cancel := context.WithTimeout(ctx, FetchTimeout)
		msg, err := consumer.Next(jetstream.FetchContext(fetchCtx))
		cancel()
		switch {
		case isTimeout(err):
			return nil
		case err != nil:
			return err
		}
		handle(Job{ID: NoticeID(msg.Subject()), Mark: msg.Headers().Get(markHeader), conn: c, msg: msg})
	}
	return nil
}

// Notice decodes the body, which it may have to fetch from the object store.
func (j Job) Notice(ctx context.Context) (n events.Notice, err error) {
	body, err := j.body(ctx)
	if err == nil {
		err = json.Unmarshal(body, &n)
	}
	return n, err
}

func (j Job) body(ctx context.Context) ([]byte, error) {
	name := j.msg.Headers().Get(objectHeader)
	if name == "" {
		return j.msg.Data(), nil
	}
	ctx, cancel := context.WithTimeout(ctx, objectTimeout)
	defer cancel()
	objects, err := j.conn.js.ObjectStore(ctx, bucketOf(j.conn.prefix.noticeStream()))
	if err != nil {
		return nil, err
	}
	return objects.GetBytes(ctx, name)
}

// KeepAlive stops NATS from handing the job to another worker, until stop is called.
func (j Job) KeepAlive() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		for retry.Sleep(ctx, KeepAliveInterval) {
			_ = j.msg.InProgress()
		}
	}()
	return cancel
}

// Ack removes the notice from the stream. If that is lost, the relay purges it.
func (j Job) Ack() { _ = j.msg.Ack() }

// Nak gives the job back for another worker. If that is lost, it goes back after AckWait.
func (j Job) Nak() { _ = j.msg.Nak() }
