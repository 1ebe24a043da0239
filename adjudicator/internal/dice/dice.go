// Package dice rolls verifiable dice: each is a function of its label and of a
// key that was committed to before any order was written.
package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"
)

// Roller gives the die for a label. The same label always gives the same die.
type Roller interface {
	Roll(label string, sides int) Die
}

// Die is one roll.
type Die struct {
	Label string `json:"label"`
	Sides int    `json:"sides"`
	Value int    `json:"value"`
	// Origin is empty for a die that comes from its phase's key.
	Origin Origin `json:"origin,omitempty"`
}

// Origin says where a die of an overruled phase came from.
type Origin string

// The origins of dice that cannot be computed from their phase's key.
const (
	Kept Origin = "kept" // rolled when the phase was first decided
	Set  Origin = "set"  // chosen by the gamemaster
)

// Label says what a die is for. No two dice of a phase share a label, and a
// label holds nothing that a player can vary at will, such as the wording or
// sequence of orders. So a die keeps its value when a phase is decided again.
type Label struct {
	Rule  string
	Seat  string
	Place string
	Round int
	Unit  string
	Index int
}

// In spells the label out, for a die of that segment of a phase.
func (l Label) In(segment string) string {
	return strings.Join([]string{
		segment, l.Rule, l.Seat, l.Place, strconv.Itoa(l.Round), l.Unit, strconv.Itoa(l.Index),
	}, "/")
}

// Key rolls verifiable dice. docs/play/dice.md has the method and test vectors.
type Key []byte

// NewKey joins a phase's secret and the seats' contributions. Each is
// prefixed with its length, so that no two lists give the same key.
func NewKey(secret []byte, contributions ...string) Key {
	key := appendSized(nil, secret)
	for _, c := range contributions {
		key = appendSized(key, []byte(c))
	}
	return key
}

func appendSized(key, part []byte) []byte {
	return append(binary.BigEndian.AppendUint32(key, uint32(len(part))), part...)
}

// Roll implements Roller. It draws again when a draw falls past the last whole
// multiple of sides, which would favour the low faces.
func (k Key) Roll(label string, sides int) Die {
	const span = 1 << 32
	limit := span - span%uint64(sides)
	for try := 0; ; try++ {
		sum := mac(k, label+"#"+strconv.Itoa(try))
		if draw := uint64(binary.BigEndian.Uint32(sum)); draw < limit {
			return Die{Label: label, Sides: sides, Value: int(draw%uint64(sides)) + 1}
		}
	}
}

// Preset rolls given dice again, for a phase that is decided a second time.
type Preset struct {
	// Dice are by label. Rest rolls all others.
	Dice map[string]Die
	Rest Roller
}

// Roll implements Roller.
func (p Preset) Roll(label string, sides int) Die {
	if die, ok := p.Dice[label]; ok && die.Sides == sides {
		return die
	}
	return p.Rest.Roll(label, sides)
}

func mac(key []byte, message string) []byte {
	h := hmac.New(sha256.New, key)
	h.Write([]byte(message))
	return h.Sum(nil)
}
