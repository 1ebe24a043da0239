package relay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"umpire/events"
)

const (
	// fetchWait bounds a request for mail, which is lost if its server goes down.
	fetchWait     = 3 * time.Second
	reportTimeout = 10 * time.Second
	// longestPause is between a mailer's tries while its account fails.
	longestPause = 15 * time.Minute
)

// verdict is an error of Deliver's that is more than a mail being put off.
type verdict struct {
	error
	outcome outcome
}

// ForGood marks an error of Deliver's that trying again cannot mend.
func ForGood(err error) error { return verdict{err, failed} }

// Halt marks an error of Deliver's that any other mail would meet too, such as
// a failed login or a spent quota. That mailer pauses, and the mail keeps its place.
func Halt(err error) error { return verdict{err, halted} }

// Mailer sends a judge's notices, one at a time. It knows nothing of the store,
// the limits or other mailers.
type Mailer struct {
	NATS    NATS
	Deliver func(context.Context, events.Notice) error
	Log     *slog.Logger
}

// Run works until ctx ends. It fails only if NATS cannot be reached at the start.
func (m Mailer) Run(ctx context.Context) error {
	b, err := m.NATS.dial("mailer", m.Log)
	if err != nil {
		return err
	}
	defer b.close()
	m.work(ctx, b)
	return nil
}

func (m Mailer) work(ctx context.Context, b *broker) {
	var told string
	for failures, halts := 0, 0; ctx.Err() == nil; {
		err := b.eachNotice(ctx, func(msg jetstream.Msg) {
			failures, told = 0, ""
			word := m.handle(ctx, b, msg)
			if word.Outcome != halted {
				halts = 0
				return
			}
			halts++
			pause := Backoff(halts, longestPause)
			m.Log.Error("no mail can be sent from here, and all of it waits for a mailer that can", "retry", pause, "cause", word.Cause)
			Sleep(ctx, pause)
		})
		if err == nil || ctx.Err() != nil {
			failures, told = 0, ""
			continue
		}
		if cause := b.explain(err).Error(); cause != told {
			told = cause
			m.Log.Warn("cannot fetch notices, and will keep trying", "cause", cause)
		}
		failures++
		Sleep(ctx, Backoff(failures, fetchWait))
	}
}

// eachNotice returns when none has come for a while. It asks for one at a time,
// so that none waits here that another mailer could send.
func (b *broker) eachNotice(ctx context.Context, handle func(jetstream.Msg)) error {
	consumer, err := b.js.Consumer(ctx, b.notices(), consumerName)
	if errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrConsumerNotFound) {
		return errNoJudge
	}
	for err == nil && ctx.Err() == nil {
		brief, cancel := context.WithTimeout(ctx, fetchWait)
		var msg jetstream.Msg
		msg, err = consumer.Next(jetstream.FetchContext(brief))
		if cancel(); err == nil {
			handle(msg)
		} else if isTimeout(err) {
			return nil
		}
	}
	return err
}

// handle tries a notice once, reports on it, and only then acknowledges it.
// Whenever a word to NATS is lost, the worst is that the mail goes out twice.
func (m Mailer) handle(ctx context.Context, b *broker, msg jetstream.Msg) report {
	defer keep(msg)()
	word := report{ID: idIn(msg.Subject()), Mark: msg.Headers().Get(markHeader), Outcome: sent}
	if err := m.send(ctx, b, msg); err != nil {
		word.Outcome, word.Cause = deferred, err.Error()
		if v, ok := errors.AsType[verdict](err); ok {
			word.Outcome = v.outcome
		}
		if ctx.Err() != nil {
			_ = msg.Nak()
			return report{}
		}
	}
	for failures := 1; ; failures++ {
		err := b.tell(ctx, word)
		if err == nil {
			_ = msg.Ack()
			return word
		}
		if failures == 1 {
			m.Log.Warn("cannot report on a mail, and will send no other until the judge has heard", "notice", word.ID, "cause", err)
		}
		if !Sleep(ctx, Backoff(failures, tendEvery)) {
			return report{}
		}
	}
}

func (m Mailer) send(ctx context.Context, b *broker, msg jetstream.Msg) error {
	var n events.Notice
	data, err := b.body(ctx, msg)
	if err == nil {
		err = json.Unmarshal(data, &n)
	}
	if err != nil {
		return fmt.Errorf("the mailer cannot read the notice: %w", err)
	}
	if err = m.Deliver(ctx, n); err == nil {
		m.Log.Info("mail sent", "notice", n.ID, "game", n.Game, "to", n.To)
	}
	return err
}

// keep stops NATS from handing a message to another mailer, until release is called.
func keep(msg jetstream.Msg) (release func()) {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		for Sleep(ctx, heartbeat) {
			_ = msg.InProgress()
		}
	}()
	return cancel
}

// tell goes through even while the mailer stops, so that a clean stop sends
// nothing twice.
func (b *broker) tell(ctx context.Context, word report) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), reportTimeout)
	defer cancel()
	data, err := json.Marshal(word)
	if err != nil {
		return err
	}
	answer, err := b.conn.RequestWithContext(ctx, b.settled(), data)
	switch {
	case errors.Is(err, nats.ErrNoResponders):
		return errors.New("umpire serve is not running, or has lost its connection to NATS")
	case err != nil:
		return b.explain(err)
	case len(answer.Data) > 0:
		return errors.New(string(answer.Data))
	}
	return nil
}
