package relay

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/broker"
	"umpire/events"
)

// cappedRelay is a relay with a cap of 400, in made-up time and with no NATS.
type cappedRelay struct {
	*relay
	t   *testing.T
	now time.Time
}

func newCappedRelay(t *testing.T, limits Limits) *cappedRelay {
	t.Helper()
	c := &cappedRelay{t: t, now: time.Now()}
	limits.PerDay = 400
	c.relay = newRelay(Config{Outbox: newOutbox(), Limits: limits, Now: func() time.Time { return c.now }, Log: quiet, Monitor: &Monitor{}}, &broker.Conn{})
	return c
}

// post queues copies of a notice, and checks how many mails then go.
func (c *cappedRelay) post(n events.Notice, copies, want int) {
	c.t.Helper()
	for range copies {
		c.lastLoaded++
		n.ID, n.MessageID = c.lastLoaded, fmt.Sprint(c.lastLoaded)
		c.queue.add(n)
	}
	sent := 0
	for m, _ := c.takeNext(); m != nil; m, _ = c.takeNext() {
		if err := c.handleReport(c.t.Context(), broker.Report{ID: m.id, Mark: m.mark, Outcome: broker.Sent}); err != nil {
			c.t.Fatal(err)
		}
		sent++
	}
	if sent != want {
		c.t.Errorf("after %d to %s in %s, %d mails went; want %d", copies, n.To, n.Game, sent, want)
	}
}

func receiptFor(person, game string) events.Notice {
	return events.Notice{Game: game, To: person, CausedBy: person, InReplyTo: "id"}
}

func TestOnePersonCannotSpendTheCap(t *testing.T) {
	c := newCappedRelay(t, Limits{})
	c.post(receiptFor("observer", "kota"), 500, 200)
	c.post(receiptFor("observer", "burma"), 1, 0)
	c.post(receiptFor("alice", "kota"), 10, 10)
	if h := c.Monitor.Health(); h.Halted != "" || h.OverShare != 301 {
		t.Errorf("%+v", h)
	}
	c.now = c.now.Add(day)
	c.post(events.Notice{}, 0, 200)
}

func TestPressThatIsHeldHoldsUpNoReport(t *testing.T) {
	c := newCappedRelay(t, Limits{})
	c.post(events.Notice{Game: "kota", To: "alice", CausedBy: "bob"}, 500, 200)
	c.post(events.Notice{Game: "kota", To: "alice", CausedBy: "bob", Deadline: true}, 1, 1)
	c.post(receiptFor("alice", "kota"), 1, 1)
}

func TestOneGameCannotSpendTheCap(t *testing.T) {
	c := newCappedRelay(t, Limits{})
	c.post(events.Notice{Game: "kota", To: "observer"}, 500, 267)             // two thirds
	c.post(events.Notice{Game: "kota", To: "alice", Deadline: true}, 100, 33) // three quarters
	c.post(events.Notice{Game: "burma", To: "observer"}, 10, 10)
}

func TestTheLastOfTheCapIsForReceiptsAndThenForPrompts(t *testing.T) {
	c := newCappedRelay(t, Limits{SentBefore: slices.Repeat([]time.Time{time.Now()}, 319)})
	c.post(events.Notice{Game: "kota", To: "alice"}, 2, 1)
	c.post(receiptFor("bob", "burma"), 20, 20)
	c.post(receiptFor("carol", "java"), 21, 20)
	c.post(events.Notice{Game: "kota", To: "alice", Deadline: true}, 1, 1)
	if h := c.Monitor.Health(); h.Halted == "" {
		t.Errorf("%+v", h)
	}
}

func TestSharesOutliveARestartButNotAClockThatWasAhead(t *testing.T) {
	ahead := slices.Repeat([]time.Time{time.Now().AddDate(1, 0, 0)}, 199)
	c := newCappedRelay(t, Limits{SentBefore: ahead, SentByPerson: spending{"observer": slices.Clone(ahead)}})
	c.post(receiptFor("observer", "kota"), 10, 1)
	c.now = c.now.Add(day)
	c.post(events.Notice{}, 0, 9)
}
