package judge

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"

	"umpire/adjudicator"
	"umpire/events"
)

// A Message-ID of the judge's is THREAD.EVENTS.STAMP@, or NONCE@ outside a game.
// Without plus-addressing, the reader's key comes last before the @. The
// thread's own id is THREAD@.

var tokenPattern = regexp.MustCompile(`\b[a-z2-7]{24}\b`)

var lowerBase32 = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

func threadOf(game adjudicator.Summary) string { return game.ID[:min(12, len(game.ID))] }

// messageID makes the id of a notice whose reader has that key, if any. A mail
// that a restored judge writes again keeps its id only if it is the same mail,
// since a provider may hide the second as a copy.
func (e *entry) messageID(game adjudicator.Summary, n events.Notice, key string) string {
	id := e.j.derive("id/%s/%d/%x", e.token(n.To), n.Date.Unix(), sha256.Sum256(n.Report))[:16]
	if game.ID != "" {
		st := stamp{thread: threadOf(game), events: game.Events, phase: game.Phase, date: n.Date, deadline: game.Deadline}
		e.get(lapseRecord+st.thread, &st.last)
		id = e.j.seal(st, id[:nonceLength])
	}
	if key != "" && e.j.policy.NoPlus {
		id += "." + key
	}
	return id + "@" + e.j.policy.domain()
}

// publicID is a player's Message-ID as the other seats may see it beside the
// dice. A program that builds its ids from those it answers would give the key away.
func (e *entry) publicID(messageID string) string {
	for _, token := range tokenPattern.FindAllString(messageID, -1) {
		if _, isKey := e.lookUp(token); isKey {
			return fmt.Sprintf("%.16x@hidden.invalid", sha256.Sum256([]byte(messageID)))
		}
	}
	return messageID
}

// WithoutKeys makes a server's words fit for the log and the gamemaster. They
// may repeat the mail's reply address or its Message-ID.
func WithoutKeys(text string) string { return tokenPattern.ReplaceAllString(text, "KEY") }

// derive returns 120 bits that nobody can guess without the master key.
func (j *Judge) derive(format string, args ...any) string {
	mac := hmac.New(sha256.New, j.master)
	fmt.Fprintf(mac, format, args...)
	return lowerBase32.EncodeToString(mac.Sum(nil)[:15])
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
