// Package msgid writes and reads the judge's Message-IDs.
//
// The id of a game's mail is THREAD.EVENTS.STAMP@, and any other's is NONCE@.
// The thread's own id is THREAD@. A reply brings the id back in In-Reply-To, so
// the judge can tell an answer to an old report, and a restored judge can tell
// which deadlines fell. EVENTS is enciphered, since the length of the log shows
// how much the other seats have written.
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

// EVENTS is 25 bits in base 36, counted from "a0000". So it has five characters,
// and is never a decimal number.
const (
	eventsBits = 25
	eventsBase = 36
	eventsZero = 10 * eventsBase * eventsBase * eventsBase * eventsBase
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
	stamp := sign(master, s.Thread, s.Events, keys.Encoding.EncodeToString(numbers)+nonce[:nonceLength])
	count := strconv.FormatInt(eventsZero+(int64(s.Events)^pad(master, stamp)), eventsBase)
	return s.Thread + "." + count + "." + stamp
}

// sign appends to the start of a STAMP the signature of the whole id.
func sign(master keys.Master, thread string, events int, unsigned string) string {
	return unsigned + master.Derive("stamp/%s.%d.%s", thread, events, unsigned)[:signatureLength]
}

// pad hides EVENTS. The signature in the stamp covers that, so no pad serves for two counts.
func pad(master keys.Master, stamp string) int64 {
	return int64(binary.BigEndian.Uint32(master.MAC("events/%s", stamp)) % (1 << eventsBits))
}

// readEvents also reads the plain number that the first release wrote. What it makes
// of a malformed text fails the check of the signature.
func readEvents(master keys.Master, text, stamp string) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	n, _ := strconv.ParseInt(text, eventsBase, 64)
	return int((n - eventsZero) ^ pad(master, stamp))
}

// Parse returns the stamp in a Message-ID, or the zero Stamp if it has none that
// this master key has signed.
func Parse(master keys.Master, messageID string) Stamp {
	local, _, _ := strings.Cut(messageID, "@")
	parts := strings.Split(local, ".")
	if len(parts) < 3 || len(parts[2]) < nonceLength+signatureLength {
		return Stamp{}
	}
	count := readEvents(master, parts[1], parts[2])
	if parts[2] != sign(master, parts[0], count, parts[2][:len(parts[2])-signatureLength]) {
		return Stamp{}
	}
	// The judge wrote the rest, so it is well formed.
	numbers, _ := keys.Encoding.DecodeString(parts[2][:len(parts[2])-nonceLength-signatureLength])
	next := func() int64 {
		n, size := binary.Varint(numbers)
		numbers = numbers[max(size, 0):]
		return n
	}
	s := Stamp{Thread: parts[0], Events: count, Phase: int(next()), Date: time.Unix(next(), 0).UTC()}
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
