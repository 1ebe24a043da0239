package inbox

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"

	"umpire/mailer/internal/letter"
)

const (
	// oversizeSample is how much of an oversize mail is fetched to get its header.
	oversizeSample = 256 << 10
	// reconnectAfter is how old a connection must be to be replaced for withholding
	// a mail. A new session may get it, but providers limit logins.
	reconnectAfter = 30 * time.Second
)

var errNoDate = errors.New("the server lists it, but gives neither its date nor its size")

// download reads a listed mail. It is not found only if a new listing lacks it.
func (in *Inbox) download(ctx context.Context, f *folder, entry *answer) (mail Mail, found bool, err error) {
	mail = Mail{
		Place: Place{Junk: f.name != mainFolder, Validity: f.lastRead.validity, UID: uint32(entry.UID)},
		Time:  entry.InternalDate, Oversize: entry.RFC822Size > letter.MaxSize,
	}
	if err := in.reselect(ctx, f); err != nil {
		return mail, false, err
	}
	if mail.Raw, mail.Withheld = in.content(ctx, entry); mail.Withheld == nil {
		return mail, true, nil
	}
	in.selected = "" // some servers show a deleted mail until the folder is opened anew
	if err := in.reselect(ctx, f); err != nil {
		return mail, false, err
	}
	if list, err := in.list(ctx, entry.UID, entry.UID); len(list) == 0 {
		return mail, false, err
	}
	mail.Raw = in.header(ctx, f, entry.UID)
	if time.Since(in.connected) > reconnectAfter {
		in.Close()
	}
	return mail, true, ctx.Err()
}

// content is the whole of a mail, or the header of an oversize one.
func (in *Inbox) content(ctx context.Context, entry *answer) ([]byte, error) {
	if !isDated(entry) {
		return nil, errNoDate
	}
	section := &imap.FetchItemBodySection{Peek: true}
	if entry.RFC822Size > letter.MaxSize {
		section.Partial = &imap.SectionPartial{Size: oversizeSample}
	}
	a, err := in.fetchOne(ctx, entry.UID, sectionOptions(section), func(a *answer) bool {
		return len(bodyOf(a)) > 0 || bodyOf(a) != nil && entry.RFC822Size == 0
	})
	switch {
	case err != nil:
		return nil, err
	case section.Partial != nil:
		return letter.Header(bodyOf(a)), nil
	}
	return bodyOf(a), nil
}

// header is as much as the server will tell of a withheld mail's header, or nil.
func (in *Inbox) header(ctx context.Context, f *folder, uid imap.UID) []byte {
	section := &imap.FetchItemBodySection{Peek: true, Specifier: imap.PartSpecifierHeader}
	if a, err := in.fetchOne(ctx, uid, sectionOptions(section), func(a *answer) bool { return len(bodyOf(a)) > 0 }); err == nil {
		return letter.Header(bodyOf(a))
	}
	if in.reselect(ctx, f) != nil {
		return nil
	}
	// The envelope comes from the server's index, and may outlast the mail's file.
	a, err := in.fetchOne(ctx, uid, &imap.FetchOptions{UID: true, Envelope: true}, func(a *answer) bool {
		return a.Envelope != nil && len(a.Envelope.From) > 0
	})
	if err != nil {
		return nil
	}
	var to []string
	for _, address := range a.Envelope.To {
		to = append(to, address.Addr())
	}
	return fmt.Appendf(nil, "From: %s\r\nTo: %s\r\n\r\n", a.Envelope.From[0].Addr(), strings.Join(to, ", "))
}

func sectionOptions(section *imap.FetchItemBodySection) *imap.FetchOptions {
	return &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}}
}

// bodyOf is nil if the answer has no content, or has NIL for it.
func bodyOf(a *answer) []byte {
	if len(a.BodySection) == 0 {
		return nil
	}
	return a.BodySection[0].Bytes
}
