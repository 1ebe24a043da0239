package postoffice

import (
	"maps"
	"slices"
	"strings"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	bolt "go.etcd.io/bbolt"
)

const (
	inboxName = "INBOX"
	delimiter = '/'
)

// specialUses are the folders, beside the inbox, that a mailbox starts with.
var specialUses = map[string]imap.MailboxAttr{
	"Drafts": imap.MailboxAttrDrafts,
	"Sent":   imap.MailboxAttrSent,
	"Trash":  imap.MailboxAttrTrash,
}

func refusal(code imap.ResponseCode, text string) error {
	return &imap.Error{Type: imap.StatusResponseTypeNo, Code: code, Text: text}
}

var (
	errNoFolder  = refusal(imap.ResponseCodeNonExistent, "There is no such folder")
	errTryCreate = refusal(imap.ResponseCodeTryCreate, "There is no such folder")
	errExists    = refusal(imap.ResponseCodeAlreadyExists, "That folder already exists")
	errNoName    = refusal(imap.ResponseCodeCannot, "A folder needs a name")
	errKeepInbox = refusal(imap.ResponseCodeCannot, "The inbox cannot be renamed or deleted")
)

// folderMeta is what is stored about a folder.
type folderMeta struct {
	Validity   uint32   `json:"validity"`
	Owner      string   `json:"owner"`
	Name       string   `json:"name"`
	Next       imap.UID `json:"next"`
	Subscribed bool     `json:"subscribed"`
}

func (meta folderMeta) put(tx *bolt.Tx) error {
	return putJSON(tx, foldersBucket, folderKey(meta.Validity), meta)
}

type folder struct {
	folderMeta
	messages []messageMeta // in order of UID
	tracker  *imapserver.MailboxTracker
	// changed is closed and replaced whenever the tracker is given news.
	changed chan struct{}
}

func newFolder(meta folderMeta, messages []messageMeta) *folder {
	return &folder{
		folderMeta: meta,
		messages:   messages,
		tracker:    imapserver.NewMailboxTracker(uint32(len(messages))),
		changed:    make(chan struct{}),
	}
}

func (f *folder) notifyChanged() {
	close(f.changed)
	f.changed = make(chan struct{})
}

// withFolder runs do on a folder, holding the lock.
func (s *store) withFolder(owner, name string, do func(*folder) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.owners[owner][name]
	if f == nil {
		return errNoFolder
	}
	return do(f)
}

// ensureMailbox gives an owner a mailbox, unless they have one.
func (s *store) ensureMailbox(owner string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.owners[owner] != nil {
		return nil
	}
	return s.create(owner, append(slices.Sorted(maps.Keys(specialUses)), inboxName)...)
}

// The methods from here on are called with the lock held.

func (s *store) create(owner string, names ...string) error {
	var made []*folder
	err := s.db.Update(func(tx *bolt.Tx) error {
		for _, name := range names {
			if err := s.checkFree(owner, name); err != nil {
				return err
			}
			validity, err := tx.Bucket(foldersBucket).NextSequence()
			if err != nil {
				return err
			}
			meta := folderMeta{Validity: uint32(validity), Owner: owner, Name: name, Next: 1, Subscribed: true}
			if err := meta.put(tx); err != nil {
				return err
			}
			made = append(made, newFolder(meta, nil))
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, f := range made {
		s.index(f)
	}
	return nil
}

func (s *store) checkFree(owner, name string) error {
	if name == "" {
		return errNoName
	}
	if s.owners[owner][name] != nil {
		return errExists
	}
	return nil
}

// rename moves a folder and those below it.
func (s *store) rename(f *folder, name string) error {
	if f.Name == inboxName {
		return errKeepInbox
	}
	renamed := map[*folder]folderMeta{}
	for _, other := range s.owners[f.Owner] {
		if other == f || strings.HasPrefix(other.Name, f.Name+string(delimiter)) {
			meta := other.folderMeta
			meta.Name = name + strings.TrimPrefix(other.Name, f.Name)
			if err := s.checkFree(meta.Owner, meta.Name); err != nil {
				return err
			}
			renamed[other] = meta
		}
	}
	return s.updateFolders(renamed)
}

// updateFolders changes the names or subscriptions of folders, all or none.
func (s *store) updateFolders(folders map[*folder]folderMeta) error {
	err := s.db.Update(func(tx *bolt.Tx) error {
		for _, meta := range folders {
			if err := meta.put(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for f, meta := range folders {
		delete(s.owners[f.Owner], f.Name)
		f.Name, f.Subscribed = meta.Name, meta.Subscribed
		s.index(f)
	}
	return nil
}

func (s *store) remove(f *folder) error {
	if f.Name == inboxName {
		return errKeepInbox
	}
	if err := s.expunge(f, func(messageMeta) bool { return true }); err != nil {
		return err
	}
	err := s.db.Update(func(tx *bolt.Tx) error { return tx.Bucket(foldersBucket).Delete(folderKey(f.Validity)) })
	if err == nil {
		delete(s.owners[f.Owner], f.Name)
	}
	return err
}
