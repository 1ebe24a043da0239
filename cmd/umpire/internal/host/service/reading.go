package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/cmd/umpire/internal/host/restore"
	"umpire/cmd/umpire/internal/host/unread"
	"umpire/mailer"
)

// How long later mail waits behind one that the server withholds, so that a short slip
// leaves the order as it was. A restore has no players waiting, and needs that order.
const (
	patience        = time.Minute
	restorePatience = 10 * time.Minute
)

// retrySlowdown keeps withheld mail, on which a server may hang, to a small part of the
// loop's time: a pause is that many times as long as the last attempt.
const retrySlowdown = 10

// reading is what the loop remembers of withheld mail between rounds.
type reading struct {
	// stuckSince is when a mail began to hold up the rest, or zero.
	stuckSince time.Time
	// retried is when the last attempt at unread mail ended, and retryPause the time until the next.
	retried    time.Time
	retryPause time.Duration
}

// fetchNew offers the unread mail that can now be read, and then what is past the cursor.
func (l *Loop) fetchNew(ctx context.Context, after mailer.Cursor, each func(mailer.Arrival) error) error {
	began := l.Now()
	retryDue := began.Sub(l.retried).Abs() >= l.retryPause
	if err := l.retryUnread(ctx, after, each, retryDue); err != nil {
		return err
	}
	if retryDue {
		l.retried = l.Now()
		l.retryPause = min(retrySlowdown*l.retried.Sub(began), time.Hour)
	}
	return l.fetchPast(ctx, after, each, patience, func(w *mailer.WithheldError) error { return l.Judge.NoteWithheld(w, l.Now()) })
}

// fetchForRestore is fetchNew for a restore. That goes through the inbox twice, so a
// withheld mail must not move the cursor.
func (l *Loop) fetchForRestore(ctx context.Context) restore.Fetch {
	return func(after mailer.Cursor, each func(mailer.Arrival) error) error {
		if err := l.retryUnread(ctx, after, each, true); err != nil {
			return err
		}
		var previous time.Time // a mail with no date came no sooner, so earlier deadlines can fall again
		read := func(a mailer.Arrival) error {
			previous = a.Time
			return each(a)
		}
		return l.fetchPast(ctx, after, read, restorePatience, func(w *mailer.WithheldError) error {
			w.Mail.Cursor, w.Mail.Time = mailer.Cursor{}, cmp.Or(w.Mail.Time, previous)
			return l.Judge.NoteWithheld(w, l.Now())
		})
	}
}

// fetchPast is Inbox.Fetch, but goes on past a withheld mail that it has waited for long enough.
func (l *Loop) fetchPast(
	ctx context.Context, after mailer.Cursor, each func(mailer.Arrival) error, wait time.Duration, note func(*mailer.WithheldError) error,
) error {
	for {
		err := l.Inbox.Fetch(ctx, after, each)
		withheld, ok := errors.AsType[*mailer.WithheldError](err)
		if !ok {
			if err == nil {
				l.stuckSince = time.Time{}
			}
			return err
		}
		if !slices.ContainsFunc(l.Judge.Unread(), func(u unread.Mail) bool { return u.Place == withheld.Mail.Place }) {
			if l.stuckSince.IsZero() {
				l.stuckSince = l.Now()
			}
			if l.Now().Sub(l.stuckSince).Abs() < wait {
				return fmt.Errorf("%w. Later mail waits for it, for up to %v", err, wait)
			}
		}
		after = withheld.Mail.Cursor
		if err := note(withheld); err != nil {
			return err
		}
	}
}

// retryUnread tries each mail that was passed over and waits for no other, the withheld
// ones only if asked to. One that lies past the cursor is left to be read in its turn.
func (l *Loop) retryUnread(ctx context.Context, cursor mailer.Cursor, each func(mailer.Arrival) error, withheldToo bool) error {
	mails := l.Judge.Unread()
	left := slices.Clone(mails)
	for _, u := range mails {
		waitsFor := func(other unread.Mail) bool { return u.WaitsFor(other, true, l.Now()) }
		if u.Waiting && slices.ContainsFunc(left, waitsFor) || !u.Waiting && !withheldToo {
			continue
		}
		a, err := l.Inbox.FetchAt(ctx, u.Place)
		withheld, isWithheld := errors.AsType[*mailer.WithheldError](err)
		switch {
		case isWithheld:
			err = l.Judge.NoteWithheld(withheld, l.Now())
		case errors.Is(err, mailer.ErrGone):
			renumbered := errors.Is(err, mailer.ErrRenumbered)
			if err = l.Judge.ExtendForUnread(u, l.Now()); err == nil {
				err = l.Judge.ForgetUnread(u, renumbered, l.Now())
			}
		case err == nil && cursor.Passed(u.Place):
			if a.Cursor, err = cursor, l.Judge.ExtendForUnread(u, l.Now()); err == nil {
				err = each(a)
			}
		}
		if err != nil {
			return err
		}
		if !isWithheld {
			left = slices.DeleteFunc(left, func(other unread.Mail) bool { return other.Place == u.Place })
		}
	}
	return nil
}
