package inbox

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"umpire/mailer/internal/letter"
)

// oversizeSample is how much of an oversize mail is fetched to get its header.
const oversizeSample = 256 << 10

// Cursor is how far both folders have been read.
type Cursor struct {
	Validity, UID         uint32
	JunkValidity, JunkUID uint32
}

// Mail is one message as the server holds it.
type Mail struct {
	Cursor         Cursor
	Time           time.Time
	Raw            []byte
	Oversize, Junk bool
}

// Fetch passes every mail after the cursor to each, in order, and stops at the
// first error.
func (in *Inbox) Fetch(ctx context.Context, after Cursor, each func(Mail) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// Clear the signal before listing, so that mail that comes later sets it again.
	select {
	case <-in.newMail:
	default:
	}
	main, junk, err := in.listUnread(ctx, after)
	if err != nil {
		return err
	}
	for len(main.unread)+len(junk.unread) > 0 {
		f := main
		if len(main.unread) == 0 || len(junk.unread) > 0 && junk.unread[0].InternalDate.Before(main.unread[0].InternalDate) {
			f = junk
		}
		entry := f.unread[0]
		f.unread, f.lastRead.uid = f.unread[1:], uint32(entry.UID)
		mail := Mail{
			Cursor: Cursor{main.lastRead.validity, main.lastRead.uid, junk.lastRead.validity, junk.lastRead.uid},
			Time:   entry.InternalDate, Oversize: entry.RFC822Size > letter.MaxSize, Junk: f == junk,
		}
		if err := in.reselect(ctx, f); err != nil {
			return err
		}
		found, err := in.download(ctx, entry.UID, &mail)
		if err == nil && found {
			err = cmp.Or(each(mail), ctx.Err())
		}
		if err != nil {
			return err
		}
	}
	return in.reselect(ctx, main) // for Wait
}

func (in *Inbox) list(ctx context.Context, after imap.UID) (list []*imapclient.FetchMessageBuffer, err error) {
	err = in.do(ctx, "list the mail", downloadTimeout, func() error {
		options := &imap.FetchOptions{UID: true, RFC822Size: true, InternalDate: true}
		list, err = in.client.Fetch(imap.UIDSet{{Start: after + 1}}, options).Collect()
		return err
	})
	// A range that starts past the end still yields the last message, and a
	// change of flags made elsewhere yields an entry with no date.
	list = slices.DeleteFunc(list, func(m *imapclient.FetchMessageBuffer) bool { return m.UID <= after })
	slices.SortStableFunc(list, func(a, b *imapclient.FetchMessageBuffer) int {
		return cmp.Or(cmp.Compare(a.UID, b.UID), b.InternalDate.Compare(a.InternalDate))
	})
	return slices.CompactFunc(list, func(a, b *imapclient.FetchMessageBuffer) bool { return a.UID == b.UID }), err
}

// download fills in mail.Raw. A mail that was deleted meanwhile is not found.
func (in *Inbox) download(ctx context.Context, uid imap.UID, mail *Mail) (found bool, err error) {
	section := &imap.FetchItemBodySection{Peek: true}
	if mail.Oversize {
		section.Partial = &imap.SectionPartial{Size: oversizeSample}
	}
	err = in.do(ctx, "fetch a mail", downloadTimeout, func() error {
		options := &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}}
		answers, err := in.client.Fetch(imap.UIDSetNum(uid), options).Collect()
		if err != nil || len(answers) == 0 {
			return err
		}
		if len(answers[0].BodySection) == 0 {
			return errors.New("the server withheld its content")
		}
		mail.Raw, found = answers[0].BodySection[0].Bytes, true
		return nil
	})
	if mail.Oversize {
		mail.Raw = letter.Header(mail.Raw)
	}
	return found, err
}
