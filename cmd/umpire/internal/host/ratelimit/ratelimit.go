// Package ratelimit counts events in fixed windows of time. The counts are records,
// so a restart keeps them, and work that fails and is retried does not use up its limit.
package ratelimit

import (
	"encoding/json"
	"slices"
	"time"

	"umpire/cmd/umpire/internal/host/record"
)

type window struct {
	Count int       `json:"count"`
	End   time.Time `json:"end"`
}

// Tx counts the events of one transaction.
type Tx struct {
	records *record.Tx
	now     time.Time
}

// Begin starts counting events that happen at now.
func Begin(records *record.Tx, now time.Time) *Tx { return &Tx{records: records, now: now} }

// current returns a key's window, which opens with its first event and lasts for period.
func (t *Tx) current(key string, period time.Duration) (w window) {
	t.records.Get(record.Limit+key, &w)
	// A clock that was far ahead must not leave a window open until then.
	if !w.End.After(t.now) || w.End.Sub(t.now) > 2*period {
		return window{End: t.now.Add(period)}
	}
	return w
}

// Add counts one event, and returns how many its window has.
func (t *Tx) Add(key string, period time.Duration) int {
	w := t.current(key, period)
	w.Count++
	t.records.Put(record.Limit+key, w)
	return w.Count
}

// Quota is a limit on the events of a key.
type Quota struct {
	key    string
	limit  int
	period time.Duration
}

// Hourly allows that many events in an hour.
func Hourly(key string, limit int) Quota { return Quota{key, limit, time.Hour} }

// Daily allows that many events in a day.
func Daily(key string, limit int) Quota { return Quota{key, limit, 24 * time.Hour} }

// Allow reports whether one more event is within all the quotas. It counts it only then,
// so that a flood leaves no records.
func (t *Tx) Allow(quotas ...Quota) bool {
	if slices.ContainsFunc(quotas, func(q Quota) bool { return t.current(q.key, q.period).Count >= q.limit }) {
		return false
	}
	for _, q := range quotas {
		t.Add(q.key, q.period)
	}
	return true
}

// Reset ends a key's window.
func (t *Tx) Reset(key string) { t.records.Delete(record.Limit + key) }

// DeleteExpired removes the windows that have ended.
func (t *Tx) DeleteExpired() {
	for key, value := range t.records.Committed(record.Limit) {
		var w window
		if json.Unmarshal(value, &w) != nil || !w.End.After(t.now) {
			t.records.Delete(key)
		}
	}
}
