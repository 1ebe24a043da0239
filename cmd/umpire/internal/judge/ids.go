package judge

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"umpire/adjudicator"
)

// A Message-ID of the judge's is THREAD.EVENTS.TOKEN@, or TOKEN@ outside a game.
// Without plus-addressing its token is recorded as standing for the reader's
// key, and so dies with that key. The thread's own id has no token.

var tokenPattern = regexp.MustCompile(`\b[a-z2-7]{24}\b`)

func threadOf(game adjudicator.Summary) string { return game.ID[:min(12, len(game.ID))] }

// messageID makes the id of a mail whose reader has that key, if any.
func (e *entry) messageID(game adjudicator.Summary, to, key string) string {
	id := e.token(to)
	if key != "" && e.j.policy.NoPlus {
		e.put(replyRecord+id, key)
	}
	if game.ID != "" {
		id = threadOf(game) + "." + strconv.Itoa(game.Events) + "." + id
	}
	return id + "@" + e.j.policy.domain()
}

// answers reads back how long the game's log was when the judge wrote the mail
// with that Message-ID. It returns 0 for any other id.
func answers(game adjudicator.Summary, messageID string) int {
	parts := strings.SplitN(messageID, ".", 3)
	if len(parts) < 3 || parts[0] != threadOf(game) {
		return 0
	}
	n, _ := strconv.Atoi(parts[1])
	return n
}

// keyBehind returns the key that a Message-ID stands for, or "".
func (e *entry) keyBehind(messageID string) (key string) {
	for _, token := range tokenPattern.FindAllString(messageID, -1) {
		if e.get(replyRecord+token, &key) {
			break
		}
	}
	return key
}

// publicID is a player's Message-ID as the other seats may see it beside the
// dice. A program that builds its ids from those it answers would give the key away.
func (e *entry) publicID(messageID string) string {
	if e.keyBehind(messageID) == "" {
		return messageID
	}
	return fmt.Sprintf("%.16x@hidden.invalid", sha256.Sum256([]byte(messageID)))
}

// WithoutKeys makes a server's words fit for the log and the gamemaster. They
// may repeat the mail's reply address or its Message-ID.
func WithoutKeys(text string) string { return tokenPattern.ReplaceAllString(text, "KEY") }

// derive returns 120 bits that nobody can guess without the master key.
func (j *Judge) derive(format string, args ...any) string {
	mac := hmac.New(sha256.New, j.master)
	fmt.Fprintf(mac, format, args...)
	return strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:15]))
}

// token derives a fresh token from the entry's cause where it has one, so that a
// restored backup gives the same again, whenever it reads the same mail.
func (e *entry) token(purpose string) string {
	e.tokens++
	switch b := e.batch; {
	case b.Mail != nil:
		return e.j.derive("token/mail/%s/%d/%s", b.Mail.ID, e.tokens, purpose)
	case len(b.Events) > 0:
		return e.j.derive("token/event/%s/%d/%d/%s", b.Game, b.Events[len(b.Events)-1].Number, e.tokens, purpose)
	}
	var serial uint64
	e.get(serialRecord, &serial)
	e.put(serialRecord, serial+1)
	return e.j.derive("token/%d/%d/%s", serial, e.now.Unix(), purpose)
}
