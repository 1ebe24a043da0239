package postoffice

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	bolt "go.etcd.io/bbolt"

	"umpire/internal/boltfile"
)

// messageMeta is what is known of a mail without reading it.
type messageMeta struct {
	UID  imap.UID  `json:"uid"`
	Time time.Time `json:"time"`
	Size int64     `json:"size"`
	// Flags is replaced, never changed in place, so copies of a messageMeta may be
	// read without the lock.
	Flags []imap.Flag `json:"flags,omitempty"`
}

func (m messageMeta) hasFlag(flag imap.Flag) bool {
	return slices.ContainsFunc(m.Flags, func(f imap.Flag) bool { return strings.EqualFold(string(f), string(flag)) })
}

func (m messageMeta) withFlags(change *imap.StoreFlags) messageMeta {
	named := messageMeta{Flags: change.Flags}
	m.Flags = slices.DeleteFunc(slices.Clone(m.Flags), func(f imap.Flag) bool {
		return change.Op == imap.StoreFlagsSet || change.Op == imap.StoreFlagsDel && named.hasFlag(f)
	})
	for _, f := range change.Flags {
		if change.Op != imap.StoreFlagsDel && !m.hasFlag(f) {
			m.Flags = append(m.Flags, f)
		}
	}
	return m
}

// add appends one mail. A zero time means now, taken under the lock so that
// times of arrival rise with the UIDs.
func (s *store) add(owner, name string, raw []byte, at time.Time, flags []imap.Flag) (*imap.AppendData, error) {
	putBody := func(bodies *bolt.Bucket, key []byte, _ messageMeta) error { return boltfile.Put(bodies, key, raw) }
	if len(raw) > boltfile.StageSize {
		s.staging.Lock()
		defer s.staging.Unlock()
		if err := stagedBody.StageValue(s.db.Update, raw); err != nil {
			return nil, err
		}
		putBody = func(bodies *bolt.Bucket, key []byte, _ messageMeta) error { return stagedBody.Attach(bodies, key) }
	}
	var data imap.AppendData
	err := s.withFolder(owner, name, func(f *folder) error {
		if at.IsZero() {
			at = time.Now()
		}
		data = imap.AppendData{UIDValidity: f.Validity, UID: f.Next}
		return s.appendMessages(f, []messageMeta{{Time: at, Size: int64(len(raw)), Flags: flags}}, putBody)
	})
	return &data, err
}

// The methods from here on are called with the lock held.

// appendMessages appends mails to f under its next UIDs. putBody gets each as it was given, with its new key.
func (s *store) appendMessages(f *folder, messages []messageMeta, putBody func(bodies *bolt.Bucket, key []byte, m messageMeta) error) error {
	meta := f.folderMeta
	var added []messageMeta
	err := s.db.Update(func(tx *bolt.Tx) error {
		for _, m := range messages {
			key := f.mailKey(meta.Next)
			if err := putBody(tx.Bucket(bodiesBucket), key, m); err != nil {
				return err
			}
			m.UID = meta.Next
			meta.Next++
			if err := putJSON(tx, metaBucket, key, m); err != nil {
				return err
			}
			added = append(added, m)
		}
		return meta.put(tx)
	})
	if err != nil {
		return err
	}
	f.Next = meta.Next
	for _, m := range added {
		f.messages = append(f.messages, m)
		// One at a time: the tracker misnumbers mail after a larger step.
		f.tracker.QueueNumMessages(uint32(len(f.messages)))
	}
	f.notifyChanged()
	return nil
}

// storeFlags changes the flags of the mails at those indexes in f, and tells every
// session but the one given.
func (s *store) storeFlags(f *folder, indexes []int, change *imap.StoreFlags, except *imapserver.SessionTracker) error {
	indexes = slices.DeleteFunc(slices.Clone(indexes), func(i int) bool {
		return slices.Equal(f.messages[i].Flags, f.messages[i].withFlags(change).Flags)
	})
	if len(indexes) == 0 {
		return nil
	}
	err := s.db.Update(func(tx *bolt.Tx) error {
		for _, i := range indexes {
			if err := putJSON(tx, metaBucket, f.mailKey(f.messages[i].UID), f.messages[i].withFlags(change)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, i := range indexes {
		f.messages[i] = f.messages[i].withFlags(change)
		f.tracker.QueueMessageFlags(uint32(i+1), f.messages[i].UID, f.messages[i].Flags, except)
	}
	f.notifyChanged()
	return nil
}

func (s *store) expunge(f *folder, remove func(messageMeta) bool) error {
	if !slices.ContainsFunc(f.messages, remove) {
		return nil
	}
	err := s.db.Update(func(tx *bolt.Tx) error {
		for _, m := range f.messages {
			if !remove(m) {
				continue
			}
			key := f.mailKey(m.UID)
			if err := errors.Join(tx.Bucket(metaBucket).Delete(key), boltfile.Delete(tx.Bucket(bodiesBucket), key)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	// From the end, because each expunge renumbers the mail after it.
	for i, m := range slices.Backward(f.messages) {
		if remove(m) {
			f.tracker.QueueExpunge(uint32(i + 1))
		}
	}
	f.messages = slices.DeleteFunc(f.messages, remove)
	f.notifyChanged()
	return nil
}
