package inbox

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-imap/v2"
)

const mainFolder = "INBOX"

// junkName finds the folder on a server that does not mark it (RFC 6154).
var junkName = regexp.MustCompile(`(?i)^(inbox[./]|\[g(oogle )?mail\]/)?(junk( e-?mail| mail)?|spam|bulk( mail)?)$`)

// position is how far a folder has been read.
type position struct{ validity, uid uint32 }

// folder is one folder as a Fetch found it.
type folder struct {
	name     string
	lastRead position
	// next is its UIDNEXT when it was scanned.
	next   imap.UID
	unread []*answer
}

// listUnread lists what is unread. The junk folder goes first, so that a mail that
// someone moves out of it meanwhile is not missed.
func (in *Inbox) listUnread(ctx context.Context, after Cursor) (main, junk *folder, err error) {
	if err := in.ensureConnected(ctx); err != nil {
		return nil, nil, err
	}
	main = &folder{name: mainFolder, lastRead: position{after.Validity, after.UID}}
	junk = &folder{lastRead: position{after.JunkValidity, after.JunkUID}}
	junk.name, err = in.findJunk(ctx)
	if err == nil && !strings.EqualFold(junk.name, mainFolder) {
		err = in.scan(ctx, junk)
	}
	if err == nil {
		err = in.scan(ctx, main)
	}
	return main, junk, err
}

// ensureConnected checks the connection with a NOOP, and replaces one that is dead.
func (in *Inbox) ensureConnected(ctx context.Context) error {
	if in.client != nil && in.do(ctx, "ask for news", func() error { return in.client.Noop().Wait() }) == nil {
		return nil
	}
	return in.connect(ctx)
}

// findJunk looks each time, as some servers make the folder for the first spam.
// It returns INBOX if there is none.
func (in *Inbox) findJunk(ctx context.Context) (string, error) {
	if in.junk != "" {
		return in.junk, nil
	}
	var folders []*imap.ListData
	err := in.do(ctx, "list the folders", func() (err error) {
		folders, err = in.client.List("", "*", nil).Collect()
		return err
	})
	found := mainFolder
	for _, f := range folders {
		switch {
		case slices.Contains(f.Attrs, imap.MailboxAttrNoSelect), slices.Contains(f.Attrs, imap.MailboxAttrNonExistent):
		case slices.Contains(f.Attrs, imap.MailboxAttrJunk):
			return f.Mailbox, err
		case junkName.MatchString(f.Mailbox) && (found == mainFolder || f.Mailbox < found):
			found = f.Mailbox
		}
	}
	return found, err
}

// scan opens a folder and fills in its unread mail.
func (in *Inbox) scan(ctx context.Context, f *folder) error {
	box, err := in.selectFolder(ctx, f.name)
	if err != nil {
		return err
	}
	if f.next = box.UIDNext; box.UIDValidity != f.lastRead.validity {
		f.lastRead = position{validity: box.UIDValidity}
	}
	if box.NumMessages == 0 { // some servers refuse "*" in an empty folder
		return nil
	}
	if old := in.skipped[f.name]; old.validity == f.lastRead.validity {
		f.lastRead.uid = max(f.lastRead.uid, old.uid)
	}
	list, err := in.list(ctx, imap.UID(f.lastRead.uid)+1, 0)
	for _, entry := range list {
		if !in.isTooOld(entry) {
			f.unread = append(f.unread, entry)
		} else if len(f.unread) == 0 {
			in.skipped[f.name] = position{f.lastRead.validity, uint32(entry.UID)}
		}
	}
	return err
}

func (in *Inbox) isTooOld(entry *answer) bool {
	return isDated(entry) && entry.InternalDate.Before(in.since)
}

// selectFolder opens a folder anew, which tells its present UIDVALIDITY.
func (in *Inbox) selectFolder(ctx context.Context, name string) (box *imap.SelectData, err error) {
	err = in.do(ctx, "open the folder "+name, func() error {
		box, err = in.client.Select(name, &imap.SelectOptions{ReadOnly: true}).Wait()
		return err
	})
	if err == nil {
		in.selected = name
	}
	return box, err
}

// reselect goes back to a folder that has been scanned.
func (in *Inbox) reselect(ctx context.Context, f *folder) error {
	if in.selected == f.name {
		return nil
	}
	if in.client == nil {
		if err := in.connect(ctx); err != nil {
			return err
		}
	}
	box, err := in.selectFolder(ctx, f.name)
	switch {
	case err != nil:
		return err
	case box.UIDValidity != f.lastRead.validity:
		return fmt.Errorf("the IMAP server renumbered %s while it was being read", f.name)
	case box.UIDNext != f.next: // mail came unannounced, while the other folder was open
		in.signalNewMail()
	}
	return nil
}
