package judge

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/cmd/umpire/internal/host/record"
)

// maxTicksAtOnce keeps TickSome to a fraction of a second.
const maxTicksAtOnce = 20

// NextDue returns when Tick next has work to do, or zero.
func (j *Judge) NextDue() (next time.Time) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for name := range j.index {
		if due := j.due(name); !due.IsZero() && (next.IsZero() || due.Before(next)) {
			next = due
		}
	}
	return next
}

// due is when a game's clock next has work to do, or zero while it is stopped. It
// is stopped while a report that tells someone to act is unsent, or a mail that came in
// time is unread.
func (j *Judge) due(name string) time.Time {
	if j.history != nil || j.stalled[name] || j.outbox.hasPrompt(name) || j.awaitsUnread(name, j.index[name].Deadline) {
		return time.Time{}
	}
	return j.index[name].Due
}

func isReached(due, by time.Time) bool { return !due.IsZero() && !due.After(by) }

// Stalled names, in order, the games whose clocks have crashed since the start.
func (j *Judge) Stalled() []string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Sorted(maps.Keys(j.stalled))
}

// Tick sends the reminders and enforces the deadlines that are due. Call it
// only when the inbox has been read up to now.
func (j *Judge) Tick(now time.Time) error { return tickGames(j, dueGames(j, now), now) }

// TickSome is Tick for the first few games, so that its caller can go back to
// the inbox when many are due at once. It reports whether more are due.
func (j *Judge) TickSome(now time.Time) (more bool, err error) {
	due := dueGames(j, now)
	return len(due) > maxTicksAtOnce, tickGames(j, due[:min(len(due), maxTicksAtOnce)], now)
}

// dueGames lists the games that are due by then, soonest first. It takes j.mu.
func dueGames(j *Judge, by time.Time) (names []string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for name := range j.index {
		if isReached(j.due(name), by) && !j.queue.holdsClock(name) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(j.index[a].Due.Compare(j.index[b].Due), cmp.Compare(a, b)) })
	return names
}

// tickGames takes j.mu for one game at a time.
func tickGames(j *Judge, names []string, now time.Time) error {
	for _, name := range names {
		j.mu.Lock()
		err := tickGame(j, name, now, now)
		j.mu.Unlock()
		if err != nil {
			return err
		}
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.queue.err == nil && len(j.queue.mails) == 0 {
		j.clock.commitsFail = false // no mail is left to commit, and no deadline
	}
	return j.queue.err
}

// tickGame does what one game had due by a time, if anything. That time counts,
// not now: a reminder that fell due before a mail arrived must not turn into the
// deadline because the mail is read late.
func tickGame(j *Judge, name string, by, now time.Time) error {
	switch {
	case j.history != nil:
		return LockedRecovery{j}.RepeatTicks(name, by)
	case isReached(j.due(name), by):
		return j.begin(now).tick(name, by)
	}
	return nil
}

// tick commits one step of a game's clock.
func (t *tx) tick(name string, at time.Time) error {
	before := t.j.index[name]
	return t.decideAndCommit(name, func(g *adjudicator.Game) (adjudicator.Decision, error) {
		d, err := g.Tick(t.j.host(at))
		if err == nil && endsPhase(before, d) {
			t.records.Put(record.Timeout+msgid.Thread(before), msgid.Timeout{Phase: before.Phase, Time: at})
		}
		return d, err
	})
}

func endsPhase(before adjudicator.Summary, d adjudicator.Decision) bool {
	after := d.Game.Summary()
	return after.Phase != before.Phase || after.Over
}
