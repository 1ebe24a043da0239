package ratelimit

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/store"
)

func TestOnlyCommittedCountsLastAndOnlyForTheirWindow(t *testing.T) {
	s, start := lo.Must(store.Open(filepath.Join(t.TempDir(), "db"))), time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	defer s.Close()
	for i, c := range []struct {
		after        time.Duration
		commit, want bool
	}{
		{0, false, true}, {0, true, true}, {time.Minute, true, true}, {59 * time.Minute, true, false},
		{time.Hour, true, true}, {time.Hour, true, true}, {-24 * time.Hour, true, true},
	} {
		records := record.Begin(s)
		if got := Begin(records, start.Add(c.after)).Allow(Hourly("alice", 2)); got != c.want {
			t.Errorf("event %d is allowed: %t", i, got)
		}
		if c.commit {
			lo.Must0(s.Commit(store.Batch{Records: records.Writes()}))
		}
	}
	records := record.Begin(s)
	Begin(records, start).DeleteExpired()
	if records.Get(record.Limit+"alice", new(window)) {
		t.Error("a window that has ended is kept")
	}
}
