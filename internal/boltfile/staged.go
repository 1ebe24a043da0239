package boltfile

import (
	"encoding/binary"
	"errors"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// StageSize is about how many bytes Stage writes in one transaction. Less is not worth staging.
const StageSize = 256 << 10

var (
	stagedBucket = []byte("staged")
	entriesKey   = []byte("entries")

	errDiscarded = errors.New("what was staged has been discarded")
)

// Entry is a key and its value.
type Entry struct{ Key, Value []byte }

// Staged names entries that are written ahead of the commit to which they belong. bbolt has
// one writer, so a commit of megabytes would hold up all others. A crash may leave some
// entries behind, which the next use of the name discards.
type Staged string

// Stage replaces the entries by others, in the order of their keys. It takes many small
// transactions of update. Calls for one name must not overlap.
func (s Staged) Stage(update func(func(*bolt.Tx) error) error, entries []Entry) error {
	err := update(s.create)
	for err == nil && len(entries) > 0 {
		err = update(func(tx *bolt.Tx) error {
			b := s.Entries(tx)
			if b == nil {
				return errDiscarded
			}
			b.FillPercent = 1
			for size := 0; size < StageSize && len(entries) > 0; entries = entries[1:] {
				if err := b.Put(entries[0].Key, entries[0].Value); err != nil {
					return err
				}
				size += len(entries[0].Value)
			}
			return nil
		})
	}
	return err
}

// StageValue stages one value in pieces. Once they are attached, Get reads it.
func (s Staged) StageValue(update func(func(*bolt.Tx) error) error, value []byte) error {
	// bbolt keeps up to four entries in a leaf, and writes them again with the next.
	const pieceSize = StageSize / 16
	var entries []Entry
	for piece := range slices.Chunk(value, pieceSize) {
		entries = append(entries, Entry{binary.BigEndian.AppendUint32(nil, uint32(len(entries))), piece})
	}
	return s.Stage(update, entries)
}

func (s Staged) create(tx *bolt.Tx) error {
	if err := s.Discard(tx); err != nil {
		return err
	}
	all, err := tx.CreateBucketIfNotExists(stagedBucket)
	if err != nil {
		return err
	}
	own, err := all.CreateBucket([]byte(s))
	if err == nil {
		_, err = own.CreateBucket(entriesKey)
	}
	return err
}

// Entries returns what is staged so far, or nil.
func (s Staged) Entries(tx *bolt.Tx) *bolt.Bucket {
	if all := tx.Bucket(stagedBucket); all != nil {
		return Attached(all, []byte(s))
	}
	return nil
}

// Attach moves the entries under a new key of a bucket, without writing them again.
func (s Staged) Attach(b *bolt.Bucket, key []byte) error {
	if s.Entries(b.Tx()) == nil {
		return errDiscarded
	}
	nested, err := b.CreateBucket(key)
	if err != nil {
		return err
	}
	all := b.Tx().Bucket(stagedBucket)
	if err := all.Bucket([]byte(s)).MoveBucket(entriesKey, nested); err != nil {
		return err
	}
	return all.DeleteBucket([]byte(s))
}

// Discard deletes the entries, if there are any.
func (s Staged) Discard(tx *bolt.Tx) error {
	if s.Entries(tx) == nil {
		return nil
	}
	return tx.Bucket(stagedBucket).DeleteBucket([]byte(s))
}

// Attached returns the entries that Attach has put under a key, or nil.
func Attached(b *bolt.Bucket, key []byte) *bolt.Bucket {
	if nested := b.Bucket(key); nested != nil {
		return nested.Bucket(entriesKey)
	}
	return nil
}
