package relay

import "time"

const (
	day = 24 * time.Hour
	// Reports leave one part in receiptShare of each limit to receipts.
	receiptShare = 10
)

// Limits is what the account allows, to all mailers together. A zero is no limit.
type Limits struct {
	PerMinute, PerDay int
	// Patience is how long a mail is tried that its recipient's server puts off.
	Patience time.Duration
	// Earlier has the times of the mails that were sent before this start,
	// oldest first. They count towards PerDay.
	Earlier []time.Time
}

// window allows so many mails in any stretch of that length.
type window struct {
	most   int
	length time.Duration
	sent   []time.Time
}

// wait is how long until one more mail may go. Those that are out with the
// mailers may go at any moment, so they count as going now.
func (w *window) wait(now time.Time, out int, urgent bool) time.Duration {
	room := w.most - out
	if !urgent {
		room -= w.most / receiptShare
	}
	switch {
	case w.most == 0 || len(w.sent) < room:
		return 0
	case room <= 0:
		return w.length
	}
	// A clock that was set back must not stop the mail for longer than that.
	return min(max(w.sent[len(w.sent)-room].Add(w.length).Sub(now), 0), w.length)
}

func (w *window) add(now time.Time) {
	w.sent = append(w.sent, now)
	w.sent = w.sent[max(len(w.sent)-w.most, 0):]
}

// exhausted reports whether to give up on a mail. Age alone will not do, as the
// judge may have been down: the retries must also have slowed to their slowest.
func (l Limits) exhausted(age time.Duration, tries int) bool {
	return l.Patience > 0 && age >= l.Patience && Backoff(tries, longestRetry) >= min(l.Patience, longestRetry)
}
