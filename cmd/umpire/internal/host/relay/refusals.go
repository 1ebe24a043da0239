package relay

import (
	"time"

	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/retry"
)

const (
	// A mail that has bounced waits half a minute, and twice as long each time.
	firstBounceDoublings = 5
	maxBouncePause       = 2 * time.Hour
)

// bouncePause is how long a mail waits that has come back for a fault of the account.
func bouncePause(bounces int) time.Duration {
	return retry.Backoff(firstBounceDoublings+bounces, maxBouncePause)
}

// refusals is what the relay knows of a mail that was refused for no known reason.
type refusals struct {
	// seen is set after the first, and sentAtLast is how many mails had been sent at the last.
	seen       bool
	sentAtLast uint64
	// alone counts those that came although other mail had gone out since the one before.
	alone int
	// shared is set if other people's mail was refused at the same time.
	shared bool
}

// weighRefusal decides a refusal that may be about the mail or about the account. It is
// final only if other mail has gone out between two of them. The caller holds r.mu.
func (r *relay) weighRefusal(m *mail) broker.Outcome {
	r.refusedInARow[m.lane.to] = true
	past := &m.refusals
	if r.severalRefused() {
		past.shared = true
	} else if past.seen && past.sentAtLast != r.sent {
		past.alone++
	}
	past.seen, past.sentAtLast = true, r.sent
	// An account that has been in trouble may come and go, so that takes more proof.
	if past.alone >= maxTriesInOrder || past.alone > 0 && !past.shared {
		delete(r.refusedInARow, m.lane.to)
		return broker.Failed
	}
	return broker.Deferred
}

// severalRefused reports whether mail to more than one person has been refused since any went out.
func (r *relay) severalRefused() bool { return len(r.refusedInARow) > 1 }
