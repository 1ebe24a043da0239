package store

import (
	"fmt"
	"hash/crc32"
	"io"

	bolt "go.etcd.io/bbolt"

	"umpire/events"
	"umpire/internal/boltfile"
)

// WriteTo writes a copy of the file as it is at this moment, while commits go
// on. It first reads every page and follows every game's chain, and writes
// nothing if it finds damage.
func (s *Store) WriteTo(w io.Writer) (n int64, err error) {
	err = s.db.View(func(tx *bolt.Tx) error {
		if err := checkFile(tx); err != nil {
			return fmt.Errorf("%s: %w", s.db.Path(), damaged(err))
		}
		n, err = tx.WriteTo(w)
		return err
	})
	return n, err
}

func checkFile(tx *bolt.Tx) (err error) {
	if err := tx.ForEach(func(_ []byte, b *bolt.Bucket) error { return readEveryByte(b) }); err != nil {
		return err
	}
	games := tx.Bucket(gamesBucket)
	if err := games.ForEachBucket(func(name []byte) error { return checkChain(name, games.Bucket(name)) }); err != nil {
		return err
	}
	outbox := tx.Bucket(outboxBucket)
	err = outbox.ForEach(func(key, _ []byte) error {
		if _, err := decodeEnvelope(boltfile.Get(outbox, key)); err != nil {
			return fmt.Errorf("notice %x cannot be read: %w", key, err)
		}
		return nil
	})
	// bbolt's own check is not safe beside a writer. It comes last because it runs
	// in a goroutine, where a fault could not be caught.
	if err == nil && tx.DB().IsReadOnly() {
		for fault := range tx.Check() {
			err = fault
		}
	}
	return err
}

// readEveryByte reads every byte of a bucket, so that a damaged page faults now.
func readEveryByte(b *bolt.Bucket) error {
	return b.ForEach(func(key, value []byte) error {
		crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
		if value == nil && b.Bucket(key) != nil {
			return readEveryByte(b.Bucket(key))
		}
		return nil
	})
}

func checkChain(game []byte, stream *bolt.Bucket) error {
	var last events.Event
	return eachEntry(stream, func(key, value []byte) error {
		e, err := decodeEvent(key, value)
		if err == nil {
			err = e.Follows(last.Number, last.Hash)
		}
		if last = e; err != nil {
			return fmt.Errorf("in the game %s, %w", game, err)
		}
		return nil
	})
}
