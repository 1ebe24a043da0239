package relay

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"umpire/cmd/umpire/internal/host/broker"
)

// handleReports runs until ctx ends.
func (r *relay) handleReports(ctx context.Context, reports broker.Reports) {
	for reports.HandleNext(ctx, r.handleReport) {
		select {
		case r.reported <- struct{}{}:
		default:
		}
	}
}

// handleReport settles a mail that was sent or has failed for good. If it returns
// an error, the worker reports again.
func (r *relay) handleReport(ctx context.Context, report broker.Report) error {
	r.mu.Lock()
	m := r.queue.mails[report.ID]
	if m == nil || m.mark != report.Mark { // settled already, or not this outbox's
		r.mu.Unlock()
		return nil
	}
	report, large := r.requeueOrGiveUp(m, report), m.large
	r.mu.Unlock()

	var failure string
	switch report.Outcome {
	case broker.Deferred, broker.Halted:
		return nil
	case broker.Sent:
	case broker.Failed:
		failure = cmp.Or(report.Cause, "the mailer gave no cause")
	default:
		return fmt.Errorf("this judge knows no outcome %q", report.Outcome)
	}
	if err := r.settle(m.id, failure); err != nil {
		return err
	}
	r.count(m, report.Outcome)
	r.forget(m)
	if large {
		r.conn.DeleteLargeBody(ctx, m.id)
	}
	return nil
}

// requeueOrGiveUp deals with a mail that was deferred or halted, and returns the
// report with the outcome that counts. The caller holds r.mu.
func (r *relay) requeueOrGiveUp(m *mail, report broker.Report) broker.Report {
	unexplained := report.Outcome == broker.Failed && report.Unexplained
	if unexplained {
		report.Outcome = broker.Deferred
	}
	if !r.queue.isInFlight(m) {
		return report
	}
	if unexplained {
		report.Outcome = r.weighRefusal(m)
	}
	accountFails := unexplained && r.severalRefused()
	if report.Outcome == broker.Halted {
		if m.sentAtHalt != r.sent {
			m.halts, m.sentAtHalt = m.halts+1, r.sent
		}
		if m.halts <= maxTriesInOrder {
			delete(r.queue.inFlight, m)
			if r.Monitor.halt(haltAccount, report.Cause, r.Now()) && !r.conn.Embedded() {
				r.Log.Warn("a mailer can send nothing", "cause", report.Cause)
			}
			return report
		}
		// Other mail keeps going out, so the fault is this one's own.
		report.Outcome, m.halts = broker.Deferred, maxTriesInOrder
	}
	if report.Outcome != broker.Deferred {
		return report
	}
	if !accountFails && r.Limits.shouldGiveUp(r.Now().Sub(m.date), m.tries+1) {
		report.Outcome = broker.Failed
		report.Cause = fmt.Sprintf("the judge has tried since %s, and gives up: %s", m.date.Format("2 January"), report.Cause)
		return report
	}
	r.queue.retryLater(m, time.Now())
	r.Monitor.setStuck(Stuck{ID: m.id, Game: m.lane.game, To: m.lane.to, Cause: report.Cause, Date: m.date, Tries: m.tries, Refused: unexplained})
	if accountFails {
		r.Monitor.halt(haltAccount, "the server refuses mail to several people in a row: "+report.Cause, r.Now())
	}
	r.Log.Warn("mail will be tried again", "game", m.lane.game, "to", m.lane.to, "tries", m.tries, "cause", report.Cause)
	return report
}

func (r *relay) count(m *mail, outcome broker.Outcome) {
	r.Monitor.count(outcome)
	if outcome == broker.Sent {
		r.mu.Lock()
		defer r.mu.Unlock()
		now := r.Now()
		r.sent++
		clear(r.refusedInARow)
		r.perMinute.add(now)
		r.perDay.add(m, now)
	}
}

func (r *relay) settle(id uint64, failure string) error {
	err := r.Outbox.Settle(id, failure, r.Now())
	if err == nil && r.OnSettled != nil {
		r.OnSettled()
	}
	return err
}
