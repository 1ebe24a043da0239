package client

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/emersion/go-message"
	_ "github.com/emersion/go-message/charset" // for mail that is not the judge's
	"github.com/emersion/go-message/mail"

	"umpire/adjudicator/view"
)

// Received is a mail as a player sees it.
type Received struct {
	Subject string
	// ReplyTo is where a reply goes: the mail's Reply-To, or else its sender.
	// It is bare and in lower case.
	ReplyTo   string
	MessageID string
	// Text is the plain text, with a line feed at the end of each line.
	Text string
}

// Open shows a mail's plain text. A header field that cannot be read is left empty.
func Open(raw []byte) (r Received, err error) {
	found := false
	header, err := eachPart(raw, func(p part) {
		if p.kind == "text/plain" && !p.attached && !found {
			r.Text, found = strings.ReplaceAll(string(p.body), "\r\n", "\n"), true
		}
	})
	if err == nil && !found {
		err = errors.New("the mail has no plain text")
	}
	if err != nil {
		return Received{}, err
	}
	r.Subject, _ = header.Subject()
	r.MessageID, _ = header.MessageID()
	for _, field := range []string{"From", "Reply-To"} {
		if addresses, _ := header.AddressList(field); len(addresses) > 0 {
			r.ReplyTo = strings.ToLower(addresses[0].Address)
		}
	}
	return r, nil
}

// Page returns a mail's HTML part as one page, with its pictures inside it, and
// its attachments. The page is empty if the mail has none. It is the sender's
// own markup, so show it only where it can run no script and fetch nothing.
func Page(raw []byte) (page string, files []view.File, err error) {
	var pictures []string
	_, err = eachPart(raw, func(p part) {
		switch {
		case p.attached:
			files = append(files, view.File{Name: p.name, Text: string(p.body)})
		case p.kind == "text/html":
			page = string(p.body)
		case p.kind == "image/png":
			pictures = append(pictures, `"cid:`+p.id+`"`, `"data:image/png;base64,`+base64.StdEncoding.EncodeToString(p.body)+`"`)
		}
	})
	return strings.NewReplacer(pictures...).Replace(page), files, err
}

type part struct {
	kind, name, id string
	attached       bool
	body           []byte
}

func eachPart(raw []byte, visit func(part)) (mail.Header, error) {
	whole, err := message.Read(bytes.NewReader(raw))
	if err != nil {
		return mail.Header{}, fmt.Errorf("read the mail: %w", err)
	}
	return mail.Header{Header: whole.Header}, whole.Walk(func(_ []int, e *message.Entity, err error) error {
		if err != nil || e.MultipartReader() != nil {
			return err
		}
		body, err := io.ReadAll(e.Body)
		kind, _, _ := e.Header.ContentType()
		disposition, params, _ := e.Header.ContentDisposition()
		visit(part{kind, params["filename"], strings.Trim(e.Header.Get("Content-ID"), "<>"), disposition == "attachment", body})
		return err
	})
}
