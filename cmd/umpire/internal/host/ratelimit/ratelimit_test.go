package ratelimit

import (
	"testing"
	"time"
)

func TestOnlyCommittedCountsLastAndOnlyForTheirWindow(t *testing.T) {
	counters, start := New(), time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	for i, c := range []struct {
		after        time.Duration
		commit, want bool
	}{{0, false, true}, {0, true, true}, {time.Minute, true, true}, {59 * time.Minute, true, false}, {time.Hour, true, true}} {
		tx := counters.Begin(start.Add(c.after))
		if got := tx.Allow("alice", 2, time.Hour); got != c.want {
			t.Errorf("event %d is allowed: %t", i, got)
		}
		if c.commit {
			tx.Commit()
		}
	}
}
