package service

import (
	"context"
	"log/slog"
	"time"

	"umpire/cmd/umpire/internal/judge"
	"umpire/cmd/umpire/internal/relay"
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
}

// Run makes rounds until ctx ends.
func (l *Loop) Run(ctx context.Context) {
	for failures := 0; ctx.Err() == nil; {
		err := l.Round(ctx)
		if err == nil {
			err = l.wait(ctx)
		}
		if err == nil || ctx.Err() != nil {
			failures = 0
			continue
		}
		failures++
		pause := relay.Backoff(failures, 2*time.Minute)
		l.Log.Error("cannot handle the inbox", "cause", err, "retry", pause)
		relay.Sleep(ctx, pause)
	}
}

// Round empties the inbox, and then does what was due when it began, so that
// no deadline falls on a mail that came in time.
func (l *Loop) Round(ctx context.Context) error {
	began := l.Now()
	cursor, err := l.Judge.Cursor()
	if err != nil {
		return err
	}
	err = l.Inbox.Fetch(ctx, cursor, func(a mailer.Arrival) error {
		now := l.Now()
		if err := l.Judge.Heard(now); err != nil {
			return err
		}
		return l.Judge.Receive(a, now)
	})
	if err != nil {
		return err
	}
	if err := l.Judge.Heard(l.Now()); err != nil {
		return err
	}
	return l.Judge.Tick(began)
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
