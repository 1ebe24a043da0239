package broker

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
)

const reportTimeout = 10 * time.Second

// Outcome is how one attempt to send a mail ended.
type Outcome string

// The outcomes.
const (
	Sent     Outcome = "sent"
	Failed   Outcome = "failed"   // for good
	Deferred Outcome = "deferred" // this mail is to be retried later
	Halted   Outcome = "halted"   // any other mail would fail too
)

// Report is what a worker tells the relay of one attempt. The reply is empty, or an error.
type Report struct {
	ID      uint64  `json:"id"`
	Mark    string  `json:"mark"`
	Outcome Outcome `json:"outcome"`
	Cause   string  `json:"cause,omitempty"`
	// Unexplained marks a failure that may be about the account after all.
	Unexplained bool `json:"unexplained,omitempty"`
}

// SendReport returns nil once the relay has dealt with a report. It goes on even
// if ctx has ended, so that a clean stop sends no mail twice.
func (c *Conn) SendReport(ctx context.Context, report Report) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), reportTimeout)
	defer cancel()
	data, err := json.Marshal(report)
	if err != nil {
		return err
	}
	reply, err := c.nats.RequestWithContext(ctx, c.prefix.reportSubject(), data)
	switch {
	case errors.Is(err, nats.ErrNoResponders):
		return errors.New("umpire serve is not running, or has lost its connection to NATS")
	case err != nil:
		return c.Explain(err)
	case len(reply.Data) > 0:
		return errors.New(string(reply.Data))
	}
	return nil
}

// Reports is the relay's subscription to the workers' reports.
type Reports struct{ requests chan *nats.Msg }

// SubscribeReports lasts until the connection is closed.
func (c *Conn) SubscribeReports() (Reports, error) {
	r := Reports{requests: make(chan *nats.Msg, 256)}
	_, err := c.nats.ChanSubscribe(c.prefix.reportSubject(), r.requests)
	return r, err
}

// HandleNext waits for a report, and replies with handle's error. It returns
// false if ctx ends first.
func (r Reports) HandleNext(ctx context.Context, handle func(context.Context, Report) error) bool {
	select {
	case <-ctx.Done():
		return false
	case msg := <-r.requests:
		var report Report
		err := json.Unmarshal(msg.Data, &report)
		if err == nil {
			err = handle(ctx, report)
		}
		var reply []byte
		if err != nil {
			reply = []byte(err.Error())
		}
		_ = msg.Respond(reply) // a worker that gets no reply reports again
		return true
	}
}
