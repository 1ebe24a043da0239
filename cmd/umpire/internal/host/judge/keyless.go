package judge

import (
	"slices"
	"time"

	"umpire/cmd/umpire/internal/host/keys"
)

// quota is one of the counts that an answer to mail without a key must stay within.
type quota struct {
	key    string
	limit  int
	period time.Duration
}

// keylessQuotas keeps the kinds of sender apart, so that a flood of one kind leaves the
// others their answers. Strangers cannot use up what players have, nor either what CREATE has.
func (t *tx) keylessQuotas(from keys.Sender) []quota {
	policy, x := t.j.policy, t.j.index
	named := slices.Contains(policy.NamedCreators, from.Address)
	mayBeCreating := t.mayBeCreating(from)
	sender, kind, parts := from.Address, "strangers", 1
	switch {
	case mayBeCreating && named: // nor can other mail that is forged in their name
		sender, kind, parts = creatorPrefix+from.Address, "named creators", 4
	case mayBeCreating:
		kind, parts = "creators", 4
	case named || x.knows(from.Address):
		kind, parts = "members", 2
	}
	quotas := []quota{{"keyless hour/" + sender, maxKeylessPerHour, time.Hour}, {"keyless day/" + sender, maxKeylessPerDay, day}}
	if policy.MaxKeylessPerDay > 0 {
		quotas = append(quotas, quota{"keyless/" + kind, (policy.MaxKeylessPerDay + parts - 1) / parts, day})
	}
	return quotas
}

// creatorPrefix keeps what a keyless CREATE spends apart from its sender's own counts, since it may be forged.
const creatorPrefix = "new game/"

// mayBeCreating reports whether a mail names a game that does not exist, and its sender may create one.
func (t *tx) mayBeCreating(from keys.Sender) bool {
	mayCreate := t.j.policy.MayCreate
	return from.Game != "" && !t.j.index.has(from.Game) && (mayCreate == nil || mayCreate(from.Address))
}

func (t *tx) isSpent(q quota) bool { return t.limits.Count(q.key, q.period) >= q.limit }

func (t *tx) allowKeyless(from keys.Sender) bool { return t.allowAll(t.keylessQuotas(from)) }

// allowAll counts a mail only if it may be sent, so that a flood leaves no records.
func (t *tx) allowAll(quotas []quota) bool {
	if slices.ContainsFunc(quotas, t.isSpent) {
		return false
	}
	for _, q := range quotas {
		t.limits.Add(q.key, q.period)
	}
	return true
}
