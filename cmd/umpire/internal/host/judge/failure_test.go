package judge

import (
	"errors"
	"testing"
	"time"

	"umpire/store"
)

var errDisk = errors.New("the disk fails")

func (o *office) failCommits(fails func(store.Batch) bool) {
	o.around = func(b store.Batch, write func() error) error {
		if fails(b) {
			return errDisk
		}
		return write()
	}
}

func (o *office) wantFailure(err error) {
	o.t.Helper()
	if !errors.Is(err, errDisk) {
		o.t.Fatalf("got %v, and not the disk's error", err)
	}
}

// wantWholePace is for a phase in which no time has yet been used.
func (o *office) wantWholePace(game string) {
	o.t.Helper()
	const untilReminder = 2 * day // of a pace of three
	if left := o.index[game].Due.Sub(o.now); left != untilReminder {
		o.t.Errorf("%s has its reminder in %v", game, left)
	}
}

func TestACrashDoesNotPutADeadlineOffTwice(t *testing.T) {
	o := newOffice(t)
	o.create("penang")
	o.now = o.now.Add(10 * day)
	o.failCommits(func(b store.Batch) bool { return b.Game == "penang" })
	o.wantFailure(o.Heard(o.now))
	o.restart()
	o.check(o.Heard(o.now))
	o.wantWholePace("kota")
	o.wantWholePace("penang")

	o.collect()
	o.stuck = true
	o.reply(gm, "PROCESS")
	o.now = o.now.Add(5 * day)
	o.check(o.Skip(o.now))
	o.failCommits(func(b store.Batch) bool { return len(b.Sent) > 0 })
	o.wantFailure(o.Settle(o.last[bob].ID, "", o.now))
	o.restart()
	o.check(o.Settle(o.last[bob].ID, "", o.now))
	o.wantWholePace("penang")
}

func TestAShortOutageDoesNotHideALongWaitInThePost(t *testing.T) {
	for _, sentInOutage := range []bool{false, true} {
		o := newOffice(t)
		o.stuck = true
		o.reply(gm, "PROCESS")
		o.now = o.now.Add(5 * day)
		o.check(o.Skip(o.now))
		o.now, o.stuck = o.now.Add(time.Hour), false
		if o.restart(); sentInOutage {
			o.collect()
		}
		o.check(o.Heard(o.now))
		o.collect()
		o.wantWholePace("kota")
	}
}

func TestAWaitInThePostIsMadeGoodAfterTheClockWentBack(t *testing.T) {
	o := newOffice(t)
	for _, jump := range []time.Duration{30 * day, -30 * day} {
		o.now = o.now.Add(jump)
		o.check(o.Heard(o.now))
	}
	o.stuck = true
	o.reply(gm, "PROCESS")
	o.now, o.stuck = o.now.Add(5*day), false
	o.check(o.Skip(o.now))
	o.collect()
	o.wantWholePace("kota")
}

func TestAMailThatCannotBeStoredCostsNeitherItsCapNorTime(t *testing.T) {
	o := newOffice(t)
	o.failCommits(func(b store.Batch) bool { return b.Mail != nil || len(b.Events) > 0 })
	orders := o.arrival(alice, o.last[alice].ReplyTo, "SAIL 56 Regt to Patani")
	for range allLetters + 1 {
		o.wantFailure(o.Receive(orders, o.now))
		o.now = o.now.Add(2 * time.Minute)
		_ = o.Heard(o.now) // it fails once it has deadlines to put off
	}
	o.around = nil
	o.check(o.Heard(o.now))
	o.want(o.deliver(orders), `"1.1","SAIL 56 Regt to Patani"`)
	o.wantWholePace("kota")
}

func TestACommitMayStandThoughItFailed(t *testing.T) {
	o := newOffice(t)
	o.around = func(_ store.Batch, write func() error) error { return errors.Join(write(), errDisk) }
	orders := o.arrival(alice, o.last[alice].ReplyTo, "SAIL 56 Regt to Patani")
	o.wantFailure(o.Receive(orders, o.now))
	o.around = nil
	o.want(o.deliver(orders), `"1.1","SAIL 56 Regt to Patani"`)
	o.want(o.reply(alice, "SAIL 55 Regt to Patani"), `"1.2","SAIL 55 Regt to Patani"`)
	if left, _ := o.Outbox(0, 1); len(left) > 0 {
		t.Error("the first receipt never leaves the outbox")
	}
}

func TestAPhaseIsNotGivenWhatTheLastOneLost(t *testing.T) {
	o := newOffice(t)
	o.stuck = true
	for range 2 {
		o.reply(gm, "PROCESS")
		o.now = o.now.Add(5 * day)
		o.check(o.Skip(o.now))
	}
	o.stuck = false
	o.collect()
	o.wantWholePace("kota")
}

func TestAnOutageEndsThoughItsLastCommitFailedAndStands(t *testing.T) {
	o := newOffice(t)
	o.now = o.now.Add(10 * day)
	o.around = func(b store.Batch, write func() error) error {
		if err := write(); err != nil || b.Records[heardRecord] == nil {
			return err
		}
		return errDisk
	}
	o.wantFailure(o.Heard(o.now))
	o.around = nil
	o.check(o.Heard(o.now))
	o.wantWholePace("kota")
}
