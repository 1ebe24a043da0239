package judge_test

import (
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge/judgetest"
)

func TestMailsAndDeadlinesGoInTimeOrder(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(gm, "GRACE 0")
	h.Reply(bob, "PASS")
	key := h.Last[alice].ReplyTo
	h.Now = h.Now.Add(3*day - time.Second)
	inTime := h.Arrival(alice, key, "SAIL 56 Regt to Patani")
	h.Now = h.Now.Add(2 * time.Second)
	late := h.Arrival(alice, key, "SAIL 55 Regt to Patani")
	h.Now = h.Now.Add(time.Minute)
	h.Want(h.Deliver(inTime), `"1.1","SAIL 56 Regt to Patani"`)
	h.Want(h.Deliver(late), "56 Regt sailed", "It is not your turn")
}

func TestAnOutagePutsDeadlinesOff(t *testing.T) {
	h := judgetest.New(t)
	h.Now = h.Now.Add(10 * day)
	h.Restart()
	h.Check(h.Judge.Heartbeat(h.Now))
	h.Check(h.Judge.Tick(h.Now))
	h.Want(h.Collect(), "put off by 10 days", "Sun 17 Jan 2027 09:00")
}

func TestNoDeadlineFallsWhileItsReportIsUnsent(t *testing.T) {
	h := judgetest.New(t)
	h.HoldOutbox = true
	h.Reply(gm, "PROCESS")
	h.Restart()
	before := h.EventCount()
	h.Now = h.Now.Add(5 * day)
	h.Check(h.Judge.Skip(h.Now))
	if h.Check(h.Judge.Tick(h.Now)); h.EventCount() != before || !h.Judge.NextDue().IsZero() {
		t.Fatal("the clock ran")
	}
	h.HoldOutbox = false
	h.Collect()
	h.Want(h.Collect(), "held up in the post", "Tue 12 Jan 2027 09:00")
}

func TestAMailWaitsOnlyForItsOwnGamesDeadline(t *testing.T) {
	h := judgetest.New(t)
	before := h.EventCount()
	h.Create("penang")
	h.Now = h.Now.Add(2 * day)
	if got := h.Reply(alice, "STATUS"); !strings.Contains(got, "[penang] Turn 1, Japan: YOUR MOVE, reminder") || h.EventCount() != before {
		t.Errorf("kota has %d events, not %d, or penang had no reminder", h.EventCount(), before)
	}
	if more, err := h.Judge.TickSome(h.Now); more || err != nil || h.EventCount() == before {
		t.Errorf("TickSome: %v, %v", more, err)
	}
}
