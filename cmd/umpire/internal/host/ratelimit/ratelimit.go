// Package ratelimit counts events in fixed windows of time. The counts are records,
// so a restart keeps them, and work that fails and is retried does not use up its limit.
package ratelimit

import (
	"encoding/json"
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

// Count returns how many events a key's window has.
func (t *Tx) Count(key string, period time.Duration) int { return t.current(key, period).Count }

// Add counts one event, and returns how many its window has.
func (t *Tx) Add(key string, period time.Duration) int {
	w := t.current(key, period)
	w.Count++
	t.records.Put(record.Limit+key, w)
	return w.Count
}

// Allow counts one event if it is within the limit, and reports whether it is.
func (t *Tx) Allow(key string, limit int, period time.Duration) bool {
	return t.Count(key, period) < limit && t.Add(key, period) <= limit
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
