package judge

import (
	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/keys"
)

// A restore cannot know what the lost judge's rate limits let through: that judge read
// the mail at other times, and may have had other settings or been restarted. So there
// a limit stops only the sending. Keys, tickets and orders come about as without it.

// muteInRestore drops the transaction's mail to an address that is past a limit. It
// reports false, and does nothing, outside a restore.
func (t *tx) muteInRestore(address string) bool {
	if t.j.history == nil {
		return false
	}
	t.muted = append(t.muted, address)
	return true
}

// keepInRestore reports whether the decision on a mail that is past a limit stands all the same.
func (t *tx) keepInRestore(from keys.Sender, d adjudicator.Decision) bool {
	if changesNothing(d) || d.Prose && from.Proven || !t.muteInRestore(from.Address) {
		return false
	}
	// The limit's own notice is untrue now, and its token would shift those of the tickets.
	t.batch.Notices, t.tokens = nil, 0
	t.doubtMail(from, doubt.OverLimit)
	return true
}
