// Package letter turns the bytes of a mail into the lines that its sender
// typed.
//
// The work is a pipeline. MIME becomes a tree of parts; the parts that a mail
// program would show become rows, each with its depth of quotation; the rows
// are sorted into typed and quoted; and each typed row is normalised so that a
// command parser can read it.
//
// Where it is unclear whether text was typed or quoted, it counts as quoted:
// a missing order shows in the receipt, but an old one taken for new could
// roll dice. A mail that can be read only in part yields no lines at all.
package letter

import (
	"errors"
	"fmt"
)

// MaxSize is the size of the largest mail that is read, in bytes.
const MaxSize = 10 << 20

const (
	maxHeader     = 256 << 10
	maxParts      = 200
	maxPartFields = 200
	maxDepth      = 20
	// maxRows counts quoted lines too, and the report of a large game is long.
	maxRows = 100_000
	// maxTyped bounds the text that the costlier patterns are run over.
	maxTyped = 1 << 20
)

// The text of every error is written for the player who sent the mail.
var (
	// ErrTooLarge refuses a mail of more than MaxSize bytes.
	ErrTooLarge = fmt.Errorf("the mail is larger than the limit of %d MiB", MaxSize>>20)

	errLongHeader = fmt.Errorf("the mail's header is larger than the limit of %d KiB", maxHeader>>10)
	errManyParts  = fmt.Errorf("the mail has more than the limit of %d parts", maxParts)
	errDeep       = fmt.Errorf("the mail's parts are nested beyond the limit of %d levels", maxDepth)
	errManyRows   = fmt.Errorf("the mail has more than the limit of %d lines", maxRows)
	errMuchTyped  = fmt.Errorf("the mail has more than the limit of %d MiB of typed text", maxTyped>>20)
	errHeader     = errors.New("the mail's header is damaged")
	errCutShort   = errors.New("the mail is cut short, or one of its parts is damaged")
	errEncrypted  = errors.New("the mail is encrypted or wrapped in S/MIME, which the judge cannot open")
)

// Kind says who or what wrote a mail.
type Kind string

// The kinds of mail.
const (
	Personal  Kind = "letter"
	Automatic Kind = "automatic"
	Bounce    Kind = "bounce"
)

// Markers are the fixed lines by which the judge knows its own mail in a quote.
type Markers struct {
	Marker, FormStart, FormEnd string
}

// Line is one line of a mail, normalised for a parser and as it was typed.
type Line struct {
	Text, Typed string
}

// Letter is what was read from one mail.
type Letter struct {
	Kind                          Kind
	From                          string
	Recipients                    []string
	Subject, MessageID, InReplyTo string
	Lines, Form                   []Line
	Bounced                       []string
}

// Read reads a mail. With an error it returns what the header says and no
// lines. Mail from a machine has no lines and is never an error, since nobody
// is there to be told.
func Read(raw []byte, markers Markers) (Letter, error) {
	root, err := parse(raw)
	l := headerFields(root.header)
	l.Kind = classify(root, l)
	if l.Kind == Bounce {
		l.Bounced = failedAddresses(root, l)
	}
	if l.Kind != Personal {
		return l, nil
	}
	if err != nil {
		return l, err
	}
	l.Lines, l.Form, err = typedLines(root, markers, forwardedSubject.MatchString(l.Subject))
	return l, err
}
