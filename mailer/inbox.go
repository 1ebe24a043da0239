package mailer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"umpire/mailer/internal/inbox"
	"umpire/mailer/internal/letter"
)

// Cursor is how far an account has been read: IMAP's UIDVALIDITY and UID, in
// INBOX and in the junk folder. The zero Cursor is before all mail.
type Cursor struct {
	Validity, UID         uint32
	JunkValidity, JunkUID uint32
}

// Place is where the server keeps a mail.
type Place struct {
	Junk          bool
	Validity, UID uint32
}

func (p Place) String() string {
	if p.Junk {
		return fmt.Sprintf("UID %d in the junk folder", p.UID)
	}
	return fmt.Sprintf("UID %d in INBOX", p.UID)
}

// Passed reports whether a Fetch from the cursor would leave out the mail at a place.
func (c Cursor) Passed(p Place) bool {
	if p.Junk {
		return p.Validity == c.JunkValidity && p.UID <= c.JunkUID
	}
	return p.Validity == c.Validity && p.UID <= c.UID
}

// WithheldError is a mail that the server lists, but does not hand over.
type WithheldError struct {
	// Mail has as much of the header and the time as the server gave, which may be nothing.
	Mail  Arrival
	Cause error
	// Refused is set if the server answered NO or hung up. Otherwise it gave an empty
	// answer, which is as a rule over in minutes.
	Refused bool
}

func (e *WithheldError) Error() string {
	return fmt.Sprintf("the server withholds the mail with %v: %v", e.Mail.Place, e.Cause)
}

// ErrGone means that a place no longer holds a mail.
var ErrGone = errors.New("the mail has left its folder")

// ErrRenumbered is ErrGone for a mail that Fetch will offer again, at a new place.
var ErrRenumbered = fmt.Errorf("%w: %w", ErrGone, inbox.ErrRenumbered)

// Arrival is one mail as it lies in the inbox.
type Arrival struct {
	// Cursor is where to go on after this mail.
	Cursor Cursor
	Place  Place
	// Time is when the server received it, whatever date the sender wrote.
	Time time.Time
	Raw  []byte
	// Oversize marks a mail of more than 10 MiB, of which Raw is the header alone.
	Oversize bool
	// Junk marks a mail from the junk folder.
	Junk bool
}

// Read reads the mail as [Read] does, but refuses an oversize one.
func (a Arrival) Read() (Letter, error) {
	l, err := Read(a.Raw)
	if a.Oversize && l.Kind == KindLetter {
		l.Lines, l.Unclear, l.Form, err = nil, nil, nil, letter.ErrTooLarge
	}
	return l, err
}

// Inbox reads an account's mail and leaves it as it was, unseen. Its methods
// must not be called concurrently.
type Inbox struct {
	imap *inbox.Inbox
}

// NewInbox returns an inbox, which connects when it is first used.
func NewInbox(account Account) *Inbox {
	return &Inbox{inbox.New(account.server(account.IMAP, account.IMAPSecurity), account.Junk, account.Since)}
}

// Fetch calls each for every mail after the cursor, oldest first. If the server
// has renumbered its mail, that is all of it, and the caller must recognise
// the mails that it has seen. An error from each stops the fetch and is returned as it
// is. Nil means that no mail is left of what was there when the call began.
// A [WithheldError] stops it too, and has the cursor from which to go on.
func (in *Inbox) Fetch(ctx context.Context, after Cursor, each func(Arrival) error) error {
	return in.imap.Fetch(ctx, inbox.Cursor(after), func(m inbox.Mail) error {
		a, err := exportMail(m)
		if err != nil {
			return err
		}
		return each(a)
	})
}

// FetchAt returns one mail, with no cursor. It may fail with [ErrGone] or a [WithheldError].
func (in *Inbox) FetchAt(ctx context.Context, place Place) (Arrival, error) {
	m, found, err := in.imap.FetchAt(ctx, inbox.Place(place))
	if errors.Is(err, inbox.ErrRenumbered) {
		return Arrival{}, ErrRenumbered
	} else if err != nil || !found {
		return Arrival{}, cmp.Or(err, ErrGone)
	}
	return exportMail(m)
}

func exportMail(m inbox.Mail) (Arrival, error) {
	a := Arrival{Cursor: Cursor(m.Cursor), Place: Place(m.Place), Time: m.Time, Raw: m.Raw, Oversize: m.Oversize, Junk: m.Place.Junk}
	if m.Withheld != nil {
		return Arrival{}, &WithheldError{Mail: a, Cause: m.Withheld, Refused: !errors.Is(m.Withheld, inbox.ErrNoContent)}
	}
	return a, nil
}

// Wait returns nil when mail may have come since the last Fetch began, and in
// any case after a few minutes, since a server announces no mail in the junk
// folder. If ctx ends first, Wait returns its error and keeps the connection.
// Any other error means that the connection was lost.
func (in *Inbox) Wait(ctx context.Context) error { return in.imap.Wait(ctx) }

// Close drops the connection.
func (in *Inbox) Close() { in.imap.Close() }
