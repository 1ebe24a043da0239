package judge

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/record"
)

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

func (t *tx) countSent(e envelope) {
	for _, key := range []string{record.SentPerHour, record.SentForGame + e.game, record.SentForPerson + e.causedBy} {
		counts := perHour{}
		t.records.Get(key, &counts)
		counts[t.now.Truncate(time.Hour).Add(time.Hour).Unix()]++
		counts.forgetOld(t.now)
		t.records.Put(key, counts)
	}
}

// cleanUpSent deletes the counts of the games and people that have been quiet for a day.
func (t *tx) cleanUpSent() {
	for key, value := range lo.Assign(t.records.Committed(record.SentForGame), t.records.Committed(record.SentForPerson)) {
		var counts perHour
		_ = json.Unmarshal(value, &counts) // a damaged one is deleted
		if counts.forgetOld(t.now); len(counts) == 0 {
			t.records.Delete(key)
		}
	}
}

// SentTimes returns when the last day's mails went out, oldest first, each up to an hour late.
func (j *Judge) SentTimes(now time.Time) ([]time.Time, error) {
	records, counts := record.Begin(j.store), perHour{}
	records.Get(record.SentPerHour, &counts)
	return counts.times(now), records.Err()
}

// SentShares is SentTimes for each game, and for each person who caused mail.
func (j *Judge) SentShares(now time.Time) (byGame, byPerson map[string][]time.Time, err error) {
	byGame, byPerson = map[string][]time.Time{}, map[string][]time.Time{}
	err = record.Each(j.store, record.SentForGame, func(game string, counts perHour) { byGame[game] = counts.times(now) })
	if err == nil {
		err = record.Each(j.store, record.SentForPerson, func(person string, counts perHour) { byPerson[person] = counts.times(now) })
	}
	return byGame, byPerson, err
}
