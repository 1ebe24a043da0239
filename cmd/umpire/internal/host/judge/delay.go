package judge

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/events"
)

// Players lose time while the judge cannot hear them, and while the mail that
// tells them to act is unsent. Each such minute is given back once, however the
// two overlap and wherever the judge crashes.

const delayRecord = "delay/"

// delay is the record of a game's lost time.
type delay struct {
	// Excused is how far it has been made good. It is committed with the new deadline.
	Excused time.Time `json:"excused,omitzero"`
	// Owed is the date of a mail that was held up, and went out during an outage.
	Owed time.Time `json:"owed,omitzero"`
}

func (e *entry) delay(game string) (d delay) {
	e.get(delayRecord+game, &d)
	return d
}

// makeOutageGood also gives back what the post had cost before the outage began.
func (j *Judge) makeOutageGood(game string, now time.Time) error {
	e := j.begin(now)
	held := now
	if owed := e.delay(game).Owed; !owed.IsZero() {
		held = owed
	}
	if j.awaitsPost(game) {
		for _, n := range j.unsent {
			if n.deadline && n.game == game {
				held = minTime(held, n.date)
			}
		}
	}
	if held = latest(held, j.clock.back); j.clock.heard.Sub(held) > heartbeat {
		return e.putOff(game, held, "its report was held up in the post, and the judge could not read its mail")
	}
	return e.putOff(game, j.clock.heard, "the judge could not read its mail for that long")
}

// makePostGood is for a notice that told someone to act, and has now gone out.
func (j *Judge) makePostGood(n unsent, now time.Time) error {
	e := j.begin(now)
	if !j.inOutage(now) {
		return e.putOff(n.game, latest(n.date, j.clock.back), "its report was held up in the post")
	}
	// The outage's end will put the deadline off, and the players are told once.
	d := e.delay(n.game)
	if d.Owed.IsZero() || n.date.Before(d.Owed) {
		d.Owed = n.date
	}
	e.put(delayRecord+n.game, d)
	return e.commit()
}

// putOff gives a game the time since then, less what it has been given.
func (e *entry) putOff(game string, since time.Time, cause string) error {
	return e.extend(game, e.now.Sub(latest(since, e.delay(game).Excused)), cause)
}

// extend counts as making good all that a game has lost so far.
func (e *entry) extend(game string, lost time.Duration, cause string) error {
	if lost <= outageAfter || e.j.index[game].Due.IsZero() {
		return e.err
	}
	e.put(delayRecord+game, delay{Excused: e.now})
	return e.apply(game, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Outage(lost, cause, e.j.host(e.now)) })
}

// excuseOldPhases keeps a new phase from being given what the last one lost, and
// likewise a deadline that is set anew during a restore.
func (e *entry) excuseOldPhases(game string, more []events.Event) {
	has := func(kind string) bool {
		return slices.ContainsFunc(more, func(event events.Event) bool { return event.Type == kind })
	}
	if e.j.awaitsPost(game) && has("phase.opened") || e.j.hindsight != nil && has("deadline.set") {
		e.put(delayRecord+game, delay{Excused: e.now})
	}
}

// sweepDelays goes with a heartbeat, after which only an unsent mail can still
// need a record. If the clock was set back, it must not excuse time to come.
func (e *entry) sweepDelays() {
	records, err := e.j.store.Records(delayRecord)
	e.fail(err)
	for key, value := range records {
		var d delay
		if json.Unmarshal(value, &d) == nil && e.j.awaitsPost(strings.TrimPrefix(key, delayRecord)) {
			e.put(key, delay{Excused: minTime(d.Excused, e.now)})
		} else {
			e.batch.Records[key] = nil
		}
	}
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
