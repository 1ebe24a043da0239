package worker

import (
	"context"
	"errors"
	"fmt"
	"time"

	"umpire/cmd/umpire/internal/account/signature"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/events"
	"umpire/mailer"
)

// shutdownGrace is how long a stop waits for the mail that is being sent. One
// that is cut off may have arrived, and would be sent again.
const shutdownGrace = 5 * time.Second

// maxSmallMail is the size past which a mail's upload would hold up a receipt.
const maxSmallMail = 512 << 10

// SMTP composes, signs and sends notices as the mail of one account. Several can be
// composed at once. Small ones take turns on one connection, and large ones on another.
type SMTP struct {
	address      string
	signer       signature.Signer
	small, large *mailer.Sender
}

// NewSMTP makes no connection until there is a mail to send.
func NewSMTP(account mailer.Account, signer signature.Signer) *SMTP {
	return &SMTP{address: account.Address, signer: signer, small: mailer.NewSender(account), large: mailer.NewSender(account)}
}

// Close ends any connection to the server.
func (s *SMTP) Close() {
	s.small.Close()
	s.large.Close()
}

// Deliver is a DeliverFunc. Its errors hold no key.
func (s *SMTP) Deliver(ctx context.Context, n events.Notice) (err error) {
	// A worker with the wrong config, or none, would put real mail into a post
	// office on loopback and call it sent.
	if n.From != s.address {
		return Halt(fmt.Errorf("the judge is %s, but this mailer sends as %s. Give it the judge's config with --data", n.From, s.address))
	}
	defer func() {
		if crash := recover(); crash != nil {
			err = Permanent(fmt.Errorf("the judge could not write the mail: %v", crash))
		}
	}()
	raw, err := mailer.Compose(n)
	if err != nil {
		return Permanent(err)
	}
	if raw, err = s.signer.Sign(raw); err != nil {
		return Halt(fmt.Errorf("sign the mail: %w", err))
	}
	sendCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(shutdownGrace, cancel) })()
	if err = s.send(sendCtx, n, raw); err == nil {
		return nil
	}
	cause := errors.New(keys.Redact(err.Error()))
	switch {
	case mailer.TooLarge(err) && n.Reduced < mailer.MostReduced:
		n.Reduced++
		return s.Deliver(ctx, n)
	case mailer.Unexplained(err):
		return Unexplained(cause)
	case mailer.Permanent(err):
		return Permanent(cause)
	case mailer.Halted(err):
		return Halt(cause)
	}
	return cause
}

func (s *SMTP) send(ctx context.Context, n events.Notice, raw []byte) error {
	if len(raw) > maxSmallMail {
		return s.large.Send(ctx, n.From, n.To, raw)
	}
	return s.small.Send(ctx, n.From, n.To, raw)
}
