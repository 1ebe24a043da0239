package store

import (
	"bytes"
	"encoding/json"
	"fmt"

	bolt "go.etcd.io/bbolt"

	"umpire/events"
	"umpire/internal/boltfile"
)

// Outbox returns up to limit unsent notices whose IDs are past after, oldest
// first. IDs are never used again.
func (s *Store) Outbox(after uint64, limit int) ([]events.Notice, error) {
	return s.readOutbox(after, limit, decodeNotice)
}

// Envelopes is Outbox without the reports.
func (s *Store) Envelopes(after uint64, limit int) ([]events.Notice, error) {
	return s.readOutbox(after, limit, decodeEnvelope)
}

func (s *Store) readOutbox(after uint64, limit int, decode func([]byte) (events.Notice, error)) ([]events.Notice, error) {
	var notices []events.Notice
	err := s.db.View(func(tx *bolt.Tx) error {
		c := tx.Bucket(outboxBucket).Cursor()
		for key, _ := c.Seek(numberKey(after + 1)); key != nil && len(notices) < limit; key, _ = c.Next() {
			n, err := decode(boltfile.Get(c.Bucket(), key))
			if err != nil {
				return fmt.Errorf("notice %x is damaged: %w", key, err)
			}
			notices = append(notices, n)
		}
		return nil
	})
	return notices, err
}

func updateOutbox(tx *bolt.Tx, notices []events.Notice, sent []uint64) error {
	outbox := tx.Bucket(outboxBucket)
	for i := range notices {
		id, err := outbox.NextSequence()
		if err != nil {
			return err
		}
		notices[i].ID = id
		value, err := encodeNotice(notices[i])
		if err != nil {
			return err
		}
		if err := boltfile.Put(outbox, numberKey(id), value); err != nil {
			return err
		}
	}
	for _, id := range sent {
		if err := boltfile.Delete(outbox, numberKey(id)); err != nil {
			return err
		}
	}
	return nil
}

// A notice is stored as a line of JSON without its report, and then the report,
// which the store has no need to parse.

func encodeNotice(n events.Notice) ([]byte, error) {
	report := n.Report
	n.Report = nil
	line, err := json.Marshal(n)
	return append(append(line, '\n'), report...), err
}

func decodeEnvelope(value []byte) (n events.Notice, err error) {
	line, _, _ := bytes.Cut(value, []byte{'\n'})
	err = json.Unmarshal(line, &n)
	n.Report = nil // it is stored as null
	return n, err
}

func decodeNotice(value []byte) (events.Notice, error) {
	n, err := decodeEnvelope(value)
	if _, report, _ := bytes.Cut(value, []byte{'\n'}); len(report) > 0 {
		n.Report = bytes.Clone(report)
	}
	return n, err
}
