package relay

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
)

// outcome is how one try to send a mail ended.
type outcome string

const (
	sent     outcome = "sent"
	failed   outcome = "failed"
	deferred outcome = "deferred"
	halted   outcome = "halted"
)

// report is a mailer's word on a notice. The answer is empty, or an error.
type report struct {
	ID      uint64  `json:"id"`
	Mark    string  `json:"mark"`
	Outcome outcome `json:"outcome"`
	Cause   string  `json:"cause,omitempty"`
}

// listen hears reports until ctx ends.
func (r *relay) listen(ctx context.Context, reports <-chan *nats.Msg) {
	for {
		select {
		case <-ctx.Done():
			return
		case msg := <-reports:
			var word report
			err := json.Unmarshal(msg.Data, &word)
			if err == nil {
				err = r.hear(ctx, word)
			}
			var answer []byte
			if err != nil {
				answer = []byte(err.Error())
			}
			_ = msg.Respond(answer) // a mailer that hears nothing asks again
		}
		select {
		case r.heard <- struct{}{}:
		default:
		}
	}
}

func (r *relay) hear(ctx context.Context, word report) error {
	r.mu.Lock()
	m := r.queue.mails[word.ID]
	if m == nil || m.mark != word.Mark { // settled already, or not this outbox's
		r.mu.Unlock()
		return nil
	}
	word, large := r.weigh(m, word), m.large
	r.mu.Unlock()

	switch word.Outcome {
	case deferred, halted:
		return nil
	case sent:
		word.Cause = ""
	case failed:
		word.Cause = cmp.Or(word.Cause, "the mailer gave no cause")
	default:
		return fmt.Errorf("this judge knows no outcome %q", word.Outcome)
	}
	if err := r.settle(m.id, word.Cause); err != nil {
		return err
	}
	r.count(word.Outcome)
	if r.forget(m); large {
		r.broker.dropBody(ctx, strconv.FormatUint(m.id, 10))
	}
	return nil
}

// weigh requeues a mail that was not sent, or decides to give up on it.
func (r *relay) weigh(m *mail, word report) report {
	if !r.queue.isOut(m) {
		return word
	}
	if word.Outcome == halted {
		if m.sentAtHalt != r.sent {
			m.halts, m.sentAtHalt = m.halts+1, r.sent
		}
		if m.halts <= triesInPlace {
			delete(r.queue.out, m)
			if r.Monitor.halt(byAccount, word.Cause, r.Now()) && !r.broker.embedded() {
				r.Log.Warn("a mailer can send nothing", "cause", word.Cause)
			}
			return word
		}
		// Other mail keeps going out, so the fault is this one's own.
		word.Outcome, m.halts = deferred, triesInPlace
	}
	if word.Outcome != deferred {
		return word
	}
	if r.Limits.exhausted(r.Now().Sub(m.date), m.tries+1) {
		word.Outcome = failed
		word.Cause = fmt.Sprintf("the judge has tried since %s, and gives up: %s", m.date.Format("2 January"), word.Cause)
		return word
	}
	r.queue.putOff(m, time.Now())
	r.Monitor.stick(Stuck{ID: m.id, Game: m.lane.game, To: m.lane.to, Cause: word.Cause, Date: m.date, Tries: m.tries})
	r.Log.Warn("mail will be tried again", "game", m.lane.game, "to", m.lane.to, "tries", m.tries, "cause", word.Cause)
	return word
}

func (r *relay) count(o outcome) {
	r.Monitor.count(o)
	if o == sent {
		r.mu.Lock()
		defer r.mu.Unlock()
		now := r.Now()
		r.sent++
		r.minute.add(now)
		r.day.add(now)
	}
}

func (r *relay) settle(id uint64, failure string) error {
	err := r.Outbox.Settle(id, failure, r.Now())
	if err == nil && r.Settled != nil {
		r.Settled()
	}
	return err
}
