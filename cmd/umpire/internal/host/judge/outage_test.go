package judge_test

import (
	"errors"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/store"
)

// newAtPace returns a judge whose game has just opened a phase at that pace.
func newAtPace(t *testing.T, pace string) *judgetest.Harness {
	t.Helper()
	h := judgetest.New(t)
	h.Reply(gm, "PACE "+pace+"\nGRACE 0")
	h.Reply(gm, "PROCESS")
	return h
}

// run has the judge read its inbox once a minute.
func run(h *judgetest.Harness, minutes int) {
	for range minutes {
		h.Now = h.Now.Add(time.Minute)
		h.Check(h.Judge.Heartbeat(h.Now))
	}
}

func TestAnOutageIsMadeGoodInProportionToThePace(t *testing.T) {
	for _, c := range []struct {
		pace                string
		ran, outage, putOff int // in minutes
		says                string
	}{
		{"10m", 4, 2, 0, ""},
		{"10m", 4, 3, 3, "put off by 3 minutes, because the judge could not read its mail for 3 minutes."},
		{"10m", 7, 8, 13, "put off by 13 minutes, because the judge could not read its mail for 8 minutes."}, // to leave 8
		{"10m", 4, 25, 29, "its mail for 25 minutes."},                                                       // to leave the pace
		{"2h", 4, 12, 0, ""},
		{"2h", 4, 13, 13, "its mail for 13 minutes."},
		{"3d", 4, 30, 0, ""},
		{"3d", 4, 31, 31, "its mail for 31 minutes."},
	} {
		h := newAtPace(t, c.pace)
		was := h.Judge.Summary("kota").Deadline
		run(h, c.ran)
		h.Now = h.Now.Add(time.Duration(c.outage) * time.Minute)
		h.Restart()
		h.Check(h.Judge.Heartbeat(h.Now))
		if by := h.Judge.Summary("kota").Deadline.Sub(was); by != time.Duration(c.putOff)*time.Minute {
			t.Errorf("%+v: the deadline is put off by %v", c, by)
		}
		h.Want(h.Collect(), c.says)
	}
}

func TestFailingCommitsAddUpToAnOutageOfASlowGame(t *testing.T) {
	h := judgetest.New(t)
	was := h.Judge.Summary("kota").Deadline
	h.WrapCommit = func(b store.Batch, write func() error) error {
		if b.Mail != nil {
			return errors.New("the disk has room only for small writes")
		}
		return write()
	}
	orders := h.Arrival(alice, h.Last[alice].ReplyTo, "PASS")
	for range 31 {
		if h.Judge.Receive(orders, h.Now) == nil {
			t.Fatal("the mail was stored")
		}
		run(h, 1)
	}
	if by := h.Judge.Summary("kota").Deadline.Sub(was); by != 31*time.Minute {
		t.Errorf("the deadline is put off by %v", by)
	}
}

func TestAPhasesTimeCountsFromWhenItsReportWent(t *testing.T) {
	t.Parallel()
	for delay, putOff := range map[time.Duration]time.Duration{5 * time.Second: 0, 15 * time.Second: time.Minute, 100 * time.Second: 2 * time.Minute} {
		h := judgetest.Open(t, t.TempDir(), judge.Policy{}, time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC))
		h.Send(gm, judge.Address, "CREATE kota malaya\nSEAT japan "+alice+"\nSEAT commonwealth "+bob+"\nPACE 10m\nSTART")
		h.Check(h.Judge.Receive(h.Arrival(gm, h.Last[gm].ReplyTo, "CONFIRM"), h.Now))
		want := h.Now.Add(10*time.Minute + putOff)
		h.Now = h.Now.Add(delay)
		h.Collect()
		if got := h.Judge.Summary("kota").Deadline; !got.Equal(want) {
			t.Errorf("after a delay of %v the deadline is %v, want %v", delay, got, want)
		}
	}
}
