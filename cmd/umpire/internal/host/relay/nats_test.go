package relay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/e2e/natstest"
	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/host/worker"
	"umpire/cmd/umpire/internal/netaddr"
	"umpire/events"
)

func configFor(node *natstest.Node) broker.Config {
	return broker.Config{Servers: lo.Must(netaddr.ParseNATS(node.URL))}
}

func connectClient(t *testing.T, node *natstest.Node, options ...nats.Option) jetstream.JetStream {
	t.Helper()
	conn := lo.Must(nats.Connect(node.URL, options...))
	t.Cleanup(conn.Close)
	return lo.Must(jetstream.New(conn))
}

// runWorker runs a worker until stop is called.
func runWorker(t *testing.T, config broker.Config, deliver worker.DeliverFunc) (stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	conn := lo.Must(broker.Dial(config, "mailer", quiet))
	var running sync.WaitGroup
	running.Go(func() { worker.Worker{Conn: conn, Deliver: deliver, Log: quiet}.Run(ctx) })
	return func() { cancel(); running.Wait(); conn.Close() }
}

func deliverAll(context.Context, events.Notice) error { return nil }

func (o *outbox) awaitConnected(t *testing.T) {
	t.Helper()
	natstest.Until(t, "the relay", func() bool { return o.monitor.Health().Connected })
}

func awaitStream(t *testing.T, js jetstream.JetStream, notices uint64) {
	t.Helper()
	natstest.Until(t, fmt.Sprint(notices, " notices in the stream"), func() bool {
		s, err := js.Stream(t.Context(), "UMPIRE_NOTICES")
		return err == nil && s.CachedInfo().State.Msgs == notices
	})
}

func TestTheLimitHoldsAcrossMailers(t *testing.T) {
	t.Parallel()
	o := newOutbox()
	o.nats, o.limits = configFor(natstest.Start(t, "")), Limits{PerDay: 10}
	for id := range uint64(30) {
		n := notice(id+1, fmt.Sprint(id), 1)
		n.Game = n.To // so that no game's share comes first
		o.notices = append(o.notices, n)
	}
	defer runRelay(t, "", o, nil)()
	o.awaitConnected(t)
	var sent atomic.Int32
	for range 3 {
		defer runWorker(t, o.nats, func(context.Context, events.Notice) error { sent.Add(1); return nil })()
	}
	natstest.Until(t, "the cap", func() bool { return strings.Contains(o.monitor.Health().Halted, "daily cap") })
	if sent.Load() != 8 {
		t.Errorf("%d reports were sent; want eight tenths of the cap", sent.Load())
	}
	receipt := notice(31, "a", 1)
	receipt.InReplyTo = "orders@example.org"
	o.add(receipt)
	natstest.Until(t, "the receipt", func() bool { return o.monitor.Health().Sent == 9 })
}

func TestAMailerWhoseAccountFailsHoldsNoMail(t *testing.T) {
	t.Parallel()
	o := newOutbox(notice(1, "a", 1))
	o.nats = configFor(natstest.Start(t, ""))
	defer runRelay(t, "", o, func(context.Context, events.Notice) error { return worker.Halt(errors.New("535 wrong password")) })()
	natstest.Until(t, "the halt", func() bool { return o.monitor.Health().Halted == "535 wrong password" })
	defer runWorker(t, o.nats, deliverAll)()
	if got := <-o.settled; got != (settled{1, ""}) {
		t.Errorf("settled %v", got)
	}
}

func TestTwoJudgesNeedTwoPrefixes(t *testing.T) {
	t.Parallel()
	first, second := newOutbox(notice(1, "a", 1)), newOutbox(notice(1, "b", 1))
	first.nats = configFor(natstest.Start(t, ""))
	defer runRelay(t, "", first, nil)()
	first.awaitConnected(t)
	second.nats = first.nats
	if err := Run(t.Context(), second.config("", deliverAll)); !errors.Is(err, broker.ErrPrefixTaken) || !strings.Contains(err.Error(), "nats.prefix") {
		t.Errorf("the second judge got %v", err)
	}
	second.nats.Prefix = "club"
	var sent []string
	stop := runRelay(t, "", second, func(_ context.Context, n events.Notice) error { sent = append(sent, n.To); return nil })
	<-second.settled
	if stop(); !slices.Equal(sent, []string{"b"}) || len(first.settled) > 0 {
		t.Errorf("the second judge sent %q, and the first settled %d", sent, len(first.settled))
	}
}

func TestAfterARestoreNoStaleNoticeIsSentOrSettlesAnother(t *testing.T) {
	t.Parallel()
	node := natstest.Start(t, "")
	js, stale := connectClient(t, node), notice(2, "stale", 1)
	before, after := newOutbox(notice(1, "kept", 1), stale, notice(3, "gone", 1)), newOutbox(notice(1, "kept", 1), notice(2, "new", 1))
	before.nats, after.nats = configFor(node), configFor(node)
	stop := runRelay(t, "", before, nil)
	awaitStream(t, js, 3)
	stop()

	defer runRelay(t, "", after, nil)()
	after.awaitConnected(t)
	lo.Must(js.Conn().Request("umpire.settled", lo.Must(json.Marshal(broker.Report{ID: 2, Mark: markOf(stale), Outcome: broker.Sent})), time.Minute))
	var delivered []string
	stop = runWorker(t, after.nats, func(_ context.Context, n events.Notice) error { delivered = append(delivered, n.To); return nil })
	<-after.settled
	<-after.settled
	if stop(); !slices.Equal(delivered, []string{"kept", "new"}) {
		t.Errorf("delivered %q", delivered)
	}
}

func TestAMailInAMailersHandsIsSentOnceWhileTheJudgeRestarts(t *testing.T) {
	t.Parallel()
	o := newOutbox(notice(1, "a", 1))
	o.nats = configFor(natstest.Start(t, ""))
	stop := runRelay(t, "", o, nil)
	o.awaitConnected(t)
	taken, finish := make(chan uint64, 9), make(chan struct{})
	defer runWorker(t, o.nats, func(_ context.Context, n events.Notice) error { taken <- n.ID; <-finish; return nil })()
	<-taken
	stop()

	o.add(notice(2, "b", 1))
	defer runRelay(t, "", o, func(_ context.Context, n events.Notice) error { taken <- n.ID; return nil })()
	<-o.settled
	close(finish)
	if <-o.settled; <-taken != 2 || len(taken) > 0 {
		t.Error("the first mail was sent again")
	}
}

func TestABotReadsResultsOfAnySizeAndNoNotice(t *testing.T) {
	t.Parallel()
	node := natstest.Start(t, "max_payload: 64KB\n"+natstest.Users(t, "../../../../../docs"))
	o := newOutbox(notice(1, "", 1), notice(2, "", 3<<20), notice(3, "a", 100<<10))
	o.nats = configFor(node)
	bot := connectClient(t, node, nats.UserInfo("bot", natstest.Password), nats.PermissionErrOnSubscribe(true), nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
	for _, subject := range []string{">", "umpire.notice.*", "umpire.inbox.>", "$O.>"} {
		if _, err := lo.Must(bot.Conn().SubscribeSync(subject)).NextMsg(time.Minute); !errors.Is(err, nats.ErrPermissionViolation) {
			t.Errorf("subscribing to %s: %v", subject, err)
		}
	}
	overheard := lo.Must(bot.Conn().SubscribeSync("_INBOX.>"))
	lo.Must(bot.Conn().RTT())

	o.nats.Login = nats.UserInfo("umpire", natstest.Password)
	size := 0
	stop := runRelay(t, "", o, func(_ context.Context, n events.Notice) error { size = len(n.Report); return nil })
	for range 3 {
		<-o.settled
	}
	stop()
	lo.Must(bot.Conn().RTT())
	if heard, _, _ := overheard.Pending(); size != 100<<10+2 || heard > 0 {
		t.Errorf("the notice had %d bytes, and the bot overheard %d messages", size, heard)
	}
	private := lo.Must(connectClient(t, node, o.nats.Login, nats.CustomInboxPrefix("umpire.inbox")).ObjectStore(t.Context(), "UMPIRE_NOTICES_LARGE"))
	if _, err := private.GetInfo(t.Context(), "3"); !errors.Is(err, jetstream.ErrObjectNotFound) {
		t.Errorf("the notice's keys are still in NATS: %v", err)
	}

	results := lo.Must(bot.CreateConsumer(t.Context(), "UMPIRE_RESULTS", jetstream.ConsumerConfig{Durable: "bot"}))
	small, large := lo.Must(results.Next()), lo.Must(results.Next())
	body := lo.Must(lo.Must(bot.ObjectStore(t.Context(), "UMPIRE_RESULTS_LARGE")).GetBytes(t.Context(), large.Headers().Get("Umpire-Object")))
	if err := small.DoubleAck(t.Context()); err != nil || small.Subject() != "umpire.result.kota" || string(small.Data()) != `"x"` || len(body) != 3<<20+2 {
		t.Errorf("the results are %s and %d bytes: %v", small.Data(), len(body), err)
	}
}
