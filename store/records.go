package store

import (
	"bytes"

	bolt "go.etcd.io/bbolt"

	"umpire/internal/boltfile"
)

// Record returns one of the host's records, or nil. Records hold what must
// stay outside the chain, such as reply keys.
func (s *Store) Record(key string) ([]byte, error) {
	var value []byte
	err := s.db.View(func(tx *bolt.Tx) error {
		value = bytes.Clone(boltfile.Get(tx.Bucket(recordsBucket), []byte(key)))
		return nil
	})
	return value, err
}

// Records returns all records whose keys begin with prefix.
func (s *Store) Records(prefix string) (map[string][]byte, error) {
	records := map[string][]byte{}
	err := s.db.View(func(tx *bolt.Tx) error {
		c := tx.Bucket(recordsBucket).Cursor()
		for key, _ := c.Seek([]byte(prefix)); key != nil && bytes.HasPrefix(key, []byte(prefix)); key, _ = c.Next() {
			records[string(key)] = bytes.Clone(boltfile.Get(c.Bucket(), key))
		}
		return nil
	})
	return records, err
}

func putRecords(tx *bolt.Tx, records map[string][]byte) error {
	bucket := tx.Bucket(recordsBucket)
	for key, value := range records {
		var err error
		if value == nil {
			err = boltfile.Delete(bucket, []byte(key))
		} else {
			err = boltfile.Put(bucket, []byte(key), value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
