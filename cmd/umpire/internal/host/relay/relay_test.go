package relay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/e2e/natstest"
	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/host/worker"
	"umpire/events"
)

type settled struct {
	ID      uint64
	Failure string
}

type outbox struct {
	mu      sync.Mutex
	notices []events.Notice
	settled chan settled
	// refusals is how many more reports fail, as on a full disk.
	refusals int
	limits   Limits
	nats     broker.Config
	posted   chan struct{}
	monitor  Monitor
}

func (o *outbox) Outbox(after uint64, limit int) ([]events.Notice, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	later := slices.DeleteFunc(slices.Clone(o.notices), func(n events.Notice) bool { return n.ID <= after })
	return later[:min(limit, len(later))], nil
}

func (o *outbox) Envelopes(after uint64, limit int) ([]events.Notice, error) {
	notices, err := o.Outbox(after, limit)
	for i := range notices {
		notices[i].Report = nil
	}
	return notices, err
}

func newOutbox(notices ...events.Notice) *outbox {
	return &outbox{notices: notices, settled: make(chan settled, 999), posted: make(chan struct{}, 99)}
}

func (o *outbox) add(n events.Notice) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.notices = append(o.notices, n)
	o.posted <- struct{}{}
}

func (o *outbox) Posted() <-chan struct{} { return o.posted }

func (o *outbox) Settle(id uint64, failure string, _ time.Time) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.refusals--; o.refusals >= 0 {
		return errors.New("disk full")
	}
	o.notices = slices.DeleteFunc(o.notices, func(n events.Notice) bool { return n.ID == id })
	o.settled <- settled{id, failure}
	return nil
}

func notice(id uint64, to string, size int) events.Notice {
	return events.Notice{ID: id, Game: "kota", To: to, MessageID: fmt.Sprint(id, to), Report: json.RawMessage(`"` + strings.Repeat("x", size) + `"`)}
}

var quiet = slog.New(slog.DiscardHandler)

func (o *outbox) config(dir string, deliver worker.DeliverFunc) Config {
	return Config{NATS: o.nats, Dir: dir, Outbox: o, Limits: o.limits, Deliver: deliver, Now: time.Now, Log: quiet, Monitor: &o.monitor}
}

// runRelay runs until stop is called.
func runRelay(t *testing.T, dir string, o *outbox, deliver worker.DeliverFunc) (stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		ended <- Run(ctx, o.config(dir, deliver))
	}()
	return func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	}
}

func TestEachNoticeIsSettledAndNoneHoldsUpTheRest(t *testing.T) {
	t.Parallel()
	o := newOutbox(
		notice(1, "busy", 1), notice(2, "unknown", 1), notice(3, "large", 3<<20),
	)
	tries := map[string]int{}
	stop := runRelay(t, t.TempDir(), o, func(_ context.Context, n events.Notice) error {
		switch tries[n.To]++; {
		case n.To == "busy" && tries["large"] == 0:
			return errors.New("451 try later")
		case n.To == "unknown":
			return worker.Permanent(errors.New("550 unknown"))
		case n.To == "large" && len(n.Report) < 3<<20:
			return worker.Permanent(errors.New("cut short"))
		}
		return nil
	})
	got := []settled{<-o.settled, <-o.settled, <-o.settled}
	stop()
	if want := []settled{{2, "550 unknown"}, {3, ""}, {1, ""}}; !slices.Equal(got, want) {
		t.Errorf("settled %v; want %v", got, want)
	}
}

func TestAFailedReportDoesNotSendTheMailAgain(t *testing.T) {
	t.Parallel()
	o := newOutbox(notice(1, "a", 1))
	o.refusals = 1
	sent := 0
	stop := runRelay(t, t.TempDir(), o, func(context.Context, events.Notice) error { sent++; return nil })
	<-o.settled
	if stop(); sent != 1 {
		t.Errorf("sent %d times", sent)
	}
}

func TestAnUnsentNoticeIsSentOnceAfterARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	o := newOutbox(notice(1, "a", 1))
	tried := make(chan struct{}, 9)
	stop := runRelay(t, dir, o, func(ctx context.Context, _ events.Notice) error {
		tried <- struct{}{}
		<-ctx.Done()
		return ctx.Err()
	})
	<-tried
	stop()

	o.notices = append(o.notices, notice(2, "", 1), notice(3, "b", 1))
	var sent []string
	stop = runRelay(t, dir, o, func(_ context.Context, n events.Notice) error { sent = append(sent, n.To); return nil })
	for pending := map[uint64]bool{1: true, 2: true, 3: true}; len(pending) > 0; {
		delete(pending, (<-o.settled).ID)
	}
	if stop(); !slices.Equal(sent, []string{"a", "b"}) {
		t.Errorf("sent %q", sent)
	}
}

func TestAReceiptPassesOtherReadersReportsButNotItsOwn(t *testing.T) {
	t.Parallel()
	const reports = 200
	o := newOutbox()
	for id := range uint64(reports) {
		o.notices = append(o.notices, notice(id+1, fmt.Sprint("player", id+1), 1))
	}
	receipt := notice(reports+1, "player150", 1)
	receipt.InReplyTo = "orders@example.org"
	var sent []uint64
	stop := runRelay(t, t.TempDir(), o, func(_ context.Context, n events.Notice) error {
		if sent = append(sent, n.ID); len(sent) == 1 {
			o.add(receipt)
		}
		return nil
	})
	for range reports + 1 {
		<-o.settled
	}
	stop()
	// Each of the two joins the back of the stream.
	if report, answer := slices.Index(sent, 150), slices.Index(sent, receipt.ID); report > answer || answer > 2*maxInFlight+1 || len(sent) != reports+1 {
		t.Errorf("of %d mails, the report was number %d and the receipt %d", len(sent), report, answer)
	}
}

func TestMailWaitsUntilTheEmbeddedServerCanStart(t *testing.T) {
	t.Parallel()
	dir, o := filepath.Join(t.TempDir(), "data"), newOutbox(notice(1, "a", 1))
	defer runRelay(t, dir, o, deliverAll)()
	natstest.Until(t, "the advice", func() bool {
		return strings.Contains(o.monitor.Health().PublishError, "see that the folder can be written")
	})
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if got := <-o.settled; got != (settled{1, ""}) {
		t.Errorf("settled %v", got)
	}
}
