package judge

import (
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/message"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/mailer"
)

// History says what the judge that a restored one replaces did with the games' clocks and secrets.
type History interface {
	// NextTick returns when that judge next ticked a game, if it did so by then.
	NextTick(game GameClock, by time.Time) (at time.Time, ticked bool)
	// MayHaveRevealed reports whether a mail of that time must not roll from the open phase's secret.
	MayHaveRevealed(game GameClock, at time.Time) bool
}

// GameClock is the state of one game's clock during a restore.
type GameClock struct {
	adjudicator.Summary
	// DeadlineSet is when its deadline was last set or extended, or zero if that is not recorded.
	DeadlineSet time.Time
	// TickEndsPhase tells whether its next tick ends the phase, or is only a
	// reminder or the start of grace. It runs the adjudicator.
	TickEndsPhase func() bool
	// EarliestTimeout is its deadline, or the end of the grace that would follow
	// that. It runs the adjudicator.
	EarliestTimeout func() time.Time
	// DiceHeld is set if it must not roll until the restore has ended.
	DiceHeld bool
	// LastTimeout is the last of its phases that a deadline ended.
	LastTimeout msgid.Timeout
}

// Recovery is what a restore can do with a judge beyond its ordinary work. It
// holds no state of its own.
type Recovery struct{ j *Judge }

// Recovery gives package restore its access to the judge.
func (j *Judge) Recovery() Recovery { return Recovery{j} }

// Record decodes one of the folder's records into v, and reports whether it exists.
func (r Recovery) Record(key string, v any) (bool, error) {
	records := record.Begin(r.j.store)
	found := records.Get(key, v)
	return found, records.Err()
}

// AnsweredStamp returns the stamp of the mail that a letter answers, which may be
// zero. It reports false for a letter that the judge would ignore.
func (r Recovery) AnsweredStamp(letter mailer.Letter) (msgid.Stamp, bool) {
	return msgid.Parse(r.j.master, letter.InReplyTo), r.j.policy.isPersonal(letter)
}

// Begin stops every game's clock. Until LockedRecovery.End, a game is ticked only
// where history says so, just before each of its mails.
func (r Recovery) Begin(history History) {
	r.j.mu.Lock()
	defer r.j.mu.Unlock()
	r.j.history = history
}

// Finish calls finish with the judge locked, so that nothing else can change a
// deadline between its steps.
func (r Recovery) Finish(finish func(LockedRecovery) error) error {
	r.j.mu.Lock()
	defer r.j.mu.Unlock()
	return finish(LockedRecovery(r))
}

// LockedRecovery has the last steps of a restore. It is valid only within Finish.
type LockedRecovery struct{ j *Judge }

// Games returns every game's summary, in order.
func (r LockedRecovery) Games() []adjudicator.Summary { return r.j.index.Sorted() }

// Log returns a game's events.
func (r LockedRecovery) Log(name string) ([]events.Event, error) { return r.j.Log(name) }

// Clock returns the present state of a game's clock.
func (r LockedRecovery) Clock(name string) (GameClock, error) {
	j, records := r.j, record.Begin(r.j.store)
	game := j.index[name]
	tryTick := func(at time.Time) (adjudicator.Decision, error) {
		return j.decide(name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Tick(j.host(at)) })
	}
	clock := GameClock{
		Summary: game, DeadlineSet: lostTimeOf(records, name).RepaidUntil,
		TickEndsPhase: func() bool {
			d, fault := tryTick(game.Due)
			return fault == nil && endsPhase(game, d)
		},
		EarliestTimeout: func() time.Time {
			if d, fault := tryTick(game.Deadline); fault == nil && !endsPhase(game, d) {
				return d.Game.Summary().Deadline
			}
			return game.Deadline
		},
	}
	records.Get(record.DiceHeld+name, &clock.DiceHeld)
	records.Get(record.Timeout+msgid.Thread(game), &clock.LastTimeout)
	return clock, records.Err()
}

// RepeatTicks commits each tick of a game that the history shows up to then.
func (r LockedRecovery) RepeatTicks(name string, by time.Time) error {
	j := r.j
	for !j.index[name].Due.IsZero() && !j.stalled[name] && !j.awaitsUnread(name) {
		clock, err := r.Clock(name)
		if err != nil || clock.DiceHeld {
			return err
		}
		at, ticked := j.history.NextTick(clock, by)
		if !ticked {
			return nil
		}
		if err := j.begin(at).tick(name, at); err != nil {
			return err
		}
	}
	return nil
}

// Extend moves a running game's deadline on, and tells its people the cause. An
// extension that is short for its pace is left out.
func (r LockedRecovery) Extend(name string, by time.Duration, cause string, now time.Time) error {
	return r.j.begin(now).extend(name, by, cause)
}

// End starts the clocks and the dice again. In one transaction it deletes
// record.Restoring, adopts the salt, and sends the announcements, which are by game,
// and the reports of doubts and of lost games. The time of the backup is only for the log.
func (r LockedRecovery) End(backup, now time.Time, salt string, announcements map[string]message.Message, lost []doubt.LostGame) error {
	j := r.j
	if err := commitHeartbeat(j, now); err != nil {
		return err
	}
	t := j.begin(now)
	t.records.Delete(record.Restoring)
	t.records.Put(record.RestoreEnded, t.now)
	for _, game := range j.index.Sorted() {
		if m, ok := announcements[game.Name]; ok {
			t.broadcast(game, m)
		}
		t.reportDoubts(game)
	}
	for _, game := range lost {
		t.reportLost(game)
	}
	salts := t.releaseDice(salt)
	t.onCommit = func() {
		// The reports that were written again bear old dates, but were not delayed.
		j.history, j.clock.restoreEnded, j.salts = nil, now, salts
		j.log.Info("the mail since the backup has been read again", "backup", backup)
	}
	return t.commit()
}
