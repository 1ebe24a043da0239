package relay

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"umpire/events"
)

func TestAGamesReportGoesBeforeEarlierAnswersToStrangers(t *testing.T) {
	q := newQueue()
	q.add(events.Notice{ID: 1, To: "stranger@example.org", InReplyTo: "help@example.org"})
	q.add(events.Notice{ID: 2, To: "alice@example.org", Game: "kota"})
	if m, _ := q.next(time.Now(), func(*mail) bool { return true }); m.id != 2 {
		t.Errorf("mail %d goes first", m.id)
	}
}

func TestStrangersLeaveACreateRoomInTheMinute(t *testing.T) {
	now := time.Now()
	r := newRelay(Config{Limits: Limits{PerMinute: 20}, Now: func() time.Time { return now }, Monitor: &Monitor{}}, nil)
	for id := range uint64(30) {
		r.queue.add(events.Notice{ID: 1 + id, To: fmt.Sprint(id, "@example.org"), InReplyTo: "help@example.org"})
	}
	sendAll := func() (ids []uint64) {
		for m, _ := r.takeNext(); m != nil; m, _ = r.takeNext() {
			r.perMinute.add(now)
			r.forget(m)
			ids = append(ids, m.id)
		}
		return ids
	}
	sendAll()
	r.queue.add(events.Notice{ID: 31, To: "gm@example.org", InReplyTo: "help@example.org"})
	r.queue.add(events.Notice{ID: 32, To: "gm@example.org", InReplyTo: "create@example.org", CausedBy: "new game/gm@example.org"})
	if got := sendAll(); !slices.Equal(got, []uint64{31, 32}) {
		t.Errorf("the last tenth of the minute goes to %v", got)
	}
}
