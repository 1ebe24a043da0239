package judge

import (
	"slices"

	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/ratelimit"
)

// keylessQuotas keeps the kinds of sender apart, so that a flood of one kind leaves the
// others their answers. Strangers cannot use up what players have, nor either what CREATE has.
func (t *tx) keylessQuotas(from keys.Sender) []ratelimit.Quota {
	policy, x := t.j.policy, t.j.index
	named := slices.Contains(policy.NamedCreators, from.Address)
	mayBeCreating := t.mayBeCreating(from)
	sender, kind, parts := from.Address, "strangers", 1
	switch {
	case mayBeCreating && named: // nor can other mail that is forged in their name
		sender, kind, parts = creatorPrefix+from.Address, "named creators", 4
	case mayBeCreating:
		kind, parts = "creators", 4
	case named || x.Knows(from.Address):
		kind, parts = "members", 2
	}
	quotas := []ratelimit.Quota{ratelimit.Hourly("keyless hour/"+sender, maxKeylessPerHour), ratelimit.Daily("keyless day/"+sender, maxKeylessPerDay)}
	if policy.MaxKeylessPerDay > 0 {
		quotas = append(quotas, ratelimit.Daily("keyless/"+kind, (policy.MaxKeylessPerDay+parts-1)/parts))
	}
	return quotas
}

// creatorPrefix keeps what a keyless CREATE spends apart from its sender's own counts, since it may be forged.
const creatorPrefix = "new game/"

// mayBeCreating reports whether a mail names a game that does not exist, and its sender may create one.
func (t *tx) mayBeCreating(from keys.Sender) bool {
	mayCreate := t.j.policy.MayCreate
	return from.Game != "" && !t.j.index.Has(from.Game) && (mayCreate == nil || mayCreate(from.Address))
}
