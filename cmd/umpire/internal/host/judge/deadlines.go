package judge

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/cmd/umpire/internal/host/queue"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/cmd/umpire/internal/host/unread"
)

// maxTicksAtOnce keeps a mail's wait for other games' deadlines to a fraction of a second.
const maxTicksAtOnce = 20

// atOnce is a time that has always been reached.
var atOnce = time.Unix(0, 0)

// NextDue returns when Tick next has work to do, or zero.
func (j *Judge) NextDue() (next time.Time) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for name := range j.index {
		for _, due := range []time.Time{j.due(name), j.handoverDue(name)} {
			if !due.IsZero() && (next.IsZero() || due.Before(next)) {
				next = due
			}
		}
	}
	return next
}

// due is when a game's clock next has work to do, or zero while it is stopped. It
// is stopped while a report that tells someone to act is unsent, or a mail that came in
// time is unread.
func (j *Judge) due(name string) time.Time {
	switch game := j.index[name]; {
	case j.history != nil || j.stalled[name] || game.Due.IsZero():
		return time.Time{}
	case game.AllDone():
		return cmp.Or(j.heldUntil(name), atOnce)
	case j.outbox.HasPrompt(name) || j.awaitsUnread(name):
		return time.Time{}
	case game.Due.Equal(game.Deadline):
		return lo.Latest(game.Due, j.heldUntil(name))
	default:
		return game.Due
	}
}

// handoverDue is when a substitute next comes or goes, or zero. That waits for no mail,
// since it resolves nothing.
func (j *Judge) handoverDue(name string) time.Time {
	if j.history != nil || j.stalled[name] {
		return time.Time{}
	}
	return j.index[name].Handover
}

func isReached(due, by time.Time) bool { return !due.IsZero() && !due.After(by) }

// Stalled names, in order, the games whose clocks have crashed since the start.
func (j *Judge) Stalled() []string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Sorted(maps.Keys(j.stalled))
}

// Tick sends the reminders and enforces the deadlines that are due, one game after
// another. Call it only when the inbox has been read up to now.
func (j *Judge) Tick(now time.Time) error {
	_, err := tickInOrder(j, now, math.MaxInt)
	return err
}

// TickSome is Tick for the first few games, so that its caller can go back to
// the inbox when many are due at once. It reports whether more are due.
func (j *Judge) TickSome(now time.Time) (more bool, err error) {
	return tickInOrder(j, now, maxTicksAtOnce)
}

func tickInOrder(j *Judge, now time.Time, limit int) (more bool, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	due := slices.DeleteFunc(dueGames(j, now), j.queue.HoldsClock)
	for _, name := range due[:min(len(due), limit)] {
		if err := tickGame(j, name, now, now); err != nil {
			return false, err
		}
	}
	return len(due) > limit, endTicks(j)
}

// OfferTicks is TickSome, but returns once the ticks are in the queue, as Offer does. It
// reports whether it has left out a game that is due.
func (j *Judge) OfferTicks(ctx context.Context, now time.Time) (more bool, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	room := maxTicksAtOnce - j.queue.Ticks()
	for _, name := range dueGames(j, now) {
		if room == 0 || j.queue.HoldsClock(name) {
			more = true
			continue
		}
		room--
		place := &queue.Job{Game: name, Tick: true}
		if err := j.queue.Add(place); err != nil {
			return false, err
		}
		go func() {
			j.mu.Lock()
			defer j.mu.Unlock()
			err := cmp.Or(j.queue.AwaitTurn(place, name), ctx.Err())
			if err == nil {
				err = tickGame(j, name, now, now)
			}
			j.queue.Remove(place, err)
		}()
	}
	return more, endTicks(j)
}

// dueGames lists the games that are due by then, soonest first.
func dueGames(j *Judge, by time.Time) (names []string) {
	for name := range j.index {
		if isReached(j.due(name), by) || isReached(j.handoverDue(name), by) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(j.index[a].Due.Compare(j.index[b].Due), cmp.Compare(a, b)) })
	return names
}

// endTicks returns the queue's failure, if any.
func endTicks(j *Judge) error {
	if j.queue.AllCommitted() {
		j.clock.commitsFail = false // no mail is left to commit, and no deadline
	}
	return j.queue.Err()
}

// tickGame does what one game had due by a time, if anything. That time counts,
// not now: a reminder that fell due before a mail arrived must not turn into the
// deadline because the mail is read late. Other games go on while it decides.
func tickGame(j *Judge, name string, by, now time.Time) error {
	if j.history != nil {
		return LockedRecovery{j}.RepeatTicks(name, by)
	}
	for isReached(j.due(name), by) {
		length, host := j.index[name].Events, j.host(by)
		host.Games = j.listGames
		d, fault := j.decideUnlocked(name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Tick(host) })
		if j.queue.Err() != nil {
			return j.queue.Err()
		}
		// An outage may have moved the deadline meanwhile, or a bounce stopped the clock.
		if j.index[name].Events == length && isReached(j.due(name), by) {
			return j.begin(now).commitTick(name, by, d, fault)
		}
	}
	if isReached(j.handoverDue(name), by) {
		return j.begin(now).decideAndCommit(name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.HandOver(j.host(by)) })
	}
	return nil
}

// tick commits one step of a game's clock, and holds j.mu throughout.
func (t *tx) tick(name string, at time.Time) error {
	d, fault := t.j.decide(name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Tick(t.j.host(at)) })
	return t.commitTick(name, at, t.j.prepare(name, nil, d), fault)
}

func (t *tx) commitTick(name string, at time.Time, d prepared, fault error) error {
	if before := t.j.index[name]; fault == nil && endsPhase(before, d.Decision) {
		t.records.Put(record.Timeout+msgid.Thread(before), msgid.Timeout{Phase: before.Phase, Time: at})
		t.noteOvertaken(name, func(unread.Mail) bool { return true })
	}
	return t.commitDecision(name, d, fault)
}

func endsPhase(before adjudicator.Summary, d adjudicator.Decision) bool {
	after := d.Game.Summary()
	return after.Phase != before.Phase || after.Over
}
