package inbox

import (
	"context"
	"errors"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

const (
	// idleFor is short because a dead connection looks just like a quiet one.
	idleFor   = 4 * time.Minute
	pollEvery = 20 * time.Second
)

var errHungUp = errors.New("the IMAP server closed the connection")

// Wait returns nil when it is time to Fetch again, or the error of ctx.
func (in *Inbox) Wait(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if in.selected != mainFolder {
		// Anything may have come meanwhile. Connecting here keeps a loop of
		// Fetch and Wait from spinning without an error while the server is down.
		if err := in.ensureConnected(ctx); err != nil {
			return err
		}
		_, err := in.selectFolder(ctx, mainFolder)
		return err
	}
	// The end of ctx is routine, and must not break off a command halfway.
	uncancelled := context.WithoutCancel(ctx)
	var idle *imapclient.IdleCommand
	err := in.do(uncancelled, "begin to wait", func() (err error) {
		if in.client.Caps().Has(imap.CapIdle) {
			idle, err = in.client.Idle()
		}
		return err
	})
	if err != nil {
		return err
	}
	if idle == nil {
		return in.pause(ctx, pollEvery)
	}
	outcome := in.pause(ctx, idleFor)
	if errors.Is(outcome, errHungUp) {
		return outcome
	}
	err = in.do(uncancelled, "finish waiting", func() error {
		if err := idle.Close(); err != nil {
			return err
		}
		return idle.Wait()
	})
	if err != nil {
		return err
	}
	return outcome
}

func (in *Inbox) pause(ctx context.Context, maxWait time.Duration) error {
	select {
	case <-in.newMail:
		return nil
	case <-time.After(maxWait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-in.client.Closed():
		in.Close()
		return errHungUp
	}
}
