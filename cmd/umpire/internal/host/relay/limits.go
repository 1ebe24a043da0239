package relay

import (
	"time"

	"umpire/cmd/umpire/internal/retry"
)

const (
	day = 24 * time.Hour
	// Of each limit, 1/receiptShare is kept for receipts, which reports cannot use.
	receiptShare = 10
)

// Limits is what the account allows, to all workers together. A zero is no limit.
type Limits struct {
	PerMinute, PerDay int
	// GiveUpAfter is how long a mail is retried that its recipient's server defers.
	GiveUpAfter time.Duration
	// SentBefore has the times of the mails that were sent before this start,
	// oldest first. They count towards PerDay.
	SentBefore []time.Time
	// SentByGame and SentByPerson have the same times for each game, and for whoever caused the mail.
	SentByGame, SentByPerson map[string][]time.Time
}

// window is a sliding-window rate limit.
type window struct {
	limit  int
	length time.Duration
	sent   []time.Time
}

// wait is how long until one more mail may go. Those in flight may go at any
// moment, so they count as going now.
func (w *window) wait(now time.Time, inFlight int, urgent bool) time.Duration {
	room := w.limit - inFlight
	if !urgent {
		room -= w.limit / receiptShare
	}
	switch {
	case w.limit == 0 || len(w.sent) < room:
		return 0
	case room <= 0:
		return w.length
	}
	// A clock that was set back must not stop the mail for longer than that.
	return min(max(w.sent[len(w.sent)-room].Add(w.length).Sub(now), 0), w.length)
}

func (w *window) add(now time.Time) {
	w.sent = append(w.sent, now)
	w.sent = w.sent[max(len(w.sent)-w.limit, 0):]
}

// shouldGiveUp reports whether to give up on a mail. Age alone will not do, as the
// judge may have been down: the retries must also have slowed to their slowest.
func (l Limits) shouldGiveUp(age time.Duration, tries int) bool {
	return l.GiveUpAfter > 0 && age >= l.GiveUpAfter && retry.Backoff(tries, maxRetryPause) >= min(l.GiveUpAfter, maxRetryPause)
}
