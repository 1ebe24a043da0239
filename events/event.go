// Package events holds the two things that leave the adjudicator: the event,
// one link of a game's hash chain, and the notice, one mail waiting to be sent.
package events

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

// Event is one fact in a game's log.
type Event struct {
	// Number counts the game's events from 1.
	Number int `json:"number"`
	// Time is when the judge recorded the fact, in whole seconds.
	Time time.Time `json:"time"`
	// Type and Version name the shape of Data.
	Type    string          `json:"type"`
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
	// Hash covers every other field and the Hash of the event before.
	Hash Hash `json:"hash,omitzero"`
}

// Sum returns the hash that e must carry when it follows previous, which is
// the zero Hash for a game's first event. It is the SHA-256 of previous, the
// line "number unixtime type version", a line feed and Data.
func (e Event) Sum(previous Hash) Hash {
	b := make([]byte, 0, 512)
	b = append(b, previous[:]...)
	b = append(strconv.AppendInt(b, int64(e.Number), 10), ' ')
	b = append(strconv.AppendInt(b, e.Time.Unix(), 10), ' ')
	b = append(append(b, e.Type...), ' ')
	b = append(strconv.AppendInt(b, int64(e.Version), 10), '\n')
	return sha256.Sum256(append(b, e.Data...))
}

// Follows reports why e cannot be the event after the one with that number
// and hash, or nil if it can.
func (e Event) Follows(number int, hash Hash) error {
	if e.Number != number+1 {
		return fmt.Errorf("event %d is damaged: it carries the number %d", number+1, e.Number)
	}
	if e.Sum(hash) != e.Hash {
		return fmt.Errorf("event %d is damaged: its hash does not match its content", e.Number)
	}
	return nil
}

// Hash is a SHA-256 sum, written in hexadecimal.
type Hash [sha256.Size]byte

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// MarshalText implements encoding.TextMarshaler.
func (h Hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hash) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(h)) {
		return fmt.Errorf("a hash has %d hexadecimal digits, not %d", hex.EncodedLen(len(h)), len(text))
	}
	_, err := hex.Decode(h[:], text)
	return err
}
