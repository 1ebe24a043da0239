package dice

import (
	"crypto/sha256"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/events"
)

// Commitment binds the judge to a secret before any order is written. It is
// published as a phase opens, and the secret as the phase is resolved.
type Commitment struct {
	// Phase is the number that the secret is derived from.
	Phase int         `json:"phase"`
	Hash  events.Hash `json:"hash"`
}

// Matches reports whether a revealed secret is the one committed to.
func (c Commitment) Matches(secret []byte) bool { return sha256.Sum256(secret) == c.Hash }

// Secrets derives the phases' secrets, so that a restored backup rolls the same.
type Secrets struct {
	Master []byte
	// Salts has one for each restore of the host, oldest first. The judge that was
	// lost knew none of the secrets that a later salt gives, and so revealed none.
	Salts []string
}

// Commit returns the commitment to a phase's secret under the newest salt.
func (s Secrets) Commit(game string, phase int) Commitment {
	return Commitment{Phase: phase, Hash: sha256.Sum256(s.derive(game, phase, lo.LastOrEmpty(s.Salts)))}
}

// Reveal returns the secret of a commitment, under whichever salt it was made.
func (s Secrets) Reveal(game string, c Commitment) (secret []byte, found bool) {
	for _, salt := range slices.Concat(s.Salts, []string{""}) {
		if secret := s.derive(game, c.Phase, salt); c.Matches(secret) {
			return secret, true
		}
	}
	return nil, false
}

func (s Secrets) derive(game string, phase int, salt string) []byte {
	label := "dice/" + game + "/" + strconv.Itoa(phase)
	if salt != "" {
		label += "/" + salt
	}
	return mac(s.Master, label)
}
