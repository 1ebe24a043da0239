// Package signin keeps the links by which players sign in to the board, and the
// sessions that those begin.
//
// A link goes to a player's registered address, so using it proves what a reply
// key proves. Whatever revokes their keys therefore ends their links and sessions.
package signin

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
)

const (
	// LinkLife is how long a link can be used.
	LinkLife = time.Hour
	// SessionLife is how long the session of a link lasts.
	SessionLife = 30 * 24 * time.Hour
	// keptFor is how long a record outlasts its token, so that a late visitor is told why it fails.
	keptFor = 7 * 24 * time.Hour
)

// Why a link begins no session.
var (
	ErrUnknown = errors.New("the link is not one of this game's")
	ErrUsed    = errors.New("the link has been used")
	ErrExpired = errors.New("the link has expired")
	ErrRevoked = errors.New("the link has been revoked")
)

// grant is the record of what a token stands for.
type grant struct {
	Game    string `json:"game"`
	Address string `json:"address"`
	// Generation is that of the player's keys when the token was issued.
	Generation int       `json:"generation,omitempty"`
	Expires    time.Time `json:"expires"`
	Used       bool      `json:"used,omitempty"`
}

// Tx issues and checks tokens, in the transaction of a key ring.
type Tx struct{ Keys keys.Ring }

// recordKey holds only a token's hash, so a look-up's time says nothing of the token.
func recordKey(prefix, token string) string {
	return fmt.Sprintf("%s%x", prefix, sha256.Sum256([]byte(token)))
}

// issue gives a token the form of a key, which keys.Redact keeps out of the log.
func (t Tx) issue(prefix, game, address string, life time.Duration) string {
	secret := make([]byte, 15)
	_, _ = rand.Read(secret) // it never fails
	token := keys.Encoding.EncodeToString(secret)
	t.Keys.Records.Put(recordKey(prefix, token), grant{
		Game: game, Address: address, Generation: t.Keys.Generation(game, address), Expires: t.Keys.Now.Add(life),
	})
	return token
}

func (t Tx) lookUp(prefix, game, token string) (g grant, err error) {
	switch {
	case !t.Keys.Records.Get(recordKey(prefix, token), &g) || g.Game != game:
		return grant{}, ErrUnknown
	case g.Used:
		return grant{}, ErrUsed
	case !g.Expires.After(t.Keys.Now):
		return grant{}, ErrExpired
	case g.Generation != t.Keys.Generation(game, g.Address):
		return grant{}, ErrRevoked
	}
	return g, nil
}

// IssueLink returns the token of a new link, which the caller mails to that address.
func (t Tx) IssueLink(game, address string) string {
	return t.issue(record.SignInLink, game, address, LinkLife)
}

// Redeem spends a link, and returns the token of the session that it begins.
func (t Tx) Redeem(game, link string) (session string, err error) {
	g, err := t.lookUp(record.SignInLink, game, link)
	if err != nil {
		return "", err
	}
	g.Used = true
	t.Keys.Records.Put(recordKey(record.SignInLink, link), g)
	return t.Begin(game, g.Address), nil
}

// Begin returns the token of a new session.
func (t Tx) Begin(game, address string) string {
	return t.issue(record.Session, game, address, SessionLife)
}

// Holder returns the address whose session it is, or "" if it is none or has ended.
func (t Tx) Holder(game, session string) string {
	g, _ := t.lookUp(record.Session, game, session)
	return g.Address
}

// End ends a session.
func (t Tx) End(session string) { t.Keys.Records.Delete(recordKey(record.Session, session)) }

// DeleteExpired removes the records that are of no more use.
func (t Tx) DeleteExpired() {
	for _, prefix := range []string{record.SignInLink, record.Session} {
		for key, value := range t.Keys.Records.Committed(prefix) {
			var g grant
			if json.Unmarshal(value, &g) != nil || t.Keys.Now.Sub(g.Expires) > keptFor {
				t.Keys.Records.Delete(key)
			}
		}
	}
}
