package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	bolt "go.etcd.io/bbolt"

	"umpire/events"
	"umpire/internal/boltfile"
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
		if last, _ := lastEntry(stream); len(last) == 8 {
			log = make([]events.Event, 0, min(binary.BigEndian.Uint64(last), maxPreallocatedEvents))
		}
		return eachEntry(stream, func(key, value []byte) error {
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

// A game's bucket has each event under its number. A run of events that was staged is
// attached under the number of its first.

func eachEntry(stream *bolt.Bucket, use func(key, value []byte) error) error {
	return stream.ForEach(func(key, value []byte) error {
		if run := runAt(stream, key, value); run != nil {
			return run.ForEach(use)
		}
		return use(key, value)
	})
}

func lastEntry(stream *bolt.Bucket) (key, value []byte) {
	key, value = stream.Cursor().Last()
	if run := runAt(stream, key, value); run != nil {
		return run.Cursor().Last()
	}
	return key, value
}

func runAt(stream *bolt.Bucket, key, value []byte) *bolt.Bucket {
	if key == nil || value != nil {
		return nil
	}
	return boltfile.Attached(stream, key)
}

// Stage writes a long run of a game's events ahead, in steps between which other commits
// can go. No reader sees them, but a Commit of just those events is then quick. Any other
// of that game discards them. Calls for one game must not overlap.
func (s *Store) Stage(game string, run []events.Event) error {
	if lo.SumBy(run, func(e events.Event) int { return eventHeaderSize + len(e.Data) }) < boltfile.StageSize {
		return nil
	}
	entries, err := encodeRun(game, run[0], run[1:])
	if err != nil {
		return err
	}
	return boltfile.Staged(game).Stage(s.db.Update, slices.Insert(entries, 0, encodeEvent(run[0])))
}

// isStaged need compare only the ends of the run, since the last hash covers the rest.
func isStaged(staged *bolt.Bucket, run []events.Event) bool {
	if staged == nil {
		return false
	}
	_, first := staged.Cursor().First()
	_, last := staged.Cursor().Last()
	return bytes.Equal(first, encodeEvent(run[0]).Value) && bytes.Equal(last, encodeEvent(run[len(run)-1]).Value)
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
	if key, value := lastEntry(stream); key != nil {
		if last, err = decodeEvent(key, value); err != nil {
			return err
		}
	}
	staged := boltfile.Staged(game)
	if isStaged(staged.Entries(tx), more) && more[0].Follows(last.Number, last.Hash) == nil {
		return staged.Attach(stream, numberKey(uint64(more[0].Number)))
	}
	entries, err := encodeRun(game, last, more)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := stream.Put(entry.Key, entry.Value); err != nil {
			return err
		}
	}
	return staged.Discard(tx)
}

// encodeRun fails unless each event follows the one before, and the first follows last.
func encodeRun(game string, last events.Event, run []events.Event) ([]boltfile.Entry, error) {
	entries := make([]boltfile.Entry, len(run))
	for i, e := range run {
		if err := e.Follows(last.Number, last.Hash); err != nil {
			return nil, fmt.Errorf("the events do not continue the log of %s: %w", game, err)
		}
		entries[i], last = encodeEvent(e), e
	}
	return entries, nil
}

func numberKey(n uint64) []byte { return binary.BigEndian.AppendUint64(nil, n) }

// An event is stored as its hash, its Unix time in 8 bytes, its version in 4,
// its type, a line feed and its data.
const eventHeaderSize = len(events.Hash{}) + 8 + 4

func encodeEvent(e events.Event) boltfile.Entry {
	b := append(make([]byte, 0, eventHeaderSize+len(e.Type)+1+len(e.Data)), e.Hash[:]...)
	b = binary.BigEndian.AppendUint64(b, uint64(e.Time.Unix()))
	b = binary.BigEndian.AppendUint32(b, uint32(e.Version))
	return boltfile.Entry{Key: numberKey(uint64(e.Number)), Value: append(append(append(b, e.Type...), '\n'), e.Data...)}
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
