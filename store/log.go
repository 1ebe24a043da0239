package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	bolt "go.etcd.io/bbolt"

	"umpire/events"
)

// Games lists the names of the logs, in alphabetical order.
func (s *Store) Games() ([]string, error) {
	var names []string
	err := s.db.View(func(tx *bolt.Tx) error {
		return tx.Bucket(gamesBucket).ForEachBucket(func(name []byte) error {
			names = append(names, string(name))
			return nil
		})
	})
	return names, err
}

// maxPreallocatedEvents bounds the memory that a damaged key can make Log ask for.
const maxPreallocatedEvents = 1 << 20

// Log returns a game's events as they are stored. Replaying them checks their
// hashes.
func (s *Store) Log(game string) ([]events.Event, error) {
	var log []events.Event
	err := s.db.View(func(tx *bolt.Tx) error {
		stream := tx.Bucket(gamesBucket).Bucket([]byte(game))
		if stream == nil {
			return ErrNoGame
		}
		if last, _ := stream.Cursor().Last(); len(last) == 8 {
			log = make([]events.Event, 0, min(binary.BigEndian.Uint64(last), maxPreallocatedEvents))
		}
		return stream.ForEach(func(key, value []byte) error {
			e, err := decodeEvent(key, value)
			if err != nil {
				return fmt.Errorf("event %d is damaged: %w", len(log)+1, err)
			}
			log = append(log, e)
			return nil
		})
	})
	return log, err
}

// appendEvents refuses whatever does not continue the chain, so that even a
// faulty caller cannot resolve a phase twice.
func appendEvents(tx *bolt.Tx, game string, more []events.Event) error {
	if len(more) == 0 {
		return nil
	}
	stream, err := tx.Bucket(gamesBucket).CreateBucketIfNotExists([]byte(game))
	if err != nil {
		return err
	}
	stream.FillPercent = 1 // it only ever grows at its end
	var last events.Event
	if key, value := stream.Cursor().Last(); key != nil {
		if last, err = decodeEvent(key, value); err != nil {
			return err
		}
	}
	for _, e := range more {
		if err := e.Follows(last.Number, last.Hash); err != nil {
			return fmt.Errorf("the events do not continue the log of %s: %w", game, err)
		}
		if err := stream.Put(numberKey(uint64(e.Number)), encodeEvent(e)); err != nil {
			return err
		}
		last = e
	}
	return nil
}

func numberKey(n uint64) []byte { return binary.BigEndian.AppendUint64(nil, n) }

// An event is stored as its hash, its Unix time in 8 bytes, its version in 4,
// its type, a line feed and its data.
const eventHeaderSize = len(events.Hash{}) + 8 + 4

func encodeEvent(e events.Event) []byte {
	b := append(make([]byte, 0, eventHeaderSize+len(e.Type)+1+len(e.Data)), e.Hash[:]...)
	b = binary.BigEndian.AppendUint64(b, uint64(e.Time.Unix()))
	b = binary.BigEndian.AppendUint32(b, uint32(e.Version))
	return append(append(append(b, e.Type...), '\n'), e.Data...)
}

func decodeEvent(key, value []byte) (events.Event, error) {
	if len(key) != 8 || len(value) < eventHeaderSize {
		return events.Event{}, errors.New("it is cut short")
	}
	kind, data, _ := bytes.Cut(value[eventHeaderSize:], []byte{'\n'})
	e := events.Event{Number: int(binary.BigEndian.Uint64(key)), Type: string(kind), Data: bytes.Clone(data)}
	value = value[copy(e.Hash[:], value):]
	e.Time = time.Unix(int64(binary.BigEndian.Uint64(value)), 0).UTC()
	e.Version = int(binary.BigEndian.Uint32(value[8:]))
	return e, nil
}
