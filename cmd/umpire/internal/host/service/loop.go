package service

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/restore"
	"umpire/cmd/umpire/internal/retry"
	"umpire/mailer"
)

// maxWait bounds a wait for mail, since a server does not announce junk, and
// a timer does not notice when the computer sleeps or its clock is set.
const maxWait = time.Minute

// Inbox is what the loop needs of a mailer.Inbox.
type Inbox interface {
	Fetch(ctx context.Context, after mailer.Cursor, each func(mailer.Arrival) error) error
	FetchAt(ctx context.Context, place mailer.Place) (mailer.Arrival, error)
	Wait(ctx context.Context) error
}

// Loop reads the inbox and keeps the clock. A simulation calls Round itself.
type Loop struct {
	Judge *judge.Judge
	Inbox Inbox
	Now   func() time.Time
	Log   *slog.Logger
	// OnRound, if set, is told how each of Run's rounds has ended.
	OnRound func(error)
	// Overlap lets different games' mails and deadlines be judged side by side. Without it,
	// the inbox and the clock decide the order of every commit, as a simulation needs.
	Overlap bool

	reading
}

// Run makes rounds until ctx ends.
func (l *Loop) Run(ctx context.Context) {
	for failures := 0; ctx.Err() == nil; {
		err := l.Round(ctx)
		if l.OnRound != nil && ctx.Err() == nil {
			l.OnRound(err)
		}
		if err == nil {
			err = l.wait(ctx)
		}
		if err == nil || ctx.Err() != nil {
			failures = 0
			continue
		}
		failures++
		pause := retry.Backoff(failures, 2*time.Minute)
		l.Log.Error("cannot handle the inbox", "cause", disk.Advise(err), "retry", pause)
		retry.Sleep(ctx, pause)
	}
}

// Round empties the inbox, and then does what was due when it began, so that
// no deadline falls on a mail that came in time.
func (l *Loop) Round(ctx context.Context) (err error) {
	for more := true; more && err == nil && ctx.Err() == nil; {
		more, err = l.pass(ctx)
	}
	return cmp.Or(l.Judge.Drain(), err)
}

// pass leaves some deadlines to the next pass when many are due at once, so that mail is
// still answered.
func (l *Loop) pass(ctx context.Context) (more bool, err error) {
	if err := restore.CatchUp(l.Judge, l.fetchForRestore(ctx), l.Now); err != nil {
		return false, err
	}
	began := l.Now()
	cursor, err := l.Judge.Cursor()
	if err != nil {
		return false, err
	}
	err = l.fetchNew(ctx, cursor, func(a mailer.Arrival) error {
		now := l.Now()
		if err := l.Judge.Heartbeat(now); err != nil {
			return err
		}
		return l.receive(ctx, a)
	})
	if err != nil {
		return false, err
	}
	now := l.Now()
	if err := l.Judge.Heartbeat(now); err != nil {
		return false, err
	}
	if now.Before(began) { // the clock was set back meanwhile
		began = now
	}
	if err := l.Judge.ReviewSent(began); err != nil {
		return false, err
	}
	return l.tick(ctx, began)
}

// waitLimit is how long the loop waits for mail before its next round.
func (l *Loop) waitLimit() time.Duration {
	if due := l.Judge.NextDue(); !due.IsZero() {
		return max(min(maxWait, due.Sub(l.Now())), time.Second)
	}
	return maxWait
}

func (l *Loop) wait(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, l.waitLimit())
	defer cancel()
	if err := l.Inbox.Wait(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}
