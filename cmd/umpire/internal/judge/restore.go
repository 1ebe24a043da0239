package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/mailer"
	"umpire/store"
)

// A restored judge must come to what the players have already been told. So it
// takes each mail at the time when it first arrived, and keys, tickets and dice
// come out the same. A deadline falls again only if the lost judge is known to
// have lived to see it. Any other is put off, as after an outage.

const (
	restoredRecord = "restored"
	// backRecord has the time at which the last restore ended.
	backRecord = "back"
)

// restored is the record of a folder that has yet to read its mail again.
type restored struct {
	Taken time.Time `json:"taken"`
	// Lived is the latest time at which the lost judge is known to have run.
	Lived time.Time `json:"lived"`
}

// MarkRestored readies the store at path, a copy that was made at taken, to
// replace its original. That ran without an outage until stopped, which is zero
// if not known.
func MarkRestored(path string, taken, stopped time.Time) error {
	record, err := json.Marshal(restored{taken, stopped})
	if err != nil {
		return err
	}
	s, err := store.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(s.Commit(store.Batch{Records: map[string][]byte{restoredRecord: record}}), s.Close())
}

// Restored reports whether the inbox is to go through Reread, until CaughtUp.
func (j *Judge) Restored() (bool, error) {
	record, err := j.store.Record(restoredRecord)
	return record != nil, err
}

// Reread is Receive for a mail that the lost judge may have answered.
func (j *Judge) Reread(a mailer.Arrival, now time.Time) error {
	then := now
	if !a.Time.IsZero() {
		then = minTime(a.Time, now)
	}
	letter, _ := a.Read() // receive tells the sender
	if err := j.relive(then, letter.InReplyTo); err != nil {
		return err
	}
	return j.receive(a, then, false)
}

// relive runs the clocks up to a mail that arrived then, in reply to inReplyTo.
func (j *Judge) relive(then time.Time, inReplyTo string) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.rereading = true
	r, err := j.restoredRecord()
	if err != nil {
		return err
	}
	known := r.Lived
	for _, s := range j.summaries() {
		// The mail that this one answers tells how far its game had come.
		for reached := answers(s, inReplyTo); j.clockLeadsTo(s.Name, reached, then); {
			r.Lived = latest(r.Lived, j.index[s.Name].Due)
			if err := j.tickWhenDue(s.Name); err != nil {
				return err
			}
		}
	}
	if r.Lived.After(known) {
		e := j.begin(then)
		e.put(restoredRecord, r)
		if err := e.commit(); err != nil {
			return err
		}
	}
	return j.rerunClocks(r, then)
}

func (j *Judge) restoredRecord() (r restored, err error) {
	e := j.begin(time.Time{})
	e.get(restoredRecord, &r)
	r.Lived = latest(r.Lived, j.clock.heard)
	return r, e.err
}

// fellDue, unlike isDue, does not wait for a report that was sent long ago.
func (j *Judge) fellDue(name string, by time.Time) bool {
	due := j.index[name].Due
	return !due.IsZero() && !due.After(by) && !j.stalled[name]
}

// clockLeadsTo reports whether a game's next tick was due by then, and leaves
// its log no longer than it is known to have been.
func (j *Judge) clockLeadsTo(name string, length int, then time.Time) bool {
	s := j.index[name]
	if length <= s.Events || !j.fellDue(name, then) {
		return false
	}
	d, fault := j.decide(name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Tick(j.host(s.Due)) })
	return fault == nil && s.Events+len(d.Events) <= length
}

func (j *Judge) tickWhenDue(name string) error {
	due := j.index[name].Due
	return j.apply(name, due, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Tick(j.host(due)) })
}

// rerunClocks lets fall what the lost judge let fall up to then. Reminders go
// out in any case: they decide nothing, and count in the length of a log.
func (j *Judge) rerunClocks(r restored, then time.Time) error {
	for _, s := range j.summaries() {
		for ; j.fellDue(s.Name, then) && (!s.Due.After(r.Lived) || s.Due.Before(s.Deadline)); s = j.index[s.Name] {
			if err := j.tickWhenDue(s.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

// CaughtUp ends a restore, once the inbox has been read up to now. It makes the
// lost time good, and tells everyone where their game stands.
func (j *Judge) CaughtUp(now time.Time) error {
	r, err := j.reachOutage(now)
	if err == nil {
		err = j.Heard(now)
	}
	if err != nil {
		return err
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	e := j.begin(now)
	e.batch.Records[restoredRecord] = nil
	e.put(backRecord, e.now)
	for _, s := range j.summaries() {
		if !s.Over {
			e.tellRestored(s, r.Taken)
		}
	}
	e.then = func() {
		// The reports that were written again bear old dates, but were not held up.
		j.rereading, j.clock.back = false, now
		j.log.Info("the mail since the backup has been read again", "backup", r.Taken)
	}
	return e.commit()
}

// reachOutage brings every clock to where the lost judge stopped.
func (j *Judge) reachOutage(now time.Time) (restored, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	r, err := j.restoredRecord()
	if err != nil || r.Lived.IsZero() {
		return r, err
	}
	if err := j.rerunClocks(r, minTime(r.Lived, now)); err != nil {
		return r, err
	}
	j.clock.back = now
	return r, j.passTime(r.Lived)
}

func (e *entry) tellRestored(s adjudicator.Summary, taken time.Time) {
	alert := fmt.Sprintf("The judge was restored from its backup of %s, and has read the mail since then again. The game is now at: %s.",
		taken.UTC().Format("Mon 2 Jan 15:04 MST"), s.Stage)
	const advice = "You may get some mails twice. If two differ, the one that came later stands, and any report that goes beyond this point is void. " +
		"Reply STATUS to see the deadline and your orders on file, and send again whatever is missing."
	report := view.Report{
		Subject:  "[" + s.Name + "] The judge was restored from a backup",
		Sections: []view.Section{{Blocks: []view.Block{{Alert: alert}, {Text: advice}}}},
	}
	for _, address := range s.People {
		// As a mail of the game's, it cannot overtake the reports.
		e.post(s, adjudicator.Outgoing{To: address, Report: report}, e.keyOf(s.Name, address))
	}
}
