// Package mailbox is the mail program behind the mailbox page. It reads and sends over the
// built-in post office's IMAP and SMTP, as any other would.
package mailbox

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

// maxRemembered bounds the mailboxes whose lists are kept, and the mails that were sent.
const maxRemembered = 64

// ErrNoMail means that a mailbox has no mail of that UID.
var ErrNoMail = errors.New("there is no such mail")

// Program serves any address. It is safe for concurrent use.
type Program struct {
	office *mailer.PostOffice
	judge  *judge.Judge
	// lists are by address, so that a mail is fetched once to be listed.
	lists *lru.Cache[string, list]
	// sent is by Message-ID.
	sent *lru.Cache[string, *sending]
}

// New returns the program of a judge's post office.
func New(office *mailer.PostOffice, j *judge.Judge) *Program {
	return &Program{
		office: office, judge: j, lists: lo.Must(lru.New[string, list](maxRemembered)),
		sent: lo.Must(lru.New[string, *sending](maxRemembered)),
	}
}

// Entry is a mail as it is listed.
type Entry struct {
	mailer.Place
	Time               time.Time
	Subject, InReplyTo string
}

// list has the oldest first.
type list struct {
	entries []Entry
	cursor  mailer.Cursor
}

// List returns an address's mail, the newest first. It leaves out the questions that
// SendConfirmed has answered, which would seem to wait for the player.
func (p *Program) List(ctx context.Context, address string) ([]Entry, error) {
	inbox := p.inbox(address)
	defer inbox.Close()
	entries, err := p.list(ctx, address, inbox)
	return lo.Reject(entries, func(e Entry, i int) bool {
		return i > 0 && strings.HasSuffix(e.InReplyTo, confirmedID) && asksToConfirm(e.Subject)
	}), err
}

func (p *Program) list(ctx context.Context, address string, inbox *mailer.Inbox) ([]Entry, error) {
	l, _ := p.lists.Get(address)
	l.entries = slices.Clone(l.entries)
	err := inbox.Fetch(ctx, l.cursor, func(a mailer.Arrival) error {
		header := mailer.ReadHeader(a.Raw)
		l.cursor, l.entries = a.Cursor, append(l.entries, Entry{a.Place, a.Time, header.Subject, header.InReplyTo})
		return nil
	})
	p.lists.Add(address, l)
	newestFirst := slices.Clone(l.entries)
	slices.Reverse(newestFirst)
	return newestFirst, err
}

// NewestOf returns the UID of an address's newest mail about a game, or zero if it has none.
func (p *Program) NewestOf(ctx context.Context, address, game string) (uint32, error) {
	entries, err := p.List(ctx, address)
	entry, _ := lo.Find(entries, func(e Entry) bool { return strings.Contains(e.Subject, "["+game+"] ") })
	return entry.UID, err
}

// Mail is one that has been opened.
type Mail struct {
	client.Received
	UID       uint32
	InReplyTo string
	Files     []view.File
	// html is empty for a mail of plain text.
	html string
}

// Open returns the mail of that UID or, for zero, the newest.
func (p *Program) Open(ctx context.Context, address string, uid uint32) (*Mail, error) {
	inbox := p.inbox(address)
	defer inbox.Close()
	entries, err := p.list(ctx, address, inbox)
	if err != nil {
		return nil, err
	}
	entry, found := lo.Find(entries, func(e Entry) bool { return uid == 0 || e.UID == uid })
	if !found {
		return nil, ErrNoMail
	}
	a, err := inbox.FetchAt(ctx, entry.Place)
	if errors.Is(err, mailer.ErrGone) { // another mail program has deleted it
		p.lists.Remove(address)
		return p.Open(ctx, address, uid)
	}
	if err != nil {
		return nil, err
	}
	m := &Mail{UID: entry.UID, InReplyTo: entry.InReplyTo}
	if m.Received, err = client.Open(a.Raw); err != nil {
		m.Received = client.Received{Subject: entry.Subject, Text: "It cannot be shown: " + err.Error() + ".", ReplyTo: judge.Address}
	}
	m.html, m.Files, _ = client.Page(a.Raw) // then its text is shown
	return m, nil
}

// inbox reads no junk folder, since the pages know a mail by its UID alone.
func (p *Program) inbox(address string) *mailer.Inbox {
	account := p.office.Account(address)
	account.Junk = "INBOX"
	return mailer.NewInbox(account)
}
