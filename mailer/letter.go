package mailer

import (
	"umpire/mailer/internal/letter"
	"umpire/templates"
)

// Kind says who or what wrote a mail.
type Kind string

// The kinds of mail. Only a letter may be answered or obeyed.
const (
	KindLetter    Kind = "letter"
	KindAutomatic Kind = "automatic"
	KindBounce    Kind = "bounce"
)

// Line is one line of a letter. Both fields are empty for a blank line.
type Line struct {
	// Text is for reading as a command: without bullets, numbering, emphasis
	// or a final full stop, with single spaces and ASCII punctuation, and with
	// every arrow written " -> ".
	Text string
	// Typed is the line as the player wrote it, for press.
	Typed string
}

// Letter is what the judge takes from one mail. Its addresses are bare and in
// lower case, and its message ids have no angle brackets.
type Letter struct {
	Kind Kind
	// From is empty if the mail names no sender that could be read.
	From string
	// Recipients has the addresses of Delivered-To and its like, then of To and Cc.
	Recipients []string
	// DeliveredTo and Addressees are those two parts of it.
	DeliveredTo, Addressees []string
	Subject                 string
	MessageID               string
	// InReplyTo falls back on the last of References. If a server replaced the id of
	// the judge's mail, it is the id that the judge gave it.
	InReplyTo string
	// Lines is what the sender typed, with the blank lines between.
	Lines []Line
	// Unclear is what may be either typed or quoted. It is not among Lines.
	Unclear []Line
	// Form is the inside of the order form that the mail quotes, in which the
	// player may have typed.
	Form []Line
	// Bounced has the addresses that a bounce reports as failed for good. It is
	// empty for a warning of delay.
	Bounced []string
	// Returned is what else a bounce tells of the mail that failed.
	Returned letter.Returned

	read letter.Letter
}

var markers = letter.Markers{Marker: templates.Marker, FormStart: templates.FormStart, FormEnd: templates.FormEnd}

// Read reads a mail, in time and memory that grow in step with its size.
//
// An error names, for the player, the limit that the mail passed or why it
// could not be read whole. The letter then has its kind and whatever the header
// gave, but no lines. Automatic mail and bounces have no lines and no error.
func Read(raw []byte) (Letter, error) {
	l, err := letter.Read(raw, markers)
	return exportLetter(l), err
}

// ReadHeader returns a mail's kind and what its header gives, and leaves the body unread.
func ReadHeader(raw []byte) Letter { return exportLetter(letter.ReadHeader(raw)) }

// Text is all that the mail shows, typed or quoted.
func (l Letter) Text() string { return l.read.Text() }

func exportLetter(l letter.Letter) Letter {
	return Letter{
		Kind:        Kind(l.Kind),
		From:        l.From,
		Recipients:  l.Recipients,
		DeliveredTo: l.DeliveredTo,
		Addressees:  l.Addressees,
		Subject:     l.Subject,
		MessageID:   l.MessageID,
		InReplyTo:   l.InReplyTo,
		Lines:       exportLines(l.Lines),
		Unclear:     exportLines(l.Unclear),
		Form:        exportLines(l.Form),
		Bounced:     l.Bounced,
		Returned:    l.Returned,
		read:        l,
	}
}

func exportLines(lines []letter.Line) []Line {
	var exported []Line
	for _, line := range lines {
		exported = append(exported, Line(line))
	}
	return exported
}
