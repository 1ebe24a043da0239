package submit

import (
	"errors"
	"regexp"
	"slices"

	"github.com/emersion/go-smtp"
)

type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// Permanent reports whether sending the same mail again would be futile.
func Permanent(err error) bool {
	_, ok := errors.AsType[permanentError](err)
	return ok
}

type haltError struct{ error }

func (e haltError) Unwrap() error { return e.error }

// Halted reports whether any other mail would fail just the same.
func Halted(err error) bool {
	_, ok := errors.AsType[haltError](err)
	return ok
}

// Servers answer 5xx to these too, though time or the operator will cure them.
var (
	haltCodes    = []int{421, 530, 534, 535, 538}
	haltStatuses = []smtp.EnhancedCode{
		{5, 4, 5}, // Gmail's daily cap
		{5, 7, 8}, // wrong credentials
	}
	haltWords = regexp.MustCompile(`(?i)submission.{0,20}quota|rate.?limit|(sending|daily|hourly) .{0,20}(limit|quota)|` +
		`too (many|much) (messages|e?-?mail)|authenticat(e|ion) (is )?(required|failed|first)|not authenticated`)

	temporaryStatuses = []smtp.EnhancedCode{
		{5, 2, 2}, // mailbox full
		{5, 3, 1}, // mail system full
	}
	temporaryWords = regexp.MustCompile(`(?i)quota|too many|mailbox (is )?full|relay(ing)? (access )?(denied|not)`)
	tooBig         = smtp.EnhancedCode{5, 3, 4}

	// An answer repeats the recipient, who could be called ratelimit@.
	echoedAddress = regexp.MustCompile(`\S+@\S+`)
)

// classify marks the server's answer about a recipient or a mail if it is final,
// or if it is really about the account.
func classify(err error) error {
	answer, ok := errors.AsType[*smtp.SMTPError](err)
	if !ok {
		return err
	}
	words := echoedAddress.ReplaceAllString(answer.Message, "")
	switch {
	case answer.EnhancedCode == tooBig:
		return permanentError{err}
	case slices.Contains(haltCodes, answer.Code), slices.Contains(haltStatuses, answer.EnhancedCode), haltWords.MatchString(words):
		return haltError{err}
	case answer.Code < 500, slices.Contains(temporaryStatuses, answer.EnhancedCode), temporaryWords.MatchString(words):
		return err
	}
	return permanentError{err}
}
