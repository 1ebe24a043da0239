package relay

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/retry"
	"umpire/events"
)

const (
	maxRetryPause = 30 * time.Minute
	// maxTriesInOrder is how often a mail is deferred before later ones may pass it.
	maxTriesInOrder = 3
)

// mail is what the relay remembers of an unsent notice.
type mail struct {
	id      uint64
	mark    string
	date    time.Time
	receipt bool
	lane    *lane
	// prompt and causedBy are the notice's Deadline and CausedBy.
	prompt   bool
	causedBy string

	// large is set if its body may be in the object store.
	large bool
	// tries counts the times that it was deferred.
	tries int
	// halts counts the times that it met a halt while other mail went out, and
	// sentAtHalt is how many mails had been sent at the last of them.
	halts      int
	sentAtHalt uint64
	refusals   refusals
}

// markOf tells a notice from another that had its ID, in another data folder or
// before a restore.
func markOf(n events.Notice) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(n.MessageID))) }

type laneKey struct{ to, game string }

// lane is one recipient's mail of one game. It goes out in order, one at a time,
// so neither priority nor a second worker can reorder it.
type lane struct {
	laneKey
	mails    []*mail
	receipts int
	// claimed counts the mails that answer no stranger.
	claimed int
	// next is the mail whose turn it is. Those before it were deferred in this round.
	next int
	// due is when the lane may be tried again.
	due time.Time
}

// urgent is set while a receipt waits, which gives the mail ahead of it priority too. A
// stranger's has none, and so leaves a part of each minute's limit free.
func (l *lane) urgent() bool { return l.receipts > 0 && !l.isStrangers() }

func (l *lane) isStrangers() bool { return l.claimed == 0 }

func (l *lane) head() *mail { return l.mails[l.next] }

// endRound starts again at the first mail, after a pause, once every mail has been deferred.
func (l *lane) endRound(now time.Time) {
	if l.next == len(l.mails) {
		l.next, l.due = 0, now.Add(retry.Backoff(l.mails[0].tries, maxRetryPause))
	}
}

// queue decides which mail goes next.
type queue struct {
	mails map[uint64]*mail
	lanes map[laneKey]*lane
	// inFlight has the mails that are in the stream or with a worker, and since when.
	inFlight map[*mail]time.Time
	// maxPerGame, unless it is zero, bounds the mails of one game among those.
	maxPerGame int
}

func newQueue() *queue {
	return &queue{mails: map[uint64]*mail{}, lanes: map[laneKey]*lane{}, inFlight: map[*mail]time.Time{}}
}

// add ends a lane's pause, so that older mail has its chance to arrive first.
func (q *queue) add(n events.Notice) {
	key := laneKey{n.To, n.Game}
	l := q.lanes[key]
	if l == nil {
		l = &lane{laneKey: key}
		q.lanes[key] = l
	}
	m := &mail{id: n.ID, mark: markOf(n), date: n.Date, receipt: n.InReplyTo != "", prompt: n.Deadline, causedBy: n.CausedBy, lane: l}
	q.mails[m.id], l.mails, l.due = m, append(l.mails, m), time.Time{}
	if n.Bounces > 0 {
		l.due = time.Now().Add(bouncePause(n.Bounces))
	}
	if m.receipt {
		l.receipts++
	}
	if !m.answersStranger() {
		l.claimed++
	}
}

func (q *queue) isInFlight(m *mail) bool {
	_, ok := q.inFlight[m]
	return ok
}

func (q *queue) hasRoomFor(game string) bool {
	return q.maxPerGame == 0 || lo.CountBy(lo.Keys(q.inFlight), func(m *mail) bool { return m.lane.game == game }) < q.maxPerGame
}

// next returns the oldest mail that may go, urgent lanes first. If there is
// none, it says how long until a lane's pause ends.
func (q *queue) next(now time.Time, mayGo func(*mail) bool) (*mail, time.Duration) {
	var best *mail
	wait := maxRetryPause
	for _, l := range q.lanes {
		switch {
		case l.due.After(now):
			wait = min(wait, l.due.Sub(now))
		case q.isInFlight(l.head()) || !l.passHeld(mayGo, now) || !q.hasRoomFor(l.game):
		case best == nil || l.head().before(best):
			best = l.head()
		}
	}
	return best, wait
}

// answersStranger is true of mail for no game that neither a keyed mail nor a CREATE has caused.
func (m *mail) answersStranger() bool { return m.lane.game == "" && m.causedBy == "" }

// before puts receipts first, except that no flood of strangers may hold up a game.
func (m *mail) before(other *mail) bool {
	if m.lane.isStrangers() != other.lane.isStrangers() {
		return other.lane.isStrangers()
	}
	if m.lane.urgent() != other.lane.urgent() {
		return m.lane.urgent()
	}
	return m.id < other.id
}

// retryLater takes back a mail that was deferred.
func (q *queue) retryLater(m *mail, now time.Time) {
	delete(q.inFlight, m)
	if m.tries++; m.tries < maxTriesInOrder {
		m.lane.due = now.Add(retry.Backoff(m.tries, maxRetryPause))
		return
	}
	m.lane.next++
	m.lane.endRound(now)
}

func (q *queue) remove(m *mail, now time.Time) {
	l := m.lane
	i := slices.Index(l.mails, m)
	if i < 0 {
		return
	}
	delete(q.mails, m.id)
	delete(q.inFlight, m)
	if l.mails = slices.Delete(l.mails, i, i+1); len(l.mails) == 0 {
		delete(q.lanes, l.laneKey)
		return
	}
	if m.receipt {
		l.receipts--
	}
	if !m.answersStranger() {
		l.claimed--
	}
	if i < l.next {
		l.next--
	}
	l.endRound(now)
}
