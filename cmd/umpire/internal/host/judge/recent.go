package judge

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/cmd/umpire/internal/host/unread"
	"umpire/events"
)

// A provider may take a mail and then bounce it, for a cap or for its size. So a notice
// is kept for a while after it was sent, and bounce.go can put it back in the outbox.
const (
	keepSentFor = time.Hour
	// bounceWithin is how soon a mail that has bounced before would do so again.
	bounceWithin = 2 * time.Minute
)

// sentMail is the record of a notice that was sent. Its report has a record of its own.
type sentMail struct {
	Notice events.Notice `json:"notice"`
	Time   time.Time     `json:"time"`
	// InDoubt is set for a prompt that has bounced before, and counts as unsent until
	// it has had the time to do so again.
	InDoubt bool `json:"in_doubt,omitempty"`
	// Returned is set if it has bounced for no known reason.
	Returned bool `json:"returned,omitempty"`
}

// storedNotice returns a notice that is in the outbox.
func (t *tx) storedNotice(id uint64) (n events.Notice) {
	notices, err := t.j.store.Outbox(id-1, 1)
	if t.records.Fail(err); len(notices) > 0 {
		n = notices[0]
	}
	return n
}

// keepSent copies a notice that is leaving the outbox.
func (t *tx) keepSent(id uint64, inDoubt bool) {
	n := t.storedNotice(id)
	t.records.PutRaw(record.SentReport+n.MessageID, n.Report)
	n.Report = nil
	t.records.Put(record.SentMail+n.MessageID, sentMail{Notice: n, Time: t.now, InDoubt: inDoubt})
}

func (t *tx) forgetSent(n events.Notice) {
	t.records.Delete(record.SentMail + n.MessageID)
	t.records.Delete(record.SentReport + n.MessageID)
}

// sentInOrder lists the kept mails, newest first.
func (o *outboxIndex) sentInOrder() []sentMail {
	return slices.SortedFunc(maps.Values(o.sent), func(a, b sentMail) int {
		return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(b.Notice.ID, a.Notice.ID))
	})
}

// updateDoubts brings inDoubt and the count of prompts into line with sent, for the keys of changed.
func updateDoubts[T any](o *outboxIndex, changed map[string]T) {
	for key := range changed {
		if e, ok := o.inDoubt[key]; ok {
			o.prompts[e.game]--
			delete(o.inDoubt, key)
		}
		if m := o.sent[key]; m.InDoubt {
			o.prompts[m.Notice.Game]++
			o.inDoubt[key] = envelopeOf(m.Notice)
		}
	}
}

func (j *Judge) mayHaveUnreadBounce(m sentMail) bool {
	return lo.SomeBy(lo.Values(j.unread), func(u unread.Mail) bool { return u.HoldsAll() && u.Arrived.Sub(m.Time).Abs() < keepSentFor })
}

// ReviewSent takes the mails that have not bounced for delivered. Call it only when the
// inbox has been read up to that time.
func (j *Judge) ReviewSent(read time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	var over []events.Notice
	for _, m := range j.outbox.sent {
		if age := read.Sub(m.Time).Abs(); (age > keepSentFor || m.InDoubt && age > bounceWithin) && !j.mayHaveUnreadBounce(m) {
			over = append(over, m.Notice)
		}
	}
	if len(over) == 0 || j.queue.holdsClock("") { // a bounce is queued under no game
		return nil
	}
	slices.SortFunc(over, func(a, b events.Notice) int { return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID)) })
	t := j.begin(read)
	for _, n := range over {
		m := j.outbox.sent[record.SentMail+n.MessageID]
		if !m.InDoubt {
			t.forgetSent(n)
			continue
		}
		if err := j.begin(read).extendForLatePrompt(envelopeOf(n), j.clock.inOutage(read)); err != nil {
			return err
		}
		m.InDoubt = false
		t.records.Put(record.SentMail+n.MessageID, m)
	}
	return t.commit()
}
