package submit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/emersion/go-smtp"

	"umpire/mailer/internal/refusal"
)

type permanentError struct {
	error
	reason refusal.Reason
}

func (e permanentError) Unwrap() error { return e.error }

// Permanent reports whether the server has refused a mail for good.
func Permanent(err error) bool {
	_, ok := errors.AsType[permanentError](err)
	return ok
}

// RefusedFor reports whether the server has refused a mail for good, for that reason.
func RefusedFor(err error, reason refusal.Reason) bool {
	e, ok := errors.AsType[permanentError](err)
	return ok && e.reason == reason
}

type haltError struct{ error }

func (e haltError) Unwrap() error { return e.error }

// Halted reports whether any other mail would fail just the same.
func Halted(err error) bool {
	_, ok := errors.AsType[haltError](err)
	return ok
}

// haltCodes are about the session or the login, whatever words follow.
var haltCodes = []int{421, 530, 534, 535, 538}

// classify marks the server's answer about a recipient or a mail if it is final,
// or if it is really about the account. Servers answer 5xx to much that time or
// the operator will cure.
func classify(err error) error {
	answer, ok := errors.AsType[*smtp.SMTPError](err)
	if !ok {
		return err
	}
	status := answer.EnhancedCode
	reason := refusal.Of(fmt.Sprintf("%d.%d.%d %s", status[0], status[1], status[2], answer.Message))
	switch {
	case reason == refusal.Account, slices.Contains(haltCodes, answer.Code):
		return haltError{err}
	case answer.Code < 500, reason == refusal.Temporary:
		return err
	case reason == refusal.Unknown && answer.Code == 552: // RFC 1870, 6.2
		reason = refusal.Size
	}
	return permanentError{err, reason}
}
