package judge

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/ratelimit"
	"umpire/cmd/umpire/internal/host/unread"
	"umpire/mailer"
	"umpire/store"
)

// maxUnreadNoticesPerDay bounds what one person hears of a server that withholds much.
const maxUnreadNoticesPerDay = 10

// Unread lists the mails that wait to be read, in their folders' order.
func (j *Judge) Unread() []unread.Mail {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.unreadInOrder()
}

func (j *Judge) unreadInOrder() []unread.Mail {
	return lo.Map(slices.Sorted(maps.Keys(j.unread)), func(key string, _ int) unread.Mail { return j.unread[key] })
}

// recordOf returns the stored record of a mail or a new one, with its time brought up to date.
func (t *tx) recordOf(a mailer.Arrival) (u unread.Mail, stored bool) {
	u, stored = t.j.unread[unread.Key(a.Place)]
	u.Place, u.Arrived = a.Place, lo.Earliest(cmp.Or(a.Time, u.Arrived, t.now), t.now)
	u.Noticed = cmp.Or(u.Noticed, t.now)
	u.Undated = a.Time.IsZero() && (u.Undated || !stored)
	return u, stored
}

// NoteWithheld records a mail that the server does not hand over, tells those whom it
// holds up, and moves the cursor past it if it can.
func (j *Judge) NoteWithheld(w *mailer.WithheldError, now time.Time) error {
	in := incoming{arrival: w.Mail, letter: mailer.ReadHeader(w.Mail.Raw)}
	j.mu.Lock()
	defer j.mu.Unlock()
	t := j.begin(now)
	u, stored := t.recordOf(w.Mail)
	news := !stored || u.Waiting
	if news && !w.Refused {
		u.ExpectedBy = t.now.Add(unread.ExpectedWithin)
	}
	if from := t.identify(in); u.From == "" && from.Address != "" {
		u.From, u.Told, news = from.Address, false, true
		u.Game = lo.Ternary(from.Proven || from.HadKey || from.Alias != "", from.Game, "")
		u.Automatic = in.letter.Kind == mailer.KindAutomatic
	}
	if !u.Told && !t.now.Before(u.ExpectedBy) {
		u.Told, news = true, true
	} else if !news && w.Mail.Cursor == (mailer.Cursor{}) {
		return t.records.Err()
	}
	u.Bounce, u.Waiting, u.Cause = u.Bounce || in.letter.Kind == mailer.KindBounce, false, keys.Redact(w.Cause.Error())
	if u.Told && news {
		for _, game := range j.index.Sorted() {
			t.tellOfUnread(game, u.WithheldNotices(game)...)
		}
	}
	j.log.Warn("a mail cannot be read, and will be tried again", "mail", w.Mail.Place, "from", keys.Redact(u.From), "cause", u.Cause)
	if j.queue.AllCommitted() { // or the cursor would pass mail that is not committed
		t.batch.Cursor = (*store.Cursor)(lo.EmptyableToPtr(w.Mail.Cursor))
	}
	t.records.Put(unread.Key(u.Place), u)
	return t.commit()
}

func (t *tx) tellOfUnread(game adjudicator.Summary, notices ...unread.Notice) {
	for _, n := range notices {
		if t.limits.Allow(ratelimit.Daily("unread/"+game.Name+"/"+n.To, maxUnreadNoticesPerDay)) {
			t.tell(game, n.To, n.Message)
		}
	}
}

// ExtendForUnread is for a mail that can be read at last, or has left the mailbox. A
// deadline that it has kept from falling is put off, so that its sender can still mend
// their orders.
func (j *Judge) ExtendForUnread(u unread.Mail, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, game := range j.index.Sorted() {
		if err := j.extendIfHeld(game.Name, u, now); err != nil {
			return err
		}
	}
	return nil
}

// extendIfHeld leaves out a game whose prompt is unsent, which will get its time back for that.
func (j *Judge) extendIfHeld(name string, u unread.Mail, now time.Time) error {
	game := j.index[name]
	if j.history != nil || !isReached(game.Deadline, now) || !u.HoldsDeadline(game) || j.outbox.HasPrompt(name) {
		return nil
	}
	t := j.begin(now)
	return t.extend(name, t.now.Sub(game.Deadline), "the mail server held back a mail to the judge")
}

// ForgetUnread deletes the record of a mail that has left its place. Unless it has only been
// renumbered, its sender is told, and what waits for it is given up, since a DONE was meant to follow it.
func (j *Judge) ForgetUnread(u unread.Mail, renumbered bool, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.log.Warn("a mail that could not be read has left its folder", "mail", u.Place, "from", keys.Redact(u.From))
	t := j.begin(now)
	for _, game := range j.index.Sorted() {
		if !renumbered && !game.Over && u.IsFrom(game.Name, game.People...) {
			t.tellOfUnread(game, u.GoneNotice())
			t.dropUnread(game.Name, func(later unread.Mail) bool { return later.Waiting && later.From == u.From && u.Precedes(later) })
		}
	}
	t.records.Delete(unread.Key(u.Place))
	return t.commit()
}

// dropUnread gives up some of a game's unread mail.
func (t *tx) dropUnread(game string, which func(unread.Mail) bool) {
	for key, u := range t.j.unread {
		if u.IsFrom(game, u.From) && which(u) {
			u.DroppedIn = append(slices.Clip(u.DroppedIn), game)
			t.records.Put(key, u)
		}
	}
}

// heldUntil returns until when unread mail keeps a game's open phase from ending, or zero.
func (j *Judge) heldUntil(game string) (until time.Time) {
	for _, u := range j.unread {
		until = lo.Latest(until, u.HoldsPhaseUntil(j.index[game]))
	}
	return until
}

// awaitsUnread reports whether an unread mail keeps a game's deadline from falling.
func (j *Judge) awaitsUnread(game string) bool {
	for _, u := range j.unread {
		if u.HoldsDeadline(j.index[game]) {
			return true
		}
	}
	return false
}
