package service

import (
	"context"
	"log/slog"
	"time"

	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/cmd/umpire/internal/host/restore"
	"umpire/mailer"
)

// longestWait bounds a wait for mail, since a server does not announce junk, and
// a timer does not notice when the computer sleeps or its clock is set.
const longestWait = time.Minute

// Inbox is what the loop needs of a mailer.Inbox.
type Inbox interface {
	Fetch(ctx context.Context, after mailer.Cursor, each func(mailer.Arrival) error) error
	Wait(ctx context.Context) error
}

// Loop reads the inbox and keeps the clock. A simulation calls Round itself,
// and moves its own clock on by Patience.
type Loop struct {
	Judge *judge.Judge
	Inbox Inbox
	Now   func() time.Time
	Log   *slog.Logger
	// Done, if set, is told how each of Run's rounds has ended.
	Done func(error)
}

// Run makes rounds until ctx ends.
func (l *Loop) Run(ctx context.Context) {
	for failures := 0; ctx.Err() == nil; {
		err := l.Round(ctx)
		if l.Done != nil && ctx.Err() == nil {
			l.Done(err)
		}
		if err == nil {
			err = l.wait(ctx)
		}
		if err == nil || ctx.Err() != nil {
			failures = 0
			continue
		}
		failures++
		pause := relay.Backoff(failures, 2*time.Minute)
		l.Log.Error("cannot handle the inbox", "cause", disk.Advise(err), "retry", pause)
		relay.Sleep(ctx, pause)
	}
}

// Round empties the inbox, and then does what was due when it began, so that
// no deadline falls on a mail that came in time.
func (l *Loop) Round(ctx context.Context) (err error) {
	for more := true; more && err == nil && ctx.Err() == nil; {
		more, err = l.pass(ctx)
	}
	return err
}

// pass leaves deadlines to the next when many are due at once, so that mail is
// still answered.
func (l *Loop) pass(ctx context.Context) (more bool, err error) {
	fetch := func(after mailer.Cursor, each func(mailer.Arrival) error) error {
		return l.Inbox.Fetch(ctx, after, each)
	}
	if err := restore.CatchUp(l.Judge, fetch, l.Now); err != nil {
		return false, err
	}
	began := l.Now()
	cursor, err := l.Judge.Cursor()
	if err != nil {
		return false, err
	}
	err = fetch(cursor, func(a mailer.Arrival) error {
		now := l.Now()
		if err := l.Judge.Heartbeat(now); err != nil {
			return err
		}
		return l.Judge.Receive(a, now)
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
	return l.Judge.TickSome(began)
}

// Patience is how long the loop waits for mail before its next round.
func (l *Loop) Patience() time.Duration {
	if due := l.Judge.NextDue(); !due.IsZero() {
		return max(min(longestWait, due.Sub(l.Now())), time.Second)
	}
	return longestWait
}

func (l *Loop) wait(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, l.Patience())
	defer cancel()
	if err := l.Inbox.Wait(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}
