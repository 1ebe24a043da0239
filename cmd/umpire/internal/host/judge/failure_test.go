package judge_test

import (
	"errors"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/store"
)

var errDisk = errors.New("the disk fails")

func failCommits(h *judgetest.Harness, fails func(store.Batch) bool) {
	h.WrapCommit = func(b store.Batch, write func() error) error {
		if fails(b) {
			return errDisk
		}
		return write()
	}
}

func wantFailure(h *judgetest.Harness, err error) {
	h.T.Helper()
	if !errors.Is(err, errDisk) {
		h.T.Fatalf("got %v, and not the disk's error", err)
	}
}

// wantWholePace is for a phase in which no time has yet been used.
func wantWholePace(h *judgetest.Harness, game string) {
	h.T.Helper()
	const untilReminder = 2 * day // of a pace of three
	if left := h.Judge.Summary(game).Due.Sub(h.Now); left != untilReminder {
		h.T.Errorf("%s has its reminder in %v", game, left)
	}
}

func TestACrashDoesNotPutADeadlineOffTwice(t *testing.T) {
	h := judgetest.New(t)
	h.Create("penang")
	h.Now = h.Now.Add(10 * day)
	failCommits(h, func(b store.Batch) bool { return b.Game == "penang" })
	wantFailure(h, h.Judge.Heartbeat(h.Now))
	h.Restart()
	h.Check(h.Judge.Heartbeat(h.Now))
	wantWholePace(h, "kota")
	wantWholePace(h, "penang")

	h.Collect()
	h.HoldOutbox = true
	h.Reply(gm, "PROCESS")
	h.Now = h.Now.Add(5 * day)
	h.Check(h.Judge.Skip(h.Now))
	failCommits(h, func(b store.Batch) bool { return len(b.Sent) > 0 })
	wantFailure(h, h.Judge.Settle(h.Last[bob].ID, "", h.Now))
	h.Restart()
	h.Check(h.Judge.Settle(h.Last[bob].ID, "", h.Now))
	wantWholePace(h, "penang")
}

func TestAShortOutageDoesNotHideALongWaitInTheOutbox(t *testing.T) {
	for _, sentInOutage := range []bool{false, true} {
		h := judgetest.New(t)
		h.HoldOutbox = true
		h.Reply(gm, "PROCESS")
		h.Now = h.Now.Add(5 * day)
		h.Check(h.Judge.Skip(h.Now))
		h.Now, h.HoldOutbox = h.Now.Add(time.Hour), false
		if h.Restart(); sentInOutage {
			h.Collect()
		}
		h.Check(h.Judge.Heartbeat(h.Now))
		h.Collect()
		wantWholePace(h, "kota")
	}
}

func TestAWaitInTheOutboxIsMadeGoodAfterTheClockWentBack(t *testing.T) {
	h := judgetest.New(t)
	for _, jump := range []time.Duration{30 * day, -30 * day} {
		h.Now = h.Now.Add(jump)
		h.Check(h.Judge.Heartbeat(h.Now))
	}
	h.HoldOutbox = true
	h.Reply(gm, "PROCESS")
	h.Now, h.HoldOutbox = h.Now.Add(5*day), false
	h.Check(h.Judge.Skip(h.Now))
	h.Collect()
	wantWholePace(h, "kota")
}

func TestAMailThatCannotBeStoredCostsNeitherItsCapNorTime(t *testing.T) {
	h := judgetest.New(t)
	failCommits(h, func(b store.Batch) bool { return b.Mail != nil || len(b.Events) > 0 })
	orders := h.Arrival(alice, h.Last[alice].ReplyTo, "SAIL 56 Regt to Patani")
	for range judge.MaxMails + 1 {
		wantFailure(h, h.Judge.Receive(orders, h.Now))
		h.Now = h.Now.Add(2 * time.Minute)
		_ = h.Judge.Heartbeat(h.Now) // it fails once it has deadlines to put off
	}
	h.WrapCommit = nil
	h.Check(h.Judge.Heartbeat(h.Now))
	h.Want(h.Deliver(orders), `"1.1","SAIL 56 Regt to Patani"`)
	wantWholePace(h, "kota")
}

func TestACommitMayStandThoughItFailed(t *testing.T) {
	h := judgetest.New(t)
	h.WrapCommit = func(_ store.Batch, write func() error) error { return errors.Join(write(), errDisk) }
	orders := h.Arrival(alice, h.Last[alice].ReplyTo, "SAIL 56 Regt to Patani")
	wantFailure(h, h.Judge.Receive(orders, h.Now))
	h.WrapCommit = nil
	h.Want(h.Deliver(orders), `"1.1","SAIL 56 Regt to Patani"`)
	h.Want(h.Reply(alice, "SAIL 55 Regt to Patani"), `"1.2","SAIL 55 Regt to Patani"`)
	if left, _ := h.Judge.Outbox(0, 1); len(left) > 0 {
		t.Error("the first receipt never leaves the outbox")
	}
}

func TestAPhaseIsNotGivenWhatTheLastOneLost(t *testing.T) {
	h := judgetest.New(t)
	h.HoldOutbox = true
	for range 2 {
		h.Reply(gm, "PROCESS")
		h.Now = h.Now.Add(5 * day)
		h.Check(h.Judge.Skip(h.Now))
	}
	h.HoldOutbox = false
	h.Collect()
	wantWholePace(h, "kota")
}

func TestAnOutageEndsThoughItsLastCommitFailedAndStands(t *testing.T) {
	h := judgetest.New(t)
	h.Now = h.Now.Add(10 * day)
	h.WrapCommit = func(b store.Batch, write func() error) error {
		if err := write(); err != nil || b.Records[record.Heartbeat] == nil {
			return err
		}
		return errDisk
	}
	wantFailure(h, h.Judge.Heartbeat(h.Now))
	h.WrapCommit = nil
	h.Check(h.Judge.Heartbeat(h.Now))
	wantWholePace(h, "kota")
}
