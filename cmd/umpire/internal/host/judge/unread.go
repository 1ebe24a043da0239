package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/mailer"
	"umpire/store"
)

// expectedWithin is how long a mail that came back empty is expected at any moment.
const expectedWithin = 10 * time.Minute

// Unread is the record of a mail that is in the mailbox, and that reading has gone past.
type Unread struct {
	Place mailer.Place `json:"place"`
	// From is empty if the server does not tell.
	From string `json:"from,omitempty"`
	// Bounce is set for what may tell that anyone's report has not reached them.
	Bounce  bool      `json:"bounce,omitempty"`
	Arrived time.Time `json:"arrived"`
	// Undated is set if the server gives no time, and Arrived is only when the judge noticed it.
	Undated bool   `json:"undated,omitempty"`
	Cause   string `json:"cause"`
	// ExpectedBy is until when its sender's later mail waits for it.
	ExpectedBy time.Time `json:"expected_by,omitzero"`
}

func unreadKey(p mailer.Place) string {
	return fmt.Sprintf("%s%t/%d/%010d", record.Unread, p.Junk, p.Validity, p.UID)
}

func (u Unread) mayHaveComeBy(t time.Time) bool { return u.Undated || !u.Arrived.After(t) }

// HoldsAll reports whether the mail may concern any game.
func (u Unread) HoldsAll() bool { return u.From == "" || u.Bounce }

// mayConcern reports whether the mail may be from one of those people, or about them.
func (u Unread) mayConcern(addresses ...string) bool {
	return u.HoldsAll() || slices.Contains(addresses, u.From)
}

// Unread lists the mails that wait to be read, in their folders' order.
func (j *Judge) Unread() []Unread {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.SortedFunc(maps.Values(j.unread), func(a, b Unread) int { return cmp.Compare(unreadKey(a.Place), unreadKey(b.Place)) })
}

// NoteWithheld records a mail that the server does not hand over, and moves the cursor
// past it if it can. Until it is received or forgotten, no deadline falls against
// its sender, or against anyone if the sender is not known.
func (j *Judge) NoteWithheld(w *mailer.WithheldError, now time.Time) error {
	in := incoming{arrival: w.Mail, letter: mailer.ReadHeader(w.Mail.Raw)}
	j.mu.Lock()
	defer j.mu.Unlock()
	t := j.begin(now)
	old, known := j.unread[unreadKey(w.Mail.Place)]
	u := Unread{
		From: cmp.Or(old.From, t.identify(in).Address), Bounce: old.Bounce || in.letter.Kind == mailer.KindBounce,
		Cause: keys.Redact(w.Cause.Error()), ExpectedBy: old.ExpectedBy,
	}
	if known && u.From == old.From && w.Mail.Cursor == (mailer.Cursor{}) {
		return t.records.Err()
	}
	if !known && !w.Refused {
		u.ExpectedBy = t.now.Add(expectedWithin)
	}
	j.log.Warn("a mail cannot be read, and will be tried again", "mail", w.Mail.Place, "from", keys.Redact(u.From), "cause", u.Cause)
	if len(j.queue.jobs) == 0 && j.queue.err == nil { // or the cursor would pass mail that is not committed
		t.batch.Cursor = (*store.Cursor)(lo.EmptyableToPtr(w.Mail.Cursor))
	}
	return t.putOff(w.Mail, u)
}

// putOff commits the record of a mail that is to be read later.
func (t *tx) putOff(a mailer.Arrival, u Unread) error {
	key := unreadKey(a.Place)
	old, known := t.j.unread[key]
	u.Place, u.Arrived = a.Place, lo.Earliest(cmp.Or(a.Time, old.Arrived, t.now), t.now)
	u.Undated = a.Time.IsZero() && (old.Undated || !known)
	t.records.Put(key, u)
	return t.commit()
}

// commitMail commits what a mail has caused. But while an earlier mail is expected, one
// that would change a game waits: if both are from one person, or if they may be and it
// would end a phase.
func (t *tx) commitMail(in *incoming) error {
	j, a := t.j, in.arrival
	if len(j.unread) == 0 {
		return t.commit()
	}
	if t.game != nil && j.history == nil {
		from := t.identify(*in).Address
		for _, u := range j.unread {
			if overtakes := u.From == from || u.From == "" && t.endsPhase(); overtakes && u.Place != a.Place && u.mayHaveComeBy(a.Time) && t.now.Before(u.ExpectedBy) {
				return j.beginFor(in, t.now).putOff(a, Unread{From: from, Cause: "it waits for the mail with " + u.Place.String()})
			}
		}
	}
	if _, waited := j.unread[unreadKey(a.Place)]; waited {
		t.records.Delete(unreadKey(a.Place))
	}
	return t.commit()
}

func (t *tx) endsPhase() bool {
	before, after := t.j.index[t.batch.Game], t.game.Summary()
	return before.Phase > 0 && (after.Phase != before.Phase || after.Over)
}

// ExtendForUnread is for a mail that can be read at last, or has left the mailbox. A
// deadline that it has kept from falling is put off, so that its sender can still mend
// their orders. A game whose prompt is unsent will get its time back for that.
func (j *Judge) ExtendForUnread(u Unread, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, game := range j.index.sorted() {
		if j.history == nil && u.mayConcern(game.Owing...) && isReached(game.Deadline, now) && !j.outbox.hasPrompt(game.Name) {
			t := j.begin(now)
			if err := t.extend(game.Name, t.now.Sub(game.Deadline), "the mail server held back a mail to the judge"); err != nil {
				return err
			}
		}
	}
	return nil
}

// ForgetUnread deletes the record of a mail that has left the mailbox.
func (j *Judge) ForgetUnread(u Unread, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.log.Warn("a mail that could not be read has left its folder", "mail", u.Place, "from", keys.Redact(u.From))
	t := j.begin(now)
	t.records.Delete(unreadKey(u.Place))
	return t.commit()
}

// awaitsUnread reports whether a mail that came by then is unread, and may be from
// someone whose orders the game waits for.
func (j *Judge) awaitsUnread(game string, by time.Time) bool {
	for _, u := range j.unread {
		if u.mayHaveComeBy(by) && u.mayConcern(j.index[game].Owing...) {
			return true
		}
	}
	return false
}
