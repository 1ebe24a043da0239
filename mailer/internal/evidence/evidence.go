// Package evidence remembers the latest mail between the judge and one person, as
// fingerprints, and finds it again in the lines of a new mail.
//
// A fingerprint is taken of ASCII letters and digits alone, so it survives
// wrapping, quote marks and conversion between text and HTML.
package evidence

import (
	"encoding/binary"
	"slices"
)

const (
	// maxSent and maxReceived count mails.
	maxSent, maxReceived = 8, 6
	// maxPassages is for all sent mails together, and maxPerMail for one, of which
	// the beginning and the end are kept.
	maxPassages, maxPerMail = 600, 400
	// minProse is the fewest letters that nobody types by chance.
	minProse = 24

	passageSize = 6
	proseFlag   = 1
)

// Evidence is stored as JSON, in less than 6 KiB. Its zero value knows no mail.
type Evidence struct {
	// Sent has each mail's passages in order, and Received has whole mails. In both
	// the newest comes first.
	Sent     [][]byte   `json:"sent,omitempty"`
	Received []Received `json:"received,omitempty"`
}

// Received is what a person typed in one mail.
type Received struct {
	MessageID uint64 `json:"id"`
	Sum       uint64 `json:"sum"`
	Length    int    `json:"length"`
}

// Passage is a paragraph, or another piece of a mail that begins on a new line.
type Passage struct {
	Text string
	// Prose is set unless a player might copy the passage, or type it as a command.
	Prose bool
}

// AddSent remembers a mail of the judge's.
func (e *Evidence) AddSent(passages []Passage) {
	var mail []byte
	for i, p := range passages {
		if i >= maxPerMail/2 && i < len(passages)-maxPerMail/2 {
			if i == maxPerMail/2 {
				mail = appendPassage(mail, 0) // so that the two halves do not seem to join
			}
			continue
		}
		switch f := fingerprintOf(p.Text); {
		case f.length == 0:
		case p.Prose && f.length >= minProse:
			mail = appendPassage(mail, f.key()|proseFlag)
		default:
			mail = appendPassage(mail, f.key())
		}
	}
	e.Sent = slices.Insert(e.Sent, 0, mail)
	size := 0
	for i, mail := range e.Sent {
		if size += len(mail); i == maxSent || size > maxPassages*passageSize {
			e.Sent = e.Sent[:i]
			break
		}
	}
}

// AddReceived remembers the lines that a person typed in one mail.
func (e *Evidence) AddReceived(messageID string, lines []string) {
	whole := fingerprintOf("")
	for _, line := range lines {
		whole = whole.then(fingerprintOf(line))
	}
	if whole.length > 0 {
		e.Received = slices.Insert(e.Received, 0, Received{fingerprintOf(messageID).key(), whole.key(), whole.length})
		e.Received = e.Received[:min(len(e.Received), maxReceived)]
	}
}

func appendPassage(mail []byte, key uint64) []byte {
	return binary.LittleEndian.AppendUint64(mail, key)[:len(mail)+passageSize]
}

func passageAt(mail []byte, i int) uint64 {
	var key [8]byte
	copy(key[:], mail[i*passageSize:][:passageSize])
	return binary.LittleEndian.Uint64(key[:])
}
