package outbox

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/mailer"
)

const (
	// resendFor is how long a mail is sent again that bounces while other people's does not.
	// Its reader could forge those bounces, to stop the clock.
	resendFor = 3 * day
	// severalMails is how many must bounce in a row for the account to be the likely cause.
	severalMails = 3
)

// Returned finds what a bounce is about, by the Message-ID that it quotes. If it
// tells of a cap and quotes none, that is what has just gone to the addresses it names.
func (t Tx) Returned(bounce mailer.Letter, arrived time.Time) (notices []events.Notice) {
	for _, id := range bounce.Returned.IDs {
		if m, ok := t.Index.sent[record.SentMail+id]; ok {
			return []events.Notice{m.Notice}
		}
	}
	// A bounce can be read before its mail is reported sent.
	for id, e := range t.Index.unsent {
		if slices.Contains(bounce.Returned.IDs, e.MessageID) {
			return []events.Notice{t.storedNotice(id)}
		}
	}
	if !bounce.Returned.Account {
		return nil
	}
	for _, m := range slices.Backward(t.Index.newestFirst()) {
		if slices.Contains(bounce.Bounced, m.Notice.To) && arrived.Sub(m.Time).Abs() < bounceWithin {
			notices = append(notices, m.Notice)
		}
	}
	return notices
}

// ToSendAgain returns what to Requeue for a notice that has bounced, or nothing if that cannot help.
func (t Tx) ToSendAgain(n events.Notice, bounce mailer.Letter) []events.Notice {
	why, recent := bounce.Returned, t.Now.Sub(n.Date) < resendFor
	switch {
	case why.TooLarge && n.Reduced < mailer.MostReduced:
		n.Reduced++
	case why.Account && (recent || t.Index.bouncesToOthersThan(n.To)), why.Unexplained && recent && n.Bounces > 0:
		n.Bounces++
	case why.Unexplained && recent:
		return t.bouncedInARow(n)
	default:
		return nil
	}
	return []events.Notice{n}
}

// bouncedInARow is for a bounce with no known reason. It blames the account if the
// last few mails have all come back so, from more than one recipient.
func (t Tx) bouncedInARow(n events.Notice) (again []events.Notice) {
	if m, ok := t.Index.sent[record.SentMail+n.MessageID]; ok {
		m.Returned = true
		t.put(m)
	}
	run := lo.TakeWhile(t.Index.newestFirst(), func(m Sent) bool { return m.Returned || m.Notice.ID == n.ID })
	if len(run) < severalMails || !slices.ContainsFunc(run, func(m Sent) bool { return m.Notice.To != n.To }) {
		return nil
	}
	for _, m := range slices.Backward(run) {
		m.Notice.Bounces++
		t.Records.Delete(failureKey(m.Notice.Game, m.Notice.To))
		again = append(again, m.Notice)
	}
	return again
}

// Requeue gives a notice a new place in the outbox, and reports whether it had left its old one.
func (t Tx) Requeue(n events.Notice) (wasSent bool) {
	if _, wasSent = t.Index.sent[record.SentMail+n.MessageID]; wasSent {
		var err error
		n.Report, err = t.Index.store.Record(record.SentReport + n.MessageID)
		t.Records.Fail(err)
		t.forget(n)
	} else {
		t.Batch.Sent = append(t.Batch.Sent, n.ID)
	}
	t.Batch.Notices = append(t.Batch.Notices, n)
	return wasSent
}

func (x *Index) bouncesToOthersThan(address string) bool {
	return lo.SomeBy(lo.Values(x.unsent), func(e Envelope) bool { return e.Bounced && e.To != address }) ||
		lo.SomeBy(lo.Values(x.sent), func(m Sent) bool { return m.Notice.Bounces > 0 && m.Notice.To != address })
}
