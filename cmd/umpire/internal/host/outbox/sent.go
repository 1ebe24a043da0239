package outbox

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
)

const (
	// KeepSentFor is how long a notice can be sent again if it bounces.
	KeepSentFor = time.Hour
	// bounceWithin is how soon a mail that has bounced before would do so again.
	bounceWithin = 2 * time.Minute
)

// Sent is the record of a notice that was sent. Its report has a record of its own.
type Sent struct {
	Notice events.Notice `json:"notice"`
	Time   time.Time     `json:"time"`
	// InDoubt is set for a prompt that has bounced before, and counts as unsent until
	// it has had the time to do so again.
	InDoubt bool `json:"in_doubt,omitempty"`
	// Returned is set if it has bounced for no known reason.
	Returned bool `json:"returned,omitempty"`
}

// MarkSent takes a notice out of the outbox. A mail is counted, and kept in case it bounces.
func (t Tx) MarkSent(e Envelope, inDoubt bool) {
	t.Batch.Sent = append(t.Batch.Sent, e.ID)
	if e.To == "" {
		return
	}
	t.count(e)
	n := t.storedNotice(e.ID)
	t.Records.PutRaw(record.SentReport+n.MessageID, n.Report)
	n.Report = nil
	t.put(Sent{Notice: n, Time: t.Now, InDoubt: inDoubt})
}

// storedNotice returns a notice that is in the outbox.
func (t Tx) storedNotice(id uint64) events.Notice {
	notices, err := t.Index.store.Outbox(id-1, 1)
	t.Records.Fail(err)
	return lo.FirstOrEmpty(notices)
}

func (t Tx) put(m Sent) { t.Records.Put(record.SentMail+m.Notice.MessageID, m) }

func (t Tx) forget(n events.Notice) {
	t.Records.Delete(record.SentMail + n.MessageID)
	t.Records.Delete(record.SentReport + n.MessageID)
}

// newestFirst lists the kept mails.
func (x *Index) newestFirst() []Sent {
	return slices.SortedFunc(maps.Values(x.sent), func(a, b Sent) int {
		return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(b.Notice.ID, a.Notice.ID))
	})
}

// Unbounced lists, in the order of their writing, the mails that have had the time to bounce by then.
func (x *Index) Unbounced(by time.Time) []Sent {
	over := slices.DeleteFunc(lo.Values(x.sent), func(m Sent) bool {
		return by.Sub(m.Time).Abs() <= lo.Ternary(m.InDoubt, bounceWithin, KeepSentFor)
	})
	slices.SortFunc(over, func(a, b Sent) int {
		return cmp.Or(a.Notice.Date.Compare(b.Notice.Date), cmp.Compare(a.Notice.ID, b.Notice.ID))
	})
	return over
}

// MarkDelivered is for a mail from Unbounced. One that was in doubt is kept a while longer, like any other.
func (t Tx) MarkDelivered(m Sent) {
	if m.InDoubt {
		m.InDoubt = false
		t.put(m)
	} else {
		t.forget(m.Notice)
	}
}
