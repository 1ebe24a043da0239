package judge

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/outbox"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
)

// Players lose time while the judge cannot read its inbox, and while the mail
// that tells them to act is unsent. Their deadline is extended by each such minute
// once, however the two overlap and wherever the judge crashes.

const (
	// A game does without an extension for a delay of up to a tenth of its pace, and
	// at most maxTolerance.
	tolerancesPerPace = 10
	maxTolerance      = 30 * time.Minute

	// A prompt's delay is known to the second, and all of it is the player's. So only a
	// hundredth of the pace is let pass, or the time that sending takes at its best.
	promptTolerancesPerPace = 100
	minPromptTolerance      = 10 * time.Second
)

// tolerance is the longest delay for which a game's deadline is not extended.
func tolerance(game adjudicator.Summary) time.Duration {
	return lo.Clamp(game.Pace/tolerancesPerPace, outageAfter, maxTolerance)
}

// lostTime is the record that keeps a game's extensions from overlapping.
type lostTime struct {
	// RepaidUntil is the time up to which all loss has been given back. It is
	// committed with the new deadline.
	RepaidUntil time.Time `json:"excused,omitzero"`
	// OwedSince is the date of a delayed prompt that went out during an outage.
	OwedSince time.Time `json:"owed,omitzero"`
}

func lostTimeOf(records *record.Tx, game string) (l lostTime) {
	records.Get(record.LostTime+game, &l)
	return l
}

// extendForOutage also gives back what a delayed prompt had cost before the outage began.
func (t *tx) extendForOutage(game string) error {
	clock := t.j.clock
	dates := append(t.j.outbox.PromptDates(game), t.now)
	if owed := lostTimeOf(t.records, game).OwedSince; !owed.IsZero() {
		dates = append(dates, owed)
	}
	if delayedSince := lo.Latest(lo.Earliest(dates...), clock.restoreEnded); clock.heartbeat.Sub(delayedSince) > outageAfter {
		return t.extendSince(game, delayedSince, "its report was held up in the post, and the judge could not read its mail, in all")
	}
	return t.extendSince(game, clock.heartbeat, "the judge could not read its mail")
}

// extendForLatePrompt is for a prompt that has just gone out.
func (t *tx) extendForLatePrompt(prompt outbox.Envelope, inOutage bool) error {
	lost := lostTimeOf(t.records, prompt.Game)
	if !inOutage {
		delay := t.now.Sub(lo.Latest(prompt.Date, t.j.clock.restoreEnded, lost.RepaidUntil))
		if delay <= lo.Clamp(t.j.index[prompt.Game].Pace/promptTolerancesPerPace, minPromptTolerance, maxTolerance) {
			return t.records.Err()
		}
		delay = (delay + time.Minute - 1).Truncate(time.Minute) // deadlines move by whole minutes
		return t.moveDeadline(prompt.Game, delay, "its report was held up in the post for "+adjudicator.FormatLength(delay))
	}
	// The end of the outage will extend the deadline, so the players are told only once.
	if lost.OwedSince.IsZero() || prompt.Date.Before(lost.OwedSince) {
		lost.OwedSince = prompt.Date
	}
	t.records.Put(record.LostTime+prompt.Game, lost)
	return t.commit()
}

// extendSince gives a game the time since then, less what it has been given already.
// It adds that length to the cause, since the deadline may move by more.
func (t *tx) extendSince(game string, since time.Time, cause string) error {
	lost := t.now.Sub(lo.Latest(since, lostTimeOf(t.records, game).RepaidUntil))
	return t.extend(game, lost, cause+" for "+adjudicator.FormatLength(lost))
}

// extend is moveDeadline, unless the time is short for the game's pace.
func (t *tx) extend(game string, by time.Duration, cause string) error {
	if by <= tolerance(t.j.index[game]) {
		return t.records.Err()
	}
	return t.moveDeadline(game, by, cause)
}

// moveDeadline commits a later deadline, which repays all that the game has lost so far.
func (t *tx) moveDeadline(game string, by time.Duration, cause string) error {
	if t.j.index[game].Due.IsZero() {
		return t.records.Err()
	}
	t.records.Put(record.LostTime+game, lostTime{RepaidUntil: t.now})
	return t.decideAndCommit(game, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Outage(by, cause, t.j.host(t.now)) })
}

// resetLostTime keeps a new phase from being given what the last one lost, and
// likewise a deadline that is set during a restore.
func (t *tx) resetLostTime(game string, added []events.Event) {
	has := func(kind string) bool {
		return slices.ContainsFunc(added, func(e events.Event) bool { return e.Type == kind })
	}
	if t.j.outbox.HasPrompt(game) && has("phase.opened") || t.j.history != nil && has("deadline.set") {
		t.records.Put(record.LostTime+game, lostTime{RepaidUntil: t.now})
	}
}

// restartLostTime is for a prompt that is put back in the outbox. Its date may lie before
// the open phase, or before an outage that has been made good.
func (t *tx) restartLostTime(game string) {
	lost := lostTimeOf(t.records, game)
	lost.RepaidUntil = lo.Latest(lost.RepaidUntil, lo.Earliest(append(t.j.outbox.PromptDates(game), t.now)...))
	t.records.Put(record.LostTime+game, lost)
}

// cleanUpLostTime is committed with a heartbeat, after which only a game with an
// unsent prompt still needs its record. If the clock was set back, that record
// must not count future time as repaid.
func (t *tx) cleanUpLostTime() {
	for key, value := range t.records.Committed(record.LostTime) {
		var lost lostTime
		if json.Unmarshal(value, &lost) == nil && t.j.outbox.HasPrompt(strings.TrimPrefix(key, record.LostTime)) {
			t.records.Put(key, lostTime{RepaidUntil: lo.Earliest(lost.RepaidUntil, t.now)})
		} else {
			t.records.Delete(key)
		}
	}
}
