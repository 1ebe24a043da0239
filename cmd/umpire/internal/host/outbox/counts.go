package outbox

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/store"
)

const day = 24 * time.Hour

// perHour counts a day's mail by the Unix time of each hour's end. It is stored, so that a
// restart forgets neither how much of the account's daily cap is spent, nor by whom.
type perHour map[int64]int

func (p perHour) forgetOld(now time.Time) {
	maps.DeleteFunc(p, func(end int64, _ int) bool { return now.Sub(time.Unix(end, 0)) > day })
}

// times returns when the mails went out, oldest first, each up to an hour late.
func (p perHour) times(now time.Time) (times []time.Time) {
	for _, end := range slices.Sorted(maps.Keys(p)) {
		times = append(times, slices.Repeat([]time.Time{lo.Earliest(time.Unix(end, 0), now)}, p[end])...)
	}
	return times
}

func (t Tx) count(e Envelope) {
	for _, key := range []string{record.SentPerHour, record.SentForGame + e.Game, record.SentForPerson + e.CausedBy} {
		counts := perHour{}
		t.Records.Get(key, &counts)
		counts[t.Now.Truncate(time.Hour).Add(time.Hour).Unix()]++
		counts.forgetOld(t.Now)
		t.Records.Put(key, counts)
	}
}

// deleteOldCounts deletes the counts of the games and people that have been quiet for a day.
func (t Tx) deleteOldCounts() {
	for key, value := range lo.Assign(t.Records.Committed(record.SentForGame), t.Records.Committed(record.SentForPerson)) {
		var counts perHour
		_ = json.Unmarshal(value, &counts) // a damaged one is deleted
		if counts.forgetOld(t.Now); len(counts) == 0 {
			t.Records.Delete(key)
		}
	}
}

// LastDay has the times at which the last day's mails went out, oldest first, each up to an hour late.
type LastDay struct {
	All []time.Time
	// ByGame and ByPerson have the same times for each game, and for whoever caused the mail.
	ByGame, ByPerson map[string][]time.Time
}

// ReadLastDay reads the counts of a store.
func ReadLastDay(s *store.Store, now time.Time) (LastDay, error) {
	records, all := record.Begin(s), perHour{}
	records.Get(record.SentPerHour, &all)
	under := func(prefix string) map[string][]time.Time {
		times := map[string][]time.Time{}
		records.Fail(record.Each(s, prefix, func(name string, counts perHour) { times[name] = counts.times(now) }))
		return times
	}
	sent := LastDay{all.times(now), under(record.SentForGame), under(record.SentForPerson)}
	return sent, records.Err()
}
