package relay

import (
	"slices"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/broker"
)

func anyMail(*mail) bool { return true }

// drain makes so many tries at most, in made-up time, and lists them.
func drain(q *queue, now time.Time, limit int, deferred func(id uint64) bool) (tried []uint64, end time.Time) {
	for len(q.mails) > 0 && len(tried) < limit {
		m, wait := q.next(now, anyMail)
		switch {
		case m == nil:
			now = now.Add(wait)
			continue
		case deferred(m.id):
			q.retryLater(m, now)
		default:
			q.remove(m, now)
		}
		tried = append(tried, m.id)
	}
	return tried, now
}

func TestAMailThatIsPutOffKeepsItsPlaceForAWhile(t *testing.T) {
	q := newQueue()
	for id, to := range []string{"a", "a", "b"} {
		q.add(notice(uint64(id+1), to, 1))
	}
	start := time.Now()
	tried, now := drain(q, start, 6, func(id uint64) bool { return id == 1 })
	if want := []uint64{1, 3, 1, 1, 2, 1}; !slices.Equal(tried, want) || now.Sub(start) != (1+2+4)*time.Second {
		t.Errorf("tried %v in %v; want %v in 7s", tried, now.Sub(start), want)
	}
	// The mailbox has been emptied, and the old mail arrives before the new.
	q.add(notice(4, "a", 1))
	tried, end := drain(q, now, 9, func(uint64) bool { return false })
	if !slices.Equal(tried, []uint64{1, 4}) || end != now {
		t.Errorf("then tried %v after %v", tried, end.Sub(now))
	}
}

// takeAll puts in flight whatever may go, and lists it.
func takeAll(q *queue) (out []uint64) {
	for m, _ := q.next(time.Now(), anyMail); m != nil; m, _ = q.next(time.Now(), anyMail) {
		q.inFlight[m], out = time.Now(), append(out, m.id)
	}
	return out
}

func TestOnlyOneMailOfAReadersGameIsOut(t *testing.T) {
	q, other := newQueue(), notice(3, "a", 1)
	other.Game = "burma"
	q.add(notice(1, "a", 1))
	q.add(notice(2, "a", 1))
	q.add(other)
	if out := takeAll(q); !slices.Equal(out, []uint64{1, 3}) {
		t.Errorf("out: %v", out)
	}
}

func TestAGameWithManyReadersLeavesAWorkerForTheOthers(t *testing.T) {
	q, other := newQueue(), notice(3, "c", 1)
	q.maxPerGame, other.Game = 1, "burma"
	q.add(notice(1, "a", 1))
	q.add(notice(2, "b", 1))
	q.add(other)
	if out := takeAll(q); !slices.Equal(out, []uint64{1, 3}) {
		t.Errorf("out: %v", out)
	}
}

func TestAHaltThatOnlyOneMailMeetsIsThatMailsOwn(t *testing.T) {
	r := newRelay(Config{Now: time.Now, Log: quiet, Monitor: &Monitor{}}, &broker.Conn{})
	r.queue.add(notice(1, "a", 1))
	m := r.queue.mails[1]
	halt := func() broker.Outcome {
		r.queue.inFlight[m] = time.Now()
		return r.requeueOrGiveUp(m, broker.Report{Outcome: broker.Halted, Cause: "550 over quota"}).Outcome
	}
	for range 20 {
		if got := halt(); got != broker.Halted {
			t.Fatalf("while no mail went out, it was %s", got)
		}
	}
	for _, want := range []broker.Outcome{broker.Halted, broker.Halted, broker.Halted, broker.Deferred} {
		if r.count(m, broker.Sent); halt() != want {
			t.Fatalf("after %d other mails, it was not %s", r.sent, want)
		}
	}
	if h := r.Monitor.Health(); h.Halted != "" || len(h.Stuck) != 1 || h.Stuck[0].Cause != "550 over quota" {
		t.Errorf("%+v", h)
	}
}
