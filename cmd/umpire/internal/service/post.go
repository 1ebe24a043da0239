package service

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"umpire/cmd/umpire/internal/judge"
	"umpire/cmd/umpire/internal/relay"
	"umpire/events"
	"umpire/mailer"
)

// postState is what a service keeps of its post.
type postState struct{}

// runPost sends what is committed until ctx ends.
func (s *Service) runPost(ctx context.Context) error {
	sender := mailer.NewSender(s.setup.Account)
	defer sender.Close()
	return relay.Post{
		Dir: filepath.Join(s.config.Dir, "nats"), Outbox: s.Judge, Limits: s.setup.Limits, Now: time.Now, Log: s.config.Log,
		Deliver: func(ctx context.Context, n events.Notice) error { return s.deliver(ctx, sender, n) },
	}.Run(ctx)
}

func (s *Service) deliver(ctx context.Context, sender *mailer.Sender, n events.Notice) (err error) {
	defer func() {
		if crash := recover(); crash != nil {
			err = relay.ForGood(fmt.Errorf("the judge could not write the mail: %v", crash))
		}
	}()
	raw, err := mailer.Compose(n)
	if err != nil {
		return relay.ForGood(err)
	}
	if raw, err = s.setup.Signer.Sign(raw); err != nil {
		return relay.Halt(fmt.Errorf("sign the mail: %w", err))
	}
	if err = sender.Send(ctx, n.From, n.To, raw); err == nil {
		return nil
	}
	cause := errors.New(judge.WithoutKeys(err.Error()))
	switch {
	case mailer.Permanent(err):
		return relay.ForGood(cause)
	case mailer.Halted(err):
		return relay.Halt(cause)
	}
	return cause
}
