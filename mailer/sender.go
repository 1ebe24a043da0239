package mailer

import (
	"context"

	"umpire/mailer/internal/refusal"
	"umpire/mailer/internal/submit"
)

// Sender sends mail through an account, over one connection that it keeps
// between mails. It is safe for concurrent use.
type Sender struct {
	smtp *submit.Sender
}

// NewSender returns a sender, which connects when it is first used.
func NewSender(account Account) *Sender {
	return &Sender{submit.New(account.server(account.SMTP, account.SMTPSecurity))}
}

// Send offers a mail to the server once; from and to are bare addresses. Nil
// means that the server has taken charge of it.
func (s *Sender) Send(ctx context.Context, from, to string, raw []byte) error {
	return s.smtp.Send(ctx, from, to, raw)
}

// Close ends the connection.
func (s *Sender) Close() { s.smtp.Close() }

// Permanent reports whether an error from [Sender.Send] means that this mail
// will never be taken for this recipient. A lost connection, a 4xx answer, a
// spent quota and a failed login are not permanent.
func Permanent(err error) bool { return submit.Permanent(err) }

// TooLarge reports whether a [Permanent] error is about the mail's size.
func TooLarge(err error) bool { return submit.RefusedFor(err, refusal.Size) }

// Unexplained reports whether a [Permanent] error gives no reason that is known,
// and so may be about the account after all.
func Unexplained(err error) bool { return submit.RefusedFor(err, refusal.Unknown) }

// Halted reports whether an error from [Sender.Send] means that no mail at all
// would be taken just now: the server is out of reach, the login fails, or the
// account's quota is spent.
func Halted(err error) bool { return submit.Halted(err) }
