package postoffice

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	bolt "go.etcd.io/bbolt"

	"umpire/internal/boltfile"
)

var (
	systemFlags = []imap.Flag{imap.FlagSeen, imap.FlagAnswered, imap.FlagFlagged, imap.FlagDeleted, imap.FlagDraft}

	errReadOnly = refusal(imap.ResponseCodeCannot, "The folder is open for reading only")
)

func (s *imapSession) Select(name string, options *imap.SelectOptions) (*imap.SelectData, error) {
	data := &imap.SelectData{Flags: systemFlags, PermanentFlags: append(slices.Clone(systemFlags), imap.FlagWildcard)}
	return data, s.store.withFolder(s.owner, name, func(f *folder) error {
		s.folder, s.tracker, s.readOnly = f, f.tracker.NewSession(), options.ReadOnly
		data.NumMessages, data.UIDNext, data.UIDValidity = uint32(len(f.messages)), f.Next, f.Validity
		data.FirstUnseenSeqNum = uint32(1 + slices.IndexFunc(f.messages, func(m messageMeta) bool { return !m.hasFlag(imap.FlagSeen) }))
		return nil
	})
}

func (s *imapSession) Unselect() error {
	// When a client vanishes, Idle may still be starting on another goroutine.
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	if s.tracker != nil {
		s.tracker.Close()
		s.folder, s.tracker = nil, nil
	}
	return nil
}

func (s *imapSession) Poll(w *imapserver.UpdateWriter, allowExpunge bool) error {
	if s.tracker == nil {
		return nil
	}
	return s.tracker.Poll(w, allowExpunge)
}

// Idle does not use the tracker's own, which is silent about mail that came
// just before it began.
func (s *imapSession) Idle(w *imapserver.UpdateWriter, stop <-chan struct{}) error {
	s.store.mu.Lock()
	f, tracker := s.folder, s.tracker
	s.store.mu.Unlock()
	for f != nil {
		s.store.mu.Lock()
		changed := f.changed
		s.store.mu.Unlock()
		if err := tracker.Poll(w, true); err != nil {
			return err
		}
		select {
		case <-changed:
		case <-stop:
			return nil
		}
	}
	return nil
}

// numberedMessage is a mail with the sequence number by which this client knows it.
type numberedMessage struct {
	messageMeta
	number uint32
}

// numberedAt returns the mail at index i, and whether the client has been told of
// it. Like indexesOf and matcher, it is called with the lock held.
func (s *imapSession) numberedAt(i int) (numberedMessage, bool) {
	m := numberedMessage{s.folder.messages[i], s.tracker.EncodeSeqNum(uint32(i + 1))}
	return m, m.number != 0
}

// matcher returns a test for the mails that set names.
func (s *imapSession) matcher(set imap.NumSet) func(numberedMessage) bool {
	var last numberedMessage
	for i := len(s.folder.messages) - 1; i >= 0 && last.number == 0; i-- {
		last, _ = s.numberedAt(i)
	}
	return func(m numberedMessage) bool {
		switch set := set.(type) {
		case imap.SeqSet:
			return slices.ContainsFunc(set, func(r imap.SeqRange) bool { return inRange(r.Start, r.Stop, last.number, m.number) })
		case imap.UIDSet:
			return slices.ContainsFunc(set, func(r imap.UIDRange) bool { return inRange(r.Start, r.Stop, last.UID, m.UID) })
		}
		return false
	}
}

// inRange reports whether n lies between a and b, where zero stands for "*".
func inRange[N ~uint32](a, b, star, n N) bool {
	a, b = cmp.Or(a, star), cmp.Or(b, star)
	return min(a, b) <= n && n <= max(a, b)
}

// indexesOf returns where in the folder the mails of set are.
func (s *imapSession) indexesOf(set imap.NumSet) []int {
	var indexes []int
	inSet := s.matcher(set)
	for i := range s.folder.messages {
		if m, ok := s.numberedAt(i); ok && inSet(m) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// messagesOf returns the mails of set, after making a change to their flags if one
// is given.
func (s *imapSession) messagesOf(set imap.NumSet, change *imap.StoreFlags) ([]numberedMessage, error) {
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	indexes := s.indexesOf(set)
	if change != nil {
		if err := s.store.storeFlags(s.folder, indexes, change, s.tracker); err != nil {
			return nil, err
		}
	}
	mails := make([]numberedMessage, len(indexes))
	for n, i := range indexes {
		mails[n], _ = s.numberedAt(i)
	}
	return mails, nil
}

func (s *imapSession) Store(w *imapserver.FetchWriter, set imap.NumSet, change *imap.StoreFlags, _ *imap.StoreOptions) error {
	if s.readOnly {
		return errReadOnly
	}
	mails, err := s.messagesOf(set, change)
	if err != nil || change.Silent {
		return err
	}
	return s.write(w, mails, &imap.FetchOptions{Flags: true})
}

// Expunge writes nothing itself: the poll after each command tells the client.
func (s *imapSession) Expunge(_ *imapserver.ExpungeWriter, uids *imap.UIDSet) error {
	if s.readOnly {
		return errReadOnly
	}
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	named := func(numberedMessage) bool { return true }
	if uids != nil {
		named = s.matcher(*uids)
	}
	return s.store.expunge(s.folder, func(m messageMeta) bool { return m.hasFlag(imap.FlagDeleted) && named(numberedMessage{messageMeta: m}) })
}

func (s *imapSession) Copy(set imap.NumSet, name string) (*imap.CopyData, error) {
	return s.transfer(set, name, false)
}

func (s *imapSession) Move(w *imapserver.MoveWriter, set imap.NumSet, name string) error {
	if s.readOnly {
		return errReadOnly
	}
	data, err := s.transfer(set, name, true)
	if err != nil {
		return err
	}
	return w.WriteCopyData(data)
}

// transfer copies before it removes, so a crash can double mail but not lose it.
func (s *imapSession) transfer(set imap.NumSet, name string, remove bool) (data *imap.CopyData, err error) {
	err = s.store.withFolder(s.owner, name, func(to *folder) error {
		var messages []messageMeta
		var from imap.UIDSet
		for _, i := range s.indexesOf(set) {
			messages = append(messages, s.folder.messages[i])
			from.AddNum(s.folder.messages[i].UID)
		}
		if len(messages) == 0 {
			return nil
		}
		copies := imap.UIDSet{{Start: to.Next, Stop: to.Next + imap.UID(len(messages)) - 1}}
		data = &imap.CopyData{UIDValidity: to.Validity, SourceUIDs: from, DestUIDs: copies}
		err := s.store.appendMessages(to, messages, func(bodies *bolt.Bucket, key []byte, m messageMeta) error {
			return boltfile.Put(bodies, key, bytes.Clone(boltfile.Get(bodies, s.folder.mailKey(m.UID))))
		})
		if err != nil || !remove {
			return err
		}
		return s.store.expunge(s.folder, func(m messageMeta) bool { return from.Contains(m.UID) })
	})
	if errors.Is(err, errNoFolder) {
		return nil, errTryCreate
	}
	return data, err
}
