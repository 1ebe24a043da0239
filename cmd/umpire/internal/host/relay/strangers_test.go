package relay

import (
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
