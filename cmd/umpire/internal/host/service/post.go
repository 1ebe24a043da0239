package service

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/events"
	"umpire/mailer"
)

// lastMail is how long a stop waits for the mail that is being sent. One that is
// cut off may have arrived, and would be sent again.
const lastMail = 5 * time.Second

// postState is what a service keeps of its post.
type postState struct{ monitor relay.Monitor }

func (s *Service) postHealth() relay.Health { return s.post.monitor.Health() }

// runPost sends what is committed until ctx ends.
func (s *Service) runPost(ctx context.Context) error {
	nats, err := s.setup.NATS.At(s.config.NATS)
	if err != nil {
		return err
	}
	post := relay.Post{
		NATS: nats, Dir: filepath.Join(s.config.Dir, "nats"), Outbox: s.Judge, Limits: s.setup.Limits,
		Now: time.Now, Log: s.config.Log, Monitor: &s.post.monitor,
	}
	if !s.setup.WorkersOnly {
		c := newCourier(&s.setup)
		defer c.sender.Close()
		post.Deliver = c.deliver
	} else if len(nats.Servers) == 0 {
		return errors.New("nats.workers_only is set, but no mailer can reach the embedded NATS. Give --nats or nats.url, or remove that setting")
	}
	return post.Run(ctx)
}

// RunMailer sends the mail of a judge that runs elsewhere, until ctx ends.
func RunMailer(ctx context.Context, setup *config.Setup, log *slog.Logger) error {
	c := newCourier(setup)
	defer c.sender.Close()
	return relay.Mailer{NATS: setup.NATS, Deliver: c.deliver, Log: log}.Run(ctx)
}

// courier turns notices into mail of one account.
type courier struct {
	setup  *config.Setup
	sender *mailer.Sender
}

func newCourier(setup *config.Setup) courier { return courier{setup, mailer.NewSender(setup.Account)} }

func (c courier) deliver(stop context.Context, n events.Notice) (err error) {
	// A mailer with the wrong config, or none, would put real mail into a post
	// office on loopback and call it sent.
	if own := c.setup.Account.Address; n.From != own {
		return relay.Halt(fmt.Errorf("the judge is %s, but this mailer sends as %s. Give it the judge's config with --data", n.From, own))
	}
	defer func() {
		if crash := recover(); crash != nil {
			err = relay.ForGood(fmt.Errorf("the judge could not write the mail: %v", crash))
		}
	}()
	raw, err := mailer.Compose(n)
	if err != nil {
		return relay.ForGood(err)
	}
	if raw, err = c.setup.Signer.Sign(raw); err != nil {
		return relay.Halt(fmt.Errorf("sign the mail: %w", err))
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(stop))
	defer cancel()
	defer context.AfterFunc(stop, func() { time.AfterFunc(lastMail, cancel) })()
	if err = c.sender.Send(ctx, n.From, n.To, raw); err == nil {
		return nil
	}
	cause := errors.New(keys.Redact(err.Error()))
	switch {
	case mailer.Permanent(err):
		return relay.ForGood(cause)
	case mailer.Halted(err):
		return relay.Halt(cause)
	}
	return cause
}
