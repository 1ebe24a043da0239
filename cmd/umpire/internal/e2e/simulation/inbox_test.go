package simulation

import (
	"context"
	"errors"
	"fmt"
	"time"

	"umpire/mailer"
)

// inbox stands in for the IMAP server, and keeps the contract of mailer.Inbox.
type inbox struct {
	*world
	validity uint32
	held     []mailer.Arrival
	// withheld is by index in held.
	withheld map[int]withholding
}

func (in *inbox) add(l *letter) {
	if l.arrived.real.IsZero() {
		l.arrived = in.instant()
	}
	in.tracef("%s comes from %s: %.50q", l.id, l.from, l.text)
	// Each copy has come its own way.
	raw := append(fmt.Appendf(nil, "Received: by mx.example.org id %d\r\n", len(in.held)), in.mayReplaceID(l.raw)...)
	in.mayWithhold()
	in.held = append(in.held, mailer.Arrival{Time: in.now, Raw: raw})
}

func (in *inbox) Fetch(_ context.Context, after mailer.Cursor, each func(mailer.Arrival) error) error {
	if in.isActive(imapDown) {
		return errors.New("connection refused")
	}
	if in.fires(renumbered) {
		in.validity++
	}
	if after.Validity != in.validity {
		after.UID = 0
	}
	for i, end := int(after.UID), len(in.held); i < end; i++ {
		a, err := in.at(i, mailer.Cursor{Validity: in.validity, UID: uint32(i) + 1})
		if err != nil {
			return err
		}
		if err := in.attempt(fetching, func() error { return each(a) }); err != nil {
			return err
		}
		in.pass(in.randomUpTo(2 * time.Second))
	}
	in.pass(time.Second) // what comes now is left for the next round
	return nil
}

// Wait is never called, since the world decides when a round begins.
func (*inbox) Wait(context.Context) error { return errors.ErrUnsupported }
