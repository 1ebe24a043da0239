package inbox

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"
)

// Cursor is how far both folders have been read.
type Cursor struct {
	Validity, UID         uint32
	JunkValidity, JunkUID uint32
}

// Place is where the server keeps a mail.
type Place struct {
	Junk          bool
	Validity, UID uint32
}

// Mail is one message as the server holds it.
type Mail struct {
	Cursor   Cursor
	Place    Place
	Time     time.Time
	Raw      []byte
	Oversize bool
	// Withheld says why the server lists the mail but does not hand it over. Raw is
	// then its header at most, and Time may be zero.
	Withheld error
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
		mail, found, err := in.download(ctx, f, entry)
		mail.Cursor = Cursor{main.lastRead.validity, main.lastRead.uid, junk.lastRead.validity, junk.lastRead.uid}
		if err == nil && found {
			err = cmp.Or(each(mail), ctx.Err())
		}
		if err != nil {
			return err
		}
	}
	return in.reselect(ctx, main) // for Wait
}

// ErrRenumbered is a place from before its folder's UIDVALIDITY changed.
var ErrRenumbered = errors.New("the server has renumbered its mail")

// FetchAt reads one mail. It is not found if its folder lacks it, or if it
// turns out to be from before the account was taken on.
func (in *Inbox) FetchAt(ctx context.Context, place Place) (mail Mail, found bool, err error) {
	if err := in.ensureConnected(ctx); err != nil {
		return mail, false, err
	}
	f := &folder{name: mainFolder, lastRead: position{validity: place.Validity}}
	if place.Junk {
		if f.name, err = in.findJunk(ctx); err != nil || strings.EqualFold(f.name, mainFolder) {
			return mail, false, err
		}
	}
	box, err := in.selectFolder(ctx, f.name)
	if err != nil || box.UIDValidity != place.Validity {
		return mail, false, cmp.Or(err, ErrRenumbered)
	}
	f.next = box.UIDNext
	list, err := in.list(ctx, imap.UID(place.UID), imap.UID(place.UID))
	if len(list) == 0 || in.isTooOld(list[0]) {
		return mail, false, err
	}
	return in.download(ctx, f, list[0])
}
