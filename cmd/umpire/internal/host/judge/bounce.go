package judge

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
	// FailureKeptFor is how long a Failure is listed.
	FailureKeptFor = 7 * day
)

// Failure is the record of the last mail of a game that did not reach someone, for good.
type Failure struct {
	Game  string    `json:"game"`
	To    string    `json:"to"`
	Time  time.Time `json:"time"`
	Cause string    `json:"cause"`
}

func (t *tx) noteFailure(game, to, cause string) {
	t.records.Put(record.Failure+game+"/"+to, Failure{game, to, t.now, cause})
}

func (t *tx) cleanUpFailures() {
	t.records.Fail(record.Each(t.j.store, record.Failure, func(name string, f Failure) {
		if t.now.Sub(f.Time) > FailureKeptFor {
			t.records.Delete(record.Failure + name)
		}
	}))
}

// handleBounce sends a mail again if the account or its size was at fault. Otherwise it
// reports the addresses as undeliverable.
func (t *tx) handleBounce(bounce mailer.Letter, arrived time.Time) error {
	returned, failed := t.returnedNotices(bounce, arrived), bounce.Bounced
	if len(returned) > 0 || bounce.Returned.Account {
		failed = nil
	}
	for _, n := range returned {
		if !t.sendAgain(n, bounce) {
			t.noteFailure(n.Game, n.To, bounceCause)
			failed = append(failed, n.To)
		}
	}
	for _, address := range failed {
		if err := reportUndeliverable(t.j, address, bounceCause, t.now); err != nil {
			return err
		}
	}
	return nil
}

// returnedNotices finds what a bounce is about, by the Message-ID that it quotes. If it
// tells of a cap and quotes none, that is what has just gone to the addresses it names.
func (t *tx) returnedNotices(bounce mailer.Letter, arrived time.Time) (notices []events.Notice) {
	outbox := t.j.outbox
	for _, id := range bounce.Returned.IDs {
		if m, ok := outbox.sent[record.SentMail+id]; ok {
			return []events.Notice{m.Notice}
		}
	}
	// A bounce can be read before its mail is reported sent.
	for id, e := range outbox.unsent {
		if slices.Contains(bounce.Returned.IDs, e.messageID) {
			return []events.Notice{t.storedNotice(id)}
		}
	}
	if !bounce.Returned.Account {
		return nil
	}
	for _, m := range slices.Backward(outbox.sentInOrder()) {
		if slices.Contains(bounce.Bounced, m.Notice.To) && arrived.Sub(m.Time).Abs() < bounceWithin {
			notices = append(notices, m.Notice)
		}
	}
	return notices
}

// sendAgain puts a notice back in the outbox, if that can help.
func (t *tx) sendAgain(n events.Notice, bounce mailer.Letter) bool {
	why, recent := bounce.Returned, t.now.Sub(n.Date) < resendFor
	switch {
	case why.TooLarge && n.Reduced < mailer.MostReduced:
		n.Reduced++
	case why.Account && (recent || t.j.outbox.bouncesToOthersThan(n.To)), why.Unexplained && recent && n.Bounces > 0:
		n.Bounces++
	case why.Unexplained && recent:
		return t.sendAgainIfSeveral(n)
	default:
		return false
	}
	t.requeue(n)
	return true
}

// sendAgainIfSeveral is for a bounce with no known reason. It blames the account if the
// last few mails have all come back so, from more than one recipient.
func (t *tx) sendAgainIfSeveral(n events.Notice) bool {
	key := record.SentMail + n.MessageID
	if m, ok := t.j.outbox.sent[key]; ok {
		m.Returned = true
		t.records.Put(key, m)
	}
	run := lo.TakeWhile(t.j.outbox.sentInOrder(), func(m sentMail) bool { return m.Returned || m.Notice.ID == n.ID })
	if len(run) < severalMails || !slices.ContainsFunc(run, func(m sentMail) bool { return m.Notice.To != n.To }) {
		return false
	}
	for _, m := range slices.Backward(run) {
		m.Notice.Bounces++
		t.records.Delete(record.Failure + m.Notice.Game + "/" + m.Notice.To)
		t.requeue(m.Notice)
	}
	return true
}

// requeue gives a notice a new place in the outbox, which stops the clock if it is a prompt.
func (t *tx) requeue(n events.Notice) {
	j := t.j
	j.log.Warn("mail has bounced, and will be sent again", "game", n.Game, "to", n.To, "bounces", n.Bounces, "reduced", n.Reduced)
	if _, wasSent := j.outbox.sent[record.SentMail+n.MessageID]; wasSent {
		var err error
		n.Report, err = j.store.Record(record.SentReport + n.MessageID)
		t.records.Fail(err)
		t.forgetSent(n)
		if n.Deadline {
			// Its date may lie before the open phase, or before an outage that has been made good.
			lost := lostTimeOf(t.records, n.Game)
			lost.RepaidUntil = lo.Latest(lost.RepaidUntil, lo.Earliest(append(j.outbox.promptDates(n.Game), t.now)...))
			t.records.Put(record.LostTime+n.Game, lost)
		}
	} else {
		t.batch.Sent = append(t.batch.Sent, n.ID)
	}
	t.batch.Notices = append(t.batch.Notices, n)
}

func (o *outboxIndex) bouncesToOthersThan(address string) bool {
	return lo.SomeBy(lo.Values(o.unsent), func(e envelope) bool { return e.bounced && e.to != address }) ||
		lo.SomeBy(lo.Values(o.sent), func(m sentMail) bool { return m.Notice.Bounces > 0 && m.Notice.To != address })
}
