// Package client writes and shows mail as a player's program does, for the
// mailbox page, rehearsals, the demo and the doctor.
package client

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/emersion/go-message/mail"
)

// Draft is a player's mail to the judge.
type Draft struct {
	// From and To are bare addresses.
	From, To string
	Subject  string
	// MessageID and InReplyTo have no angle brackets, and may be empty.
	MessageID, InReplyTo string
	// Text is what the player types.
	Text string
	// Quoted is the text of the mail that is being answered, if any.
	Quoted string
	Date   time.Time
}

// Bytes writes the draft in plain text, and below it an attribution and the quotation.
func (d Draft) Bytes() ([]byte, error) {
	header, err := d.header()
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	text.WriteString(strings.TrimRight(d.Text, "\r\n") + "\n")
	if d.Quoted != "" {
		text.WriteString("\nOn " + d.Date.Format("Mon, 2 Jan 2006 at 15:04") + ", Umpire wrote:\n")
		for line := range strings.Lines(d.Quoted) {
			text.WriteString(strings.TrimRight("> "+line, " \r\n") + "\n")
		}
	}
	var raw bytes.Buffer
	body, err := mail.CreateSingleInlineWriter(&raw, header)
	if err != nil {
		return nil, err
	}
	_, err = io.WriteString(body, text.String())
	err = errors.Join(err, body.Close())
	return raw.Bytes(), err
}

// header fails, at the latest when it is written, on a line break in any field.
func (d Draft) header() (header mail.Header, err error) {
	for _, field := range [][2]string{{"To", d.To}, {"From", d.From}} {
		address, err := mail.ParseAddress(field[1])
		if err != nil || address.Address != field[1] {
			// The address is not shown, since it may carry a key.
			return header, fmt.Errorf("the mail's %s is not a bare address", field[0])
		}
		header.SetAddressList(field[0], []*mail.Address{address})
	}
	if d.MessageID != "" {
		header.SetMessageID(d.MessageID)
	}
	if d.InReplyTo != "" {
		header.SetMsgIDList("References", []string{d.InReplyTo})
		header.SetMsgIDList("In-Reply-To", []string{d.InReplyTo})
	}
	header.SetDate(d.Date)
	header.SetSubject(strings.Join(strings.FieldsFunc(d.Subject, unicode.IsSpace), " "))
	header.SetContentType("text/plain", map[string]string{"charset": "utf-8"})
	return header, nil
}
