package store

import (
	"bytes"
	"encoding/binary"

	bolt "go.etcd.io/bbolt"

	"umpire/events"
	"umpire/internal/boltfile"
)

// Mail is a mail that was received. It is kept outside every game's chain.
type Mail struct {
	// ID is the same for every copy of one mail.
	ID events.Hash
	// Raw is what is kept of it, which may be nothing.
	Raw []byte
}

// Cursor is the place of the last mail handled: IMAP's UIDVALIDITY and UID, in
// the inbox and in the junk folder.
type Cursor struct {
	Validity, UID         uint32
	JunkValidity, JunkUID uint32
}

// Cursor returns where to go on reading the inbox.
func (s *Store) Cursor() (Cursor, error) {
	var c Cursor
	err := s.db.View(func(tx *bolt.Tx) error {
		// A shorter record is padded with zeros, which stand before all mail.
		stored := make([]byte, binary.Size(c))
		copy(stored, tx.Bucket(metaBucket).Get(cursorKey))
		_, err := binary.Decode(stored, binary.BigEndian, &c)
		return err
	})
	return c, err
}

// Seen reports whether a mail has been handled.
func (s *Store) Seen(id events.Hash) (bool, error) {
	var seen bool
	err := s.db.View(func(tx *bolt.Tx) error {
		seen = boltfile.Get(tx.Bucket(mailBucket), id[:]) != nil
		return nil
	})
	return seen, err
}

// Mail returns what is kept of a mail, or nil.
func (s *Store) Mail(id events.Hash) ([]byte, error) {
	var raw []byte
	err := s.db.View(func(tx *bolt.Tx) error {
		raw = bytes.Clone(boltfile.Get(tx.Bucket(mailBucket), id[:]))
		return nil
	})
	return raw, err
}

func putMail(tx *bolt.Tx, mail *Mail, cursor *Cursor) error {
	if mail != nil {
		if err := boltfile.Put(tx.Bucket(mailBucket), mail.ID[:], mail.Raw); err != nil {
			return err
		}
	}
	if cursor == nil {
		return nil
	}
	stored, err := binary.Append(nil, binary.BigEndian, cursor)
	if err != nil {
		return err
	}
	return tx.Bucket(metaBucket).Put(cursorKey, stored)
}
