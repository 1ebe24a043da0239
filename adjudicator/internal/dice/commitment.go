package dice

import (
	"crypto/sha256"
	"strconv"

	"umpire/events"
)

// Commitment binds the judge to a secret before any order is written. It is
// published as a phase opens, and the secret as the phase is resolved.
type Commitment struct {
	// Phase is the number that the secret is derived from.
	Phase int         `json:"phase"`
	Hash  events.Hash `json:"hash"`
}

// Commit returns the commitment to a phase's Secret.
func Commit(master []byte, game string, phase int) Commitment {
	return Commitment{Phase: phase, Hash: sha256.Sum256(Secret(master, game, phase))}
}

// Matches reports whether a revealed secret is the one committed to.
func (c Commitment) Matches(secret []byte) bool { return sha256.Sum256(secret) == c.Hash }

// Secret derives a phase's secret, so that a restored backup rolls the same.
func Secret(master []byte, game string, phase int) []byte {
	return mac(master, "dice/"+game+"/"+strconv.Itoa(phase))
}
