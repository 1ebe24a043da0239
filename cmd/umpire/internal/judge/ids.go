package judge

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/events"
)

// A Message-ID of the judge's is THREAD.EVENTS.PHASE.LAPSE.NONCE@, or NONCE@
// outside a game, so a reply tells how far its game had come. Without
// plus-addressing, the reader's key follows the nonce. The thread's own id is THREAD@.

var tokenPattern = regexp.MustCompile(`\b[a-z2-7]{24}\b`)

func threadOf(game adjudicator.Summary) string { return game.ID[:min(12, len(game.ID))] }

// messageID makes the id of a notice whose reader has that key, if any. A mail
// that a restored judge writes again keeps its id only if it is the same mail,
// since a provider may hide the second as a copy.
func (e *entry) messageID(game adjudicator.Summary, n events.Notice, key string) string {
	id := e.j.derive("id/%s/%d/%x", e.token(n.To), n.Date.Unix(), sha256.Sum256(n.Report))[:16]
	if key != "" && e.j.policy.NoPlus {
		id += "." + key
	}
	if game.ID != "" {
		thread := threadOf(game)
		var last lapse
		e.get(lapseRecord+thread, &last)
		id = fmt.Sprintf("%s.%d.%d.%s.%s", thread, game.Events, game.Phase, e.j.seal(thread, last), id)
	}
	return id + "@" + e.j.policy.domain()
}

// lapse is the record of the last phase that a game's clock ended.
type lapse struct {
	Phase int       `json:"phase"`
	Time  time.Time `json:"time"`
}

// seal writes a lapse so that no player can make one up.
func (j *Judge) seal(thread string, l lapse) string {
	if l.Phase == 0 {
		return "0"
	}
	text := fmt.Sprintf("%d-%d", l.Phase, l.Time.Unix())
	return text + "-" + j.derive("lapse/%s/%s", thread, text)[:8]
}

// answered is what a reply tells of the judge's mail that it answers.
type answered struct {
	thread        string
	events, phase int
	last          lapse
}

// answered returns the zero value for an id that is not of a game's mail.
func (j *Judge) answered(messageID string) (a answered) {
	parts := strings.SplitN(messageID, ".", 5)
	if len(parts) < 5 {
		return answered{}
	}
	var seconds int64
	_, err := fmt.Sscanf(parts[1]+" "+parts[2], "%d %d", &a.events, &a.phase)
	_, _ = fmt.Sscanf(parts[3], "%d-%d", &a.last.Phase, &seconds) // the seal shows whether that worked
	a.thread, a.last.Time = parts[0], time.Unix(seconds, 0).UTC()
	if err != nil || j.seal(a.thread, a.last) != parts[3] {
		return answered{}
	}
	return a
}

// length is how long the game's log was when the judge wrote that mail, or 0 if
// it was not about this game. A restored log can be a few reminders and
// extensions longer or shorter than its original, so the phase counts for more.
func (a answered) length(game adjudicator.Summary) int {
	switch {
	case a.thread != threadOf(game):
		return 0
	case a.phase < game.Phase:
		return min(a.events, game.Opened-1)
	case a.phase > game.Phase:
		return max(a.events, game.Events+1)
	}
	return min(max(a.events, game.Opened), game.Events)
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
