package relay

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/worker"
	"umpire/events"
)

func TestAWindowSlides(t *testing.T) {
	start, w := time.Now(), window{limit: 2, length: time.Minute}
	now := start
	for _, want := range []time.Duration{0, 10, 60, 70, 120} {
		now = now.Add(w.wait(now, 0, false))
		if got := now.Sub(start); got != want*time.Second {
			t.Errorf("a mail went out after %v, want %d s", got, want)
		}
		w.add(now)
		now = now.Add(10 * time.Second)
	}
}

func TestAWindowCountsMailThatIsOutAndKeepsRoomForReceipts(t *testing.T) {
	now := time.Now()
	w := window{limit: 20, length: time.Minute, sent: slices.Repeat([]time.Time{now}, 15)}
	for out, want := range map[int][2]bool{2: {true, true}, 3: {false, true}, 4: {false, true}, 5: {false, false}, 30: {false, false}} {
		if got := [2]bool{w.wait(now, out, false) == 0, w.wait(now, out, true) == 0}; got != want {
			t.Errorf("with %d out, a report and a receipt may go: %v; want %v", out, got, want)
		}
	}
}

func TestAHaltKeepsAReadersMailInOrder(t *testing.T) {
	t.Parallel()
	o := newOutbox(notice(1, "a", 1), notice(2, "a", 1))
	o.limits.GiveUpAfter = time.Nanosecond
	var tried []uint64
	stop := runRelay(t, t.TempDir(), o, func(_ context.Context, n events.Notice) error {
		if tried = append(tried, n.ID); len(tried) == 1 {
			return worker.Halt(errors.New("535 wrong password"))
		}
		return nil
	})
	got := []settled{<-o.settled, <-o.settled}
	if stop(); !slices.Equal(tried, []uint64{1, 1, 2}) || !slices.Equal(got, []settled{{1, ""}, {2, ""}}) {
		t.Errorf("tried %v and settled %v", tried, got)
	}
}

func TestAnOldMailIsGivenUpAfterSomeTries(t *testing.T) {
	t.Parallel()
	o := newOutbox(notice(1, "a", 1))
	o.limits = Limits{GiveUpAfter: 2 * time.Second}
	tries := 0
	stop := runRelay(t, t.TempDir(), o, func(context.Context, events.Notice) error { tries++; return errors.New("452 full") })
	got := <-o.settled
	if stop(); tries != 2 || !strings.Contains(got.Failure, "gives up: 452 full") {
		t.Errorf("settled %v after %d tries", got, tries)
	}
}

func TestTheDailyCapCountsEarlierMail(t *testing.T) {
	t.Parallel()
	free := time.Now().Add(2 * time.Second)
	o := newOutbox(notice(1, "a", 1))
	o.limits = Limits{PerDay: 1, SentBefore: []time.Time{free.Add(-day)}}
	defer runRelay(t, t.TempDir(), o, func(context.Context, events.Notice) error { return nil })()
	if <-o.settled; time.Now().Before(free) {
		t.Error("the mail went out too soon")
	}
}
