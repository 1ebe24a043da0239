package game

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/events"
)

// Whoever has two hashes of the chain can test guesses at the events between them.
// So a reader is shown a seal instead: the HMAC of a hash, under a key that stands
// in the log. It binds the judge as the hash would, and only an export opens it.

// LogKeyed sets the key of the seals from this event on.
type LogKeyed struct {
	Key events.Hash `json:"key"`
}

// Kind implements rules.Fact.
func (LogKeyed) Kind() (string, int) { return "log.keyed", 1 }

func (f LogKeyed) apply(g *Game, _ time.Time) error {
	g.sealKey, g.sealKeyKnown = f.Key, false
	return nil
}

// NewLogKey derives the key, so that a restored backup comes to the same. Whatever
// may have given the old key away changes the id, the count of phases or the salt.
func NewLogKey(secrets dice.Secrets, g *Game) LogKeyed {
	return LogKeyed{Key: keyedHash(secrets.Master, fmt.Appendf(nil, "seal/%s/%d/%s", g.ID, len(g.Phases), lo.LastOrEmpty(secrets.Salts)))}
}

func keyedHash(key, text []byte) events.Hash {
	mac := hmac.New(sha256.New, key)
	mac.Write(text)
	return events.Hash(mac.Sum(nil))
}

// keyed is false for a log that the first release wrote, until it is played on.
func (g *Game) keyed() bool { return g.sealKey != events.Hash{} }

// NeedsLogKey reports whether the log has no key, or one that an export has given away.
func (g *Game) NeedsLogKey() bool { return g.Exists() && (!g.keyed() || g.sealKeyKnown) }

// Seal covers the whole log. It is zero if the log has no key.
func (g *Game) Seal() events.Hash {
	if !g.keyed() {
		return events.Hash{}
	}
	return keyedHash(g.sealKey[:], g.Head[:])
}

// SealAtLastClose covers the log up to the end of the last phase that closed. Unlike
// Seal, it does not change when a seat writes in secret. It is zero if there is none.
func (g *Game) SealAtLastClose() events.Hash { return g.closingSeal }

// isAnnounced reports whether everyone can tell when such a fact is logged. It need
// only know those that put an earlier mail out of date.
func isAnnounced(fact rules.Fact) bool {
	switch fact.(type) {
	case Created, Imported, SecretRenewed, Ended, PhaseOpened, DeadlineSet, GamemasterRuled, ProposalMade:
		return true
	}
	return false
}

// EventShown returns the number of the event that a value from a mail stands for,
// be it a seal or the first release's bare hash, or 0 if it is not this log's.
func EventShown(log []events.Event, shown events.Hash) int {
	var g Game
	return 1 + slices.IndexFunc(log, func(e events.Event) bool {
		if fact, ok := logKeyIn(e); ok {
			g.sealKey = fact.Key
		}
		g.Head = e.Hash
		return shown == e.Hash || g.keyed() && shown == g.Seal()
	})
}

func logKeyIn(e events.Event) (LogKeyed, bool) {
	if kind, _ := (LogKeyed{}).Kind(); e.Type != kind {
		return LogKeyed{}, false
	}
	fact, _ := ownFacts.Decode(e.Type, e.Version, e.Data) // a replay reports a damaged event
	keyed, ok := fact.(LogKeyed)
	return keyed, ok
}
