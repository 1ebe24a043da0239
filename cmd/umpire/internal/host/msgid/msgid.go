// Package msgid writes and reads the judge's Message-IDs.
//
// The id of a game's mail is THREAD.EVENTS.STAMP@, and any other's is NONCE@.
// The thread's own id is THREAD@. A reply brings the id back in In-Reply-To, so
// the judge can tell an answer to an old report, and a restored judge can tell
// which deadlines fell.
package msgid

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/events"
)

// STAMP is five varints in base 32, a nonce and a signature. All are kept short,
// since some programs mishandle a long Message-ID.
const (
	nonceLength     = 7
	signatureLength = 8
)

// Stamp is where a game stood when the judge wrote a mail.
type Stamp struct {
	Thread         string
	Events, Phase  int
	Date, Deadline time.Time
	LastTimeout    Timeout
}

// Timeout is a phase that its deadline ended, and when.
type Timeout struct {
	Phase int       `json:"phase"`
	Time  time.Time `json:"time"`
}

// Thread names the thread of all of a game's mail.
func Thread(game adjudicator.Summary) string { return game.ID[:min(12, len(game.ID))] }

// Nonce is unique to a notice. A mail that a restored judge writes again keeps
// its nonce only if it is the same mail, since a provider may hide the second
// mail with one id as a copy.
func Nonce(master keys.Master, token string, n events.Notice) string {
	return master.Derive("id/%s/%d/%x", token, n.Date.Unix(), sha256.Sum256(n.Report))[:16]
}

// Encode returns THREAD.EVENTS.STAMP, signed so that no player can forge it.
func (s Stamp) Encode(master keys.Master, nonce string) string {
	offset := func(t time.Time) int64 { return cmp.Or(t, s.Date).Unix() - s.Date.Unix() }
	var numbers []byte
	for _, n := range []int64{int64(s.Phase), s.Date.Unix(), offset(s.Deadline), int64(s.LastTimeout.Phase), offset(s.LastTimeout.Time)} {
		numbers = binary.AppendVarint(numbers, n)
	}
	return sign(master, fmt.Sprintf("%s.%d.%s%s", s.Thread, s.Events, keys.Encoding.EncodeToString(numbers), nonce[:nonceLength]))
}

func sign(master keys.Master, text string) string {
	return text + master.Derive("stamp/%s", text)[:signatureLength]
}

// Parse returns the stamp in a Message-ID, or the zero Stamp if it has none that
// this master key has signed.
func Parse(master keys.Master, messageID string) Stamp {
	local, _, _ := strings.Cut(messageID, "@")
	parts := strings.Split(local, ".")
	if len(parts) < 3 || len(parts[2]) < nonceLength+signatureLength {
		return Stamp{}
	}
	if signed := strings.Join(parts[:3], "."); signed != sign(master, signed[:len(signed)-signatureLength]) {
		return Stamp{}
	}
	// The judge wrote the rest, so it is well formed.
	numbers, _ := keys.Encoding.DecodeString(parts[2][:len(parts[2])-nonceLength-signatureLength])
	next := func() int64 {
		n, size := binary.Varint(numbers)
		numbers = numbers[max(size, 0):]
		return n
	}
	s := Stamp{Thread: parts[0], Phase: int(next()), Date: time.Unix(next(), 0).UTC()}
	s.Events, _ = strconv.Atoi(parts[1])
	s.Deadline = s.Date.Add(time.Duration(next()) * time.Second)
	s.LastTimeout = Timeout{int(next()), s.Date.Add(time.Duration(next()) * time.Second)}
	return s
}

// LogLength is how long a game's log was at the stamp, or 0 if the stamp is not
// that game's. A restored log can be a few reminders and extensions longer or
// shorter than its original, so the phase takes precedence over the count.
func (s Stamp) LogLength(game adjudicator.Summary) int {
	switch {
	case s.Thread != Thread(game):
		return 0
	case s.Phase < game.Phase:
		return min(s.Events, game.Opened-1)
	case s.Phase > game.Phase:
		return max(s.Events, game.Events+1)
	}
	return min(max(s.Events, game.Opened), game.Events)
}

// Public is a player's Message-ID as the other seats may see it beside the dice.
// A program that builds its ids from those it answers would give the key away.
func Public(messageID string, isKey func(string) bool) string {
	if slices.ContainsFunc(keys.FindAll(messageID), isKey) {
		return fmt.Sprintf("%.16x@hidden.invalid", sha256.Sum256([]byte(messageID)))
	}
	return messageID
}
