package judge

import (
	"time"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/store"
)

const (
	// outageAfter is the longest time between heartbeats that is no outage. The
	// inbox is read at least once a minute.
	outageAfter = 2 * time.Minute
	// heartbeatInterval is how often the judge records that it can read its inbox,
	// and so bounds the error in an outage's length.
	heartbeatInterval = 30 * time.Second
	cleanUpInterval   = time.Hour
)

// clock is what the judge knows of its own uptime.
type clock struct {
	// heartbeat is when the inbox was last known to be readable.
	heartbeat time.Time
	// restoreEnded is when the last restore ended. No mail counts as delayed before then.
	restoreEnded time.Time
	cleanedUp    time.Time
	// commitsFail is set while a mail or a deadline cannot be committed. That is an
	// outage too, though the inbox can be read and small writes may succeed.
	commitsFail bool
}

func (c *clock) load(s *store.Store) error {
	records := record.Begin(s)
	records.Get(record.Heartbeat, &c.heartbeat)
	records.Get(record.RestoreEnded, &c.restoreEnded)
	return records.Err()
}

func (c *clock) inOutage(now time.Time) bool {
	return !c.heartbeat.IsZero() && now.Sub(c.heartbeat) > outageAfter
}

// LastHeartbeat is the time of the last Heartbeat, give or take a minute.
func (j *Judge) LastHeartbeat() time.Time {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.clock.heartbeat
}

// Heartbeat notes that the inbox can be read now. If it could not for a while, or
// the judge was down, or the clock has jumped, deadlines are extended by that time,
// unless it is short for their pace. Call it before handling any mail or deadline.
func (j *Judge) Heartbeat(now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	gap := now.Sub(j.clock.heartbeat)
	// While commits fail, the outage goes on, and must add up for the slow games too.
	goesOn := j.clock.commitsFail && gap > 0 && gap <= maxTolerance
	if j.clock.inOutage(now) {
		j.log.Warn("deadlines are put off after an outage, unless it is short for their pace", "length", gap.Round(time.Minute))
		for _, game := range j.index.Sorted() {
			if err := j.begin(now).extendForOutage(game.Name); err != nil {
				return err
			}
		}
	}
	if goesOn || gap.Abs() < heartbeatInterval {
		return nil
	}
	return commitHeartbeat(j, now)
}

// Skip moves a simulated clock on, with no outage.
func (j *Judge) Skip(now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return commitHeartbeat(j, now)
}

// commitHeartbeat also deletes, now and then, whatever has expired.
func commitHeartbeat(j *Judge, now time.Time) error {
	t := j.begin(now)
	t.records.Put(record.Heartbeat, t.now)
	cleanedUp := j.clock.cleanedUp
	if now.Sub(cleanedUp).Abs() > cleanUpInterval || now.Before(j.clock.heartbeat) || j.clock.inOutage(now) {
		t.keys.DeleteExpired()
		t.signIns().DeleteExpired()
		t.cleanUpLostTime()
		t.limits.DeleteExpired()
		t.outbox.DeleteExpired()
		cleanedUp = now
	}
	t.onCommit = func() { j.clock.heartbeat, j.clock.cleanedUp = t.now, cleanedUp }
	return t.commit()
}
