package relay

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// unwantedAfter is how long a mail lies in the stream before that is a fault.
const unwantedAfter = 30 * time.Second

// tend makes NATS agree with the queue: it creates what is missing, clears out
// what is stale, and takes back for publishing what has been lost.
func (r *relay) tend(ctx context.Context) error {
	b := r.broker
	stream, subjects, held, err := b.claim(ctx, r.run)
	if err != nil {
		return err
	}
	r.inherits = r.inherits || !held
	there := map[*mail]bool{}
	for subject := range subjects {
		m, err := r.recognise(ctx, stream, subject)
		if there[m] = true; m == nil && err == nil {
			err = stream.Purge(ctx, jetstream.WithPurgeSubject(subject))
		}
		if err != nil {
			return err
		}
	}
	r.inherits = false
	consumer, err := b.consumer(ctx, stream)
	if err != nil {
		return err
	}
	r.review(there, consumer)
	if !b.embedded() {
		if err := b.resultStream(ctx); err != nil {
			return err
		}
	}
	r.tended = time.Now()
	return nil
}

// recognise returns the mail that is rightly under a subject, or nil. One that
// the last run left there is adopted, as a mailer may be sending it just now.
func (r *relay) recognise(ctx context.Context, stream jetstream.Stream, subject string) (*mail, error) {
	var left *jetstream.RawStreamMsg
	if r.inherits {
		var err error
		if left, err = stream.GetLastMsgForSubject(ctx, subject); err != nil && !errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	m := r.queue.mails[idIn(subject)]
	switch {
	case m == nil:
		return nil, nil
	case r.inherits && (left == nil || left.Header.Get(markHeader) != m.mark || m.lane.head() != m):
		return nil, nil
	case r.inherits:
		r.queue.out[m], m.large = time.Now(), left.Header.Get(objectHeader) != ""
	case !r.queue.isOut(m):
		return nil, nil
	}
	return m, nil
}

// idIn returns the ID in a notice's subject, or 0, which none has.
func idIn(subject string) uint64 {
	id, _ := strconv.ParseUint(subject[strings.LastIndex(subject, ".")+1:], 10, 64)
	return id
}

// review looks over the mail that is out. A mailer reports before it
// acknowledges, so whatever is out but no longer in the stream was lost.
func (r *relay) review(there map[*mail]bool, consumer *jetstream.ConsumerInfo) {
	r.mu.Lock()
	defer r.mu.Unlock()
	lost, unwanted := 0, false
	for m, since := range r.queue.out {
		lying := time.Since(since) > unwantedAfter && consumer.NumAckPending == 0
		if !there[m] || lying && consumer.NumPending == 0 {
			delete(r.queue.out, m)
			lost++
		} else if lying {
			unwanted = true
		}
	}
	if lost > 0 {
		r.Log.Warn("NATS lacks notices, which are published again from the outbox", "notices", lost)
	}
	const cause = "no mailer is taking mail. Start umpire mailer with the same servers, NATS account and nats.prefix, or read its log"
	if !unwanted {
		r.Monitor.resume(byAbsence)
	} else if r.Monitor.halt(byAbsence, cause, r.Now()) {
		r.Log.Warn("mail waits", "cause", cause)
	}
}
