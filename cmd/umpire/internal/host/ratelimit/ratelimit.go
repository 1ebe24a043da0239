// Package ratelimit counts events in fixed windows of time. A count takes effect
// only when its transaction commits, so work that fails and is retried does not
// use up its limit. Counts are kept in memory, and a restart forgets them.
package ratelimit

import (
	"maps"
	"time"
)

type window struct {
	count int
	end   time.Time
}

// Counters holds the committed counts. It is not safe for concurrent use.
type Counters struct{ windows map[string]window }

// New returns counters that are all zero.
func New() *Counters { return &Counters{windows: map[string]window{}} }

// DeleteExpired frees the memory of the windows that have ended.
func (c *Counters) DeleteExpired(now time.Time) {
	maps.DeleteFunc(c.windows, func(_ string, w window) bool { return !w.end.After(now) })
}

// Tx is a set of counts that are not yet committed.
type Tx struct {
	counters *Counters
	pending  map[string]window
	now      time.Time
}

// Begin starts counting events that happen at now.
func (c *Counters) Begin(now time.Time) *Tx {
	return &Tx{counters: c, pending: map[string]window{}, now: now}
}

// Add counts one event, and returns how many its window has. A window opens with
// its first event, and lasts for period.
func (t *Tx) Add(key string, period time.Duration) int {
	w, counted := t.pending[key]
	if !counted {
		w = t.counters.windows[key]
	}
	if !w.end.After(t.now) {
		w = window{end: t.now.Add(period)}
	}
	w.count++
	t.pending[key] = w
	return w.count
}

// Allow counts one event, and reports whether it is within the limit.
func (t *Tx) Allow(key string, limit int, period time.Duration) bool {
	return t.Add(key, period) <= limit
}

// Reset ends a key's window.
func (t *Tx) Reset(key string) { t.pending[key] = window{} }

// Commit makes the counts visible to later transactions.
func (t *Tx) Commit() { maps.Copy(t.counters.windows, t.pending) }
