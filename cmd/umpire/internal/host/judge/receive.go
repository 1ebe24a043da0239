package judge

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

// Cursor returns where to go on reading the inbox.
func (j *Judge) Cursor() (mailer.Cursor, error) {
	c, err := j.store.Cursor()
	return mailer.Cursor(c), err
}

// Receive handles one mail from the inbox, once however often it is offered.
func (j *Judge) Receive(a mailer.Arrival, now time.Time) error { return j.receive(a, now, false) }

// ReceiveVouched is Receive for a rehearsal's mail, which counts as coming
// from its sender even without a key.
func (j *Judge) ReceiveVouched(a mailer.Arrival, now time.Time) error { return j.receive(a, now, true) }

// intake is what can be learnt of a mail before the judge is held up for it.
type intake struct {
	mailer.Letter
	id      events.Hash
	junk    bool
	arrived time.Time
	// checked is set if its signature was checked, and unsigned is the verdict.
	checked              bool
	unreadable, unsigned error
}

func (j *Judge) takeIn(a mailer.Arrival) (in intake, err error) {
	in.Letter, in.unreadable = a.Read()
	in.id, in.junk, in.arrived = j.identity(in.Letter, a.Raw), a.Junk, a.Time
	if j.policy.Verify == nil || !j.isPersonal(in.Letter) {
		return in, nil
	}
	seen, err := j.store.Seen(in.id)
	if in.checked = !seen && err == nil; in.checked {
		in.unsigned = j.policy.Verify(a.Raw, in.From)
	}
	return in, err
}

func (j *Judge) isPersonal(letter mailer.Letter) bool {
	return letter.Kind == mailer.KindLetter && letter.From != "" && !j.policy.isOwn(letter.From)
}

func (j *Judge) receive(a mailer.Arrival, now time.Time, vouched bool) error {
	in, err := j.takeIn(a)
	if err != nil {
		return err
	}

	j.mu.Lock()
	defer j.mu.Unlock()
	e := j.begin(now)
	if a.Cursor != (mailer.Cursor{}) {
		e.batch.Cursor = (*store.Cursor)(&a.Cursor)
	}
	seen, err := j.store.Seen(in.id)
	if e.fail(err); seen {
		return e.commit()
	}
	e.batch.Mail, e.inReplyTo, e.vouched = &store.Mail{ID: in.id, Raw: a.Raw}, in.MessageID, vouched
	if in.checked {
		verdict := "pass"
		if in.unsigned != nil {
			verdict = in.unsigned.Error()
		}
		e.put(verdictRecord+in.id.String(), verdict)
	}

	switch {
	case in.Kind == mailer.KindBounce:
		for _, address := range in.Bounced {
			if err := j.undeliverable(address, bounceCause, now); err != nil {
				return err
			}
		}
	case j.isPersonal(in.Letter):
		if err := e.answer(in, minTime(a.Time, now)); err != nil {
			return err
		}
	default:
		j.log.Info("mail ignored", "kind", in.Kind, "from", WithoutKeys(in.From))
	}
	return e.commit()
}

// identity is the same for two copies of a mail, though servers add different
// header lines to each, and differs for two mails that share a Message-ID.
func (j *Judge) identity(letter mailer.Letter, raw []byte) events.Hash {
	if letter.MessageID == "" || len(letter.Lines)+len(letter.Form) == 0 {
		return sha256.Sum256(raw)
	}
	recipients := slices.Compact(slices.Sorted(slices.Values(letter.Recipients)))
	recipients = slices.DeleteFunc(recipients, func(address string) bool { return !j.policy.isOwn(address) || address == j.policy.Address })
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", letter.From, letter.MessageID, recipients, letter.Lines, letter.Form))
}

func minTime(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}
