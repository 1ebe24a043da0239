package postoffice

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
)

// imapSession is one IMAP connection. This file has the commands on folders.
type imapSession struct {
	store *store
	owner string

	// These are set while a folder is selected.
	folder   *folder
	tracker  *imapserver.SessionTracker
	readOnly bool
}

var (
	_ imapserver.SessionMove        = (*imapSession)(nil)
	_ imapserver.SessionNamespace   = (*imapSession)(nil)
	_ imapserver.SessionAppendLimit = (*imapSession)(nil)
)

func (s *imapSession) Login(username, password string) error {
	owner, ok := ownerOf(username)
	if !ok || password != Password {
		return refusal(imap.ResponseCodeAuthenticationFailed, "Give a whole mail address as the user name, and the post office's password")
	}
	s.owner = owner
	return s.store.ensureMailbox(owner)
}

func (s *imapSession) Close() error { return s.Unselect() }

func (s *imapSession) Namespace() (*imap.NamespaceData, error) {
	return &imap.NamespaceData{Personal: []imap.NamespaceDescriptor{{Delim: delimiter}}}, nil
}

func (s *imapSession) Create(name string, _ *imap.CreateOptions) error {
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	return s.store.create(s.owner, strings.TrimRight(name, string(delimiter)))
}

func (s *imapSession) Delete(name string) error {
	return s.store.withFolder(s.owner, name, s.store.remove)
}

func (s *imapSession) Rename(name, newName string, _ *imap.RenameOptions) error {
	return s.store.withFolder(s.owner, name, func(f *folder) error { return s.store.rename(f, newName) })
}

func (s *imapSession) Subscribe(name string) error   { return s.setSubscribed(name, true) }
func (s *imapSession) Unsubscribe(name string) error { return s.setSubscribed(name, false) }

func (s *imapSession) setSubscribed(name string, subscribed bool) error {
	return s.store.withFolder(s.owner, name, func(f *folder) error {
		meta := f.folderMeta
		meta.Subscribed = subscribed
		return s.store.updateFolders(map[*folder]folderMeta{f: meta})
	})
}

func (s *imapSession) List(w *imapserver.ListWriter, reference string, patterns []string, options *imap.ListOptions) error {
	if len(patterns) == 0 {
		// An empty pattern asks for the delimiter.
		return w.WriteList(&imap.ListData{Delim: delimiter, Attrs: []imap.MailboxAttr{imap.MailboxAttrNoSelect}})
	}
	for _, meta := range s.folders() {
		matches := func(pattern string) bool { return imapserver.MatchList(meta.Name, delimiter, reference, pattern) }
		use, special := specialUses[meta.Name]
		if !slices.ContainsFunc(patterns, matches) ||
			options.SelectSubscribed && !meta.Subscribed || options.SelectSpecialUse && !special {
			continue
		}
		data := imap.ListData{Mailbox: meta.Name, Delim: delimiter}
		if special {
			data.Attrs = append(data.Attrs, use)
		}
		if meta.Subscribed && (options.SelectSubscribed || options.ReturnSubscribed) {
			data.Attrs = append(data.Attrs, imap.MailboxAttrSubscribed)
		}
		if err := w.WriteList(&data); err != nil {
			return err
		}
	}
	return nil
}

func (s *imapSession) folders() []folderMeta {
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	byName := s.store.owners[s.owner]
	var folders []folderMeta
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		folders = append(folders, byName[name].folderMeta)
	}
	return folders
}

// Status fills in every figure; the library sends those that were asked for.
func (s *imapSession) Status(name string, _ *imap.StatusOptions) (*imap.StatusData, error) {
	data := &imap.StatusData{
		Mailbox: name, NumRecent: new(uint32), NumUnseen: new(uint32), NumDeleted: new(uint32),
		Size: new(int64), DeletedStorage: new(int64),
	}
	return data, s.store.withFolder(s.owner, name, func(f *folder) error {
		data.NumMessages, data.UIDNext, data.UIDValidity = new(uint32(len(f.messages))), f.Next, f.Validity
		for _, m := range f.messages {
			*data.Size += m.Size
			if !m.hasFlag(imap.FlagSeen) {
				*data.NumUnseen++
			}
			if m.hasFlag(imap.FlagDeleted) {
				*data.NumDeleted++
			}
		}
		return nil
	})
}

func (s *imapSession) AppendLimit() uint32 { return maxMail }

func (s *imapSession) Append(name string, r imap.LiteralReader, options *imap.AppendOptions) (*imap.AppendData, error) {
	raw, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	if int64(len(raw)) != r.Size() {
		return nil, io.ErrUnexpectedEOF
	}
	data, err := s.store.add(s.owner, name, raw, options.Time, options.Flags)
	if errors.Is(err, errNoFolder) {
		return nil, errTryCreate
	}
	return data, err
}
