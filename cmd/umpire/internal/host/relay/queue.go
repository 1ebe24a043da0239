package relay

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"umpire/events"
)

const (
	longestRetry = 30 * time.Minute
	// triesInPlace is how often a mail is put off before later ones may pass it.
	triesInPlace = 3
)

// mail is what the relay remembers of an unsent notice.
type mail struct {
	id      uint64
	mark    string
	date    time.Time
	receipt bool
	lane    *lane

	// large is set if its body may be in the object store.
	large bool
	// tries counts the times that it was put off.
	tries int
	// halts counts the times that it met a halt while other mail went out, and
	// sentAtHalt is how much had at the last.
	halts      int
	sentAtHalt uint64
}

func markOf(n events.Notice) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(n.MessageID))) }

type reader struct{ to, game string }

// lane is one reader's mail of one game. It goes out in order, one at a time,
// so neither priority nor a second mailer can shuffle it.
type lane struct {
	reader
	mails    []*mail
	receipts int
	// next is the mail whose turn it is. Those before it were put off in this round.
	next int
	due  time.Time
}

// urgent is set while a receipt waits, and hurries the mail ahead of it too.
func (l *lane) urgent() bool { return l.receipts > 0 }

func (l *lane) head() *mail { return l.mails[l.next] }

// wrap ends a round that has left mail behind, and rests before the next.
func (l *lane) wrap(now time.Time) {
	if l.next == len(l.mails) {
		l.next, l.due = 0, now.Add(Backoff(l.mails[0].tries, longestRetry))
	}
}

// queue decides which mail goes next.
type queue struct {
	mails map[uint64]*mail
	lanes map[reader]*lane
	// out has the mails that are in the stream or with a mailer, and since when.
	out map[*mail]time.Time
}

func newQueue() *queue {
	return &queue{mails: map[uint64]*mail{}, lanes: map[reader]*lane{}, out: map[*mail]time.Time{}}
}

// add ends a lane's rest, so that older mail has its chance to arrive first.
func (q *queue) add(n events.Notice) {
	who := reader{n.To, n.Game}
	l := q.lanes[who]
	if l == nil {
		l = &lane{reader: who}
		q.lanes[who] = l
	}
	m := &mail{id: n.ID, mark: markOf(n), date: n.Date, receipt: n.InReplyTo != "", lane: l}
	q.mails[m.id], l.mails, l.due = m, append(l.mails, m), time.Time{}
	if m.receipt {
		l.receipts++
	}
}

func (q *queue) isOut(m *mail) bool {
	_, out := q.out[m]
	return out
}

// next returns the oldest mail that may go, urgent lanes first. If there is
// none, it says how long until a lane has rested.
func (q *queue) next(now time.Time) (*mail, time.Duration) {
	var best *mail
	wait := longestRetry
	for _, l := range q.lanes {
		switch m := l.head(); {
		case l.due.After(now):
			wait = min(wait, l.due.Sub(now))
		case best != nil && !m.before(best) || q.isOut(m):
		default:
			best = m
		}
	}
	return best, wait
}

func (m *mail) before(other *mail) bool {
	if m.lane.urgent() != other.lane.urgent() {
		return m.lane.urgent()
	}
	return m.id < other.id
}

// putOff has a mail that was out tried again later.
func (q *queue) putOff(m *mail, now time.Time) {
	delete(q.out, m)
	if m.tries++; m.tries < triesInPlace {
		m.lane.due = now.Add(Backoff(m.tries, longestRetry))
		return
	}
	m.lane.next++
	m.lane.wrap(now)
}

func (q *queue) remove(m *mail, now time.Time) {
	l := m.lane
	i := slices.Index(l.mails, m)
	if i < 0 {
		return
	}
	delete(q.mails, m.id)
	delete(q.out, m)
	if l.mails = slices.Delete(l.mails, i, i+1); len(l.mails) == 0 {
		delete(q.lanes, l.reader)
		return
	}
	if m.receipt {
		l.receipts--
	}
	if i < l.next {
		l.next--
	}
	l.wrap(now)
}
