// Package worker sends the notices that a relay publishes. One runs inside umpire
// serve, and umpire mailer runs more; the manual calls them mailers.
//
// A worker knows nothing of the store, the rate limits or other workers. It tries
// a notice once, reports on it, and only then acknowledges it. So if any message
// to NATS is lost, the worst result is that a mail goes out twice.
package worker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/retry"
	"umpire/events"
)

const (
	// maxHaltPause is the longest pause between attempts while the account fails.
	maxHaltPause   = 15 * time.Minute
	maxReportPause = 5 * time.Second
)

// DeliverFunc sends one notice. An error defers that mail, unless Permanent,
// Unexplained or Halt has marked it.
type DeliverFunc func(context.Context, events.Notice) error

type markedError struct {
	error
	outcome     broker.Outcome
	unexplained bool
}

// Permanent marks an error that no retry can mend.
func Permanent(err error) error { return markedError{error: err, outcome: broker.Failed} }

// Unexplained marks a refusal that is said to be final, for no known reason. The relay
// believes that only if other mail gets through.
func Unexplained(err error) error {
	return markedError{error: err, outcome: broker.Failed, unexplained: true}
}

// Halt marks an error that any other mail would meet too, such as a failed login
// or a spent quota. The worker pauses, and the mail keeps its place.
func Halt(err error) error { return markedError{error: err, outcome: broker.Halted} }

// Worker sends one notice at a time.
type Worker struct {
	Conn    *broker.Conn
	Deliver DeliverFunc
	Log     *slog.Logger
}

// Run works until ctx ends. It logs every failure, and retries.
func (w Worker) Run(ctx context.Context) {
	var logged string
	for failures, halts := 0, 0; ctx.Err() == nil; {
		err := w.Conn.Consume(ctx, func(job broker.Job) {
			failures, logged = 0, ""
			report := w.handle(ctx, job)
			if report.Outcome != broker.Halted {
				halts = 0
				return
			}
			halts++
			pause := retry.Backoff(halts, maxHaltPause)
			w.Log.Error("no mail can be sent from here, and all of it waits for a mailer that can", "retry", pause, "cause", report.Cause)
			retry.Sleep(ctx, pause)
		})
		if err == nil || ctx.Err() != nil {
			failures, logged = 0, ""
			continue
		}
		if cause := w.Conn.Explain(err).Error(); cause != logged {
			logged = cause
			w.Log.Warn("cannot fetch notices, and will keep trying", "cause", cause)
		}
		failures++
		retry.Sleep(ctx, retry.Backoff(failures, broker.FetchTimeout))
	}
}

// handle returns the report that the relay has accepted, or zero if ctx ended first.
func (w Worker) handle(ctx context.Context, job broker.Job) broker.Report {
	defer job.KeepAlive()()
	report := broker.Report{ID: job.ID, Mark: job.Mark, Outcome: broker.Sent}
	if err := w.send(ctx, job); err != nil {
		if ctx.Err() != nil {
			job.Nak()
			return broker.Report{}
		}
		report.Outcome, report.Cause = broker.Deferred, err.Error()
		if marked, ok := errors.AsType[markedError](err); ok {
			report.Outcome, report.Unexplained = marked.outcome, marked.unexplained
		}
	}
	for failures := 1; ; failures++ {
		err := w.Conn.SendReport(ctx, report)
		if err == nil {
			job.Ack()
			return report
		}
		if failures == 1 {
			w.Log.Warn("cannot report on a mail, and will send no other until the judge has heard", "notice", report.ID, "cause", err)
		}
		if !retry.Sleep(ctx, retry.Backoff(failures, maxReportPause)) {
			return broker.Report{}
		}
	}
}

func (w Worker) send(ctx context.Context, job broker.Job) error {
	n, err := job.Notice(ctx)
	if err != nil {
		return fmt.Errorf("the mailer cannot read the notice: %w", err)
	}
	if err = w.Deliver(ctx, n); err == nil {
		w.Log.Info("mail sent", "notice", n.ID, "game", n.Game, "to", n.To)
	}
	return err
}
