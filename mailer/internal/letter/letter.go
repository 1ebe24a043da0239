// Package letter turns the bytes of a mail into the lines that its sender
// typed.
//
// The work is a pipeline. MIME becomes a tree of parts; the parts that a mail
// program would show become rows, each with its depth of quotation; the rows
// are sorted into typed and quoted; and each typed row is normalised so that a
// command parser can read it.
//
// Read sorts the rows by their structure alone, and Letter.Reread goes over them
// again with what the judge has sent to that person and received from them.
//
// Text that may be either typed or quoted is kept apart, so that it is neither
// obeyed nor lost. A mail that can be read only in part yields no lines at all.
package letter

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jhillyerd/enmime/v2"
	"github.com/samber/lo"
)

// MaxSize is the size of the largest mail that is read, in bytes.
const MaxSize = 10 << 20

const (
	maxHeader     = 256 << 10
	maxParts      = 200
	maxPartFields = 200
	// maxGroups counts the parts that hold others, and so bounds their nesting.
	maxGroups = 20
	// maxRows counts quoted lines too, and the report of a large game is long.
	maxRows = 100_000
	// maxTyped and maxTypedLines bound the text that the costlier patterns are run over.
	maxTyped      = 128 << 10
	maxTypedLines = 10_000
)

// The text of every error is written for the player who sent the mail.
var (
	// ErrTooLarge refuses a mail of more than MaxSize bytes.
	ErrTooLarge = fmt.Errorf("the mail is larger than the limit of %d MiB", MaxSize>>20)

	errLongHeader = fmt.Errorf("the mail's header is larger than the limit of %d KiB", maxHeader>>10)
	errManyParts  = fmt.Errorf("the mail has more than the limit of %d parts", maxParts)
	errDeep       = fmt.Errorf("the mail's parts are nested or grouped beyond the limit of %d levels", maxGroups)
	errManyRows   = fmt.Errorf("the mail has more than the limit of %d lines", maxRows)
	errMuchTyped  = fmt.Errorf("the mail has more than the limit of %d KiB of typed text", maxTyped>>10)
	errManyTyped  = fmt.Errorf("the mail has more than the limit of %d typed lines", maxTypedLines)
	errHeader     = errors.New("the mail's header is damaged")
	errCutShort   = errors.New("the mail is cut short, or one of its parts is damaged")
	errBase64     = errors.New("the mail's base64 encoding is damaged")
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
	DeliveredTo, Addressees       []string
	Subject, MessageID, InReplyTo string
	Lines, Unclear, Form          []Line
	Bounced                       []string
	Returned                      Returned

	// body and files are the sorted rows, which Reread starts from.
	body, files []row
	markers     Markers
}

// Read reads a mail. With an error it returns what the header says and no
// lines. Mail from a machine has no lines and is never an error, since nobody
// is there to be told.
func Read(raw []byte, markers Markers) (Letter, error) {
	header, body, err := readHeader(raw)
	l := headerFields(header)
	l.Kind = classify(header, l)
	var root *enmime.Part
	if err == nil && l.Kind != Automatic {
		root, err = parse(header, body)
	}
	if l.Kind == Bounce {
		l.Bounced, l.Returned = failedAddresses(header, root, l), returned(header, root, l, raw)
	}
	if l.Kind != Personal {
		return l, nil
	}
	if err != nil {
		return l, err
	}
	l.markers = markers
	if l.body, l.files, err = sortedRows(root, newThread(header, l), markers); err != nil {
		return l, err
	}
	if typed := l.withLines(); !callsItselfAutomatic(typed.Lines) {
		return typed, nil
	}
	l.Kind = Automatic
	return l, nil
}

// ReadHeader is Read for the header alone, and so takes little time whatever the mail's size.
func ReadHeader(raw []byte) Letter {
	header, _, _ := readHeader(raw) // Read reports the error
	l := headerFields(header)
	l.Kind = classify(header, l)
	return l
}

// withLines fills in the lines from the rows.
func (l Letter) withLines() Letter {
	l.Lines = append(ownLines(l.body, row.typed, l.markers), ownLines(l.files, row.typed, l.markers)...)
	isUnclear := func(r row) bool { return r.unclear() && hasWords(r) }
	l.Unclear = append(ownLines(l.body, isUnclear, l.markers), ownLines(l.files, isUnclear, l.markers)...)
	l.Form = quotedForm(l.body, l.markers)
	return l
}

// Text is all that the mail shows, typed or quoted.
func (l Letter) Text() string {
	return strings.Join(lo.Map(slices.Concat(l.body, l.files), func(r row, _ int) string { return r.text }), "\n")
}
