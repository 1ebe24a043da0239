package restore

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/mailer"
)

// evidence is what the inbox shows of the lost judge's clock. That judge may have
// extended deadlines, for an outage or delayed mail, and the only trace of it is
// in the stamps that replies bring back. It implements judge.History.
type evidence struct {
	// lastAlive is the latest time at which the lost judge is known to have run.
	lastAlive time.Time
	// earlierRestore is when the previous restore ended. A stamp from before that may be void.
	earlierRestore time.Time
	// replies are by thread.
	replies map[string][]reply
	// lastUnstamped has the time of each sender's last mail that had no stamp.
	lastUnstamped map[string]time.Time
	// gaps are where mail has left the inbox.
	gaps []gap
}

// reply is a player's mail that answers one of the lost judge's.
type reply struct {
	stamp   msgid.Stamp
	arrived time.Time
	// from and subject are for telling of a game that is lost.
	from, subject string
}

func newEvidence(lastAlive time.Time) *evidence {
	return &evidence{lastAlive: lastAlive, replies: map[string][]reply{}, lastUnstamped: map[string]time.Time{}}
}

func (e *evidence) add(letter mailer.Letter, stamp msgid.Stamp, arrived time.Time) {
	if stamp.Thread == "" || stamp.Date.Before(e.earlierRestore) {
		e.lastUnstamped[letter.From] = lo.Latest(e.lastUnstamped[letter.From], arrived)
		return
	}
	e.replies[stamp.Thread] = append(e.replies[stamp.Thread], reply{stamp, arrived, letter.From, letter.Subject})
	e.lastAlive = lo.Latest(e.lastAlive, stamp.Date)
}

func (e *evidence) repliesTo(game judge.GameClock) []reply {
	return e.replies[msgid.Thread(game.Summary)]
}

// NextTick lets a deadline fall if a stamp proves that it did, or if the lost
// judge ran past it and nobody wrote as if it had been extended.
func (e *evidence) NextTick(game judge.GameClock, by time.Time) (at time.Time, ticked bool) {
	if !game.Due.After(by) && (e.endedByMail(game) || e.lacksMail(game, by)) && game.TickEndsPhase() {
		return time.Time{}, false // it would roll for other orders than the lost judge did
	}
	if timeout, proven := e.firstTimeout(game, by); proven {
		if timeout.Phase == game.Phase && timeout.Time.After(game.Due) && game.TickEndsPhase() {
			return timeout.Time, true // the next deadline counts from then
		}
		return game.Due, true
	}
	deadline := e.deadline(game)
	if game.Due.Before(game.Deadline) && deadline.Equal(game.Deadline) { // a reminder decides nothing
		return game.Due, !game.Due.After(by)
	}
	return deadline, !deadline.After(lo.Earliest(by, e.lastAlive)) && !e.contested(game, deadline)
}

// firstTimeout returns the first timeout which shows that a game's open phase had ended by then.
func (e *evidence) firstTimeout(game judge.GameClock, by time.Time) (first msgid.Timeout, found bool) {
	for _, r := range e.repliesTo(game) {
		if t := r.stamp.LastTimeout; t.Phase >= game.Phase && !t.Time.After(by) && (!found || t.Phase < first.Phase) {
			first, found = t, true
		}
	}
	return first, found
}

// deadline is the open phase's, with any extension that a reply shows since it was set.
func (e *evidence) deadline(game judge.GameClock) time.Time {
	var newest msgid.Stamp
	for _, r := range e.repliesTo(game) {
		if r.stamp.Phase == game.Phase && r.stamp.Events > newest.Events && !r.stamp.Date.Before(game.DeadlineSet) {
			newest = r.stamp
		}
	}
	return lo.Latest(game.Deadline, newest.Deadline)
}

// contested reports whether someone wrote after a deadline as if it had not
// fallen. It may have been extended further, and their orders acknowledged.
func (e *evidence) contested(game judge.GameClock, deadline time.Time) bool {
	repliedLate := func(r reply) bool { return r.stamp.LastTimeout.Phase <= game.Phase && !r.arrived.Before(deadline) }
	wroteLate := func(address string) bool { return !e.lastUnstamped[address].Before(deadline) }
	return slices.ContainsFunc(e.repliesTo(game), repliedLate) || slices.ContainsFunc(game.Owing, wroteLate)
}
