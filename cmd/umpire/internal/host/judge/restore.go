package judge

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"umpire/adjudicator"
	"umpire/mailer"
	"umpire/store"
)

// A restored judge must come to what the players have already been told. So it
// takes each mail at the time when it first arrived, and keys, tickets and dice
// come out the same. Which deadlines fell between them is for hindsight to say.

const (
	restoredRecord = "restored"
	// backRecord has the time at which the last restore ended.
	backRecord = "back"
)

// restored is the record of a folder that has yet to read its mail again.
type restored struct {
	Taken   time.Time `json:"taken"`
	Stopped time.Time `json:"stopped,omitzero"`
	// Cursor is where the backup had come to in the inbox.
	Cursor store.Cursor `json:"cursor"`
}

// MarkRestored readies the store at path, a copy that was made at taken, to
// replace its original. That ran until stopped, which is zero if not known.
func MarkRestored(path string, taken, stopped time.Time) (err error) {
	s, err := store.Open(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	cursor, err := s.Cursor()
	if err != nil {
		return err
	}
	record, err := json.Marshal(restored{taken, stopped, cursor})
	if err != nil {
		return err
	}
	return s.Commit(store.Batch{Records: map[string][]byte{restoredRecord: record}})
}

// Fetch offers each mail in the inbox that is past a cursor.
type Fetch func(after mailer.Cursor, each func(mailer.Arrival) error) error

// CatchUp reads the mail since the backup again, if the folder was restored from
// one. It must have succeeded before any other mail or deadline is handled, and
// goes on where it was stopped.
func (j *Judge) CatchUp(fetch Fetch, now func() time.Time) error {
	var r restored
	if e := j.begin(time.Time{}); !e.get(restoredRecord, &r) || e.err != nil {
		return e.err
	}
	j.mu.Lock()
	h := &hindsight{
		lived: latest(minTime(r.Stopped, now()), j.clock.heard), back: j.clock.back, replies: map[string][]sign{}, wrote: map[string]time.Time{},
	}
	j.mu.Unlock()
	arrived := func(a mailer.Arrival) time.Time { return minTime(cmp.Or(a.Time, now()), now()) }
	err := fetch(mailer.Cursor(r.Cursor), func(a mailer.Arrival) error {
		letter, _ := a.Read() // its sender is told in the second reading
		if j.isPersonal(letter) {
			h.note(letter.From, j.stampIn(letter.InReplyTo), arrived(a))
		}
		return nil
	})
	if err != nil {
		return err
	}
	j.mu.Lock()
	j.hindsight = h
	j.mu.Unlock()

	cursor, err := j.Cursor()
	if err == nil {
		err = fetch(cursor, func(a mailer.Arrival) error { return j.Receive(a, arrived(a)) })
	}
	if err != nil {
		return err
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	back := now()
	for _, s := range j.summaries() {
		if err := j.resume(s.Name, back); err != nil {
			return err
		}
	}
	if err := j.passTime(back); err != nil {
		return err
	}
	return j.endRestore(r.Taken, back)
}

// resume brings a game's clock to where the lost judge stopped, and gives back
// the time since. A day is left in any case: the players may have orders to send
// again, or have been promised more time than the new judge knows of.
func (j *Judge) resume(name string, now time.Time) error {
	h := j.hindsight
	if err := j.relive(name, minTime(h.lived, now)); err != nil {
		return err
	}
	e, s := j.begin(now), j.index[name]
	set := e.delay(name).Excused
	deadline := h.deadline(s, set)
	if since := latest(h.lived, set); !since.IsZero() {
		deadline = deadline.Add(max(0, e.now.Sub(since)))
	}
	return e.extend(name, latest(deadline, e.now.Add(day)).Sub(s.Deadline), "the judge was restored from a backup")
}

// endRestore tells everyone where their game stands.
func (j *Judge) endRestore(taken, now time.Time) error {
	e := j.begin(now)
	e.batch.Records[restoredRecord] = nil
	e.put(backRecord, e.now)
	for _, s := range j.summaries() {
		e.tellRestored(s, taken)
	}
	e.then = func() {
		// The reports that were written again bear old dates, but were not held up.
		j.hindsight, j.clock.back = nil, now
		j.log.Info("the mail since the backup has been read again", "backup", taken)
	}
	return e.commit()
}

func (e *entry) tellRestored(s adjudicator.Summary, taken time.Time) {
	const dateLayout = "Mon 2 Jan 15:04 MST"
	alert := fmt.Sprintf("The judge was restored from its backup of %s, and has read the mail since then again. The game is now at: %s.",
		taken.UTC().Format(dateLayout), s.Stage)
	if !s.Deadline.IsZero() {
		alert += " The deadline is " + s.Deadline.UTC().Format(dateLayout) + "."
	}
	const advice = "You may get some mails twice. If two differ, the one that came later stands, and any report that goes beyond this point is void. " +
		"Reply STATUS to see your orders on file, and send again whatever is missing."
	e.tellAll(s, "The judge was restored from a backup", alert, advice)
}
